import { confirm, expect, press, test } from "./fixtures.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

async function paste(page, text) {
  await page.goto("/list");
  await page.getByLabel("Paste your words").fill(text);
  await expect(page.locator("#report")).toContainText("Found");
}

const field = (page, name) => page.getByRole("textbox", { name, exact: true });

/** Waits for one part of every row to be as given. */
function expectRows(page, wanted, part = "text") {
  const inputs = page.locator(`.entries [data-part=${part}]`);
  const values = () => inputs.evaluateAll((all) => all.map((it) => it.value));
  return expect.poll(values).toEqual(wanted);
}

function choose(page, name, text) {
  const file = { name, buffer: Buffer.from(text), mimeType: "" };
  return page.getByLabel("Choose a file").setInputFiles(file);
}

/** So many different words. */
function manyWords(count) {
  const letter = (digit) => "abcdefghij"[digit];
  const word = (_, at) => `w${[...String(at)].map(letter).join("")}`;
  return Array.from({ length: count }, word);
}

test("the paste box's own example is read as it is meant", async ({
  host,
}) => {
  await host.goto("/list");
  await paste(host, await host.locator("#paste").getAttribute("placeholder"));
  await expectRows(host, ["otter", "badger", "red squirrel"]);
  await expect(host.locator("#report .understood")).toBeVisible();
});

test("a doubt is not green, and offers the other reading", async ({
  host,
}) => {
  const lines = [
    "wilt",
    "to droop",
    "ripe",
    "ready to eat",
    "rot",
    "to go bad",
  ];
  await paste(host, lines.join("\n"));
  await expect(host.locator(".doubt")).toContainText("It could be one entry.");
  await expect(host.locator("#report .understood")).toHaveCount(0);
  const chooser = host.locator(".doubt").getByLabel("Read as");
  await chooser.selectOption("one entry a line");
  await expectRows(host, lines);
  await expect(host.locator(".doubt")).toHaveCount(0);
});

test("columns take other roles, and the header has a switch", async ({
  host,
}) => {
  await paste(host, "Word,Clue,Shelf\nfig,soft,top\nplum,dark,low");
  await expect(host.getByLabel("Column 2")).toBeHidden();
  await host.getByText("Choose the columns").click();
  await host.getByLabel("Column 2").selectOption("Word");
  await expectRows(host, ["fig", "plum"], "clue");
  await host.getByLabel("Column 3").selectOption("Category");
  await expectRows(host, ["top", "low"], "category");
  await host.getByLabel("The first row names the columns").uncheck();
  await expectRows(host, ["Clue", "soft", "dark"]);
  await host.getByLabel("Column 2").selectOption("Leave out");
  await expect(
    host.getByText("choose a column to hold the words"),
  ).toBeVisible();
  await host.getByLabel("Column 1").selectOption("Word");
  await expectRows(host, ["Word", "fig", "plum"]);
  await expect(host.locator("#unreadable")).toBeHidden();
});

test("the source stays, and reading it again undoes no edit", async ({
  host,
}) => {
  const text = "# yew\nash\nelm\nfir\noak";
  await paste(host, text);
  await field(host, "Word 2").fill("wych elm");
  await press(host, "Remove word 3");
  await press(host, "Move word 3 up");
  await press(host, "Restore line 1: # yew");
  await press(host, "Save");
  await expect(host.locator("#paste")).toHaveValue(text);
  await host.locator("#paste").fill(`${text}\npine`);
  await expectRows(host, ["# yew", "ash", "oak", "pine", "wych elm"]);
  await press(host, "Keep these and add more");
  await host.locator("#paste").fill("box");
  await expectRows(host, ["# yew", "ash", "oak", "pine", "wych elm", "box"]);
});

test("a second file adds or replaces, and duplicates go at once", async ({
  host,
}) => {
  await paste(host, "ash\nelm");
  await choose(host, "more.txt", "Elm\nfir\nash");
  await press(host, "Cancel");
  await expectRows(host, ["ash", "elm"]);
  await choose(host, "more.txt", "Elm\nfir\nash");
  await press(host, "Add to the list");
  await press(host, "Remove 2 duplicates");
  await expectRows(host, ["ash", "elm", "fir"]);
  await choose(host, "other.txt", "yew");
  await press(host, "Replace the list");
  await expectRows(host, ["yew"]);
});

