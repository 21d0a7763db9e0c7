// Column charts, which a screen reader reads as lists.

import { make } from "./dom.js";

/**
 * Draws a column for each label and count.
 * @param {HTMLElement} list
 * @param {[string | number, number][]} counts
 */
export function drawChart(list, counts) {
  const most = Math.max(...counts.map(([, count]) => count));
  const short = new Intl.NumberFormat("en-GB", { notation: "compact" });
  const column = (/** @type {[string | number, number]} */ [label, count]) => {
    const bar = make("i");
    bar.style.setProperty("--share", String(count / most));
    const name = make("b", {}, String(label));
    const number = make("span", {}, short.format(count));
    return make(
      "li",
      {},
      name,
      make("span", { class: "unseen" }, ": "),
      bar,
      number,
    );
  };
  list.replaceChildren(...counts.map(column));
}

/**
 * Counts of whole numbers in order, with a zero for each that was left out.
 * @param {[number, number][]} counts
 * @returns {[number, number][]}
 */
export function withoutGaps(counts) {
  if (!counts.length) return [];
  const known = new Map(counts);
  const [first, last] = [counts[0][0], counts[counts.length - 1][0]];
  const numbers = Array.from(
    { length: last - first + 1 },
    (_, i) => first + i,
  );
  return numbers.map((number) => [number, known.get(number) ?? 0]);
}
