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
  await host.goto("/");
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
  await host.getByLabel("Pupils, one").fill("Cy\nBen\nAnn\nann");
  await press(host, "Save");
  await expect(host.locator("#new .error")).toContainText("there twice");
  await host.getByLabel("Pupils, one").fill("Cy\nBen\nAnn");
  await press(host, "Save");
  await expect(heading(host)).toHaveText("Year 4");

  const tablet = await device("/");
  const first = await startLesson(host, server, "Week 1");
  await attend(tablet, first, "Ann", "quokka");
  await attend(tablet, first, "Ben", "narwhal");
  await attend(tablet, await startLesson(host, server, "Week 2"), "Ann");

  await press(host, "Results, with answers");
  await press(host, "The term");
  await expect(row(host, "Ann").locator("td")).toContainText(["2/3", "3/3"]);
  await expect(row(host, "Ben").locator("td")).toContainText([
    "2/3",
    "Absent",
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
  await host.getByRole("button", { name: "Revise 1: Ben" }).dblclick();
  await expect(host.getByLabel("Word 1", { exact: true })).toHaveValue(
    "narwhal",
  );
  expect(await server.api("lists")).toHaveLength(3);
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