const TERM = "Week 1\nash\nelm\n\nWeek 2\nfir\nash";
const WEEKS = { "Spring: Week 1": "ash elm", "Spring: Week 2": "fir ash" };
const SPLIT = "Save as 2 lists, one for each category";

async function pasteTerm(page) {
  await paste(page, TERM);
  await field(page, "Name").fill("Spring");
}

async function split(page) {
  await press(page, SPLIT);
  await expect(page.locator("#saved")).toContainText("Saved as 2 lists");
}

/** Each saved list's words, by its name. */
async function savedWords(server) {
  const words = {};
  for (const { id, name } of await server.api("lists")) {
    const { entries } = await server.api(`lists/${id}`);
    words[name] = entries.map((it) => it.text).join(" ");
  }
  return words;
}

test("a term is saved as a list for each week", async ({ host, server }) => {
  await pasteTerm(host);
  await expectRows(host, ["Week 1", "Week 1", "Week 2", "Week 2"], "category");
  await split(host);
  expect(await savedWords(server)).toEqual(WEEKS);
});

test("a term that is saved before it is split loses nothing", async ({
  host,
  server,
}) => {
  await pasteTerm(host);
  await press(host, "Save");
  await expect(host.locator("#saved")).toHaveText("Saved.");
  await host.reload();
  await expectRows(host, ["ash", "elm", "fir", "ash"]);
  await split(host);
  expect(await savedWords(server)).toEqual({
    ...WEEKS,
    Spring: "ash elm fir ash",
  });
});

test("splitting again makes no second set, and asks before it changes one", async ({
  host,
  server,
}) => {
  await pasteTerm(host);
  await split(host);
  await press(host, "Save");
  await expect(host.locator("#saved")).toHaveText("Saved.");
  await host.reload();
  await split(host);
  const lists = { ...WEEKS, Spring: "ash elm fir ash" };
  expect(await savedWords(server)).toEqual(lists);
  await field(host, "Word 3").fill("yew");
  await press(host, SPLIT);
  await expect(host.getByRole("alertdialog")).toContainText("Spring: Week 2");
  await press(host, "Cancel");
  await expect(host.locator("#saved")).toHaveText("Not saved yet.");
  expect(await savedWords(server)).toEqual(lists);
  await confirm(host, SPLIT);
  await expect(host.locator("#saved")).toContainText("Saved as 2 lists");
  expect(await savedWords(server)).toEqual({
    ...lists,
    "Spring: Week 2": "yew ash",
  });
});

test("a correction is offered to the word's rows in other weeks", async ({
  host,
}) => {
  await paste(
    host,
    [
      "Word,Clue,Category",
      "freind,a pal,Week 1",
      "elm,a tre,Week 1",
      "freind,an ally,Week 2",
      "elm,a tre,Week 2",
    ].join("\n"),
  );
  await field(host, "Word 1").fill("friend");
  await expect(host.getByText("“freind” is still in Week 2.")).toBeVisible();
  await field(host, "Clue 1").click();
  await press(host, "Change it there too");
  await expectRows(host, ["friend", "elm", "friend", "elm"]);
  await field(host, "Clue 4").fill("a tree");
  await expect(
    host.getByText("The old clue is still in Week 1."),
  ).toBeVisible();
  await press(host, "Change it there too");
  await expectRows(host, ["a pal", "a tree", "an ally", "a tree"], "clue");
  await field(host, "Word 2").fill("oak");
  await press(host, "Leave it");
  await expect(host.locator(".twins")).toHaveCount(0);
  await expectRows(host, ["friend", "oak", "friend", "elm"]);
});

test("a word's rows are told apart when the text is read again", async ({
  host,
}) => {
  await pasteTerm(host);
  await field(host, "Word 4").fill("oak");
  await host.locator("#paste").fill(`${TERM}\nyew`);
  await expectRows(host, ["ash", "elm", "fir", "oak", "yew"]);
  await host.locator("#paste").fill("Week 1\nelm\n\nWeek 2\nfir\noak\nyew");
  await expectRows(host, ["elm", "fir", "oak", "yew"]);
});

