// What only the site does: coming in parts, working offline, being updated,
// and giving its address.

import { EventEmitter, once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { doHomework, WAYS } from "./first-board.js";
import { confirm, expect, press, test, type } from "./fixtures.js";
import { download, OLD_LIST, sendHome } from "./homework-rig.js";
import { isKept, Site } from "./site.js";

const BUDGET = 1_500_000;
const HOMEWORK = `/homework?list=${OLD_LIST}`;
const HINT = /Try [A-Z]\./;
const NOT_KEEPING = { serviceWorkers: "block" };

async function awaitKept(page, { address, script }) {
  const look = () =>
    page.evaluate(`(${isKept})(...${JSON.stringify([address, script])})`);
  await expect.poll(look, { timeout: 90_000 }).toBe(true);
}

/** Takes the host away, and whatever the browser kept without being asked. */
async function goOffline(page, site) {
  await site.remove();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
}

const keyE = (page) => page.getByRole("button", { name: /^E\b/ });

const scriptOf = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map((it) => it.name)
      .join(),
  );

async function beginAGame(page, site) {
  await page.goto(`/play?list=${await site.saveList({ quokka: null })}`);
  await type(page, "k");
  await expect(page.locator(".board")).toHaveText("KK");
}

for (const [name, { address, locale, play }] of Object.entries(WAYS)) {
  test(`within the budget: ${name}`, async ({ device, server }) => {
    await play(await device(address, { locale, ...NOT_KEEPING }));
    expect(server.bytes).toBeLessThan(BUDGET);
  });
}

test("it plays at a host's root too, and can be installed", async ({
  device,
}) => {
  const site = await new Site("/").start();
  const page = await device(`${site.address}index.html`, {
    from: site.origin,
  });
  await WAYS["Hangman, from the home page"].play(page);
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({
    startUrl: site.address,
    display: "kStandalone",
  });
  expect((await fetch(manifest.icons[0].url)).ok).toBe(true);
  await site.remove();
});

test("a game outlives the change to the whole engine", async ({
  host,
  server,
}) => {
  await host.goto("/play?mode=hangman");
  await type(host, "e");
  await expect(keyE(host)).toBeDisabled();
  const [game, board] = [host.url(), await host.locator(".board").innerText()];
  const names = () => server.sent.map((it) => it.name).join();
  expect(names()).not.toContain("engine-whole");
  await host.evaluate(() => location.assign("#/teach"));
  await expect(host.locator("#in-browser")).toBeVisible();
  expect(names()).toContain("engine-whole");
  await host.goBack();
  await expect(host).toHaveURL(game);
  await expect(keyE(host)).toBeDisabled();
  expect(await host.locator(".board").innerText()).toBe(board);
});

test("a friend's challenge opens in a homework's tab", async ({
  host,
  device,
  server,
}) => {
  const { link } = await server.api("challenges", { secret: "kiwi" });
  expect(link).toContain(`${host.url().split("#")[0]}#/play`);
  const page = await device(HOMEWORK);
  await doHomework(page);
  await page.evaluate((it) => location.assign(it), link);
  await expect(page.locator(".page-play")).toBeVisible();
  await type(page, "i");
  await expect(page.locator(".board")).toHaveText("II");
});

test("after one visit, all of it works offline", async ({ host, server }) => {
  await awaitKept(host, server);
  await goOffline(host, server);
  await host.goto("/play?mode=puzzle");
  await press(host, "Hint");
  await expect(host.getByRole("log")).toContainText(HINT);
  await sendHome(host, server);
  expect(String(await download(host, "Download a file"))).toContain(
    "data-packed",
  );
  await host.goto(`${server.address}blanks.html#${HOMEWORK}`);
  await doHomework(host);
  await host.locator("#page-language").selectOption("ko");
  await expect(host.locator("html")).toHaveAttribute("lang", "ko");
});

