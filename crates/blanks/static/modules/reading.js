// What was made of a text or a file: how it was read, any doubts, its columns
// and the lines that were skipped.

/** @import { ColumnOutline, ListReading, Outline, ReadingHints, SkippedLine } from "./views.js" */

import { button, counted, find, make } from "./dom.js";

const ROLES = {
  word: "Word",
  clue: "Clue",
  category: "Category",
  count: "How common",
  round: "Round of a show",
  "": "Leave out",
};

/** So few skipped lines are shown without being asked for. */
const FEW = 5;

/**
 * How a source was read. It is green only if nothing is in doubt.
 * @param {ListReading} reading
 * @param {(hints: ReadingHints) => void} overrule
 */
export function drawVerdict(reading, overrule) {
  const { entries, layout, warnings, alternatives } = reading;
  const found = `Found ${counted(entries.length, "entry", "entries")}, read as ${layout}.`;
  if (!warnings.length) return make("p", { class: "understood" }, found);
  const options = [...find("select", "format").options];
  const offers = options
    .filter((option) => alternatives.includes(option.value))
    .map(({ text, value }) =>
      button(`Read as ${text}`, () => overrule({ format: value })),
    );
  return make(
    "div",
    { class: "notice doubt stack" },
    make("strong", {}, `${found} Please check it.`),
    ...warnings.map((warning) => make("p", {}, warning)),
    offers.length > 0 && make("div", { class: "row" }, ...offers),
  );
}

/**
 * A table's columns, each with a choice of role, and the header's switch.
 * @param {Outline} outline
 * @param {(hints: ReadingHints) => void} overrule
 */
export function drawColumns({ columns, has_header }, overrule) {
  const choices = columns.map(roleChoice);
  for (const [place, choice] of choices.entries()) {
    choice.onchange = () => overrule({ roles: roles(columns, place, choice) });
  }
  const card = (/** @type {ColumnOutline} */ column, place = 0) =>
    make(
      "li",
      {},
      choices[place],
      column.name && make("b", { dir: "auto" }, column.name),
      ...column.examples.map((text) => make("span", { dir: "auto" }, text)),
    );
  const box = make("input", { type: "checkbox", id: "header" });
  box.checked = Boolean(has_header);
  box.onchange = () => overrule({ header: box.checked });
  const words = "The first row names the columns";
  return [
    make("ol", { class: "file-columns" }, ...columns.map(card)),
    has_header === null ? "" : make("label", { class: "row" }, box, words),
  ];
}

/** @param {ColumnOutline} column */
function roleChoice({ number, role }) {
  const option = (/** @type {[string, string]} */ [value, name]) =>
    make("option", { value, selected: value === (role ?? "") }, name);
  const names = { id: `role-${number}`, "aria-label": `Column ${number}` };
  return make("select", names, ...Object.entries(ROLES).map(option));
}

/**
 * Every column's role after one is chosen. If a single other column had that
 * role, the two change places.
 * @param {ColumnOutline[]} columns
 * @param {number} place
 * @param {HTMLSelectElement} choice
 */
function roles(columns, place, { value }) {
  /** @type {string[]} */
  const chosen = columns.map(({ role }) => role ?? "");
  const holder = chosen.indexOf(value);
  if (value && holder >= 0 && holder === chosen.lastIndexOf(value)) {
    chosen[holder] = chosen[place];
  }
  chosen[place] = value;
  const named = columns.map(({ number }, at) => `${number}:${chosen[at]}`);
  return named.filter((_, at) => chosen[at]).join(",") || "none";
}

/**
 * The lines that were skipped, each with a button to put it back.
 * @param {ListReading} reading
 * @param {SkippedLine[]} lines Those that are still left out.
 * @param {(line: SkippedLine) => void} restore
 */
export function drawSkipped({ skipped, examples, unlisted }, lines, restore) {
  const item = (/** @type {SkippedLine} */ line) =>
    make(
      "li",
      {},
      make("span", { class: "quiet" }, `${line.place}: ${line.reason}`),
      make("bdi", {}, line.text),
      button("Restore", () => restore(line), {
        "aria-label": `Restore ${line.place}: ${line.text}`,
      }),
    );
  const isWhole = skipped && lines.length === examples.length;
  const what = isWhole ? skipped : counted(lines.length, "line", "lines");
  const more = `and ${counted(unlisted, "more line", "more lines")}`;
  return make(
    "details",
    { open: lines.length <= FEW },
    make("summary", {}, `Skipped ${what}`),
    make("ul", { class: "skipped" }, ...lines.map(item)),
    unlisted > 0 && make("p", { class: "quiet" }, more),
  );
}
