// The same pupils each week, and seats that can always be recovered.

import { readFileSync } from "node:fs";
import {
  confirm,
  expect,
  join,
  openClass,
  press,
  secretOn,
  test,
  type,
  WORDS,
} from "./fixtures.js";

const heading = (page) => page.getByRole("heading", { level: 1 });
const row = (page, name) => page.locator("#pupils tr", { hasText: name });
const inDialog = (page, name) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true }).click();

/** Taps a name, and meets each word once, losing only `missed`. */
async function attend(tablet, code, name, missed) {
  await tablet.goto(`/join#${code}`);
  await press(tablet, name);
  await expect(heading(tablet)).toHaveText(name);
  for (let met = 1; met <= 3; met += 1) {
    const word = await secretOn(tablet);
    await type(tablet, word === missed ? "bcdefi" : word);
    await expect(tablet.locator("[data-status=playing]")).toBeHidden();
    if (met < 3) await press(tablet, "Next word");
  }
}

async function startLesson(host, server, name) {
  await server.saveList(WORDS, { name });
  await host.goto("/teach");
  await press(host, `Start a class: ${name}`);
  await expect(host.getByRole("combobox", { name: "Register" })).toHaveValue(
    /./,
  );
  await press(host, "Start the class");
  return host.locator(".code").textContent();
}

test("a register follows its pupils from lesson to lesson", async ({
  host,
  device,
  server,
}) => {
  await press(host, "New register");
  await host.getByLabel("What you call").fill("Year 4");
  await host.getByLabel("Pupils, one").fill("Cy\nBen\nAnn");
  await press(host, "Check the names");
  await press(host, "Save 3 pupils");
  await expect(heading(host)).toHaveText("Year 4");

  const tablet = await device("/");
  const first = await startLesson(host, server, "Week 1");
  await attend(tablet, first, "Ann", "quokka");
  await attend(tablet, first, "Ben", "narwhal");
  await attend(tablet, await startLesson(host, server, "Week 2"), "Ann");

  await press(host, "Results, with answers");
  await press(host, "The term");
  await expect(row(host, "Ann").locator("td")).toContainText(["3/3", "2/3"]);
  await expect(row(host, "Ben").locator("td")).toContainText([
    "Absent",
    "2/3",
  ]);
  await expect(host.locator("#chart span:last-child")).toHaveText([
    "67%",
    "100%",
  ]);
  await expect(host.locator("#unknown tbody tr")).toHaveText("narwhal1Ben");
  const download = host.waitForEvent("download");
  await press(host, "Term as CSV");
  const csv = readFileSync(await (await download).path(), "utf8");
  expect(csv.trim().split("\n")).toHaveLength(1 + 3 * 2 * 3);
  const workbook = host.waitForEvent("download");
  await press(host, "Term for Excel");
  expect((await workbook).suggestedFilename()).toMatch(/ - term\.xlsx$/);
  const zipped = readFileSync(await (await workbook).path(), "latin1");
  expect(zipped).toContain("xl/worksheets/sheet1.xml");
  await host.getByRole("button", { name: "Revise 1: Ben" }).dblclick();
  await expect(host.getByLabel("Word 1", { exact: true })).toHaveValue(
    "narwhal",
  );
  expect(await server.api("lists")).toHaveLength(3);
});

const previewed = (page) =>
  page.getByRole("group", { name: "Names" }).locator("tbody :is(th, td)");

test("pasted names are shown before they are saved, and nothing else is kept", async ({
  host,
  device,
  server,
}) => {
  await press(host, "New register");
  const sheet =
    "Name\tNeeds\nAda Reed\tDyslexia\nAda Marsh\t\nBo Lind\tGlasses";
  await host.getByLabel("Pupils, one").fill(sheet);
  await press(host, "Check the names");
  await expect(previewed(host)).toHaveText([
    ...["Ada Reed", "Ada R"],
    ...["Ada Marsh", "Ada M"],
    ...["Bo Lind", "Bo"],
  ]);
  await expect(host.locator("dialog .notice")).toContainText("Needs");
  await press(host, "Cancel");
  expect(await server.api("registers")).toEqual([]);
  await expect(host.getByLabel("Pupils, one")).toHaveValue(sheet);
  await press(host, "Check the names");
  await press(host, "Save 3 pupils");

  await press(host, "Add pupils");
  const names = host.getByRole("dialog").getByLabel("Pupils, one");
  await names.fill("Bo Lind");
  await inDialog(host, "Check the names");
  await expect(host.getByRole("dialog")).toContainText("Nobody is new");
  await names.fill("Lee, Ann");
  await inDialog(host, "Check the names");
  await expect(previewed(host)).toHaveText(["Ann Lee", "Ann"]);
  await host.keyboard.press("Escape");
  await expect(names).toHaveValue("Lee, Ann");
  await inDialog(host, "Check the names");
  await press(host, "Save 1 pupil");
  await expect(host.getByRole("dialog")).toHaveCount(0);
  await expect(host.locator("#pupils tbody th")).toHaveText([
    "Ada Marsh",
    "Ada Reed",
    "Ann Lee",
    "Bo Lind",
  ]);
  const pupil = await device(
    `/join#${await startLesson(host, server, "One")}`,
  );
  await expect(pupil.locator("#names button")).toContainText([
    "Ada M",
    "Ada R",
    "Ann",
    "Bo",
  ]);
  await expect(pupil.locator("body")).not.toContainText(/Reed|Lind|Dyslexia/);
});

