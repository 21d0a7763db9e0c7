// The editor reads words in, and lets their rows be mended.

import { choice, expectRows, field, manyWords, paste } from "./editor-rig.js";
import { expect, press, test } from "./fixtures.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

function choose(page, name, text) {
  const file = { name, buffer: Buffer.from(text), mimeType: "" };
  return page.getByLabel("Choose a file").setInputFiles(file);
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

test("whatever is taken out is named, and can be put back", async ({
  host,
}) => {
  const dropped = host.locator("#dropped");
  await paste(host, "ash\nelm\nfir\noak");
  await press(host, "Remove word 2");
  await press(host, "Remove word 2");
  await expect(dropped).toContainText("Removed “fir”.");
  await choose(host, "other.txt", "yew");
  await press(host, "Replace the list");
  await expectRows(host, ["yew"]);
  await expect(dropped).toContainText("Removed “ash” and 1 other.");
  await press(host, "Put back");
  await press(host, "Put back");
  await expectRows(host, ["ash", "fir", "oak", "yew"]);
  await expect(dropped).toContainText("Removed “elm”.");
  await press(host, "Put back");
  await expectRows(host, ["ash", "elm", "fir", "oak", "yew"]);
  await expect(dropped).toBeEmpty();
});
