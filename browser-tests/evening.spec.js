// The host's desk and stage, in the course of an evening.

import { confirm, expect, press, test } from "./fixtures.js";
import { openShow, PHRASES, podium, remote, request } from "./show-rig.js";
import { STILL } from "./show-tour.js";

const WOMBAT = Object.keys(PHRASES)[3];

/** Checks that a game is all in sight, and that none of six names is cut. */
async function expectToFit(page, names) {
  await expect(page.locator(names)).toHaveCount(6);
  await expect(page.locator("main")).toBeInViewport({ ratio: 1 });
  const isCut = (all) => all.some((it) => it.scrollWidth > it.clientWidth);
  expect(await page.locator(names).evaluateAll(isCut)).toBe(false);
}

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
