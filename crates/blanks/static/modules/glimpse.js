// Look, cover, write: how a word is asked when it has no clue and no voice.

/** @import { GameView, SpellingAids } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { button } from "./dom.js";
import { tag } from "./draw.js";
import { label } from "./labels.js";
import { announce } from "./page.js";

const LEAST_MS = 2500;
const EACH_LETTER_MS = 200;

/**
 * Describes the button for whoever has looked for long enough.
 * @param {() => void} cover
 */
export function coverButton(cover) {
  return button(label("cover-it"), cover, { class: "primary large cover" });
}

/** Shows each word once unasked, and again on request until the first try. */
export class Glimpse {
  #timer;
  #changed;
  /** @type {string | null} */
  #word = null;
  /** Which game and word were last shown unasked. */
  #seen = "";
  isShowing = false;

  /**
   * @param {Visit} visit
   * @param {() => void} changed Hears when it is shown again, or covered.
   */
  constructor(visit, changed) {
    this.#timer = visit.timer();
    this.#changed = changed;
  }

  /**
   * @param {SpellingAids | null} aids
   * @param {boolean} isSpoken Whether a voice says the word.
   */
  follow(aids, isSpoken) {
    this.#word = isSpoken ? null : (aids?.glimpse ?? null);
    const game = this.#word ? `${aids?.number} ${this.#word}` : "";
    if (game === this.#seen) return;
    this.#seen = game;
    if (this.#word) return this.#show();
    this.isShowing = false;
    this.#timer.stop();
  }

  /** @param {GameView} game Describes the word, or the way to see it again. */
  prompt({ language }) {
    if (!this.#word) return null;
    const again = () => {
      this.#show();
      this.#changed();
      announce(this.sentence);
    };
    const look = { class: "glimpse", dir: "auto", lang: language };
    return this.isShowing
      ? tag("p", { ...look, translate: "no" }, this.#word)
      : button(label("look-again"), again, { class: "look-again" });
  }

  /** What takes the keys' place while it is showing. */
  get pause() {
    const control = coverButton(() => this.#cover());
    return this.isShowing && { news: label("look-carefully"), control };
  }

  /** What a screen reader is to say of it. */
  get sentence() {
    return this.isShowing ? `${this.#word}. ${label("look-carefully")}` : "";
  }

  #show() {
    this.isShowing = true;
    const letters = [...(this.#word ?? "")].length;
    this.#timer.start(LEAST_MS + letters * EACH_LETTER_MS, () =>
      this.#cover(),
    );
  }

  #cover() {
    this.#timer.stop();
    this.isShowing = false;
    this.#changed();
  }
}