test("the home page says when it works offline, and not before", async ({
  device,
  server,
}) => {
  server.withheld = /locales-ko/;
  const page = await device("/");
  const notice = page.getByText("without a connection");
  await expect.poll(() => server.dropped, { timeout: 60_000 }).not.toBe(0);
  await expect(notice).toBeHidden();
  server.withheld = null;
  await expect(notice).toBeVisible({ timeout: 90_000 });
  await goOffline(page, server);
  await page.reload();
  await expect(notice).toBeVisible();
});

test("a homework's link comes first, and waits for no template", async ({
  device,
  server,
}) => {
  const page = await device("/", NOT_KEEPING);
  const fetched = () => server.sent.map((it) => it.name).join();
  await sendHome(page, server);
  await expect(page.locator(".way button").first()).toHaveText("Make a link");
  await press(page, "Make a link");
  await expect(page.locator("#homework-link a")).toBeVisible();
  expect(fetched()).not.toContain("homework");
  await download(page, "Download a file");
  expect(fetched()).toContain("homework");
});

test("a child's device keeps only homework, until it is used for more", async ({
  device,
  server,
}) => {
  const page = await device(HOMEWORK);
  await doHomework(page);
  await expect(page.locator("[rel=manifest], a[href]")).toHaveCount(0);
  await awaitKept(page, server);
  expect(server.sent.map((it) => it.name).join()).not.toMatch(
    /whole|files.english/,
  );
  await goOffline(page, server);
  await page.reload();
  await expect(page.locator(".board .tile").first()).toBeVisible();
  await server.start();
  await page.goto("/");
  const kept = () => page.evaluate(async () => (await caches.keys()).join());
  await expect.poll(kept).toContain(" all ");
});

test("an update loses no game, and the next visit has it offline", async ({
  host,
  server,
}) => {
  await beginAGame(host, server);
  await awaitKept(host, server);
  server.update();
  const other = await host.context().newPage();
  await other.goto(host.url());
  await expect(other.locator(".board")).toHaveText("KK");
  expect(await scriptOf(other)).toContain(server.script);
  await awaitKept(other, server);
  await goOffline(other, server);

  // The old tab still finds files that it had not yet needed.
  await host.locator("#page-language").selectOption("fr");
  await expect(host.locator("html")).toHaveAttribute("lang", "fr");
  await expect(host.locator(".board")).toHaveText("KK");
  await host.keyboard.type("q");
  await expect(host.locator(".board")).toHaveText("QKK");
  expect(await scriptOf(host)).not.toContain(server.script);

  const game = host.url();
  await other.close();
  // Under a debugger, Chromium can hang a visit that begins just as the old
  // service worker stops, so this waits outside the site until it has.
  const outside = `${server.origin}/elsewhere`;
  await host.route(outside, (it) => it.fulfill({ body: "Another page" }));
  await host.goto(outside);
  await expect.poll(() => host.evaluate(() => caches.keys())).toHaveLength(1);
  await host.unroute(outside);
  await host.goto(game);
  await expect(host.locator(".board")).toHaveText("QKK");
  expect(await scriptOf(host)).toContain(server.script);
});

test("a tab whose files have gone takes the update, and goes on", async ({
  device,
  server,
}) => {
  const page = await device("/", NOT_KEEPING);
  await beginAGame(page, server);
  server.update();
  const reloaded = page.waitForEvent("load");
  await page.locator("#page-language").selectOption("fr");
  await reloaded;
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(page.locator(".board")).toHaveText("KK");
});

test("a file that cannot be fetched is tried again", async ({
  device,
  server,
}) => {
  const page = await device("/play?mode=puzzle", NOT_KEEPING);
  await type(page, "e");
  await expect(keyE(page)).toBeDisabled();
  await server.remove();
  await press(page, "Hint");
  await expect(page.getByRole("log")).toContainText("check your connection");
  await server.start();
  await press(page, "Hint");
  await expect(page.getByRole("log")).toContainText(HINT);
});

