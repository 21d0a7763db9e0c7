// Saves a picture of every page, on each kind of screen, to target/screenshots.
// With arguments, such as `phone dark`, it takes only those screens.

import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { pacedPage } from "./pace.js";
import { Server } from "./server.js";
import { tour } from "./tour.js";

const SCREENS = {
  light: { viewport: { width: 1180, height: 720 } },
  dark: { viewport: { width: 1024, height: 768 }, colorScheme: "dark" },
  phone: { viewport: { width: 320, height: 600 }, hasTouch: true },
  wall: { viewport: { width: 1920, height: 1080 } },
};

const asked = process.argv.slice(2);
const browser = await chromium.launch(launchOptions);
for (const screen of asked.length ? asked : Object.keys(SCREENS)) {
  const server = await new Server().start();
  const options = { ...SCREENS[screen], reducedMotion: "reduce" };
  const page = await pacedPage(await browser.newContext(options));
  const save = async (name) => {
    await page.mouse.move(0, 0);
    const path = `target/screenshots/${screen}/${name}.png`;
    const fullPage = !(await page.locator("dialog[open]").count());
    await page.screenshot({ path, fullPage });
  };
  await tour(page, server, save).finally(() => server.remove());
}
await browser.close();
