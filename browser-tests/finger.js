// Real touches, which say when they were made, so a busy machine delays none.

import { setTimeout } from "node:timers/promises";
import { DOUBLE_TAP } from "../crates/blanks/static/modules/taps.js";

/** How far apart the halves of a double tap are. */
const GAP_MS = 300;

/** The middle of a control, once it is in sight. */
export async function middleOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Gives the way to tap places, each as if 300 ms after the one before. */
export async function finger(page) {
  const devtools = await page.context().newCDPSession(page);
  // Whatever was pressed before is no part of this.
  await setTimeout(DOUBLE_TAP.ms);
  let moment;
  return async (point) => {
    moment = moment ? moment + GAP_MS : Date.now();
    await setTimeout(Math.max(0, moment - Date.now()));
    const touch = (type, touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: moment / 1000,
      });
    await Promise.all([touch("touchStart", [point]), touch("touchEnd", [])]);
  };
}

/**
 * Taps one point twice, and then gives a second move time to show.
 * @param {() => Promise<unknown>} answered Waits for what the first tap does.
 */
export async function doubleTap(control, answered, point) {
  const at = point ?? (await middleOf(control));
  const tap = await finger(control.page());
  await tap(at);
  await answered();
  await tap(at);
  await setTimeout(2 * DOUBLE_TAP.ms);
}
