// The host's own show: its running order, its evening and its distant guests.

import { expect, press, test } from "./fixtures.js";
import { answers, freePort, startProxy } from "./proxy.js";
import {
  answerOn,
  openShow,
  PHONE,
  PHRASES,
  podium,
  request,
  solve,
  takeSeat,
} from "./show-rig.js";
import { STILL } from "./show-tour.js";

const [QUOKKAS, NARWHAL, OWLS, WOMBAT] = Object.keys(PHRASES);

const phrases = (page) =>
  page
    .getByPlaceholder("Phrase")
    .evaluateAll((all) => all.map((it) => it.value));
const titles = (page) => page.locator(".running-order h2");

async function openOrder(page, server) {
  await page.goto(`/show?list=${await server.saveList(PHRASES)}`);
  await page.getByLabel("Name for seat 1").fill("Bot");
  await page.getByLabel("Play the whole list in order").check();
  await page.getByText("Running order (shows").click();
  await expect.poll(() => phrases(page)).toEqual(Object.keys(PHRASES));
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
  if (!(await host.locator("#order[open]").count()))
    await host.getByText("Running order (shows").click();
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
  await expect(host.locator("#order .error")).toContainText("this has 0");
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

test("a seat is removed, and the others keep what was typed", async ({
  host,
}) => {
  await host.goto("/show");
  await host.getByLabel("Name for seat 2").fill("Raj");
  await press(host, "Remove seat 1");
  await expect(host.getByLabel("Name for seat 1")).toHaveValue("Raj");
  await press(host, "Add a seat");
  await expect(host.getByLabel("Name for seat 3")).toBeFocused();
  await host.getByLabel("Name for seat 3").fill("Kim");
  await host.keyboard.press("Enter");
  await expect(host.locator(".podiums .name")).toHaveText([
    "Raj",
    "Medium Bot",
    "Kim",
  ]);
});

test("set-up reads what people type, or says what is unclear", async ({
  host,
}) => {
  await host.goto("/show");
  await host.getByText("Wedges, prices and timers").click();
  await host
    .getByLabel("Wedges, clockwise")
    .fill("£500, Bankrupt,Lose a turn");
  await expect(host.locator(".wheel .disc")).toHaveText(
    /^\W*500\W*Bankrupt\W*Lose a Turn\W*$/,
  );
  const tossUps = host.getByLabel("Opening toss-ups");
  await tossUps.fill("3000,4000");
  await expect(tossUps).toHaveAccessibleDescription("3,000 · 4,000");
  await tossUps.fill("500,600");
  await press(host, "Open the stage");
  await expect(tossUps).toBeFocused();
  await expect(tossUps).toHaveAccessibleDescription(/one amount or several/);
});

test("the desk names whom it judges and what it undid, replaces a puzzle, and calls a rematch", async ({
  host,
  server,
}) => {
  const room = await openShow(server, ["Ann", "Raj"]);
  await host.goto(`/desk#${room.id}`);
  await press(host, "Start the show");
  await press(host, "Pass");
  await expect(host.locator("#judge")).toContainText("Judge Raj");
  await press(host, "Undo");
  await expect(host.locator("#undone")).toHaveText("Taken back: Ann passes.");
  await press(host, "Replace this puzzle");
  await host.getByLabel("Phrase").fill("Happy birthday");
  await press(host, "Replace it");
  await expect(host.locator("#answer")).toHaveText("HAPPY BIRTHDAY");
  await press(host, "✓ Right");
  await expect(request(host)).toContainText("the end");
  await host.getByLabel("Banked by Raj").fill("1500");
  await press(host, "Correct the score of Raj");
  await expect(host.locator("#log")).toContainText("Raj wins");
  await press(host, "Rematch");
  await expect(host.locator("#log")).toContainText("Ann: 1,000. Raj: 1,500.");
  await host.goto("/");
  await host.getByText("Finished shows").click();
  await expect(host.locator("#show-results")).toContainText(
    "Raj 1,500 · Ann 1,000",
  );
});

test("Enter skips to the next person's move", async ({ host, server }) => {
  const settings = { wheel: [500, 500], timers: { ...STILL, computer: 3600 } };
  const room = await openShow(server, ["bot:easy", "Ann"], {
    settings,
    rounds: 4,
  });
  await host.goto(`/stage#${room.id}`);
  await press(host, "Start the show");
  await press(host, "Pass");
  await expect(host.locator("[data-enter]")).toHaveText(
    "Skip the computers' moves",
  );
  await expect(async () => {
    if (await host.locator(".watching").count())
      await host.keyboard.press("Enter");
    await expect(request(host)).toContainText("Ann,", { timeout: 3000 });
  }).toPass();
  await expect(host.locator(".latest")).toContainText("Easy Bot");
});

test("six long names and a long clue fit a 720-line television", async ({
  device,
  server,
}) => {
  const stage = await device(server.link, {
    viewport: { width: 1280, height: 720 },
  });
  const names = [..."ABCDEF"].map((it) => `Accounts Payable ${it}${it}`);
  const clue = "A clue that goes on and on, and then on. "
    .repeat(5)
    .slice(0, 165);
  const list = await server.saveList({
    "The quick brown fox jumps over the lazy dog": clue,
  });
  await stage.goto(`/stage#${(await openShow(server, names, { list })).id}`);
  await press(stage, "Start the show");
  await expect(stage.locator(".category")).toBeVisible();
  const parts = [
    ".topline",
    ".wall",
    ".caption",
    ".podiums",
    ".play-controls",
  ];
  let bottom = 0;
  for (const part of parts) {
    const { y, height } = await stage.locator(part).boundingBox();
    expect(y, part).toBeGreaterThanOrEqual(bottom);
    bottom = y + height;
  }
  expect(bottom).toBeLessThanOrEqual(720);
  const isCut = (all) => all.some((it) => it.scrollWidth > it.clientWidth);
  expect(await stage.locator(".podiums .name").evaluateAll(isCut)).toBe(false);
});

test("guests play a whole show through nginx, and never see the stage @server", async ({
  device,
  server,
}) => {
  test.slow();
  const port = await freePort();
  const from = `https://localhost:${port}`;
  await server.kill();
  await server.start("--public-url", from);
  const stop = startProxy(server, port);
  try {
    await expect.poll(() => answers(port)).toBe(true);
    const { id, code } = await openShow(server, ["Ann", "Raj"], {
      quick: false,
      in_order: true,
    });
    const { link } = await server.api(`rooms/${id}/invitation`);
    const afar = () =>
      device(link, { ...PHONE, from, baseURL: from, ignoreHTTPSErrors: true });
    const ann = await takeSeat(await afar(), code, "Ann");
    const raj = await takeSeat(await afar(), code, "Raj");
    const mate = await afar();
    await mate.getByLabel("Your nickname").fill("Mo");
    await press(mate, "Join");
    await expect(mate.locator("#seating")).toContainText("Pick a seat");
    await press(mate, "Join Ann's team");
    const desk = await device(server.link);
    await desk.goto(`/desk#${id}`);
    const next = async (button, title) => {
      await press(desk, button);
      await expect(ann.locator("#title")).toHaveText(title);
    };
    await next("Start the show", "Toss-up for 1,000");
    await press(mate, "Buzz!");
    await solve(ann, await answerOn(ann));
    await expect(request(desk)).toContainText("Coming up: Round 1");
    await next("Skip the wait", "Round 1 of 2");
    await press(mate, "Spin");
    await expect(request(ann)).toContainText("call a consonant");
    await press(ann, "Z");
    await expect(raj.locator("#used")).toHaveText("Used: Z");
    await solve(raj, NARWHAL);
    await expect(request(desk)).toContainText("Coming up: Round 2");
    await next("Skip the wait", "Round 2 of 2");
    await solve(raj, OWLS);
    await expect(request(desk)).toContainText("Coming up: Bonus");
    await next("Skip the wait", "Bonus round");
    await expect(request(desk)).toContainText("hidden prize");
    // Two taps in quick succession count as one.
    await desk.waitForTimeout(500);
    await press(desk, "Skip the wait");
    for (const letter of "BCDA") await press(raj, letter);
    await expect(request(raj)).not.toContainText("pick");
    await solve(raj, WOMBAT);
    await expect(mate.locator("#finale")).toContainText("Raj");
    const headers = { authorization: `Bearer ${server.key}` };
    const status = ([path, headers]) =>
      fetch(path, { headers }).then((it) => it.status);
    expect(await ann.evaluate(status, [`/api/rooms/${id}`, headers])).toBe(
      403,
    );
  } finally {
    await stop();
  }
});
