// Column charts, which a screen reader reads as lists.

import { make } from "./dom.js";

/**
 * Draws a column for each label and count.
 * @param {HTMLElement} list
 * @param {[string | number, number][]} counts
 */
export function drawChart(list, counts) {
  const short = new Intl.NumberFormat("en-GB", { notation: "compact" });
  drawColumns(
    list,
    counts.map(([label, count]) => [label, count, short.format(count)]),
  );
}

/** @typedef {[label: string | number, size: number, figure: string]} Column */

/**
 * Draws columns, each with its size as it is to be written.
 * @param {HTMLElement} list
 * @param {Column[]} columns
 * @param {number} [most] The size of a full column; by default, the largest.
 */
export function drawColumns(
  list,
  columns,
  most = Math.max(...columns.map(([, size]) => size)),
) {
  const column = (/** @type {Column} */ [label, size, figure]) => {
    const bar = make("i");
    bar.style.setProperty("--share", String(size / most));
    const name = make("b", {}, String(label));
    const number = make("span", {}, figure);
    return make(
      "li",
      {},
      name,
      make("span", { class: "unseen" }, ": "),
      bar,
      number,
    );
  };
  list.replaceChildren(...columns.map(column));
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