test("two children of one name each have their own support and results", async ({
  host,
  server,
}) => {
  const { id } = await server.api("registers", { names: "Sam Lee\nSam Lee" });
  const [, second] = (await server.api(`registers/${id}`)).pupils;
  await host.goto(`/term#${id}`);
  await press(host, "Sam Lee 2");
  await inDialog(host, "Support");
  await host.getByLabel("Letters given").selectOption("first");
  await inDialog(host, "Save");
  await expect(host.locator("#pupils tbody th")).toHaveText([
    "Sam Lee",
    /^Sam Lee 2Support: first letter/,
  ]);
  await press(host, "Sam Lee");
  await inDialog(host, "Delete");
  await press(host, "Yes, delete them");
  await expect(host.locator("#pupils tbody th")).toHaveText([/first letter/]);
  const { pupils } = await server.api(`registers/${id}`);
  expect(pupils.map((it) => it.id)).toEqual([second.id]);
});

test("a long term shows its latest week, and keeps the names in sight", async ({
  host,
  server,
}) => {
  const names = Array.from(
    { length: 30 },
    (_, at) =>
      `Alexandria ${"ABCDEF"[at % 6]}${"aeiou"[at % 5]}therstonehaugh-Smythe`,
  ).join("\n");
  const { id: register } = await server.api("registers", { names });
  for (let week = 1; week <= 12; week += 1) {
    const name = `Week ${week}: words that end in -tion`;
    const list = await server.saveList(WORDS, { name });
    await server.api("rooms", { kind: "class", list, register });
  }
  await host.goto(`/term#${register}`);
  const latest = host.getByRole("columnheader", { name: "Week 12:" });
  const scroller = host.getByRole("group", { name: "Pupils by lessons" });
  const first = host.locator("#pupils tbody th").first();
  await expect(host.locator("#pupils tbody tr")).toHaveCount(30);
  for (const width of [1280, 1024]) {
    await host.setViewportSize({ width, height: 720 });
    await scroller.evaluate((it) => {
      it.scrollIntoView();
      it.scrollLeft = 0;
    });
    await expect(latest).toBeInViewport({ ratio: 0.99 });
    await scroller.evaluate((it) => it.scrollTo(it.scrollWidth, 0));
    await expect(first).toBeInViewport({ ratio: 0.99 });
  }
});

test("a mistaken seat is reassigned or removed, in the class and after it", async ({
  host,
  device,
  server,
}) => {
  const names = "Ann Lee\nBen Okoro\nCy Marsh";
  const { id: register } = await server.api("registers", { names });
  const list = await server.saveList(WORDS);
  const room = await server.api("rooms", { kind: "class", list, register });
  const tablet = await device("/");
  await attend(tablet, room.code, "Ann", "quokka");
  await attend(tablet, room.code, "Ben");
  await host.goto(`/class#${room.id}`);
  await expect(
    host.getByRole("img", { name: "On the same device as Ann" }),
  ).toBeVisible();
  expect(await host.content()).not.toMatch(/Lee|Okoro/);

  await press(host, "Results, with answers");
  const reassign = async (from, to) => {
    await press(host, `Reassign: ${from}`);
    await host.getByLabel("Who really played").selectOption(to);
    await inDialog(host, "Reassign");
  };
  const pupils = host.locator("#pupils tbody th > bdi");
  await expect(host.getByText("Same device as Ann Lee")).toBeVisible();
  await reassign("Ben Okoro", "Cy Marsh");
  await expect(pupils).toHaveText(["Ann Lee", "Cy Marsh"]);
  await expect(heading(tablet)).toHaveText("Cy");

  await server.api(`rooms/${room.id}`, { command: "close" });
  await reassign("Cy Marsh", "Ann Lee (has a seat already)");
  await expect(pupils).toHaveText(["Ann Lee"]);
  await press(host, "Remove: Ann Lee, 2 words solved");
  await expect(host.getByRole("alertdialog")).toContainText(
    /Ann Lee.*2 words solved/,
  );
  await press(host, "Cancel");
  expect((await server.api(`rooms/${room.id}`)).seats).toHaveLength(2);
  await confirm(host, "Remove: Ann Lee, 2 words solved");
  await expect(host.locator("#pupils .seat-mending")).toHaveCount(1);
  await press(host, "The term");
  await expect(row(host, "Ann Lee")).toContainText("3/3");
  await expect(row(host, "Cy Marsh")).toContainText("Absent");
});

