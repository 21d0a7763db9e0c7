// Tables of text, and of whatever else a page puts in their cells.

/** @import { Child } from "./draw.js" */

import { tag } from "./draw.js";

/**
 * Describes a table whose first column names its rows. It scrolls if it must.
 * @param {string} label
 * @param {{ headings: Child[], rows: Child[][], keys?: string[] }} table The
 *   keys say which row is which, if their names are more than text.
 */
export function table(label, { headings, rows, keys }) {
  const heads = headings.map((it) => tag("th", { scope: "col" }, it));
  const body = rows.map((cells, place) => row(cells, keys?.[place]));
  const head = tag("thead", {}, tag("tr", {}, heads));
  return tag(
    "div",
    { class: "scroller", role: "group", tabindex: 0, "aria-label": label },
    tag("table", {}, head, tag("tbody", {}, body)),
  );
}

/**
 * @param {Child[]} cells
 * @param {string} [key]
 */
function row([name, ...cells], key) {
  const apart = (/** @type {Child} */ cell) =>
    typeof cell === "string" ? tag("bdi", {}, cell) : cell;
  return tag(
    "tr",
    { key: key ?? (typeof name === "string" && name) },
    tag("th", { scope: "row" }, apart(name)),
    cells.map((cell) => tag("td", {}, apart(cell))),
  );
}
