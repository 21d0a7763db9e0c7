// A week of spelling, through the screens alone, for the program and the file.

import { readFileSync } from "node:fs";
import { confirm, expect, press } from "./fixtures.js";
import { expectAccessible, spell, work } from "./steps-rig.js";

const SENTENCES = {
  because: "We ran because it rained.",
  friend: "Sam is my best friend.",
  island: "The boat sailed to an island.",
};
const WORDS = Object.keys(SENTENCES);

export const scores = (host) => host.locator(".code-rows .out-of");
export const termRow = (host, name) =>
  host.locator("#pupils tbody tr", { hasText: name });

/** Makes a list and a register, and opens Send home from the teacher's page. */
export async function prepare(host) {
  await press(host, "New word list");
  const lines = Object.entries(SENTENCES).map((pair) => pair.join("\t"));
  await host.getByLabel("Paste your words").fill(lines.join("\n"));
  await host.getByLabel("Name", { exact: true }).fill("Week 1");
  await host.getByRole("combobox", { name: "Game" }).selectOption("spelling");
  await host.getByLabel("Play the list in order").check();
  await press(host, "Save");
  await expect(host.locator("#saved")).toHaveText("Saved.");
  await host.goto("/teach");
  await press(host, "New register");
  await host.getByLabel("What you call").fill("Year 3");
  await host.getByLabel("Pupils, one").fill("Ann Lee\nBen Cole\nCy Dunn");
  await press(host, "Check the names");
  await press(host, "Save 3 pupils");
  await expect(host.getByRole("heading", { name: "Year 3" })).toBeVisible();
  await host.goto("/teach");
  await press(host, "Send home: Week 1");
  await expect(host.locator("#homework-about")).toContainText(
    "learn, practise and are tested on",
  );
}

/** Does all three steps, with these answers in the test. */
async function doHomework(pupil, name, answers) {
  await pupil.getByLabel("Your name").fill(name);
  await press(pupil, "Start");
  await work(pupil, "learn", WORDS);
  await press(pupil, "Next: Practise");
  await work(pupil, "practise", WORDS);
  await press(pupil, "Next: Test");
  await expect(pupil.locator("[aria-current=step]")).toHaveText("Test");
  for (const text of answers) await spell(pupil, text);
  await press(pupil, "Hand it in");
  const lines = await pupil.locator("#report > div").allTextContents();
  const code = await pupil.locator("#book-code").textContent();
  return { code, message: lines.join("\n") };
}

/**
 * Ann brings a code in her book, and Ben's family sends a message.
 * @param {() => Promise<import("@playwright/test").Page>} openHomework Opens it
 *   on a device of its own.
 */
export async function takeHomeworkIn(host, openHomework) {
  const [ann, ben] = [await openHomework(), await openHomework()];
  const { code } = await doHomework(ann, "Ann", ["because", "frend", "iland"]);
  const { message } = await doHomework(ben, "Ben", WORDS.with(2, "iland"));
  await press(host, "Enter results");
  await host.getByLabel("Ann Lee", { exact: true }).fill(code.toLowerCase());
  await host.keyboard.press("Enter");
  const thread = `Mr Cole: Here it is!\n${message}\nMs Dunn: Cy is ill.\n${message}`;
  await host.getByLabel("A whole thread").fill(thread);
  await press(host, "Find the results");
  await expect(host.locator("#told")).toHaveText(
    "1 counted, 1 here already, and 0 to check.",
  );
  await expect(scores(host)).toHaveText(["1 of 3", "2 of 3", "Not in"]);
  await expect(host.locator("#owing")).toContainText("Not yet: Cy Dunn.");
  await expectAccessible(host);
  await press(host, "Hardest words");
  await expect(host.locator("#typed tbody tr")).toHaveText(/iland1Ben Cole/i);
}

/**
 * The teacher reads the words out, and two pupils answer on tablets.
 * @param {(address: string) => Promise<import("@playwright/test").Page>} device
 */
export async function testInClass(host, device) {
  await host.goto("/teach");
  await press(host, "Start a class: Week 1");
  await host.getByRole("radio", { name: /^Test/ }).check();
  await host.getByLabel("How the test's words").selectOption("teacher");
  await press(host, "Start the class");
  const code = await host.locator(".code").textContent();
  await press(host, "Words and marks (do not project)");
  await expect(host.locator("#read-out strong")).toHaveText(WORDS);
  const answers = { Ann: WORDS.with(2, "iland"), Cy: WORDS.with(0, "becos") };
  const tablets = [];
  for (const [name, texts] of Object.entries(answers)) {
    const tablet = await device(`/join#${code}`);
    await press(tablet, name);
    for (const text of texts) await spell(tablet, text);
    await expect(tablet.locator("#finish")).toContainText("Wait for your");
    await expect(tablet.locator("#marked")).toBeHidden();
    tablets.push(tablet);
  }
  await confirm(host, "End the class");
  for (const it of tablets) {
    await expect(it.locator("#marked li.right")).toHaveCount(2);
  }
}

/** Marks a test on paper, from a lesson's results. */
export async function testOnPaper(host) {
  await press(host, "The term");
  await expect(host.getByRole("heading", { level: 1 })).toHaveText("Year 3");
  await press(host, "Enter results");
  await host.getByLabel("A test on paper").check();
  await press(host, "Missed island: Ann Lee");
  await press(host, "Absent: Ben Cole");
  await press(host, "All right: Cy Dunn");
  await expect(host.locator("#marked")).toHaveText(
    "2 marked, 1 absent, 0 to go",
  );
  await expect(host.getByRole("link", { name: "Hardest" })).toBeVisible();
  await expect(host.locator("#grid")).toHaveAttribute("aria-busy", "false");
  await press(host, "The term");
}

/**
 * Reads the term, and makes a list of what is left to learn.
 * @param {Record<string, string[]>} expected Each pupil's scores, latest first.
 */
export async function reviewTerm(host, expected) {
  for (const [name, cells] of Object.entries(expected)) {
    const lessons = termRow(host, name).locator("td:nth-child(n + 4)");
    await expect(lessons).toHaveText(cells);
  }
  await expect(host.locator("#unknown tbody tr")).toHaveText(
    "island2Ann Lee, Ben Cole",
  );
  await expectAccessible(host);
  const download = host.waitForEvent("download");
  await press(host, "Term as CSV");
  const csv = readFileSync(await (await download).path(), "utf8");
  expect(csv).toContain("Week 1 (homework)");
  expect(csv).toContain("Week 1 (on paper)");
  await press(host, "Make a revision list");
  const words = host.getByLabel(/^Word \d+$/);
  await expect(words).toHaveCount(1);
  await expect(words).toHaveValue("island");
}
