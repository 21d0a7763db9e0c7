// Offering today's game, on a page that still shows an earlier day's.

/** @import { Visit } from "./visit.js" */

import { button, find, make } from "./dom.js";
import { draw } from "./draw.js";
import { writtenDay } from "./labels.js";
import { localDate } from "./today.js";

/** No event tells of midnight, and a long timer stops while a device sleeps. */
const LOOKING_MS = 30_000;

/**
 * The earlier game stays until the offer is taken, as it may be half played.
 * @param {Visit} visit
 * @param {string} name What the game is called.
 * @param {string} day Its date, as 2026-03-31.
 */
export function offerNewDay(visit, name, day) {
  const place = make("div", { class: "stack", role: "status" });
  const timer = visit.timer();
  const begin = () => {
    visit.rename(visit.address.href, null);
    visit.reload();
  };
  const look = () => {
    const hidden = localDate() === day;
    const date = writtenDay(localDate(), { day: "numeric", month: "long" });
    const offer = button(`${name} · ${date}`, begin, { class: "primary" });
    draw(place, { hidden }, !hidden && offer);
    timer.start(LOOKING_MS, look);
  };
  find("div", "game").before(place);
  visit.listen(document, "visibilitychange", look);
  look();
}