test("a pupil who typed a nickname is merged, renamed and deleted", async ({
  host,
  device,
  server,
}) => {
  const { id } = await server.api("registers", { names: "Ann\nBen" });
  const list = await server.saveList(WORDS);
  const { code } = await server.api("rooms", {
    kind: "class",
    list,
    register: id,
  });
  const tablet = await device(`/join#${code}`);
  await press(tablet, "My name is not here");
  await join(tablet, "<b>Annie");
  await host.goto(`/term#${id}`);
  await expect(row(host, "<b>Annie")).toContainText("Not on the register");
  await press(host, "<b>Annie");
  await inDialog(host, "Merge");
  await host.getByLabel("The same child as").selectOption("Ann");
  await inDialog(host, "Merge");
  await expect(heading(tablet)).toHaveText("Ann");
  await press(host, "Ann");
  await inDialog(host, "Rename");
  await host.getByLabel("New name").fill("Ben");
  await host.keyboard.press("Enter");
  await expect(host.getByRole("dialog")).toContainText("merge them");
  await host.getByLabel("New name").fill("Ann L");
  await host.keyboard.press("Enter");
  await press(host, "Ann L");
  await inDialog(host, "Delete");
  await press(host, "Yes, delete them");
  await expect(tablet.getByText("not in this room any more")).toBeVisible();
  await expect(host.locator("#pupils tbody th")).toHaveText(["Ben"]);
  await confirm(host, "Delete");
  await expect(host.getByText("Paste your pupils' names once")).toBeVisible();
  expect(await server.api("rooms")).toEqual([]);
});

test("the teacher lets a new device take a seat, with one tap", async ({
  host,
  device,
  server,
}) => {
  const { id, code } = await openClass(server);
  await host.goto(`/class#${id}`);
  const old = await join(await device(`/join#${code}`), "Ann");
  await type(old, "b");
  const fresh = await device(`/join#${code}`);
  const ask = async (answer) => {
    await fresh.getByLabel("Your nickname").fill("ann");
    await press(fresh, "Join");
    await press(fresh, "Yes, that is me");
    const number = await fresh.locator("dialog[open] b").textContent();
    await expect(host.locator(".claims")).toContainText(
      `Ann asks to carry on at the device that shows ${number}.`,
    );
    await press(host, answer);
  };
  await ask("Refuse");
  await expect(fresh.getByText("You were not let in")).toBeVisible();
  await expect(old.locator(".wrong")).toHaveText("Not B");
  await ask("Let them in");
  await expect(fresh.locator(".wrong")).toHaveText("Not B");
  await expect(old.getByText("not in this room any more")).toBeVisible();
  await expect(host.locator(".claims")).toBeEmpty();
  await expect(host.locator("#pupils li")).toHaveCount(1);
});

test("a shared tablet offers each of its pupils", async ({
  device,
  server,
}) => {
  const { code } = await openClass(server);
  const tablet = await join(await device(`/join#${code}`), "Ann");
  await type(tablet, "b");
  await expect(tablet.locator(".wrong")).toHaveText("Not B");
  await press(tablet, "Someone else");
  await join(tablet, "Ben");
  await tablet.goBack();
  await expect(tablet.locator("#again a")).toHaveText([
    "Carry on as Ann",
    "Carry on as Ben",
  ]);
  await join(tablet, "Ann");
  await expect(tablet.locator(".wrong")).toHaveText("Not B");
});

for (const isReloaded of [false, true]) {
  test(`a lost reply to Join loses no seat, ${isReloaded ? "after" : "without"} a reload`, async ({
    device,
    server,
  }) => {
    const { id, code } = await openClass(server);
    const ann = await device(`/join#${code}`);
    const lose = async (route) => (await route.fetch()) && route.abort();
    await ann.route("**/api/seats", lose, { times: 1 });
    await ann.getByLabel("Your nickname").fill("Ann");
    await press(ann, "Join");
    await expect(ann.getByText("cannot be reached")).toBeVisible();
    if (isReloaded) await ann.reload();
    await press(ann, isReloaded ? "Carry on as Ann" : "Join");
    await expect(heading(ann)).toHaveText("Ann");
    expect((await server.api(`rooms/${id}`)).pupils.rows).toHaveLength(1);
  });
}
