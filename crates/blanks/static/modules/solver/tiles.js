// The solver's board, whose tiles can be chosen and then filled.

/** @import { Cell } from "../views.js" */

import { button, make } from "../dom.js";
import { label } from "../labels.js";
import { refill, steerByArrows } from "./toolbar.js";

export class Tiles {
  /** @type {Set<number>} The places that the next key will fill. */
  chosen = new Set();
  #onChoice;
  #shape = "";
  /** @type {{ tile: HTMLElement, cell: number, word: number, place: number }[]} */
  #laid = [];

  /**
   * @param {HTMLElement} element
   * @param {() => void} onChoice
   */
  constructor(element, onChoice) {
    this.element = element;
    this.#onChoice = onChoice;
    steerByArrows(element);
  }

  /** The chosen places, which are then chosen no longer. */
  takeChosen() {
    const places = [...this.chosen];
    this.chosen.clear();
    this.#onChoice();
    return places;
  }

  /**
   * @param {Cell[]} cells
   * @param {(string | null)[]} pencilled
   */
  draw(cells, pencilled) {
    const shape = cells.map((it) => Number(it.kind === "space")).join("");
    if (shape !== this.#shape) this.#lay(cells);
    this.#shape = shape;
    for (const { tile, cell, word, place } of this.#laid) {
      const it = cells[cell];
      const text = "text" in it ? it.text : (pencilled[cell] ?? "");
      const said = text || label("solver-tile-blank");
      const name = label("solver-tile", { word, place, text: said });
      tile.className = `tile ${it.kind}`;
      tile.textContent = text;
      tile.setAttribute("aria-label", name);
      tile.setAttribute("aria-pressed", String(this.chosen.has(cell)));
    }
  }

  /** @param {Cell[]} cells */
  #lay(cells) {
    const newWord = () => make("span", { class: "word" });
    const words = [newWord()];
    this.#laid = [];
    this.chosen.clear();
    for (const [cell, { kind }] of cells.entries()) {
      if (kind === "space") words.push(newWord());
      else this.#add(cell, words);
    }
    refill(this.element, words);
    const longest = Math.max(...words.map((it) => it.childElementCount));
    const across = Math.max(longest, cells.length / 2.4, 1);
    this.element.style.setProperty("--across", String(across));
  }

  /**
   * @param {number} cell
   * @param {HTMLElement[]} words
   */
  #add(cell, words) {
    const tile = button("", () => {
      if (!this.chosen.delete(cell)) this.chosen.add(cell);
      this.#onChoice();
    });
    const last = words[words.length - 1];
    last.append(tile);
    const [word, place] = [words.length, last.childElementCount];
    this.#laid.push({ tile, cell, word, place });
  }
}
