// Tables of text, and of whatever else a page puts in their cells.

import { make } from "./dom.js";

/** @typedef {string | Node} Cell */

/**
 * A table whose first column names its rows. It scrolls if it must.
 * @param {string} label
 * @param {{ headings: Cell[], rows: Cell[][] }} table
 */
export function drawTable(label, { headings, rows }) {
  const heading = (/** @type {Cell} */ cell) =>
    make("th", { scope: "col" }, cell);
  const apart = (/** @type {Cell} */ cell) =>
    typeof cell === "string" ? make("bdi", {}, cell) : cell;
  const row = (/** @type {Cell[]} */ [name, ...cells]) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, apart(name)),
      ...cells.map((cell) => make("td", {}, apart(cell))),
    );
  const table = make(
    "table",
    {},
    make("thead", {}, make("tr", {}, ...headings.map(heading))),
    make("tbody", {}, ...rows.map(row)),
  );
  const scroller = { class: "scroller", role: "group", tabindex: 0 };
  return make("div", { ...scroller, "aria-label": label }, table);
}
