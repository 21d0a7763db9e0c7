// Lists that arrive as files, and everything at once as a backup.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test as base, expect, press, WORDS } from "./fixtures.js";
import { Server } from "./server.js";

const test = base.extend({
  /** The teacher's page of a host who shares nothing with `host`. */
  elsewhere: async ({ host: _first, device, isOneFile }, use) => {
    if (isOneFile) return use(await device("/teach"));
    const other = await new Server().start();
    const { link, origin } = other;
    const page = await device(link, { from: origin, baseURL: origin });
    await page.goto("/teach");
    await use(page);
    await other.remove();
  },
});

const TIERE = { name: "Tiere", language: "de", figure: "flower", misses: 9 };
const DOUBTFUL = "wilt\nto droop\nripe\nready to eat\nrot\nto go bad";

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const arrivals = (page) => page.locator("#arrivals p");
const listNames = (page) => page.locator("#lists a");

/** The text of the file that a button downloads. */
async function download(page, name) {
  const saved = page.waitForEvent("download");
  await press(page, name);
  return readFileSync(await (await saved).path(), "utf8");
}

/** Saves a list, and gives it as a `.blanks` file. */
async function listFile(host, server, clues, settings) {
  await host.goto(`/list#${await server.saveList(clues, settings)}`);
  return download(host, "Download with settings");
}

/** Saves two lists, and gives a backup. */
async function backup(host, server) {
  await server.saveList(WORDS, { name: "Week 4" });
  await server.saveList({ Bär: "brummt" }, TIERE);
  await host.goto("/teach");
  return download(host, "Back up everything");
}

/** Drops files, given as each one's text by its name. */
async function drop(page, texts) {
  const ready = page.locator("#shelves, #editor, #computer");
  await expect(ready).toBeVisible();
  const dataTransfer = await page.evaluateHandle((texts) => {
    const dragged = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) {
      dragged.items.add(new File([text], name));
    }
    return dragged;
  }, texts);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** Presses something that asks for files, and gives it these. */
async function choose(page, control, texts) {
  const asked = page.waitForEvent("filechooser");
  await control.click();
  const files = Object.entries(texts).map(([name, text]) => ({
    name,
    buffer: Buffer.from(text),
    mimeType: "",
  }));
  await (await asked).setFiles(files);
}

function restore(page, texts) {
  const control = page.getByRole("button", { name: "Restore a backup" });
  return choose(page, control, texts);
}

async function expectTiere(page) {
  await expect(field(page, "Name")).toHaveValue("Tiere");
  await expect(field(page, "Word 1")).toHaveValue("Bär");
  await expect(page.locator("#language")).toHaveValue("de");
  await expect(page.getByLabel("Misses allowed")).toHaveValue("9");
  await expect(page.getByRole("radio", { name: "Flower" })).toBeChecked();
  await expect(page.locator("#saved")).toHaveText("Saved.");
}

test("a backup is restored elsewhere, and deletes nothing there", async ({
  host,
  server,
  elsewhere,
}) => {
  const everything = await backup(host, server);
  await drop(elsewhere, { "Trees.txt": "ash\nelm" });
  await expect(listNames(elsewhere)).toHaveText(["Trees"]);
  await restore(elsewhere, { everything });
  await expect(arrivals(elsewhere)).toContainText(["Restored 2 lists"]);
  await expect(listNames(elsewhere)).toHaveCount(3);
  const forClass = elsewhere.locator("#list option", { hasText: "Week 4" });
  await expect(forClass).toHaveCount(1);
  await expect(elsewhere.locator("#list optgroup")).toHaveCount(4);
  await elsewhere.reload();
  await press(elsewhere, "Tiere");
  await expectTiere(elsewhere);
});

test("what is not a backup is refused by name", async ({ host }) => {
  await restore(host, { "essay.txt": "ash\nelm" });
  await expect(host.locator("#arrivals .error")).toHaveText(
    /^essay\.txt: .*not made by “Back up everything”/,
  );
  await expect(listNames(host)).toHaveCount(0);
});

for (const address of ["/", "/list"]) {
  test(`a backup dropped on ${address} is restored, whatever its name`, async ({
    host,
    server,
    elsewhere,
  }) => {
    const everything = await backup(host, server);
    await elsewhere.goto(address);
    await drop(elsewhere, { "words.csv": everything });
    await expect(arrivals(elsewhere)).toContainText(["Restored 2 lists"]);
    await elsewhere.goto("/teach");
    await expect(listNames(elsewhere)).toHaveCount(2);
  });

  test(`files dropped together on ${address} are several lists`, async ({
    host,
    server,
    elsewhere,
  }) => {
    const tiere = await listFile(host, server, { Bär: "brummt" }, TIERE);
    await elsewhere.goto(address);
    await drop(elsewhere, {
      "renamed.txt": tiere,
      "empty.txt": "",
      "<b>Trees.blanks": "ash\nelm",
      "again.blanks": tiere,
      "Fruit.txt": DOUBTFUL,
    });
    await expect(arrivals(elsewhere)).toHaveText([
      "renamed.txt: saved as Tiere, with 1 entry.",
      /^empty\.txt: .*it is empty/,
      "<b>Trees.blanks: saved as <b>Trees, with 2 entries.",
      "again.blanks: already here as Tiere, with 1 entry.",
      /^Fruit\.txt: saved as Fruit, .*It could be one entry\..* Check it$/,
    ]);
    await expect(arrivals(elsewhere).last()).toBeInViewport();
    const opened = elsewhere.context().waitForEvent("page");
    await press(elsewhere, "Check it: Fruit");
    await expect(field(await opened, "Clue 1")).toHaveValue("to droop");
    await elsewhere.goto("/teach");
    await expect(listNames(elsewhere)).toHaveCount(3);
    await press(elsewhere, "Tiere");
    await expectTiere(elsewhere);
  });
}

