// A week of spelling is taken from a school's list, and put on paper.

import { choice, expectRows, field, paste } from "./editor-rig.js";
import { expect, press, test } from "./fixtures.js";

async function take(page, list, week) {
  await page.goto("/list");
  await press(page, "Dolch, Fry and England's lists");
  await choice(page, "List").selectOption(list);
  if (week) await choice(page, "Week").selectOption(week);
  await press(page, "Add these words");
}

async function print(page, kind) {
  await choice(page, "Kind of sheet").selectOption(kind);
  const opened = page.waitForEvent("popup");
  await press(page, "Open to print");
  return opened;
}

test("a built-in list is saved as a list for each week", async ({
  host,
  server,
}) => {
  await take(host, "England year 1");
  await press(host, "Save as 5 lists, one for each category");
  await expect(host.locator("#saved")).toContainText("Saved as 5 lists");
  const names = (await server.api("lists")).map((it) => it.name);
  expect(names).toContain("England year 1: Week 5");
});

test("a week fits one page to learn from, and one to be tested on", async ({
  host,
}) => {
  await take(host, "England years 5-6", "Week 1");
  await expect(field(host, "Name")).toHaveValue("England years 5-6: Week 1");
  await press(host, "Worksheet");
  const cover = await print(host, "cover");
  await expect(host.getByLabel("Different versions")).toBeHidden();
  await expect(cover.locator(".model")).toHaveCount(11);
  const exam = await print(host, "test");
  await expect(exam.locator(".line")).toHaveCount(11);
  await expect(exam.locator(".sheet")).not.toContainText("accommodate");
  await expect(exam.locator(".answer").first()).toHaveText("accommodate");
  for (const format of ["A4", "Letter"]) {
    const pages = async (sheet) =>
      (await sheet.pdf({ format }))
        .toString("latin1")
        .match(/\/Type \/Page\b/g);
    expect(await pages(cover)).toHaveLength(1);
    expect(await pages(exam), "the test and its copy").toHaveLength(2);
  }
});

test("a worksheet begins with the case of the list's support", async ({
  host,
}) => {
  await paste(host, "OTTER\nBADGER");
  await host.getByText("Spelling, speech and support").click();
  await host.getByLabel("Lower-case tiles").check();
  await press(host, "Worksheet");
  await expect(host.getByLabel("Lower case")).toBeChecked();
  const sheet = await print(host, "cover");
  await expect(sheet.locator(".model")).toHaveText(["otter", "badger"]);
});

test("an entry that stands for several words can become them", async ({
  host,
}) => {
  const pasted = "accident(ally)\nbusy/business\nearly\nequip (-ped, -ment)";
  const words = "accident accidentally busy business early equip equipped";
  const all = [...words.split(" "), "equipment"];
  await paste(host, pasted);
  await press(host, "Make 2 words: busy, business");
  await expect(field(host, "Word 3")).toHaveValue("business");
  await press(host, "Make separate words of 2 entries");
  await expectRows(host, all);
  await expectRows(host, Array(8).fill(""), "clue");
  await host.getByLabel("Paste your words").fill(`${pasted}\nfruit`);
  await expect(field(host, "Word 9")).toBeVisible();
  await expectRows(host, [...all, "fruit"]);
});
