// What the tests of the list editor share.

import { expect } from "./fixtures.js";

export async function paste(page, text) {
  await page.goto("/list");
  await page.getByLabel("Paste your words").fill(text);
  await expect(page.locator("#report")).toContainText("Found");
}

export const field = (page, name) =>
  page.getByRole("textbox", { name, exact: true });

/** Waits for one part of every row to be as given. */
export function expectRows(page, wanted, part = "text") {
  const inputs = page.locator(`.entries [data-part=${part}]`);
  const values = () => inputs.evaluateAll((all) => all.map((it) => it.value));
  return expect.poll(values).toEqual(wanted);
}

/** So many different words. */
export function manyWords(count) {
  const letter = (digit) => "abcdefghij"[digit];
  const word = (_, at) => `w${[...String(at)].map(letter).join("")}`;
  return Array.from({ length: count }, word);
}

export const choice = (page, name) => page.getByRole("combobox", { name });