test("a page that lacks a part says so, and the games go on", async ({
  device,
  server,
}) => {
  const page = await device("/", NOT_KEEPING);
  await expect(page.locator("#copies")).toBeVisible();
  server.withheld = /whole|dictionary/;
  await page.evaluate(() => location.assign("#/teach"));
  await expect(page.getByText("check your connection")).toBeVisible();
  await page.evaluate(() => location.assign("#/play?mode=hangman"));
  await expect(page.locator(".page-play h1")).toHaveText("Sorry!");
  server.withheld = /whole/;
  await press(page, "Try again");
  await type(page, "e");
  await expect(keyE(page)).toBeDisabled();
});

test("English stands in for a language that does not come", async ({
  device,
  server,
}) => {
  server.withheld = /locales-fr/;
  const page = await device("/", { locale: "fr", ...NOT_KEEPING });
  await expect(page.getByText("check your connection")).toBeVisible();
  server.withheld = null;
  await page.locator("#page-language").selectOption("fr");
  await expect(page.locator("#copies")).toContainText("Télécharger");
});

test("a bar shows while a part is on its way", async ({ device, server }) => {
  const page = await device("/", NOT_KEEPING);
  await expect(page.locator("#copies")).toBeVisible();
  const host = new EventEmitter();
  server.delay = once(host, "quick");
  await page.evaluate(() => location.assign("#/play?mode=hangman"));
  const bar = () => getComputedStyle(document.body, "::before").position;
  await expect.poll(() => page.evaluate(bar)).toBe("fixed");
  await expect(page.locator("#change")).toBeDisabled();
  host.emit("quick");
  await expect(keyE(page)).toBeVisible();
  await expect.poll(() => page.evaluate(bar)).toBe("static");
});

test("homework is kept although the connection drops at first", async ({
  device,
  server,
}) => {
  server.withheld = /locales-ko/;
  const page = await device(HOMEWORK);
  await expect.poll(() => server.dropped, { timeout: 30_000 }).not.toBe(0);
  server.withheld = null;
  await awaitKept(page, server);
});

test("a link to blanks.html plays, and shares what the site has kept", async ({
  device,
  server,
}) => {
  const page = await device("/", NOT_KEEPING);
  await beginAGame(page, server);
  await page.goto(page.url().replace("#", "blanks.html#"));
  await expect(page.locator(".board")).toHaveText("KK");
  await page.goto(`${server.address}blanks.html#${HOMEWORK}`);
  await doHomework(page);
});

test("the download of a site that knows its address links to it", async ({
  device,
  server,
}, info) => {
  server.tellAddress(info.outputPath("site"));
  const host = await device("/");
  await awaitKept(host, server);
  const path = info.outputPath("blanks.html");
  writeFileSync(path, await download(host, "Download Blanks as one file"));
  for (const copy of [path, info.outputPath("site/licences.txt")]) {
    expect(readFileSync(copy, "utf8")).toMatch(/==== zlib-rs.*\n\n.*Trifecta/);
  }

  const file = pathToFileURL(path).href;
  const teacher = await device(`${file}#/play?mode=daily`, { from: "file:" });
  await confirm(teacher, "Give up");
  await expect(teacher.locator("#result")).toContainText(
    `\n${server.address}`,
  );
  server.page = teacher;
  await teacher.goto(
    `${file}#/list#${await server.saveList({ quokka: null })}`,
  );
  await press(teacher, "Send home");
  await teacher.getByRole("radio", { name: /^Practise/ }).check();
  await press(teacher, "Make a link");
  const link = await teacher.locator("#homework-link a").textContent();
  expect(link).toContain(`${server.address}#/homework`);
  await doHomework(await device(link));

  const challenge = await server.api("challenges", { secret: "kiwi" });
  expect(challenge.shared).toBe(true);
  const friend = await device(challenge.link.replace("#", "blanks.html#"));
  await type(friend, "i");
  await expect(friend.locator(".board")).toHaveText("II");
  await expect(friend).toHaveURL(challenge.link);
});
