// The keys on the screen.

/** @import { Attributes, Child } from "./draw.js" */
/** @import { KeyState } from "./views.js" */

import { button, make } from "./dom.js";
import { label } from "./labels.js";
import { drawToolbar } from "./toolbar.js";

/** More keys than this are made smaller, to leave room for the board. */
const MANY_KEYS = 36;

/**
 * @typedef {object} Key
 * @property {string} letter
 * @property {string} [id] What it stays while its face changes.
 * @property {KeyState | "picked"} state
 * @property {boolean} [disabled] By default, it is once it has been tried.
 */

/** A key for each letter. */
export class Keyboard {
  element = make("div");
  #press;

  /** @param {(letter: string) => void} press Hears of untried keys only. */
  constructor(press) {
    this.#press = press;
  }

  /**
   * @param {Key[]} keys
   * @param {object} options
   * @param {boolean} options.rightToLeft
   * @param {string[]} [options.waiting] What is typed, and yet to be played.
   * @param {string | null} [options.language]
   * @param {string | false} [options.look] One more class.
   * @param {Child[]} [options.more] Keys that are not letters.
   */
  draw(keys, { rightToLeft, waiting = [], language, look, more = [] }) {
    const count = keys.length + more.length;
    const waitingFaces = waiting.flatMap(facesOf);
    const buttons = keys.map((it) =>
      key(it, () => it.state === "untried" && this.#press(it.letter), {
        // A disabled button would drop the focus of whoever just pressed it.
        "aria-disabled": String(it.disabled ?? it.state !== "untried"),
        "data-waiting": waitingFaces.includes(it.letter),
      }),
    );
    const attributes = {
      class: ["keyboard", count > MANY_KEYS && "many", look],
      "aria-label": label("letters"),
      dir: rightToLeft ? "rtl" : "ltr",
      lang: language,
      style: rowLengths(count),
    };
    drawToolbar(this.element, attributes, buttons, more);
  }

  /** Whether a keyboard may need several presses for one of its letters. */
  get needsComposing() {
    return /[^A-Z]/.test(this.element.textContent ?? "");
  }

  /** @param {string} text Gives the key that this presses, if one does. */
  keyFor(text) {
    const keys = [...this.element.querySelectorAll("button")];
    return keys.find((it) => facesOf(text).includes(it.textContent ?? ""));
  }
}

/**
 * Describes a key.
 * @param {Key} key
 * @param {() => unknown} press
 * @param {Attributes} [attributes]
 */
export function key({ letter, id = letter, state }, press, attributes) {
  const name =
    state === "untried" ? letter : label(`key-${state}`, { letter });
  const naming = { key: id, class: ["key", state], "aria-label": name };
  return button(letter, press, { ...naming, ...attributes });
}

/** @param {number} keys The style chooses how many rows these make. */
export function rowLengths(keys) {
  return Object.fromEntries(
    [2, 3, 4, 5].map((rows) => [`--in-${rows}-rows`, Math.ceil(keys / rows)]),
  );
}

/** @param {string} text A typed text presses a key by its face alone. */
function facesOf(text) {
  return [text, text.toUpperCase()];
}
