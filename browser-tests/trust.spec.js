import { readFileSync } from "node:fs";
import {
  confirm,
  expect,
  join,
  openClass,
  secretOn,
  test,
  type,
  WORDS,
} from "./fixtures.js";

/** Records the body of every reply to a page, and every live event. */
async function record(page) {
  const received = [];
  await page.route("**", async (route) => {
    if (route.request().url().includes("/events?")) return route.continue();
    const response = await route.fetch();
    received.push(JSON.stringify(response.headers()), await response.text());
    await route.fulfill({ response });
  });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  session.on("Network.eventSourceMessageReceived", ({ data }) =>
    received.push(`event ${data}`),
  );
  return () => received.join("\n").toLowerCase();
}

const wordsIn = (text) =>
  Object.keys(WORDS).filter((word) => text.includes(word));

test("no reply holds a secret before its game ends", async ({
  host,
  device,
  server,
}) => {
  const room = await openClass(server);
  const pupil = await device("/");
  const [toPupil, toStage] = [await record(pupil), await record(host)];
  await host.goto(`/class#${room.id}`);
  await pupil.goto(`/join#${room.code}`);
  const word = await secretOn(await join(pupil, "Ann"));
  await type(pupil, "ao?b");
  await expect(pupil.locator(".wrong")).toContainText("B");
  await expect.poll(toPupil).toContain("event {");
  expect(wordsIn(toPupil())).toEqual([]);
  await type(pupil, word);
  await expect(host.locator("#pupils li")).toContainText("1 of 3");
  expect(wordsIn(toPupil())).toEqual([word]);
  expect(toStage()).toContain('"nickname":"ann"');
  expect(wordsIn(toStage())).toEqual([]);
  const cookies = await host.evaluate(() => document.cookie);
  expect(toPupil() + toStage() + host.url() + cookies).not.toContain(
    server.key,
  );
  // The winning figure may still be on its way, and must not outlive its page.
  for (const page of [host, pupil])
    await page.unrouteAll({ behavior: "wait" });
});

test("a pupil is refused on every host route and page", async ({
  device,
  server,
}) => {
  const [room, list] = [await openClass(server), await server.saveList(WORDS)];
  const pupil = await join(await device(`/join#${room.code}`), "Ann");
  const docs = readFileSync(
    new URL("../docs/routes.md", import.meta.url),
    "utf8",
  );
  const section = docs
    .split("\n## ")
    .find((it) => it.startsWith("The host's routes"));
  const routes = [...section.matchAll(/^\| `(\w+) (\S+)`/gm)];
  expect(routes.length).toBeGreaterThan(18);
  for (const [, method, route] of routes) {
    const path = route.replace("ROOM", room.id).replace("LIST", list);
    const ask = async ([path, method]) =>
      (await fetch(path, { method })).status;
    expect(await pupil.evaluate(ask, [path, method]), route).toBe(403);
  }
  const pages = [
    `/list#${list}`,
    "/projector",
    `/class#${room.id}`,
    `/results#${room.id}`,
    "/hand-in",
  ];
  for (const page of pages) {
    await pupil.goto(page);
    await expect(pupil.getByText("This is for the host only.")).toBeVisible();
  }
});

test("markup in a nickname, a word, a clue or a name stays text", async ({
  host,
  device,
  server,
}) => {
  const markup = "<img src=x><u>Ann</u>";
  // A clue that held its answer would be blanked.
  const clue = "<img src=x><b>Who?</b>";
  const list = await server.saveList({ [markup]: clue }, { name: markup });
  const room = await server.api("rooms", { kind: "class", list });
  const pupil = await join(await device(`/join#${room.code}`), markup);
  await expect(pupil.locator(".clue")).toHaveText(clue);
  for (const page of [`/class#${room.id}`, `/results#${room.id}`, "/teach"]) {
    await host.goto(page);
    await expect(
      host.getByText(markup).filter({ visible: true }).nth(1),
    ).toBeVisible();
    await expect(host.locator("img[src=x]")).toHaveCount(0);
  }
  await host.goto(`/class#${room.id}`);
  await confirm(host, `Remove ${markup}`);
  await expect(
    pupil.getByText("You are not in this room any more."),
  ).toBeVisible();
});
