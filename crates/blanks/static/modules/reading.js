// What was made of a text or a file: how it was read, any doubts, its columns
// and the lines that were skipped.

/** @import { FieldEvent } from "./draw.js" */
/** @import { ColumnOutline, ListReading, Outline, ReadingHints, SkippedLine } from "./views.js" */

import { button, counted, option } from "./dom.js";
import { tag } from "./draw.js";

const ROLES = Object.entries({
  word: "Word",
  clue: "Clue",
  category: "Category",
  count: "How common",
  round: "Round of a show",
  "": "Leave out",
}).map(([role, name]) => option(name, role));

/** So few skipped lines are shown without being asked for. */
const FEW = 5;

/**
 * How a source was read. It is green only if nothing is in doubt.
 * @param {ListReading} reading
 */
export function verdict({ entries, layout, warnings }) {
  const found = `Found ${counted(entries.length, "entry", "entries")}, read as ${layout}.`;
  if (!warnings.length) return tag("p", { class: "understood" }, found);
  return [
    tag("strong", {}, `${found} Please check it.`),
    warnings.map((warning) => tag("p", {}, warning)),
  ];
}

/**
 * A table's columns, each with a choice of role, and the header's switch.
 * @param {Outline} outline
 * @param {(hints: ReadingHints) => void} overrule
 */
export function columnChoices({ columns, has_header }, overrule) {
  const cards = columns.map(({ number, role, name, examples }, place) => {
    const menu = {
      "aria-label": `Column ${number}`,
      value: role ?? "",
      onchange: (/** @type {FieldEvent} */ { target }) =>
        overrule({ roles: roles(columns, place, target.value) }),
    };
    return tag(
      "li",
      {},
      tag("select", menu, ROLES),
      name && tag("b", { dir: "auto" }, name),
      examples.map((text) => tag("span", { dir: "auto" }, text)),
    );
  });
  const box = tag("input", {
    type: "checkbox",
    checked: has_header,
    onchange: (/** @type {FieldEvent} */ { target }) =>
      overrule({ header: target.checked }),
  });
  const words = "The first row names the columns";
  return [
    tag("ol", { class: "file-columns" }, cards),
    has_header !== null && tag("label", { class: "row" }, box, words),
  ];
}

/**
 * Every column's role after one is chosen. If a single other column had that
 * role, the two change places.
 * @param {ColumnOutline[]} columns
 * @param {number} place
 * @param {string} role
 */
function roles(columns, place, role) {
  /** @type {string[]} */
  const chosen = columns.map((column) => column.role ?? "");
  const holder = chosen.indexOf(role);
  if (role && holder >= 0 && holder === chosen.lastIndexOf(role)) {
    chosen[holder] = chosen[place];
  }
  chosen[place] = role;
  const named = columns.map(({ number }, at) => `${number}:${chosen[at]}`);
  return named.filter((_, at) => chosen[at]).join(",") || "none";
}

/**
 * The lines that were skipped, each with a button to put it back.
 * @param {ListReading} reading
 * @param {SkippedLine[]} lines Those that are still left out.
 * @param {(line: SkippedLine) => void} restore
 */
export function skippedLines(reading, lines, restore) {
  if (!lines.length) return null;
  const { entries, skipped, examples, unlisted } = reading;
  // A heading that became a category is in sight already, on its rows.
  const categories = new Set(entries.map((it) => it.category));
  const isNews = lines.some((line) => !categories.has(line.text));
  const item = (/** @type {SkippedLine} */ line) =>
    tag(
      "li",
      {},
      tag("span", { class: "quiet" }, `${line.place}: ${line.reason}`),
      tag("bdi", {}, line.text),
      button("Restore", () => restore(line), {
        "aria-label": `Restore ${line.place}: ${line.text}`,
      }),
    );
  const isWhole = skipped && lines.length === examples.length;
  const what = isWhole ? skipped : counted(lines.length, "line", "lines");
  const more = `and ${counted(unlisted, "more line", "more lines")}`;
  return tag(
    "details",
    isNews && lines.length <= FEW ? { open: true } : {},
    tag("summary", {}, `Skipped ${what}`),
    tag("ul", { class: "skipped" }, lines.map(item)),
    unlisted > 0 && tag("p", { class: "quiet" }, more),
  );
}
