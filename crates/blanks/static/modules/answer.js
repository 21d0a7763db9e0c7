// The field for a whole answer, or a letter that takes several keys to type.

import { make } from "./dom.js";
import { label } from "./labels.js";

/** A form whose refused answer comes back, to be corrected. */
export class AnswerForm {
  #field = make("input", {
    "aria-label": label("letter-or-answer"),
    placeholder: label("know-the-answer"),
    dir: "auto",
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
  });
  element = make(
    "form",
    { class: "answer" },
    this.#field,
    make("button", {}, label("guess")),
  );

  /** @param {(text: string) => Promise<boolean>} guess Says if it was played. */
  constructor(guess) {
    this.element.addEventListener("submit", async (event) => {
      event.preventDefault();
      const text = this.#field.value;
      // It is cleared at once, since the next letter may be on its way.
      this.clear();
      if (!text.trim() || (await guess(text)) || [...text].length < 2) return;
      if (this.#field.value || !this.element.offsetParent) return;
      this.#field.value = text;
      this.#field.focus({ preventScroll: true });
    });
  }

  /** Drops whatever has been typed. */
  clear() {
    this.#field.value = "";
  }
}
