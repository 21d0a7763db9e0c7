// The stars that words earn, and how they have grown.

/** @import { StarRow } from "./views.js" */

import { find } from "./dom.js";
import { draw, tag } from "./draw.js";
import { label, numeral, writtenDay } from "./labels.js";

/** Older lessons share one row. */
const MOST_ROWS = 5;
/** A longer row has one star and its number. */
const MOST_DRAWN = 30;

/**
 * @typedef {object} Stars
 * @property {StarRow[]} earlier Those of other lessons, the earliest first.
 * @property {number} now Those of this one.
 */

/** @param {string | false} [look] Describes a star that only decorates. */
export function star(look) {
  return tag("i", { class: ["star", look], "aria-hidden": "true" });
}

/** @param {Stars} stars Describes them all as one number, new when it grows. */
export function starCount({ earlier, now }) {
  const stars = numeral(total(earlier) + now);
  const naming = { role: "img", "aria-label": label("stars", { stars }) };
  return tag(
    "p",
    { id: "star-count", ...naming },
    tag("span", { key: stars }, star(now > 0 && "new"), stars),
  );
}

/** @param {Stars} stars Draws a row for each lesson, once there is a star. */
export function drawStars({ earlier, now }) {
  const older = earlier.slice(0, -MOST_ROWS);
  const dated = earlier
    .slice(-MOST_ROWS)
    .map((it) =>
      row(writtenDay(it.day, { day: "numeric", month: "short" }), it.stars),
    );
  draw(
    find("section", "stars"),
    { hidden: !earlier.length && !now },
    tag("h2", {}, label("your-stars")),
    tag(
      "ol",
      {},
      row(label("stars-before"), total(older)),
      dated,
      row(label("stars-now"), now, "new"),
    ),
  );
}

/**
 * @param {string} when
 * @param {number} count
 * @param {string} [look]
 */
function row(when, count, look) {
  if (!count) return null;
  const length = count > MOST_DRAWN ? 1 : count;
  const stars = Array.from({ length }, () => star(look));
  const number = tag("b", {}, numeral(count));
  return tag("li", {}, tag("span", {}, when), tag("span", {}, stars, number));
}

/** @param {StarRow[]} rows */
function total(rows) {
  return rows.reduce((sum, it) => sum + it.stars, 0);
}
