// The host plans a show's parts, and that plan is played.

import { expect, press, test } from "./fixtures.js";
import { PHRASES, podium } from "./show-rig.js";

const [QUOKKAS, NARWHAL, OWLS, WOMBAT] = Object.keys(PHRASES);

const phrases = (page) =>
  page
    .getByPlaceholder("Phrase")
    .evaluateAll((all) => all.map((it) => it.value));
const boards = (page) =>
  page
    .locator(".running-order li")
    .evaluateAll((all) =>
      all.map((it) => it.querySelector("[role=img]")?.ariaLabel ?? null),
    );
const news = (page) => page.locator("#order-news");
const titles = (page) => page.locator(".running-order h2");

async function openOrder(page, server) {
  const list = await server.saveList(PHRASES);
  await page.goto(`/show?list=${list}`);
  await page.getByLabel("Name for seat 1").fill("Bot");
  await page.getByLabel("Play the whole list in order").check();
  await page.getByText("Running order (shows").click();
  await expect.poll(() => phrases(page)).toEqual(Object.keys(PHRASES));
  return list;
}

async function unfoldOrder(page) {
  await expect(page.getByLabel("Name for seat 1")).toBeVisible();
  if (!(await page.locator("#order[open]").count()))
    await page.getByText("Running order (shows").click();
}

async function retype(page, part, text) {
  await page.getByLabel(`Phrase of part ${part}`).fill(text);
  await page.keyboard.press("Enter");
}

/** Opens the stage, and gives the path of its room. */
async function openStage(page, server) {
  await press(page, "Open the stage");
  await expect(podium(page, 0)).toBeVisible();
  return `rooms/${(await server.api("rooms"))[0].id}`;
}

/** Sends the host's commands, and gives the show as they leave it. */
async function command(server, room, ...commands) {
  for (const it of commands) {
    const { turn } = await server.api(room);
    await server.api(room, { turn, ...it });
  }
  return (await server.api(room)).show;
}

test("the host reorders, drops and adds parts, and that order is played", async ({
  host,
  server,
}) => {
  await openOrder(host, server);
  await press(host, "Move part 4 up");
  await expect(host.getByLabel("Move part 3 up")).toBeFocused();
  await press(host, "Drop part 1");
  await press(host, "Add a round");
  await expect(host.getByLabel("Phrase of part 3")).toBeFocused();
  await host.keyboard.type("Happy <b>birthday\n");
  await expect(
    host.getByRole("img", { name: "Happy <b>birthday" }),
  ).toBeVisible();
  await expect(titles(host)).toHaveText([
    "Toss-up for 1,000",
    "Round 1 of 2",
    "Round 2 of 2",
    "Bonus round",
  ]);
  await press(host, "Open the stage");
  await expect(podium(host, 0)).toHaveText(/^Bot(?!Computer)/);
  const desk = `/desk#${(await server.api("rooms"))[0].id}`;
  await host.goBack();
  await expect(host.locator("#own-order")).toBeVisible();
  await unfoldOrder(host);
  await expect
    .poll(() => phrases(host))
    .toEqual([NARWHAL, WOMBAT, "Happy <b>birthday", OWLS]);
  await host.goto(desk);
  await expect(host.locator("#coming")).toContainText(NARWHAL);
});

test("a plan is kept for the night, and one with no round says so", async ({
  host,
  server,
}) => {
  await openOrder(host, server);
  await press(host, "Drop part 3");
  await expect(host.locator(".order-foot")).toContainText("this has 0");
  expect(await boards(host)).toEqual([QUOKKAS, NARWHAL, WOMBAT]);
  await host.getByLabel("Kind of part 1").selectOption("Round");
  await expect.poll(() => phrases(host)).toEqual([NARWHAL, QUOKKAS, WOMBAT]);
  await press(host, "Keep as a list");
  await press(host, "Keep it");
  await expect(host.locator("#kept")).toContainText("Show night");
  await host.goto("/show");
  await host.getByLabel("Phrases from").selectOption("Show night");
  await host.getByText("Running order (shows").click();
  await expect.poll(() => phrases(host)).toEqual([NARWHAL, QUOKKAS, WOMBAT]);
});

