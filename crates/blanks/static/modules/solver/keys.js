// The solver's keys. Unlike a game's, each can be pressed again: to put its
// letter on another tile, or to take back a miss.

/** @import { Draft } from "./draft.js" */

import { button } from "../dom.js";
import { label } from "../labels.js";
import { refill, steerByArrows } from "./toolbar.js";

export class Keys {
  /** @type {Map<string, HTMLButtonElement>} */
  #keys = new Map();
  #press;
  #eraser;

  /**
   * @param {HTMLElement} element
   * @param {(letter: string) => void} press
   * @param {() => void} erase
   */
  constructor(element, press, erase) {
    this.element = element;
    this.#press = press;
    const name = label("solver-blank-out");
    this.#eraser = button("_", erase, { class: "key", "aria-label": name });
    steerByArrows(element);
  }

  /** @param {string[]} letters */
  lay(letters) {
    if (letters.join() === [...this.#keys.keys()].join()) return;
    const key = (/** @type {string} */ it) =>
      button(it, () => this.#press(it));
    this.#keys = new Map(letters.map((it) => [it, key(it)]));
    refill(this.element, [...this.#keys.values(), this.#eraser]);
    for (const rows of [3, 4]) {
      const across = Math.ceil((letters.length + 1) / rows);
      this.element.style.setProperty(`--in-${rows}-rows`, String(across));
    }
  }

  /**
   * @param {Draft} draft
   * @param {boolean} isFilling Whether any tile is waiting for a key.
   */
  draw({ cells, missed }, isFilling) {
    const shown = cells.map((it) => "letter" in it && it.letter);
    for (const [letter, key] of this.#keys) {
      const unmissed = shown.includes(letter) ? "hit" : "untried";
      const state = missed.includes(letter) ? "miss" : unmissed;
      const name =
        state === "untried" ? letter : label(`key-${state}`, { letter });
      key.className = `key ${state}`;
      key.setAttribute("aria-label", name);
    }
    this.#eraser.setAttribute("aria-disabled", String(!isFilling));
  }
}
