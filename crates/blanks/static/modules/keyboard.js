// The keys on the screen.

/** @import { KeyState } from "./views.js" */

import { button, make } from "./dom.js";
import { label } from "./labels.js";

/** More keys than this are made smaller, to leave room for the board. */
const MANY_KEYS = 36;

/** A key for each letter. It is one tab stop, and the arrows move within. */
export class Keyboard {
  element = make("div", {
    class: "keyboard",
    role: "toolbar",
    "aria-label": label("letters"),
  });
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #press;

  /** @param {(typed: string) => void} press */
  constructor(press) {
    this.#press = press;
    this.element.addEventListener("keydown", (event) => this.#steer(event));
  }

  /**
   * @param {{ letter: string, state: KeyState | "picked" }[]} keys
   * @param {boolean} rightToLeft
   */
  draw(keys, rightToLeft) {
    const letters = keys.map((key) => key.letter);
    if (letters.join("") !== this.element.textContent) this.#lay(letters);
    this.element.dir = rightToLeft ? "rtl" : "ltr";
    keys.forEach(({ letter, state }, place) => {
      const key = this.#buttons[place];
      key.className = `key ${state}`;
      const name =
        state === "untried" ? letter : label(`key-${state}`, { letter });
      key.setAttribute("aria-label", name);
      // A disabled button would drop the focus of whoever just pressed it.
      key.setAttribute("aria-disabled", String(state !== "untried"));
    });
  }

  /** Whether a keyboard may need several presses for one of its letters. */
  get needsComposing() {
    return /[^A-Z]/.test(this.element.textContent ?? "");
  }

  /**
   * The key that a typed text presses, going by its face alone.
   * @param {string} text
   */
  keyFor(text) {
    const faces = [text, text.toUpperCase()];
    return this.#buttons.find((it) => faces.includes(it.textContent ?? ""));
  }

  /** @param {string[]} texts What has been typed, and is yet to be played. */
  drawWaiting(texts) {
    const waiting = texts.map((text) => this.keyFor(text));
    for (const key of this.#buttons) {
      key.toggleAttribute("data-waiting", waiting.includes(key));
    }
  }

  /** @param {string[]} letters */
  #lay(letters) {
    this.#buttons = letters.map((letter, place) => {
      const press = () => {
        if (key.classList.contains("untried")) this.#press(letter);
      };
      const key = button(letter, press, { tabindex: place ? "-1" : "0" });
      return key;
    });
    this.element.replaceChildren(...this.#buttons);
    this.element.classList.toggle("many", letters.length > MANY_KEYS);
    for (const rows of [2, 3, 4, 5]) {
      const across = Math.ceil(letters.length / rows);
      this.element.style.setProperty(`--in-${rows}-rows`, String(across));
    }
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const keys = this.#buttons;
    const here = keys.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const row = keys.filter(
      (key) => key.offsetTop === keys[0].offsetTop,
    ).length;
    const right = this.element.dir === "rtl" ? -1 : 1;
    const there = {
      ArrowRight: here + right,
      ArrowLeft: here - right,
      ArrowDown: here + row,
      ArrowUp: here - row,
      Home: 0,
      End: keys.length - 1,
    }[event.key];
    if (there === undefined) return;
    event.preventDefault();
    this.#moveTo(Math.max(0, Math.min(there, keys.length - 1)));
  }

  /** @param {number} there */
  #moveTo(there) {
    this.#buttons.forEach((key, place) => {
      key.tabIndex = place === there ? 0 : -1;
    });
    this.#buttons[there]?.focus({ preventScroll: true });
  }
}