test("an odd entry is a doubt on its row, until it is mended", async ({
  host,
}) => {
  const odd = "Please learn all of these words by Friday.";
  await paste(host, "ash\nelm\nfir\noak\nyew");
  await field(host, "Word 3").fill(odd);
  await expect(field(host, "Word 3")).toHaveAccessibleDescription(
    /looks like/,
  );
  await expect(field(host, "Word 3")).toHaveAttribute("aria-invalid", "false");
  await expect(host.locator("#problems")).toBeEmpty();
  await press(host, "Save");
  await expect(host.locator("#saved")).toHaveText("Saved.");
  await field(host, "Word 3").fill("fir");
  await expect(host.locator(".doubted")).toHaveCount(0);
  await expect(host.locator("#doubts")).toBeEmpty();
});

test("a note about an entry goes when its row does", async ({ host }) => {
  const odd = "the quick brown fox jumps over the lazy dog and runs away";
  await paste(host, `ash\nelm\n${odd}\nfir\noak\nyew`);
  await expect(host.locator("#report")).toContainText(
    "looks like a paragraph",
  );
  await expect(host.locator(".doubted")).toHaveCount(1);
  await press(host, "Remove word 3");
  await expect(host.locator("#report .understood")).toBeVisible();
});

test("rows are typed with Enter, and a clue after a dash", async ({
  host,
}) => {
  await paste(host, "ash\nelm");
  await field(host, "Word 1").press("Enter");
  await expect(field(host, "Word 2")).toBeFocused();
  await host.keyboard.type("\nx-ray - of bones\n\nfir – a tree");
  await host.keyboard.press("Tab");
  await expectRows(host, ["ash", "elm", "x-ray", "fir"]);
  await expectRows(host, ["", "", "of bones", "a tree"], "clue");
  await field(host, "Clue 4").fill("");
  await field(host, "Word 4").fill("fir – a tree");
  await host.keyboard.press("Enter");
  await expectRows(host, ["ash", "elm", "x-ray", "fir – a tree", ""]);
});

test("the words and the game come first, and the charts are folded", async ({
  host,
}) => {
  await host.setViewportSize({ width: 1366, height: 768 });
  await paste(host, "otter - it floats\nbadger - it digs");
  await expect(field(host, "Word 1")).toBeInViewport();
  await expect(choice(host, "Game")).toBeInViewport();
  await expect(host.getByText("2 entries, 2 clues")).toBeVisible();
  await expect(host.locator("#letters")).toBeHidden();
  await host.getByText("Lengths and letters").click();
  await expect(host.locator("#letters li").first()).toBeVisible();
});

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

test("on a phone, a save or a fault is in sight until it is untrue", async ({
  device,
  server,
}) => {
  const page = await device(server.link, PHONE);
  await paste(page, manyWords(30).join("\n"));
  await field(page, "Word 20").fill("wa");
  await press(page, "Save");
  await expect(page.locator("#refused")).toContainText("Entry 20");
  await expect(page.locator("#refused")).toBeInViewport();
  await field(page, "Word 20").fill("ash");
  await expect(page.locator("#refused")).toBeEmpty();
  await press(page, "Save");
  await expect(page.getByText("Saved.", { exact: true })).toBeInViewport();
  await field(page, "Word 20").fill("elm");
  await expect(page.locator("#saved")).toHaveText("Not saved yet.");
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

test("a fault far down a long list is shown, and stays while it is mended", async ({
  host,
}) => {
  await paste(host, manyWords(300).join("\n"));
  await expect(host.locator(".entries li")).toHaveCount(101);
  await field(host, "Word 1").fill(manyWords(300)[249]);
  await field(host, "Word 250").fill("ash");
  await expect(host.locator("#problems")).toBeEmpty();
  await expect(field(host, "Word 250")).toBeFocused();
  await press(host, "Move word 250 up");
  await expect(field(host, "Word 249")).toHaveValue("ash");
  await host.keyboard.press("Enter");
  await expect(field(host, "Word 248")).toHaveValue("ash");
});

const choice = (page, name) => page.getByRole("combobox", { name });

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
  await host.goto("/");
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
