// Counts the bytes before a first board, on the site and from its one file:
// `npm run bench:site`, after `scripts/build_site.sh`.

import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { WAYS } from "./first-board.js";
import { Site } from "./site.js";

const browser = await chromium.launch(launchOptions);

/** In a new profile, and without what is then kept for use offline. */
async function bytes(file, { address, locale, play }) {
  const site = await new Site().start();
  const page = await browser.newPage({ locale, serviceWorkers: "block" });
  await page.goto(`${site.address}${file}#${address}`);
  await play(page);
  const { bytes } = site;
  await Promise.all([page.close(), site.remove()]);
  return bytes;
}

const rows = {};
for (const [name, way] of Object.entries(WAYS)) {
  rows[name] = {
    site: await bytes("", way),
    file: await bytes("blanks.html", way),
  };
}
await browser.close();
console.table(rows);
