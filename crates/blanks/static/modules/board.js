// The tiles of a word or phrase.

/** @import { GameView, Tile } from "./views.js" */

import { button, make } from "./dom.js";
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

/** A board that turns over only the tiles that have changed. */
export class Board {
  element = make("div", { class: "board" });
  #shape = "";

  /**
   * @param {GameView} game
   * @param {Marking} [marking] Makes each tile a button.
   */
  draw({ tiles, right_to_left, spoken }, marking) {
    const words = wordsOf(tiles);
    const shape = [Boolean(marking), ...words.map((it) => it.length)].join();
    if (shape !== this.#shape) this.#lay(words, marking);
    this.#shape = shape;
    this.element.dir = right_to_left ? "rtl" : "ltr";
    this.element.setAttribute("role", marking ? "group" : "img");
    this.element.setAttribute("aria-label", spoken);
    const cells = this.element.querySelectorAll(".tile");
    words.flat().forEach((place, number) => {
      const { kind, text } = tiles[place];
      const isMarked = Boolean(marking?.marked.has(place));
      cells[number].className = `tile ${kind}`;
      cells[number].textContent = isMarked ? (marking?.letter ?? "") : text;
      if (!marking) return;
      cells[number].setAttribute("aria-pressed", String(isMarked));
      cells[number].toggleAttribute("disabled", kind !== "blank");
    });
  }

  /**
   * @param {number[][]} words
   * @param {Marking} [marking]
   */
  #lay(words, marking) {
    let place = 0;
    const tile = (/** @type {number} */ cell) => {
      const name = { "aria-label": label("place", { place: place + 1 }) };
      const made = marking
        ? button("", () => marking.toggle(cell), name)
        : make("span");
      made.className = "tile";
      made.style.setProperty("--place", String(place++));
      return made;
    };
    const run = (/** @type {number[]} */ cells) =>
      make("span", { class: "run" }, ...cells.map(tile));
    const runs = words.map(runsOf);
    this.element.replaceChildren(
      ...runs.map((word) => make("span", { class: "word" }, ...word.map(run))),
    );
    // The style takes whichever number of rows gives the largest tiles.
    const lengths = words.map((word) => word.length);
    const sizes = {
      "longest-run": Math.max(...runs.flat().map((it) => it.length)),
      ...Object.fromEntries(
        ROWS.map((rows) => [`in-${rows}`, cellsFor(rows, lengths)]),
      ),
    };
    for (const [name, size] of Object.entries(sizes)) {
      this.element.style.setProperty(`--${name}`, String(size));
    }
    this.element.classList.toggle(
      "long-word",
      runs.some((it) => it.length > 1),
    );
  }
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
  let [rows, free] = [1, cells];
  for (const length of lengths) {
    if (length > free) [rows, free] = [rows + 1, cells];
    free -= length + 1;
  }
  return rows;
}

/**
 * The places of each word's tiles.
 * @param {Tile[]} tiles
 */
function wordsOf(tiles) {
  /** @type {number[][]} */
  const words = [[]];
  tiles.forEach(({ kind }, place) => {
    if (kind === "space") words.push([]);
    else words[words.length - 1].push(place);
  });
  return words;
}
