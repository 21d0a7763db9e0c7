// The tiles of a word or phrase.

/** @import { GameView, Tile } from "./views.js" */

import { button } from "./dom.js";
import { tag } from "./draw.js";
import { label } from "./labels.js";

const ROWS = [1, 2, 3, 4, 5, 6];
/** The most letters that can be read in one row of the narrowest screen. */
const LONGEST_RUN = 14;

/**
 * How a player marks the places of the computer's letter.
 * @typedef {object} Marking
 * @property {string} letter
 * @property {Set<number>} marked
 * @property {(place: number) => void} toggle
 */

/**
 * Describes a game's board.
 * @param {GameView} game
 * @param {Marking} [marking] Makes each tile a button.
 */
export function board({ tiles, right_to_left, spoken, language }, marking) {
  const words = wordsOf(tiles);
  const cells = words.flat();
  const tileAt = (/** @type {number} */ cell) =>
    tile(tiles[cell], { cell, place: cells.indexOf(cell) }, marking);
  const run = (/** @type {number[]} */ part) =>
    tag("span", { class: "run" }, part.map(tileAt));
  const runs = words.map(runsOf);
  return tag(
    "div",
    {
      class: ["board", runs.some((it) => it.length > 1) && "long-word"],
      role: marking ? "group" : "img",
      "aria-label": spoken,
      dir: right_to_left ? "rtl" : "ltr",
      lang: language,
      style: sizes(words),
    },
    runs.map((word) => tag("span", { class: "word" }, word.map(run))),
  );
}

/**
 * @param {Tile} tile
 * @param {{ cell: number, place: number }} where Only a cell counts spaces.
 * @param {Marking} [marking]
 */
function tile({ kind, text }, { cell, place }, marking) {
  const look = { class: ["tile", kind], style: { "--place": place } };
  if (!marking) return tag("span", look, text);
  const isMarked = marking.marked.has(cell);
  return button(isMarked ? marking.letter : text, () => marking.toggle(cell), {
    ...look,
    "aria-label": label("place", { place: place + 1 }),
    "aria-pressed": String(isMarked),
    disabled: kind !== "blank",
  });
}

/**
 * The style takes whichever number of rows gives the largest tiles.
 * @param {number[][]} words
 */
function sizes(words) {
  const lengths = words.map((word) => word.length);
  const runs = words.flatMap(runsOf).map((run) => run.length);
  const rows = ROWS.map((it) => [`--in-${it}`, cellsFor(it, lengths)]);
  return { "--longest-run": Math.max(...runs), ...Object.fromEntries(rows) };
}

/**
 * A word in equal parts, at which a narrow screen may break it.
 * @param {number[]} word
 */
function runsOf(word) {
  const count = Math.ceil(word.length / LONGEST_RUN);
  const size = Math.ceil(word.length / count);
  return Array.from({ length: count }, (_, run) =>
    word.slice(run * size, (run + 1) * size),
  );
}

/**
 * The fewest cells to a row that hold words of these lengths in so many rows.
 * @param {number} rows
 * @param {number[]} lengths
 */
function cellsFor(rows, lengths) {
  let cells = Math.max(...lengths);
  while (rowsAt(cells, lengths) > rows) cells += 1;
  return cells;
}

/**
 * How many rows words of these lengths fill, at so many cells to a row.
 * @param {number} cells
 * @param {number[]} lengths
 */
function rowsAt(cells, lengths) {
  let rows = 1;
  let free = cells;
  for (const length of lengths) {
    if (length > free) {
      rows += 1;
      free = cells;
    }
    free -= length + 1;
  }
  return rows;
}

/**
 * The places of each word's tiles.
 * @param {{ kind: string }[]} tiles
 */
export function wordsOf(tiles) {
  /** @type {number[][]} */
  const words = [[]];
  tiles.forEach(({ kind }, place) => {
    if (kind === "space") words.push([]);
    else words[words.length - 1].push(place);
  });
  return words;
}
