// The question being put to the solver. Typed text is passed on unread; a tap
// edits the cells that the solver last read from it, and writes them back.

/** @import { Cell, SolverRequest, SolverView } from "../views.js" */

import { unjudged } from "../page.js";

/** @type {Cell} */
export const BLANK = { kind: "blank" };
/** @type {Cell} */
export const SPACE = { kind: "space" };

/** @param {Cell} cell */
function cellText(cell) {
  return "text" in cell ? cell.text : { blank: "_", space: " " }[cell.kind];
}

export class Draft {
  /** @type {Cell[]} */
  cells = [];
  /** @type {string[]} */
  missed = [];
  /** @type {(string | null)[]} What the fixed words put in each cell. */
  pencilled = [];
  /** @type {Set<number>} The places that the next key will fill. */
  chosen = new Set();
  #changed;
  /** Whether the cells and the misses are those of the text. */
  #isRead;
  /** @type {(() => void)[]} Taps that wait for the text to be read. */
  #waiting = [];

  /**
   * @param {SolverRequest} request
   * @param {() => void} changed
   */
  constructor(request, changed) {
    this.request = request;
    this.#changed = changed;
    this.#isRead = !request.board && !request.wrong;
  }

  /**
   * @param {"board" | "wrong"} field
   * @param {string} text
   */
  type(field, text) {
    if (field === "board") this.request.literal = false;
    this.request[field] = text;
    this.chosen.clear();
    this.#isRead = false;
    this.#waiting = [];
    this.#changed();
  }

  /**
   * @param {string | undefined} list
   * @param {string} misses
   */
  choose(list, misses) {
    Object.assign(this.request, { list, misses: unjudged(misses, "number") });
    this.#changed();
  }

  /**
   * Fixes a word, or with an empty text lets it go.
   * @param {number} word
   * @param {string} text
   */
  fix(word, text) {
    const { fixed } = this.request;
    const length = Math.max(fixed.length, word + 1);
    this.request.fixed = Array.from({ length }, (_, place) =>
      place === word ? text : (fixed[place] ?? ""),
    );
    this.#changed();
  }

  /** Begins another board on the same list. */
  clear() {
    const empty = { board: "", literal: false, wrong: "", fixed: [] };
    Object.assign(this.request, empty);
    this.#empty();
    this.#isRead = true;
    this.#waiting = [];
    this.#changed();
  }

  /** @param {Cell[]} more They go after the chosen cells, or else last. */
  add(...more) {
    this.#edit((cells, places) => {
      const end = places.length ? Math.max(...places) + 1 : cells.length;
      return [...cells.slice(0, end), ...more, ...cells.slice(end)];
    });
  }

  /** Takes out the chosen cells, or else the last. */
  remove() {
    this.#edit((cells, places) =>
      places.length
        ? cells.filter((_, place) => !places.includes(place))
        : cells.slice(0, -1),
    );
  }

  /** @param {string} text What the chosen cells are to hold: a letter, or `_`. */
  fill(text) {
    if (!this.chosen.size) return;
    /** @type {Cell} */
    const filled =
      text === "_" ? BLANK : { kind: "letter", letter: text, text };
    this.#edit((cells, places) =>
      cells.map((cell, place) => (places.includes(place) ? filled : cell)),
    );
  }

  /** @param {string} letter */
  toggleMiss(letter) {
    this.#onceRead(() => {
      const others = this.missed.filter((it) => it !== letter);
      this.missed = this.missed.includes(letter)
        ? others
        : [...others, letter];
      this.request.wrong = this.missed.join(" ");
    });
  }

  /**
   * Takes the solver's reading of the question as it stands.
   * @param {SolverView} view
   */
  adopt({ board, pencilled, fixed }) {
    this.#lay(board.cells);
    this.missed = board.missed;
    this.pencilled = pencilled;
    this.request.fixed = fixed;
    this.#isRead = true;
    for (const tap of this.#waiting.splice(0)) this.#onceRead(tap);
  }

  /** Drops the cells of an earlier text, if this one could not be read. */
  disown() {
    this.pencilled = [];
    this.#waiting = [];
    if (!this.#isRead) this.#empty();
  }

  #empty() {
    this.#lay([]);
    this.missed = [];
  }

  /** @param {Cell[]} cells If there are more or fewer, no place is as it was. */
  #lay(cells) {
    if (cells.length !== this.cells.length) {
      this.pencilled = [];
      this.chosen.clear();
    }
    this.cells = cells;
  }

  /** @param {(cells: Cell[], chosen: number[]) => Cell[]} edit */
  #edit(edit) {
    const places = [...this.chosen];
    this.chosen.clear();
    this.#onceRead(() => {
      this.#lay(withoutEmptyWords(edit(this.cells, places)));
      this.request.board = this.cells.map(cellText).join("");
      this.request.literal = true;
    });
  }

  /** @param {() => void} tap */
  #onceRead(tap) {
    if (this.#isRead) tap();
    else this.#waiting.push(tap);
    // Even a tap that waits asks again, in case the last asking was refused.
    this.#changed();
  }
}

/** @param {Cell[]} cells */
function withoutEmptyWords(cells) {
  const isGap = (/** @type {Cell | undefined} */ cell) =>
    !cell || cell.kind === "space";
  const kept = cells.filter((it, at) => !isGap(it) || !isGap(cells[at - 1]));
  return isGap(kept[kept.length - 1]) ? kept.slice(0, -1) : kept;
}
