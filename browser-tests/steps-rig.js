// What the tests of a lesson's steps share: a week's words, and ways to do them.

import AxeBuilder from "@axe-core/playwright";
import { expect, press } from "./fixtures.js";

export const WEEK = {
  because: "Because it rained, we ran.",
  friend: "Sam is my best _____.",
};

export const VOICES = {
  voices: [{ name: "Kate", lang: "en-GB", localService: true }],
};

/** Saves words to be spelt, in their order. */
export function saveWeek(server, words = WEEK) {
  const teaching = { in_order: true };
  return server.saveList(words, { rules: "spelling", teaching });
}

/** Answers the word on the screen, and waits for what follows. */
export async function spell(page, text) {
  const field = page.getByLabel("Your spelling");
  await field.fill(text);
  const before = await page.locator("main").textContent();
  await field.press("Enter");
  await expect(page.locator("main")).not.toHaveText(before);
}

/** Makes these tries in Learn or Practise, from a word that is being asked. */
export async function work(page, step, tries) {
  for (const [place, text] of tries.entries()) {
    if (place) await press(page, "Next word");
    if (step === "learn") await press(page, "Cover it");
    await spell(page, text);
  }
}

/** Expects the page to fit its screen, and axe-core to find no fault. */
export async function expectAccessible(page) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  // Preloading would copy our style sheets inline, which the policy bars.
  const axe = new AxeBuilder({ page }).options({ preload: false });
  expect((await axe.setLegacyMode().analyze()).violations).toEqual([]);
  const width = await page.evaluate(
    () => document.documentElement.scrollWidth,
  );
  expect(width).toBeLessThanOrEqual(page.viewportSize().width);
}