test("what was corrected or dropped returns neither in Swap nor in a rematch", async ({
  host,
  server,
}) => {
  const list = await openOrder(host, server);
  await retype(host, 3, "Pygmy owls sewing");
  for (const part of [4, 2, 1]) await press(host, `Drop part ${part}`);
  await host.reload();
  await unfoldOrder(host);
  await expect.poll(() => boards(host)).toEqual(["Pygmy owls sewing"]);
  await press(host, "Swap part 1 for another phrase");
  await expect(news(host)).toContainText("no other phrase");
  const room = await openStage(host, server);
  const win = { command: "judge", right: true };
  await command(server, room, { command: "start" }, win);
  await press(host, "Rematch");
  await expect(host.getByRole("dialog")).toContainText("1 more phrase");
  await host.getByLabel("More phrases from").selectOption(list);
  await press(host, "Play the rematch");
  await expect(host.getByRole("dialog")).toContainText("choose another list");
  await host.getByLabel("More phrases from").selectOption("pictures-en");
  await press(host, "Play the rematch");
  await expect(host.locator(".latest")).toContainText("A rematch");
});

test("an order that was only looked at is played once", async ({
  host,
  server,
}) => {
  await host.goto("/show");
  await unfoldOrder(host);
  await expect(titles(host)).toHaveCount(9);
  const seen = await phrases(host);
  const room = await openStage(host, server);
  expect((await command(server, room)).coming.text).toBe(seen[0]);
  await host.goBack();
  await unfoldOrder(host);
  await expect(titles(host)).toHaveCount(9);
  expect(await phrases(host)).not.toEqual(seen);
});

test("an order that was only looked at follows a fix to its list", async ({
  host,
  server,
}) => {
  const path = `lists/${await openOrder(host, server)}`;
  const entry = (text) => ({ text });
  const fix = (text) =>
    server.api(path, { entries: [text, OWLS, WOMBAT].map(entry) }, "PUT");
  await fix("Quokkas on stilts");
  await host.evaluate(() => dispatchEvent(new Event("focus")));
  await expect.poll(() => boards(host)).toContain("Quokkas on stilts");
  await fix("Quokkas on skates");
  const { coming } = await command(server, await openStage(host, server));
  expect(coming.text).toBe("Quokkas on skates");
});

test("a bad phrase is named where it stands, and moves no other board", async ({
  host,
  server,
}) => {
  await openOrder(host, server);
  await retype(host, 2, "123");
  await press(host, "Drop part 1");
  await expect.poll(() => boards(host)).toEqual([null, OWLS, WOMBAT]);
  await expect(
    host.getByLabel("Phrase of part 1"),
  ).toHaveAccessibleDescription(/no letters/);
  await press(host, "Open the stage");
  await expect(host.locator("#setup > .error")).toContainText(
    "Toss-up for 1,000: That has no letters",
  );
});

test("a round that is added with no phrase cannot be played", async ({
  host,
  server,
}) => {
  await openOrder(host, server);
  await press(host, "Add a round");
  await expect(host.getByLabel("Phrase of part 4")).toHaveValue("");
  await press(host, "Open the stage");
  await expect(host.locator("#setup > .error")).toContainText(
    "Round 2 of 2: This has no phrase yet",
  );
});

test("the part chosen as the bonus becomes it, and the old one is accounted for", async ({
  host,
  server,
}) => {
  await openOrder(host, server);
  await host.getByLabel("Kind of part 1").selectOption("Bonus");
  await expect(news(host)).toContainText(`“${WOMBAT}” is now Round 2 of 2.`);
  expect(await boards(host)).toEqual([NARWHAL, OWLS, WOMBAT, QUOKKAS]);
  await expect(host.getByLabel("Kind of part 4")).toHaveValue("bonus");
  await expect(host.getByLabel("Kind of part 4")).toBeFocused();
});

test("a drop says what it dropped, and Undo puts that back", async ({
  host,
  server,
}) => {
  await openOrder(host, server);
  await press(host, "Drop part 1");
  await expect(news(host)).toHaveText(`Dropped “${QUOKKAS}”.`);
  await expect(news(host)).toBeInViewport();
  await press(host, "Undo");
  await expect(news(host)).toHaveText(`Taken back: Dropped “${QUOKKAS}”.`);
  await expect.poll(() => boards(host)).toEqual(Object.keys(PHRASES));
  await expect(host.getByLabel("Phrases from")).toBeEnabled();
});

test("the set-up forgets a failure once the form has changed", async ({
  host,
  server,
}) => {
  const failure = host.locator("#setup > .error");
  await openOrder(host, server);
  await retype(host, 1, "1234");
  await press(host, "Open the stage");
  await expect(failure).not.toBeEmpty();
  await press(host, "Undo");
  await expect(failure).toBeEmpty();

  await host.goto(
    `/show?list=${await server.saveList({ a: null, cat: null, dog: null })}`,
  );
  await expect(host.getByLabel("Name for seat 1")).toBeVisible();
  await press(host, "Open the stage");
  await expect(failure).not.toBeEmpty();
  await host.getByLabel("Play the whole list in order").check();
  await expect(failure).toBeEmpty();
});
