// A show's answer field, on a keyboard that also buys vowels. Whatever is typed
// waits there for Enter, so how fast it was typed decides nothing.

import { make } from "../dom.js";
import { draw, tag } from "../draw.js";
import { label } from "../labels.js";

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
  #form = make("form");
  /** A letter that was typed outside the field, until more follows it. */
  lone = "";
  /**
   * Whether its player's turn ended in the middle of it. It then takes the
   * rest of their keys, as far as their Enter, and plays none.
   */
  isCutOff = false;
  #sent = "";
  #buzzed = -Infinity;

  /**
   * @param {(text: string) => void} solve
   * @param {() => void} changed Hears when the lone letter turns out not to be.
   * @param {() => void} dropped Hears when the player gives the text up.
   */
  constructor(solve, changed, dropped) {
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.isCutOff) return dropped();
      this.#sent = this.field.value;
      solve(this.#sent);
      this.field.select();
    });
    this.field.addEventListener("input", () => {
      if (!this.lone) return;
      this.lone = "";
      changed();
    });
    this.field.addEventListener("keydown", (event) => {
      // Whoever lost the race to buzz must not type in the winner's answer.
      const isLate = performance.now() - this.#buzzed < LATE_BUZZ_MS;
      if (isLate && /^\d$/.test(event.key)) event.preventDefault();
      if (event.key === "Escape") dropped();
    });
  }

  /** Whether the field holds anything that has not been played. */
  get isUnsent() {
    return ![this.#sent, ""].includes(this.field.value);
  }

  /**
   * Draws the form, and gives it.
   * @param {{ isOurTurn: boolean, maySolve: boolean }} offer
   */
  draw({ isOurTurn, maySolve }) {
    const { isCutOff } = this;
    const disabled = !maySolve && !isCutOff;
    return draw(
      this.#form,
      { hidden: !isOurTurn && !isCutOff },
      draw(this.field, { disabled, readonly: isCutOff }),
      tag("button", { disabled }, label(isCutOff ? "cancel" : "solve")),
    );
  }

  /** Notes that a buzzer's key has just been pressed. */
  noteBuzz() {
    this.#buzzed = performance.now();
  }

  /** @param {string} text What was typed outside the field. */
  take(text) {
    this.field.value += text;
    this.lone = [...this.field.value].length === 1 ? text : "";
  }

  cutOff() {
    this.isCutOff = true;
    this.lone = "";
  }

  clear() {
    this.isCutOff = false;
    this.field.value = this.#sent = this.lone = "";
  }
}
