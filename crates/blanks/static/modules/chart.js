// Column charts, which a screen reader reads as lists.

import { draw, tag } from "./draw.js";

/**
 * Draws a column for each label and count.
 * @param {HTMLElement} list
 * @param {[string | number, number][]} counts
 */
export function drawChart(list, counts) {
  const short = new Intl.NumberFormat("en-GB", { notation: "compact" });
  const most = Math.max(...counts.map(([, count]) => count));
  const columns = counts.map(([label, count]) =>
    column({ label, share: count / most, figure: short.format(count) }),
  );
  draw(list, {}, columns);
}

/**
 * Describes a column, with its share of the full height and its figure as that
 * is to be written.
 * @param {{ label: string | number, share: number, figure: string, look?: string }} column
 */
export function column({ label, share, figure, look }) {
  return tag(
    "li",
    { class: look },
    tag("b", {}, label),
    tag("span", { class: "unseen" }, ": "),
    tag("i", { style: { "--share": share } }),
    tag("span", {}, figure),
  );
}

/**
 * Counts of whole numbers in order, with a zero for each that was left out.
 * @param {[number, number][]} counts
 * @returns {[number, number][]}
 */
export function withoutGaps(counts) {
  if (!counts.length) return [];
  const known = new Map(counts);
  const [first] = counts[0];
  const [last] = counts[counts.length - 1];
  const numbers = Array.from(
    { length: last - first + 1 },
    (_, i) => first + i,
  );
  return numbers.map((number) => [number, known.get(number) ?? 0]);
}
