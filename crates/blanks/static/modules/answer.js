// The field for a whole answer, or a letter that takes several keys to type.

import { button, make } from "./dom.js";
import { label } from "./labels.js";

/** A form whose refused answer comes back, to be corrected. */
export class AnswerForm {
  #field = make("input", {
    dir: "auto",
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
  });
  #submit = make("button");
  #delete = button("⌫", () => this.#deleteLetter(), {
    "aria-label": label("delete-letter"),
  });
  element = make("form", { class: "answer" }, this.#field, this.#submit);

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

  /** @param {boolean} spelling Whether only a whole answer counts. */
  draw(spelling) {
    const name = label(spelling ? "your-spelling" : "letter-or-answer");
    this.#field.setAttribute("aria-label", name);
    this.#field.placeholder = spelling ? name : label("know-the-answer");
    this.#submit.textContent = label(spelling ? "check" : "guess");
    this.#submit.classList.toggle("primary", spelling);
    if (!spelling) this.#delete.remove();
    else if (!this.#delete.isConnected) this.element.append(this.#delete);
  }

  /**
   * Where typing and Enter go in a game of spelling. On a touch screen the
   * field is left alone, or its keyboard would cover the game's own keys.
   */
  wanted() {
    const isTouch = matchMedia("(pointer: coarse)").matches;
    return { field: isTouch ? undefined : this.#field, enter: this.#submit };
  }

  /** @param {string} text Goes where the caret is. */
  type(text) {
    const { selectionStart: from, selectionEnd: to } = this.#field;
    this.#field.setRangeText(text, from ?? 0, to ?? 0, "end");
  }

  #deleteLetter() {
    this.#field.value = [...this.#field.value].slice(0, -1).join("");
  }

  /** Drops whatever has been typed. */
  clear() {
    this.#field.value = "";
  }
}
