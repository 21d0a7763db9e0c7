// The one file's records: in IndexedDB, between tabs, and to and from the program.

import { readFileSync } from "node:fs";
import {
  confirm,
  expect,
  openClass,
  press,
  test,
  type,
  WORDS,
} from "./fixtures.js";
import { Server } from "./server.js";

const VERSION_1 = new URL(
  "../crates/blanks-page/tests/fixtures/version-1.json",
  import.meta.url,
);

const listNames = (page) => page.locator("#lists a");
const shown = (page) => page.locator(".wall [data-kind=shown]");

/** Puts rows in the browser's database, and gives all that it then has. */
function rowsOf(page, added = []) {
  return page.evaluate(async (added) => {
    const result = (request) =>
      new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
    const database = await result(indexedDB.open("blanks"));
    const rows = database
      .transaction("records", "readwrite")
      .objectStore("records");
    for (const [place, row] of added.entries()) {
      rows.put({ ...row, stamp: 1000 + place });
    }
    const all = await result(rows.getAll());
    database.close();
    return all;
  }, added);
}

async function secondTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

/** A browser with no window has every tab in sight, so this pretends. */
function putOutOfSight(page, value = true) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);
}

/** Opens a show whose toss-up turns a tile each second, and starts it. */
async function startTossUp(host, server) {
  const { id } = await server.api("rooms", {
    kind: "show",
    list: "phrases",
    players: ["Ann", "Raj"],
    settings: { toss_ups: [1000], timers: { reveal: 1 } },
  });
  await host.goto(`/stage#${id}`);
  await press(host, "Start the show");
  await expect(shown(host).first()).toBeVisible();
  return id;
}

test("a deleted list leaves the browser's storage", async ({
  host,
  server,
}) => {
  await host.goto(`/list#${await server.saveList(WORDS, { name: "Beasts" })}`);
  const kept = async () => JSON.stringify(await rowsOf(host));
  expect(await kept()).toMatch(/Beasts.*quokka/);
  await confirm(host, "Delete");
  await press(host, "See your lists");
  await expect(host.getByText("Lists that you save")).toBeVisible();
  expect(await kept()).not.toMatch(/Beasts|quokka/);
});

async function clearSiteData(host) {
  const browser = await host.context().newCDPSession(host);
  const { frameTree } = await browser.send("Page.getFrameTree");
  const { storageKey } = await browser.send("Storage.getStorageKeyForFrame", {
    frameId: frameTree.frame.id,
  });
  await browser.send("Storage.clearDataForStorageKey", {
    storageKey,
    storageTypes: "all",
  });
}

test("once the site's data is cleared, a desk says that its show is gone", async ({
  host,
  server,
}) => {
  const { id } = await server.api("rooms", {
    kind: "show",
    list: await server.saveList(WORDS),
    players: ["Ann", "Raj"],
    rounds: 1,
    quick: true,
  });
  await host.goto(`/desk#${id}`);
  await expect(host.locator("#start")).toBeVisible();
  await clearSiteData(host);
  await expect(host.getByRole("heading", { level: 1 })).toContainText("Sorry");
  await expect(host.locator("#desk")).toHaveCount(0);
});

test("once the site's data is cleared, Save keeps the list again", async ({
  host,
  server,
}) => {
  await server.saveList(WORDS, { name: "Cleared" });
  await host.goto(`/list#${await server.saveList(WORDS, { name: "Open" })}`);
  await expect(host.locator("#saved")).toHaveText("Saved.");
  await clearSiteData(host);
  await press(host, "Save");
  await expect(host.locator("#saved")).toHaveText("Not saved yet.");
  await press(host, "Save it again");
  await expect(host.locator("#saved")).toHaveText("Saved.");
  await host.goto("/teach");
  await expect(listNames(host)).toHaveText(["Open"]);
});

test("what version 1 kept is migrated, and played on", async ({ host }) => {
  await expect(host.getByText("Lists that you save")).toBeVisible();
  const old = JSON.parse(readFileSync(VERSION_1, "utf8"));
  // Its sitting must not have expired.
  const today = new Date().toISOString().slice(0, 10);
  for (const row of old) row.text = row.text.replaceAll("2026-12-25", today);
  await rowsOf(host, old);
  await host.goto("/teach");
  await expect(listNames(host)).toHaveText("Week 4");
  await expect(host.locator(".warning-some-unreadable")).toHaveCount(0);
  expect(JSON.stringify(await rowsOf(host))).not.toContain('version\\":1');
  await host.goto("/play#a60f61bead93bddd7873ba36680671f8");
  await type(host, "badger");
  await expect(host.getByRole("log")).toContainText("You won");
});

test("a row that cannot be read is told of, and kept", async ({ host }) => {
  await expect(host.getByText("Lists that you save")).toBeVisible();
  await rowsOf(host, [{ key: '{"list":"1"}', text: '{"version":99}' }]);
  await host.goto("/teach");
  await expect(host.locator(".warning-some-unreadable")).toBeVisible();
  expect(await rowsOf(host)).toHaveLength(1);
});

