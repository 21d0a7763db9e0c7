// A server for each test, and browsers that fail it if a page misbehaves.

import { test as base, expect } from "@playwright/test";
import { OneFile } from "./one-file.js";
import { pacedPage } from "./pace.js";
import { Server } from "./server.js";
import { Site } from "./site.js";

export { expect };

/** Words that are in no sentence or script of ours, with their clues. */
export const WORDS = {
  quokka: "It seems to smile",
  narwhal: "It has one tusk",
  "pygmy owl": "It is small and hoots",
};

export const test = base.extend({
  /** Whether the one-file page takes the server's place. */
  isOneFile: [false, { option: true }],
  /** Whether that page is the site's, and so in parts. */
  isSite: [false, { option: true }],

  server: async ({ isOneFile, isSite }, use) => {
    const Page = isSite ? Site : OneFile;
    const server = await (isOneFile ? new Page() : new Server()).start();
    await use(server);
    await server.remove();
  },

  /** Opens an address on a device of its own, `from` another site if given. */
  device: async ({ browser, server }, use) => {
    const [faults, contexts] = [[], []];
    await use(async (address, { from, ...options } = {}) => {
      const context = await browser.newContext({
        baseURL: server.origin,
        ...(from ? {} : server.options),
        ...options,
      });
      contexts.push(context);
      noteFaults(context, from ?? server.origin, faults);
      context.on("page", (page) => server.adopt?.(page));
      const page = await pacedPage(context);
      await page.goto(address);
      return page;
    });
    for (const context of contexts) await context.close();
    expect([...new Set(faults)]).toEqual([]);
  },

  /** The host's browser, on the teacher's page. */
  host: async ({ device, server, isOneFile }, use) => {
    const page = await device(isOneFile ? "/teach" : server.link);
    if (!isOneFile) await page.goto("/teach");
    await use(page);
  },
});

/** Notes exceptions, breaches of the policy, and requests to other places. */
function noteFaults(context, origin, faults) {
  context.on("weberror", (event) => faults.push(event.error().message));
  context.on("console", (message) => {
    if (/Content Security Policy/.test(message.text()))
      faults.push(message.text());
  });
  context.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(origin) && !url.startsWith("blob:")) faults.push(url);
  });
}

/** Clicks the button or link of exactly this name. */
export function press(page, name) {
  const named = (role) => page.getByRole(role, { name, exact: true });
  return named("button").or(named("link")).click();
}

/** Goes home, and clicks something that is folded away there. */
export async function pressInMoreGames(page, name) {
  await page.goto("/");
  await page.getByText("More games").click();
  await press(page, name);
}

/** Clicks a button that asks first, and says yes. */
export async function confirm(page, name) {
  await press(page, name);
  await page
    .getByRole("alertdialog")
    .getByRole("button", { name: "Yes" })
    .click();
}

/** Types on the real keyboard, as fast as it will go. */
export async function type(page, letters) {
  await expect(page.getByRole("toolbar", { name: "Letters" })).toBeVisible();
  await page.keyboard.type(letters);
}

/** The secret of a game of `WORDS`, going by its clue. */
export async function secretOn(page) {
  await expect(page.locator("[data-status=playing]")).toBeVisible();
  const clue = await page.locator(".clue").textContent();
  return Object.keys(WORDS).find((word) => WORDS[word] === clue);
}

/** Opens a class of `WORDS`. */
export async function openClass(server) {
  return server.api("rooms", {
    kind: "class",
    list: await server.saveList(WORDS),
  });
}

/** Joins a room from the join page. */
export async function join(page, nickname) {
  await page.getByLabel("Your nickname").fill(nickname);
  await press(page, "Join");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(nickname);
  return page;
}

/** Longer than a page's own pauses, and shorter than it waits for a reply. */
const SETTLING_MS = 10_000;

/** Stops an installed clock, and times out no request that is under way. */
export async function stopClock(page) {
  const now = await page.evaluate(() => Date.now());
  // A running clock would be past that moment before it could pause there.
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
  await page.clock.setSystemTime(now);
  await page.clock.fastForward(SETTLING_MS);
}

/** Gives the way to count the notes that have sounded since it was last used. */
export async function countNotes(page) {
  const notes = await page.evaluateHandle(() => {
    const played = [];
    OscillatorNode.prototype.start = () => played.push(1);
    OscillatorNode.prototype.stop = () => {};
    return played;
  });
  return () => notes.evaluate((it) => it.splice(0).length);
}
