// What the tests of homework share: a static site, and ways to play.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base, expect, press, secretOn, WORDS } from "./fixtures.js";
import { PAGE } from "./one-file.js";

export const HOSTILE = "</script><!-- <b>&amp; $& 1";

/** The list in a link of version 1. */
export const OLD_LIST =
  "1.eNplj0FuxDAIRe_C2ou2iy5yiR6gqizqENcqgyOMmxlFuXuxRuksuoPPg__ZQfBCMMEbzxCAUXLH7IJ05gCYEok1n3OtjZxYSu46Fj6RXZPm2qW0Rg69BtDOo4K2EnOR7FMjTF-jnHaX6zcJTAtyowBFYtWZFCbT7n3r61rVBslkRjpOSZVhTFdTjKfVk7vWZnHz_Xam5bqRxoQe9HTYyvxolHCOifupHIefFdMyLr7vnvRq4zPiQj_D887C8yjRKFe93b2O8Ecvvi7zA375D38cv0caeuAz";

export const test = base.extend({
  /** A static host of whatever is put in its `files`. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  site: async ({}, use) => {
    const files = { "/blanks.html": readFileSync(PAGE) };
    const site = createServer(({ url }, reply) => {
      const kind = url.endsWith(".js") ? "text/javascript" : "text/html";
      reply.writeHead(files[url] ? 200 : 404, { "content-type": kind });
      reply.end(files[url]);
    });
    await once(site.listen(0, "127.0.0.1"), "listening");
    await use({ files, origin: `http://127.0.0.1:${site.address().port}` });
    site.close().closeAllConnections();
  },
});

export async function sendHome(host, server, words = WORDS) {
  await host.goto(`/list#${await server.saveList(words, { name: HOSTILE })}`);
  await press(host, "Send home");
  await host.getByRole("radio", { name: /^Practise/ }).check();
}

export async function download(host, name) {
  const saved = host.waitForEvent("download");
  await press(host, name);
  return readFileSync(await (await saved).path());
}

/** Guesses each letter with the keys on the screen. */
export async function tap(page, letters) {
  for (const letter of new Set(letters.toUpperCase().replace(" ", ""))) {
    await press(page, letter);
  }
}

/** Wins the word on the screen, or else loses it, and gives it. */
export async function playWord(page, isWon = true) {
  const word = await secretOn(page);
  await tap(page, isWon ? word : "bcdfjz");
  await expect(page.locator("[data-status=playing]")).toBeHidden();
  return word;
}

export async function winRest(page, count) {
  const met = [];
  while (met.length < count) {
    await press(page, "Next word");
    met.push(await playWord(page));
  }
  return met;
}

/** Answers "Who is playing?" by typing. */
export async function sayName(page, name) {
  await page.locator("#pupil").fill(name);
  await page.locator("#pupil").press("Enter");
}