test("of two tabs' moves on one turn, one is played and one is stale", async ({
  host,
  server,
}) => {
  const other = await secondTab(host, "/");
  const send = (tab, id, text) =>
    tab.evaluate(
      async ([id, text]) => {
        const move = JSON.stringify({ command: "guess", text, turn: 0 });
        const address = `/api/sittings/${id}`;
        return (await globalThis.blanks.ask("POST", address, move)).status;
      },
      [id, text],
    );
  const list = await server.saveList({ quokka: null });
  for (let round = 0; round < 10; round++) {
    const { id } = await server.api("sittings", { list });
    const both = [send(host, id, "x"), send(other, id, "z")];
    const statuses = await Promise.all(both);
    expect(statuses.toSorted()).toEqual([200, 409]);
    const { game } = await server.api(`sittings/${id}`);
    expect(game.wrong_letters).toEqual([statuses[0] === 200 ? "X" : "Z"]);
  }
});

test("the totals follow games that end in any tab", async ({
  host,
  server,
}) => {
  const list = await server.saveList({ ox: null });
  const other = await secondTab(host, "/");
  for (const [played, tab] of [host, other, host].entries()) {
    expect(await server.api("history")).toMatchObject({ played, won: played });
    await tab.goto(`/play?list=${list}`);
    await type(tab, "ox");
    await expect(tab.getByRole("log")).toContainText("You won");
  }
});

test("a show goes on while its desk is in front, and waits for a watcher", async ({
  host,
  server,
}) => {
  // As on a site with no HTTPS.
  await host.context().addInitScript(() => {
    delete Navigator.prototype.locks;
  });
  const id = await startTossUp(host, server);
  const desk = await secondTab(host, `/desk#${id}`);
  const turn = async () => (await server.api(`rooms/${id}`)).turn;
  await putOutOfSight(host);
  await expect.poll(turn).toBeGreaterThan((await turn()) + 1);
  await putOutOfSight(desk);
  await desk.waitForTimeout(500);
  const left = await turn();
  // Two more tiles would have turned by then.
  await desk.waitForTimeout(2500);
  expect(await turn()).toBe(left);
  await putOutOfSight(host, false);
  await expect.poll(turn).toBeGreaterThan(left);
});

test("a stage and a desk turn each tile once, and then rest", async ({
  host,
  server,
}) => {
  const id = await startTossUp(host, server);
  const desk = await secondTab(host, `/desk#${id}`);
  await expect(shown(host).nth(3)).toBeVisible();
  await press(desk, "Pause");
  await expect(host.getByRole("button", { name: "Resume" })).toBeVisible();
  const room = (await rowsOf(host)).find((it) => it.key.includes(id));
  const tiles = JSON.parse(room.text).record.room.moves.slice(1);
  await expect(shown(host)).toHaveCount(tiles.length);
  const messages = await host.evaluateHandle(() => {
    const { postMessage } = Worker.prototype;
    const sent = [];
    Worker.prototype.postMessage = function (message) {
      sent.push(message.call);
      postMessage.call(this, message);
    };
    return sent;
  });
  // Whatever the pause set off has a moment to end, and then nothing polls.
  await host.waitForTimeout(1500);
  await messages.evaluate((sent) => sent.splice(0));
  await host.waitForTimeout(1500);
  expect(await messages.jsonValue()).toEqual([]);
});

test("no crowd of visitors' sittings pushes out the projector's game", async ({
  host,
  server,
}) => {
  const { id } = await server.api("sittings", { mode: "projector" });
  const backup = await server.api("backup");
  const { sitting } = backup.records.find((it) => it.sitting);
  const plan = { ...sitting.state.plan, mode: "hangman", hosted: false };
  const touched = new Date(Date.parse(sitting.touched) + 1).toISOString();
  const records = Array.from({ length: 10_001 }, (_, place) => ({
    sitting: {
      id: String(place),
      touched,
      state: { ...sitting.state, plan, record: null },
    },
  }));
  await server.api("backup", { ...backup, records });
  await host.goto("/teach");
  expect(await server.api("projectors")).toMatchObject([{ id }]);
  expect((await server.api("backup")).records).toHaveLength(10_001);
});

test("a class from a backup says that pupils' devices need the program", async ({
  host,
  server,
}) => {
  const program = await new Server().start();
  try {
    const { id } = await openClass(program);
    await server.api("backup", await program.api("backup"));
    await host.goto(`/class#${id}`);
    await expect(host.locator("#invitation")).toContainText(
      "Pupils' devices cannot join from this page",
    );
    await expect(host.locator("#door")).toBeHidden();
  } finally {
    await program.remove();
  }
});

test("the page and the program restore each other's backups", async ({
  host,
  server: page,
}) => {
  const program = await new Server().start();
  try {
    for (const [place, name] of [
      [page, "Here"],
      [program, "There"],
    ]) {
      const list = await place.saveList(WORDS, { name });
      const { id } = await place.api("sittings", { list });
      await place.api(`sittings/${id}`, { command: "give_up", turn: 0 });
    }
    await program.api("backup", await page.api("backup"));
    await page.api("backup", await program.api("backup"));
    await host.goto("/teach");
    await expect(listNames(host)).toHaveText(["There", "Here"]);
    for (const path of ["lists", "history"]) {
      expect(await page.api(path)).toEqual(await program.api(path));
    }
    expect(await page.api("history")).toMatchObject({ played: 2 });
  } finally {
    await program.remove();
  }
});
