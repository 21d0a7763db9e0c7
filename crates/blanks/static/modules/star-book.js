// One child's stars in this browser, from every homework.

/** @import { Stars } from "./stars.js" */
/** @import { HomeworkView } from "./views.js" */

import { keep, kept } from "./children.js";

/**
 * Adds a view's stars to a child's, and gives them all. None is ever taken
 * away. Each homework has a line: its fingerprint, its day and its words.
 * @param {string | null} owner With none, nothing is kept.
 * @param {HomeworkView} view
 * @returns {Stars}
 */
export function collectStars(owner, { fingerprint, day, starred, stars }) {
  if (!owner) return { earlier: [], now: stars };
  const key = `blanks stars ${owner}`;
  const lines = kept(key).map((it) => it.split(" "));
  const others = lines.filter((it) => it[0] !== fingerprint);
  const [, began = day, ...had] =
    lines.find((it) => it[0] === fingerprint) ?? [];
  const words = [...new Set([...had, ...starred])];
  if (words.length > had.length && began) {
    const all = [...others, [fingerprint, began, ...words]];
    keep(
      key,
      all.map((it) => it.join(" ")),
    );
  }
  const earlier = others
    .map(([, day, ...words]) => ({ day, stars: words.length }))
    .filter((it) => it.stars > 0)
    .sort((one, other) => one.day.localeCompare(other.day));
  // A school's site may have work that was done on another device.
  return { earlier, now: Math.max(words.length, stars) };
}
