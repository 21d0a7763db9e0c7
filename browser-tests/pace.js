// A person looks before pressing the same place again, and the pages ignore a
// press that comes sooner. This has every click in a test wait as they would.

import { setTimeout } from "node:timers/promises";
import { DOUBLE_TAP } from "../crates/blanks/static/modules/taps.js";

const PRESSES = ["click", "dblclick", "tap", "check", "uncheck", "setChecked"];
const LOOKING_MS = DOUBLE_TAP.ms + 30;
/** A control may shift a little between being measured and being pressed. */
const NEAR_PX = 2 * DOUBLE_TAP.px;

/** Each browser context's last click: where, and when by its pages' clock. */
const lastClicks = new WeakMap();
let isPaced = false;

/** Opens a page in a new context, all of whose pages are pressed patiently. */
export async function pacedPage(context) {
  await context.exposeFunction("noteClick", (it) =>
    lastClicks.set(context, it),
  );
  await context.addInitScript(() => {
    const note = ({ clientX: x, clientY: y, detail }) =>
      detail && globalThis.noteClick({ x, y, at: Date.now() });
    addEventListener("click", note, true);
  });
  const page = await context.newPage();
  if (!isPaced) paceLocators(Object.getPrototypeOf(page.locator("html")));
  isPaced = true;
  return page;
}

function paceLocators(prototype) {
  for (const name of PRESSES) {
    const press = prototype[name];
    prototype[name] = async function (...options) {
      await lookAt(this);
      return press.apply(this, options);
    };
  }
}

async function lookAt(locator) {
  const page = locator.page();
  if (!lastClicks.has(page.context())) return;
  const now = await measure(locator);
  const last = lastClicks.get(page.context());
  const rest = Math.min(last.at + LOOKING_MS - now.at, LOOKING_MS);
  const isNear = Math.hypot(now.x - last.x, now.y - last.y) < NEAR_PX;
  if (rest <= 0) return void lastClicks.delete(page.context());
  if (!isNear && now.isInReach) return;
  await setTimeout(rest);
  const isClockStill = (await measure(locator)).at === now.at;
  if (isClockStill) await page.clock.runFor(rest);
}

/** Where a control is. One that is out of reach will be scrolled somewhere. */
function measure(locator) {
  return locator.filter({ visible: true }).evaluate((control) => {
    const box = control.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const isInReach =
      control.contains(document.elementFromPoint(x, y)) &&
      box.top >= 0 &&
      box.bottom <= innerHeight;
    return { x, y, isInReach, at: Date.now() };
  });
}
