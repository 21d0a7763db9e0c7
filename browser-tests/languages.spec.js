// Each viewer's own language, or their room's.

import { expect, openClass, test, WORDS } from "./fixtures.js";
import { openShow } from "./show-rig.js";

const root = (page) => page.locator("html");
const choose = (page, code) =>
  page.locator("#page-language").selectOption(code);

test("a page follows the browser, until its viewer chooses", async ({
  device,
}) => {
  const page = await device("/play?list=animals", { locale: "he-IL" });
  await expect(root(page)).toHaveAttribute("dir", "rtl");
  await expect(page.locator(".board")).toHaveAttribute("dir", "ltr");
  await expect(page.locator(".tally")).toContainText(/[א-ת]/);
  await page.keyboard.press("e");
  await expect(page.locator(".key:not(.untried)")).toHaveText("E");
  await choose(page, "de");
  await expect(page.locator(".tally")).toContainText("Fehler");
  await expect(page.locator(".key:not(.untried)")).toHaveText("E");
  await expect(page.locator("footer")).toContainText("Sprachmodell");
  await page.locator(".logo").click();
  await expect(page.locator(".leads")).toBeVisible();
  await expect(root(page)).toHaveAttribute("lang", "de");
});

test("a teacher fixes a room's language, and frees it again @server", async ({
  host,
  device,
  server,
}) => {
  const { id, code } = await openClass(server);
  const seat = await server.api("seats", { code, nickname: "Ann" });
  const ann = await device(`/pupil#${seat.id}`, { locale: "de" });
  await host.goto(`/class#${id}`);
  await host.getByLabel("Language for everyone").selectOption("ko");
  const late = await device(`/join#${code}`, { locale: "fr" });
  for (const page of [host, ann, late])
    await expect(root(page)).toHaveAttribute("lang", "ko");
  await expect(ann.locator(".tally")).toContainText(/[가-힣]/);
  await expect(ann.locator("#page-language")).toBeDisabled();
  await expect(host.locator(".room-language select")).toHaveValue("ko");
  await host.locator(".room-language select").selectOption("");
  await expect(root(ann)).toHaveAttribute("lang", "de");
});

test("a worksheet's instructions are in the language that is picked", async ({
  host,
  server,
}) => {
  await host.goto(`/list#${await server.saveList(WORDS)}`);
  await host.locator("#print").click();
  await host.getByLabel("Instructions in").selectOption("ar");
  const opened = host.context().waitForEvent("page");
  await host.getByRole("button", { name: "Open to print" }).click();
  await expect(root(await opened)).toHaveAttribute("dir", "rtl");
});

test("in every language a player's pages fit 320 px, with no English @server", async ({
  device,
  server,
}) => {
  test.slow();
  const [room, show] = [
    await openClass(server),
    await openShow(server, ["A", "B"]),
  ];
  const seatIn = async ({ code }) =>
    (await server.api("seats", { code, nickname: "A" })).id;
  const [pupil, phone] = [await seatIn(room), await seatIn(show)];
  await server.api(`seats/${phone}`, { command: "sit", seat: 0 });
  await server.api(`rooms/${show.id}`, { command: "start" });
  const pages = {
    [`/join#${room.code}`]: "#typed",
    [`/pupil#${pupil}`]: ".key",
    [`/podium#${phone}`]: ".request",
    "/play#": ".key",
  };
  const page = await device("/", { viewport: { width: 320, height: 600 } });
  const codes = await page
    .locator("footer option")
    .evaluateAll((all) => all.map((it) => it.value));
  expect(codes.length).toBeGreaterThanOrEqual(17);
  for (const code of codes.slice(1)) {
    await page
      .context()
      .addCookies([
        { name: "blanks-language", value: code, url: server.origin },
      ]);
    for (const [address, ready] of Object.entries(pages)) {
      await page.goto(address);
      await page.locator(ready).first().waitFor();
      const width = await page.evaluate(
        () => document.documentElement.scrollWidth,
      );
      expect.soft(width, `${code} ${address}`).toBeLessThanOrEqual(320);
      // A clue is the list's, and comes by chance: French has the word "or".
      await page
        .locator(".clue")
        .evaluateAll((all) => all.map((it) => it.remove()));
      expect
        .soft(await page.locator("main").innerText(), code)
        .not.toMatch(/\b(the|your|left|or)\b|\{|\$/i);
    }
  }
});
