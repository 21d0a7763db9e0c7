// Offering today's word, on a page that still shows an earlier day's.

/** @import { Visit } from "./visit.js" */

import { button, find, make } from "./dom.js";
import { draw } from "./draw.js";
import { label, pageLanguage } from "./labels.js";

/** No event tells of midnight, and a long timer stops while a device sleeps. */
const LOOKING_MS = 30_000;

/**
 * The earlier game stays until the offer is taken, as it may be half played.
 * @param {Visit} visit
 * @param {string | undefined} day The game's, as `toDateString` writes it.
 */
export function offerNewDay(visit, day) {
  const place = make("div", { class: "stack", role: "status" });
  const timer = visit.timer();
  const begin = () => {
    visit.rename(visit.address.href, null);
    visit.reload();
  };
  const look = () => {
    const now = new Date();
    const hidden = now.toDateString() === day;
    const offer = button(nameOf(now), begin, { class: "primary" });
    draw(place, { hidden }, !hidden && offer);
    timer.start(LOOKING_MS, look);
  };
  find("div", "game").before(place);
  visit.listen(document, "visibilitychange", look);
  look();
}

/** @param {Date} moment */
function nameOf(moment) {
  const date = moment.toLocaleDateString(pageLanguage(), {
    day: "numeric",
    month: "long",
    numberingSystem: "latn",
  });
  return `${label("mode-daily")} · ${date}`;
}
