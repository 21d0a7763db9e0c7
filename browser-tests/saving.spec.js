import {
  confirm,
  expect,
  join,
  openClass,
  press,
  test,
  WORDS,
} from "./fixtures.js";

const word = (page, number) =>
  page.getByRole("textbox", { name: `Word ${number}`, exact: true });
const status = (page) => page.locator("#saved");

/** Each saved list's first entry, in alphabetical order. */
async function firstWords(server) {
  const lists = await server.api("lists");
  const whole = await Promise.all(
    lists.map(({ id }) => server.api(`lists/${id}`)),
  );
  return whole.map((list) => list.entries[0].text).sort();
}

/** Holds back the replies to saves, and gives the way to let them through. */
async function slowSaves(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/\/api\/lists(\/[0-9a-f]{32})?$/, async (route) => {
    if (route.request().method() === "GET") return route.continue();
    const response = await route.fetch();
    await released;
    await route.fulfill({ response });
  });
  return release;
}

async function edit(page, server) {
  const id = await server.saveList(WORDS, { name: "Week 4" });
  await page.goto(`/list#${id}`);
  await expect(word(page, 1)).toHaveValue("quokka");
  return id;
}

test("an edit during a slow save is kept, and is not called saved @server", async ({
  host,
  server,
}) => {
  await edit(host, server);
  const release = await slowSaves(host);
  await word(host, 1).fill("emu");
  const reply = host.waitForResponse((it) => it.request().method() === "PUT");
  await press(host, "Save");
  await expect.poll(() => firstWords(server)).toEqual(["emu"]);
  await word(host, 1).fill("yak");
  await host.getByRole("textbox", { name: "Name" }).fill("Week 5");
  release();
  await (await reply).finished();
  await expect(status(host)).toContainText("Not saved yet");
  await expect(host.getByRole("textbox", { name: "Name" })).toHaveValue(
    "Week 5",
  );
  await press(host, "Save");
  await expect(status(host)).toContainText("Saved.");
  expect(await firstWords(server)).toEqual(["yak"]);
});

test("a save from a stale tab offers to keep both", async ({
  host,
  server,
}) => {
  await edit(host, server);
  const stale = await host.context().newPage();
  await stale.goto(host.url());
  await word(stale, 1).fill("yak");
  await word(host, 1).fill("emu");
  await press(host, "Save");
  await expect(status(host)).toContainText("Saved.");
  await press(stale, "Save");
  await press(stale, "Cancel");
  await expect(
    stale.getByText(/^Not saved\. This list has been changed/),
  ).toBeVisible();
  await press(stale, "Save");
  await press(stale, "Keep both");
  await expect(stale.getByRole("textbox", { name: "Name" })).toHaveValue(
    "Week 4 2",
  );
  expect(await firstWords(server)).toEqual(["emu", "yak"]);
});

test("a list that was deleted elsewhere can be saved again @server", async ({
  host,
  server,
}) => {
  const id = await edit(host, server);
  await host.evaluate(
    (id) => fetch(`/api/lists/${id}`, { method: "DELETE" }),
    id,
  );
  await word(host, 1).fill("emu");
  await press(host, "Save");
  await press(host, "Save it again");
  await expect(status(host)).toContainText("Saved.");
  expect(await firstWords(server)).toEqual(["emu"]);
});

test("Save with no edits finds out that the list has gone", async ({
  host,
  server,
}) => {
  await edit(host, server);
  const other = await host.context().newPage();
  await other.goto(host.url());
  await confirm(other, "Delete");
  await press(other, "See your lists");
  await expect(other.getByText("Lists that you save will be")).toBeVisible();
  await press(host, "Save");
  await press(host, "Cancel");
  await expect(status(host)).toHaveText("Not saved yet.");
  await press(host, "Save");
  await press(host, "Save it again");
  await expect(status(host)).toHaveText("Saved.");
  expect(await firstWords(server)).toEqual(["quokka"]);
});

test("Save and Start a class at once make one list @server", async ({
  host,
  server,
}) => {
  await press(host, "New word list");
  await host.getByLabel("Paste your words").fill("emu\nyak");
  const release = await slowSaves(host);
  await press(host, "Save");
  await press(host, "Start a class");
  release();
  await press(host, "Start the class");
  await expect(host.getByRole("img", { name: "QR code" })).toBeVisible();
  expect(await firstWords(server)).toEqual(["emu"]);
});

test("the class page warns for as long as nothing can be saved @server", async ({
  host,
  device,
  server,
}) => {
  const room = await openClass(server);
  await host.goto(`/class#${room.id}`);
  const unlock = await server.lock();
  await join(await device(`/join#${room.code}`), "Ann");
  await expect(host.getByText("Saving has stopped")).toBeVisible();
  await unlock();
  await expect(host.getByText("Saving has stopped")).toBeHidden();
});

test("a deleted list is named, and can be put back", async ({
  host,
  server,
}) => {
  const id = await server.saveList({ ash: "A tree" }, { name: "Trees" });
  await host.goto(`/list#${id}`);
  await press(host, "Delete");
  await expect(host.getByRole("alertdialog")).toContainText("“Trees”");
  await press(host, "Yes, delete it");
  await expect(host.getByRole("dialog")).toContainText("“Trees” is deleted");
  expect(await server.api("lists")).toEqual([]);
  await press(host, "Put it back");
  await expect
    .poll(() => server.api("lists"))
    .toMatchObject([{ name: "Trees", size: 1 }]);
});
