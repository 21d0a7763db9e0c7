// The tiles of a word or phrase.

/** @import { Tile } from "./views.js" */

import { counted, make } from "./dom.js";

/** A board that turns over only the tiles that have changed. */
export class Board {
  element = make("div", { class: "board", role: "img" });
  #shape = "";

  /**
   * @param {Tile[]} tiles
   * @param {boolean} rightToLeft
   */
  draw(tiles, rightToLeft) {
    const words = wordsOf(tiles);
    const shape = words.map((word) => word.length).join();
    if (shape !== this.#shape) this.#lay(words);
    this.#shape = shape;
    this.element.dir = rightToLeft ? "rtl" : "ltr";
    this.element.setAttribute("aria-label", spoken(tiles));
    const cells = this.element.querySelectorAll(".tile");
    words.flat().forEach(({ kind, text }, place) => {
      cells[place].className = `tile ${kind}`;
      cells[place].textContent = text;
    });
  }

  /** @param {Tile[][]} words */
  #lay(words) {
    let place = 0;
    const tile = () => {
      const made = make("span", { class: "tile" });
      made.style.setProperty("--place", String(place++));
      return made;
    };
    this.element.replaceChildren(
      ...words.map((word) =>
        make("span", { class: "word" }, ...word.map(tile)),
      ),
    );
    // Wide enough for the longest word, and for a phrase in about three rows.
    const lengths = words.map((word) => word.length);
    const across = Math.max(...lengths, (place + words.length) / 2.4);
    // A wide screen keeps a short phrase on one row.
    const wide = Math.max(across, Math.min(place + words.length - 1, 14));
    const sizes = { across, wide, "wide-rows": rowsAt(wide, lengths) };
    for (const [name, size] of Object.entries(sizes)) {
      this.element.style.setProperty(`--${name}`, String(size));
    }
  }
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

/** @param {Tile[]} tiles */
function wordsOf(tiles) {
  /** @type {Tile[][]} */
  const words = [[]];
  for (const tile of tiles) {
    if (tile.kind === "space") words.push([]);
    else words[words.length - 1].push(tile);
  }
  return words;
}

/**
 * A board as a screen reader should say it.
 * @param {Tile[]} tiles
 */
export function spoken(tiles) {
  const words = wordsOf(tiles).map((word) => {
    const letters = word.filter((tile) => tile.kind !== "mark");
    const size = counted(letters.length, "letter", "letters");
    if (word.every((tile) => tile.kind === "blank"))
      return `${size}, all blank.`;
    return `${size}: ${word.map((tile) => tile.text || "blank").join(", ")}.`;
  });
  return words.join(" Next word, ");
}