test("files chosen together are several lists too", async ({ host }) => {
  await press(host, "New word list");
  const texts = {
    "Trees.txt": "ash\nelm",
    "Night.csv": "word,clue\nowl,hoots",
  };
  await choose(host, host.getByLabel("Choose a file"), texts);
  await expect(arrivals(host).getByRole("link")).toHaveText([
    "Trees",
    "Night",
  ]);
  await expect(field(host, "Word 1")).toHaveCount(0);
  await press(host, "Night");
  await expect(field(host, "Word 1")).toHaveValue("owl");
});

test("a folder is named as unopened, and stops no other", async ({ host }, {
  outputDir,
}) => {
  const files = [`${outputDir}/Term 1`, `${outputDir}/Trees.txt`];
  mkdirSync(files[0], { recursive: true });
  writeFileSync(files[1], "ash\nelm");
  await expect(host.locator("#shelves")).toBeVisible();
  // Only the browser itself can make a file that cannot be opened.
  const browser = await host.context().newCDPSession(host);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, x: 9, y: 9, data });
  }
  await expect(arrivals(host)).toHaveText([
    /^Term 1: It could not be opened/,
    /^Trees\.txt: saved as Trees/,
  ]);
});

test("one list file opens whole on an empty editor, and only once", async ({
  host,
  server,
  elsewhere,
}) => {
  const tiere = await listFile(host, server, { Bär: "brummt" }, TIERE);
  for (const name of ["renamed.txt", "Tiere.blanks"]) {
    await elsewhere.goto("/list");
    await drop(elsewhere, { [name]: tiere });
    await expectTiere(elsewhere);
  }
  await elsewhere.goto("/teach");
  await expect(listNames(elsewhere)).toHaveText(["Tiere"]);
});

test("on an editor that has words, files add only theirs", async ({
  host,
  server,
}) => {
  const tiere = await listFile(host, server, { Bär: "brummt" }, TIERE);
  await host.goto("/list");
  await drop(host, { "Trees.blanks": "ash\nelm" });
  await expect(field(host, "Name")).toHaveValue("Trees");
  await drop(host, {
    "Tiere.blanks": tiere,
    "none.txt": "",
    "yew.txt": "yew",
  });
  await press(host, "Add to the list");
  await expect(field(host, "Word 3")).toHaveValue("Bär");
  await expect(field(host, "Word 4")).toHaveValue("yew");
  await expect(arrivals(host)).toHaveText([/^none\.txt: .*it is empty/]);
  await expect(host.getByLabel("Misses allowed")).toHaveValue("6");
  expect(await server.api("lists")).toHaveLength(1);
});

test("only the one file says where lists live, and asks to keep them", async ({
  host,
  isOneFile,
}) => {
  await host.addInitScript(() => {
    globalThis.asked = 0;
    const persist = async () => {
      globalThis.asked += 1;
      return false;
    };
    Object.defineProperty(navigator, "storage", { value: { persist } });
  });
  const asked = () => host.evaluate(() => globalThis.asked);
  await host.reload();
  await expect(host.getByText("Lists that you save will be")).toBeVisible();
  await expect(host.getByText("live in this browser")).toBeVisible({
    visible: isOneFile,
  });
  expect(await asked()).toBe(0);
  await press(host, "New word list");
  await host.getByLabel("Paste your words").fill("ash\nelm");
  await press(host, "Save");
  await expect(host.locator("#saved")).toHaveText("Saved.");
  expect(await asked()).toBe(isOneFile ? 1 : 0);
  await host.goto("/teach");
  await expect(listNames(host)).toHaveCount(1);
  expect(await asked()).toBe(isOneFile ? 1 : 0);
});

test("a browser that cannot be asked to keep lists saves them still", async ({
  host,
}) => {
  await host.addInitScript(() => delete Navigator.prototype.storage);
  await host.reload();
  await drop(host, { "Trees.txt": "ash\nelm" });
  await expect(listNames(host)).toHaveText(["Trees"]);
});

test("a split keeps a repeat in its week, and gives no false warning", async ({
  host,
}) => {
  await press(host, "New word list");
  const term = "Week 1\nash\nelm\n\nWeek 2\nfir\nash";
  await host.getByLabel("Paste your words").fill(term);
  await field(host, "Name").fill("Spring");
  await press(host, "Save as 2 lists, one for each category");
  await expect(host.locator("#saved")).toContainText("Saved as 2 lists");
  await expect(host.locator("#unsaved")).toBeHidden();
  await press(host, "See your lists");
  await press(host, "Spring: Week 2");
  await expect(field(host, "Word 2")).toHaveValue("ash");
});
