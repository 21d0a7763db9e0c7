// The ways to a first board on the site, for its budget and its benchmark.

import { expect } from "./fixtures.js";
import { OLD_LIST, sayName } from "./homework-rig.js";

/** The benchmark has no configuration to say so. */
const PATIENCE = { timeout: 60_000 };

const board = (page) =>
  expect(page.locator(".board .tile").first()).toBeVisible(PATIENCE);

/** Opens a homework's link as far as its first word. */
export async function doHomework(page, name = "Ann") {
  await sayName(page, name);
  await board(page);
}

/** Each way's address after #, its browser's language, and what to do there. */
export const WAYS = {
  "Hangman, from the home page": {
    address: "/",
    async play(page) {
      await expect(page.locator("#teach")).toBeVisible(PATIENCE);
      await page.locator("a[href*='mode=hangman']").first().click();
      await board(page);
    },
  },
  "The daily word, in Spanish": {
    address: "/play?mode=daily",
    locale: "es",
    play: board,
  },
  "The daily word": { address: "/play?mode=daily", play: board },
  "A run": { address: "/play?mode=run", play: board },
  "An English phrase, in Hindi": {
    address: "/play?mode=puzzle&list=phrases",
    locale: "hi",
    play: board,
  },
  "A homework link": {
    address: `/homework?list=${OLD_LIST}`,
    play: doHomework,
  },
};
