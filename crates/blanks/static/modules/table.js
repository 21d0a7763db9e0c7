// Tables of text.

/** @import { Table } from "./views.js" */

import { make } from "./dom.js";

/**
 * A table whose first column names its rows. It scrolls if it must.
 * @param {string} label
 * @param {Table} table
 */
export function drawTable(label, { headings, rows }) {
  const heading = (/** @type {string} */ text) =>
    make("th", { scope: "col" }, text);
  const row = (/** @type {string[]} */ [name, ...cells]) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, make("bdi", {}, name)),
      ...cells.map((text) => make("td", {}, make("bdi", {}, text))),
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
