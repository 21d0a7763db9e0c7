// The question being put to the solver. Typed text is passed on unread; a tap
// edits the cells that the solver last read from it, and writes them back.

/** @import { Cell, SolverRequest, SolverView } from "../views.js" */

import { unjudged } from "../page.js";

/** @type {Cell} */
const BLANK = { kind: "blank" };
/** @type {Cell} */
const SPACE = { kind: "space" };

/** @param {Cell} cell */
export function cellText(cell) {
  return "text" in cell ? cell.text : { blank: "_", space: " " }[cell.kind];
}

export class Draft {
  /** @type {Cell[]} */
  cells = [];
  /** @type {string[]} */
  missed = [];
  /** @type {(string | null)[]} What the fixed words put in each cell. */
  pencilled = [];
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
    [this.#isRead, this.#waiting] = [false, []];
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
    [this.cells, this.missed, this.pencilled] = [[], [], []];
    [this.#isRead, this.#waiting] = [true, []];
    this.#changed();
  }

  /** @param {number[]} places It goes after these, or else at the end. */
  addBlank(places) {
    this.#edit((cells) => inserted(cells, places, [BLANK]));
  }

  /** @param {number[]} places It goes after these, or else at the end. */
  addWord(places) {
    this.#edit((cells) => inserted(cells, places, [SPACE, BLANK]));
  }

  /** @param {number[]} places The cells to take out, or else the last. */
  remove(places) {
    this.#edit((cells) =>
      places.length
        ? cells.filter((_, place) => !places.includes(place))
        : cells.slice(0, -1),
    );
  }

  /**
   * @param {number[]} places
   * @param {string} text A letter, or `_`.
   */
  fill(places, text) {
    /** @type {Cell} */
    const filled =
      text === "_" ? BLANK : { kind: "letter", letter: text, text };
    this.#edit((cells) =>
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
    [this.cells, this.missed] = [board.cells, board.missed];
    [this.pencilled, this.request.fixed] = [pencilled, fixed];
    this.#isRead = true;
    for (const tap of this.#waiting.splice(0)) this.#onceRead(tap);
  }

  /** Drops the cells of an earlier text, if this one could not be read. */
  disown() {
    [this.pencilled, this.#waiting] = [[], []];
    if (!this.#isRead) [this.cells, this.missed] = [[], []];
  }

  /** @param {(cells: Cell[]) => Cell[]} edit */
  #edit(edit) {
    this.#onceRead(() => {
      const cells = withoutEmptyWords(edit(this.cells));
      if (cells.length !== this.cells.length) this.pencilled = [];
      this.cells = cells;
      this.request.board = cells.map(cellText).join("");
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

/**
 * @param {Cell[]} cells
 * @param {number[]} places
 * @param {Cell[]} more
 */
function inserted(cells, places, more) {
  const end = places.length ? Math.max(...places) + 1 : cells.length;
  return [...cells.slice(0, end), ...more, ...cells.slice(end)];
}

/** @param {Cell[]} cells */
function withoutEmptyWords(cells) {
  const isGap = (/** @type {Cell | undefined} */ cell) =>
    !cell || cell.kind === "space";
  const kept = cells.filter((it, at) => !isGap(it) || !isGap(cells[at - 1]));
  return isGap(kept[kept.length - 1]) ? kept.slice(0, -1) : kept;
}
