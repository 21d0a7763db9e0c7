// A term's list is split into weeks, which stay in step.

import { expectRows, field, paste } from "./editor-rig.js";
import { confirm, expect, press, test } from "./fixtures.js";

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
