// A list is played, printed or sent from the editor.

import { choice, field, manyWords, paste } from "./editor-rig.js";
import { expect, press, test } from "./fixtures.js";

test("forms are shown, can be turned off, and are played", async ({
  host,
  server,
}) => {
  await paste(host, "alto/a - tall\nAC/DC - a band");
  await expect(
    host.getByLabel("Play as “alto”, and also accept “alta”"),
  ).toBeChecked();
  await host.getByLabel("Play as “AC”").uncheck();
  await press(host, "Save");
  await expect(host.locator("#saved")).toHaveText("Saved.");
  const { entries } = await server.api(
    `lists/${host.url().split("#").at(-1)}`,
  );
  expect(entries.map((it) => [it.text, it.literal])).toEqual([
    ["alto/a", undefined],
    ["AC/DC", true],
  ]);
  await host.reload();
  await expect(host.getByLabel("Play as “AC”")).not.toBeChecked();
  await press(host, "Remove word 2");
  await press(host, "Play");
  await host.getByLabel("A letter or the whole answer").fill("alta");
  await press(host, "Guess");
  await expect(host.getByText("The word was ALTO/A.").first()).toBeVisible();
});

test("a worksheet has the whole list unless less is chosen", async ({
  host,
}) => {
  await paste(host, manyWords(40).join("\n"));
  await press(host, "Worksheet");
  const opened = host.waitForEvent("popup");
  await press(host, "Open to print");
  await expect((await opened).locator(".puzzle")).toHaveCount(40);
  await host.getByLabel("Words on each sheet").fill("12");
  await expect(host.getByText("draws 12 of the list's 40")).toBeVisible();
});

test("twelve words with a bank fit one page", async ({ host }) => {
  const line = (word) =>
    `${word} of the long road - A clue that is a sentence`;
  await paste(host, manyWords(12).map(line).join("\n"));
  await press(host, "Worksheet");
  await host.getByLabel("Include a word bank").check();
  const opened = host.waitForEvent("popup");
  await press(host, "Open to print");
  const sheet = await opened;
  await expect(sheet.locator(".puzzle")).toHaveCount(12);
  for (const format of ["A4", "Letter"]) {
    const pdf = (await sheet.pdf({ format })).toString("latin1");
    expect(
      pdf.match(/\/Type \/Page\b/g),
      "the sheet and its key",
    ).toHaveLength(2);
  }
});

test("a list too long for a class asks how much to use @server", async ({
  host,
  server,
}) => {
  await paste(host, manyWords(451).join("\n"));
  await press(host, "Start a class");
  await expect(
    host.getByText("has 451 entries, and a class can have 200"),
  ).toBeVisible();
  await host.getByLabel("Words for this class").fill("25");
  const asked = host.waitForRequest("**/api/rooms");
  await press(host, "Start the class");
  expect((await asked).postDataJSON().words).toBe(25);
  await host.waitForURL(/\/class#/);
  expect(await server.api("rooms")).toHaveLength(1);
});

async function chooseSpelling(page, words) {
  await paste(page, words);
  await choice(page, "Game").selectOption("spelling");
}

test("Spell it counts accents unless told not to, and capitals if told to", async ({
  host,
  server,
}) => {
  const capitals = host.getByLabel("Capitals count");
  await chooseSpelling(host, "élève - pupil");
  await expect(choice(host, "Accents")).toHaveValue("strict");
  await choice(host, "Game").selectOption("hangman");
  await expect(choice(host, "Accents")).toHaveValue("loose");
  await expect(capitals).toBeHidden();
  await choice(host, "Game").selectOption("spelling");
  await press(host, "Save");
  await expect(host.locator("#saved")).toHaveText("Saved.");
  expect(await server.api("lists")).toMatchObject([{ accents: "strict" }]);
  await choice(host, "Accents").selectOption("loose");
  await capitals.check();
  await press(host, "Save");
  await expect(host.locator("#saved")).toHaveText("Saved.");
  await host.reload();
  await expect(choice(host, "Accents")).toHaveValue("loose");
  await expect(capitals).toBeChecked();
});

test("every Play of a list that is spelt plays Spell it", async ({ host }) => {
  const expectSpelling = async () => {
    await expect(host).toHaveURL(/homework\?list=.+&preview/);
    await expect(host.getByLabel("Your spelling")).toBeVisible();
  };
  await chooseSpelling(host, "otter - It floats");
  await field(host, "Name").fill("Week 1");
  await press(host, "Play");
  await expectSpelling();
  await host.goto("/teach");
  await press(host, "Play: Week 1");
  await expectSpelling();
  await host.goto("/play");
  await expect(host.locator("#list")).toHaveValue("english");
  await press(host, "Change game");
  await host.locator("#list").selectOption({ label: "Week 1" });
  await press(host, "Play");
  await expectSpelling();
});

test("Send home says how many words pupils get, and in what order", async ({
  host,
}) => {
  await chooseSpelling(host, manyWords(7).join("\n"));
  await host.getByLabel("Play the list in order").check();
  await host.getByLabel("Words at most").fill("5");
  await press(host, "Send home");
  await host.getByRole("radio", { name: /^Practise/ }).check();
  await expect(host.locator("#homework-about")).toContainText(
    "spell 5 of these 7 words, the same for everyone, in the list's order",
  );
});
