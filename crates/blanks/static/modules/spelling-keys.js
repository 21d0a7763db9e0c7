// The keys on the screen for a spelling, which only type.

/** @import { Key } from "./keyboard.js" */
/** @import { GameView, Label, SpellingAids } from "./views.js" */

import { button } from "./dom.js";
import { Keyboard } from "./keyboard.js";
import { label } from "./labels.js";
import { syllableKeys } from "./syllables.js";

/** @type {Record<string, Label>} A screen reader may skip a bare mark. */
const NAMES = { "'": "key-apostrophe", "-": "key-hyphen", " ": "key-space" };
/** What a key shows a sign on, in place of the letter that it will join. */
const CARRIER = "◌";

/** @param {string} text Gives what a screen reader is to call a character. */
export function keyName(text) {
  return text in NAMES ? label(NAMES[text]) : text;
}

/**
 * Whether the keys on the screen can write a spelling.
 * @param {GameView} game
 * @param {SpellingAids | null | undefined} aids
 */
export function keysSuffice(game, aids) {
  return Boolean(aids?.keys_suffice || scriptKeys(game, aids));
}

/**
 * The keys that stand in for a game's own, where those only begin syllables.
 * A word that needs no more has them too, or their absence would be a hint.
 * @param {GameView} game
 * @param {SpellingAids | null | undefined} aids
 */
function scriptKeys({ keys }, aids) {
  if (!aids) return undefined;
  const parts = syllableKeys(keys.map((it) => it.letter));
  return parts?.map((it) => (/\p{M}/u.test(it) ? CARRIER + it : it));
}

/**
 * Letters, what goes between them, and Shift. A key types just what it shows,
 * so capital keys never leave a capital out, and small ones come with a Shift.
 */
export class SpellingKeys {
  #keyboard = new Keyboard((letter) => this.#press(letter));
  element = this.#keyboard.element;
  #type;
  #isShifted = false;
  #redraw = () => {};

  /** @param {(text: string) => void} type */
  constructor(type) {
    this.#type = type;
  }

  /**
   * @param {GameView} game
   * @param {SpellingAids | null | undefined} aids
   * @param {boolean} isSmall Whether the pupil's support asks for lower case.
   */
  draw(game, aids, isSmall) {
    this.#redraw = () => this.draw(game, aids, isSmall);
    const { language, right_to_left: rightToLeft } = game;
    const lower = (/** @type {string} */ letter) =>
      letter.toLocaleLowerCase(language ?? "en");
    const letters = scriptKeys(game, aids) ?? game.keys.map((it) => it.letter);
    const hasShift =
      Boolean(aids?.capitals || isSmall) &&
      letters.some((it) => lower(it) !== it);
    const faces = hasShift && !this.#isShifted ? letters.map(lower) : letters;
    /** @type {Key[]} */
    const keys = faces.map((letter, place) => ({
      letter,
      id: letters[place],
      state: "untried",
    }));
    const marks = (aids?.marks ?? []).map((it) => this.#mark(it));
    const more = hasShift ? [...marks, this.#shift()] : marks;
    this.#keyboard.draw(keys, { rightToLeft, language, more });
  }

  /** Lets go of Shift. */
  release() {
    this.#isShifted = false;
    this.#redraw();
  }

  /** @param {string} mark */
  #mark(mark) {
    return button(mark === " " ? "␣" : mark, () => this.#type(mark), {
      key: mark,
      class: "key untried between",
      "aria-label": keyName(mark),
    });
  }

  #shift() {
    const toggle = () => {
      this.#isShifted = !this.#isShifted;
      this.#redraw();
    };
    return button("⇧", toggle, {
      key: "shift",
      class: "key untried between",
      "aria-label": label("key-shift"),
      "aria-pressed": String(this.#isShifted),
    });
  }

  /** @param {string} letter */
  #press(letter) {
    this.#type(letter.replace(CARRIER, ""));
    if (this.#isShifted) this.release();
  }
}
