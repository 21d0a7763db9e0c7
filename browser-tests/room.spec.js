// Boards use the room that they have, and a win looks like one.

import { expect, press, test, type } from "./fixtures.js";

const LONG =
  "The quick brown fox jumps over the lazy dog while seven wizards vex a sad ghoul";

async function open(page, server, word, [width, height], settings) {
  await page.setViewportSize({ width, height });
  const list = await server.saveList({ [word]: "A clue" }, settings);
  await page.goto(`/${width > 1000 ? "projector" : "play"}?list=${list}`);
  if (width > 1000) await press(page, "Start");
  await expect(page.locator(".board")).toBeVisible();
}

const box = (page, selector) => page.locator(selector).first().boundingBox();

test("a long phrase has large tiles on a projector, clear of the keys", async ({
  host,
  server,
}) => {
  await open(host, server, LONG, [1280, 720]);
  expect((await box(host, ".tile")).width).toBeGreaterThan(40);
  const [news, keys] = [
    await box(host, ".news"),
    await box(host, ".keyboard"),
  ];
  expect(news.y + news.height).toBeLessThanOrEqual(keys.y);
  await expect(host.locator(".controls .answer")).toBeInViewport({ ratio: 1 });
});

test("a long word is one word at 320 px", async ({ host, server }) => {
  await open(host, server, "hippopotamuses", [320, 568]);
  const [tile, word] = [await box(host, ".tile"), await box(host, ".word")];
  expect(word.height).toBeCloseTo(tile.height);
  await open(host, server, "incomprehensibilities", [320, 568]);
  await expect(host.locator(".word")).toHaveCSS("outline-style", "solid");
  await expect(host.locator(".tile").last()).toBeInViewport({ ratio: 1 });
});

test("Hindi's last key leaves the board and the hint in sight", async ({
  host,
}) => {
  await host.setViewportSize({ width: 320, height: 568 });
  await host.goto("/play?list=pictures-hi");
  await host.locator(".key").last().click();
  await press(host, "Hint");
  await expect(host.locator(".news")).toContainText("Try");
  for (const part of [".board", ".news"]) {
    await expect(host.locator(part)).toBeInViewport({ ratio: 1 });
  }
});

test("a win frees the scarecrow, cheers, and says what the word means", async ({
  host,
}) => {
  await host.clock.setFixedTime(new Date("2026-12-25T12:00:00Z"));
  await host.goto("/play?mode=daily&figure=gallows");
  await host.getByLabel("A letter or the whole answer").fill("budget");
  await press(host, "Guess");
  await expect(host.locator(".wrong-answers li")).toHaveText("BUDGET");
  await type(host, "zgadet");
  await expect(host.locator(".figure svg")).toHaveAccessibleName(/is free/);
  await expect(host.locator(".meaning")).toContainText("GADGET: ");
  await expect(host.locator("#result")).toContainText("Streak: 1 day");
  const moves = (tile) => {
    const { animationName } = getComputedStyle(tile);
    tile.style.animation = "none";
    tile.getBoundingClientRect();
    tile.style.animation = `${animationName} 1s`;
    return tile
      .getAnimations()[0]
      .effect.getKeyframes()
      .some((it) => it.transform);
  };
  expect(await host.locator(".tile").first().evaluate(moves)).toBe(true);
});
