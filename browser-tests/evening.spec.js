// The host's own show: its running order, its evening and its distant guests.

import { confirm, expect, press, test } from "./fixtures.js";
import { answers, freePort, startProxy } from "./proxy.js";
import {
  answerOn,
  openShow,
  PHONE,
  PHRASES,
  podium,
  remote,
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

/** Checks that a game is all in sight, and that none of six names is cut. */
async function expectToFit(page, names) {
  await expect(page.locator(names)).toHaveCount(6);
  await expect(page.locator("main")).toBeInViewport({ ratio: 1 });
  const isCut = (all) => all.some((it) => it.scrollWidth > it.clientWidth);
  expect(await page.locator(names).evaluateAll(isCut)).toBe(false);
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

test("Replace works before the start, heeds a category and keeps the final spin", async ({
  host,
  server,
}) => {
  const { id } = await openShow(server, ["Ann", "Raj"], {
    order: [{ slot: "round", text: "Hapy birthday" }],
  });
  await host.goto(`/desk#${id}`);
  await press(host, "Replace the next puzzle");
  await host.getByLabel("Phrase").fill("Happy birthday");
  await press(host, "Replace it");
  await expect(host.locator("#coming")).toContainText("Happy birthday");
  await press(host, "Start the show");
  await confirm(host, "Final spin");
  await expect(host.locator("#title")).toContainText("the final spin");
  await press(host, "Replace this puzzle");
  await host.getByLabel("Category").fill("Trombones");
  await press(host, "Replace it");
  await expect(host.getByRole("dialog")).toContainText("“Trombones”");
  await host.getByLabel("Category").fill("canal");
  await press(host, "Replace it");
  await expect(host.locator("#answer")).toHaveText(WOMBAT.toUpperCase());
  await expect(host.locator("#title")).toContainText("the final spin");
});

test("six long names fit 1024x768, on the stage and at the projector", async ({
  device,
  server,
}) => {
  const viewport = { width: 1024, height: 768 };
  const screen = await device(server.link, { viewport });
  const teams = [..."ABCDEF"].map((it) => `${it} MAMMOTHS AND WOMBATS`);
  const sitting = await server.api("sittings", { mode: "projector", teams });
  await screen.goto(`/projector#${sitting.id}`);
  await expectToFit(screen, "#teams li");
  const names = teams.map((it) => it.slice(0, 20));
  await screen.goto(`/stage#${(await openShow(server, names)).id}`);
  await press(screen, "Start the show");
  await expect(screen.locator(".category")).toBeVisible();
  await expectToFit(screen, ".podiums .name");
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
  await host.goto("/show");
  await host.locator("#shows").evaluate((it) => {
    it.open = true;
  });
  await expect(host.locator("#show-results ol li")).toHaveText([
    "Raj 1,500",
    "Ann 1,000",
  ]);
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

test("the set-up says at its field that a name is too long", async ({
  host,
}) => {
  await host.goto("/show");
  const name = host.getByLabel("Name for seat 2");
  await name.fill("Wolverhampton Wanderers");
  await expect(name).toHaveAccessibleDescription(/too long/);
  await press(host, "Open the stage");
  await expect(name).toBeFocused();
  await name.fill("Wolverhampton Wolves");
  await expect(name).toHaveAccessibleDescription("");
  await press(host, "Open the stage");
  await expect(podium(host, 1)).toContainText("Wolverhampton Wolves");
});

test("the desk names nobody to judge before a buzz or after the end", async ({
  host,
  server,
}) => {
  const judging = host.locator("#judging");
  const tossUp = await openShow(server, ["Ann", "Raj"], { quick: false });
  await host.goto(`/desk#${tossUp.id}`);
  await press(host, "Start the show");
  await expect(host.locator("#title")).toContainText("Toss-up");
  await expect(judging).toBeEmpty();

  await host.goto("/");
  await host.goto(`/desk#${(await openShow(server, ["Ann", "Raj"])).id}`);
  await press(host, "Start the show");
  await expect(judging).toHaveText("Judge Ann:");
  await press(host, "✓ Right");
  await expect(request(host)).toContainText("the end");
  await expect(judging).toBeEmpty();
});

test("a show that was cut short is nobody's turn, and another has its players", async ({
  host,
  server,
}) => {
  const { id } = await openShow(server, [
    "Gran & Co #1",
    "person:Bot",
    "bot:hard",
  ]);
  const order = remote(server, id);
  await order("start");
  await host.goto(`/stage#${id}`);
  await expect(podium(host, 0)).toContainText("To play");
  await order("close");
  await expect(podium(host, 0)).not.toContainText("To play");
  await expect(podium(host, 0)).not.toHaveAttribute("aria-current");
  await press(host, "Another show");
  await expect(host.getByLabel("Name for seat 1")).toHaveValue("Gran & Co #1");
  await expect(host.getByLabel("Name for seat 2")).toHaveValue("Bot");
  await expect(host.getByLabel("Who is in seat 3")).toHaveValue("bot:hard");
});
