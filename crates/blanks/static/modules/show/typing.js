// A show's answer field, on a keyboard that also buys vowels.

/** @import { Visit } from "../visit.js" */

import { make } from "../dom.js";
import { tag } from "../draw.js";
import { label } from "../labels.js";

/** A letter that no other follows so soon is a call, and begins no answer. */
const LONE_LETTER_MS = 1000;
const LATE_BUZZ_MS = 800;

/** The answer that one player is typing. */
export class Typing {
  field = make("input", {
    "aria-label": label("your-answer"),
    placeholder: label("your-answer"),
    dir: "auto",
    required: true,
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  element = make("form", {}, this.field, tag("button", {}, label("solve")));
  /** A letter that was typed outside the field, until more follows it. */
  lone = "";
  #timer;
  #sent = "";
  #buzzed = -Infinity;

  /**
   * @param {Visit} visit
   * @param {(text: string) => void} solve
   * @param {() => void} changed Called when the lone letter turns out not to be.
   */
  constructor(visit, solve, changed) {
    this.#timer = visit.timer();
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#sent = this.field.value;
      solve(this.#sent);
      this.field.select();
    });
    this.field.addEventListener("input", () => {
      if (this.#forgetLone()) changed();
    });
    this.field.addEventListener("keydown", (event) => {
      // Whoever lost the race to buzz must not type in the winner's answer.
      const isLate = performance.now() - this.#buzzed < LATE_BUZZ_MS;
      if (isLate && /^\d$/.test(event.key)) event.preventDefault();
      if (event.key !== "Escape") return;
      this.clear();
      changed();
    });
  }

  /** Notes that a buzzer's key has just been pressed. */
  noteBuzz() {
    this.#buzzed = performance.now();
  }

  /**
   * Takes what was typed outside the field.
   * @param {string} text
   * @param {() => void} alone Called if it is one letter, and none follows.
   */
  take(text, alone) {
    this.#forgetLone();
    this.field.value += text;
    if ([...this.field.value].length > 1) return;
    this.lone = text;
    this.#timer.start(LONE_LETTER_MS, alone);
  }

  /** Empties the field, and says whether it held anything unsent. */
  clear() {
    const wasUnsent = ![this.#sent, ""].includes(this.field.value);
    this.#forgetLone();
    this.field.value = this.#sent = "";
    return wasUnsent;
  }

  #forgetLone() {
    const had = this.lone;
    this.#timer.stop();
    this.lone = "";
    return had !== "";
  }
}
