// The field for a whole answer, or a letter that takes several keys to type.

import { button, make } from "./dom.js";
import { draw, tag } from "./draw.js";
import { label } from "./labels.js";
import { withKey } from "./syllables.js";

/** A form whose refused answer comes back, to be corrected. */
export class AnswerForm {
  element = make("form", { class: "answer" });
  field = make("input", {
    dir: "auto",
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    writingsuggestions: "false",
  });

  /** @param {(text: string) => Promise<boolean>} guess Says if it was played. */
  constructor(guess) {
    this.element.addEventListener("submit", async (event) => {
      event.preventDefault();
      const text = this.field.value;
      // It is cleared at once, since the next letter may be on its way.
      this.field.value = "";
      if (!text.trim() || (await guess(text)) || [...text].length < 2) return;
      if (this.field.value || !this.element.offsetParent) return;
      this.field.value = text;
      this.field.focus({ preventScroll: true });
    });
  }

  /**
   * @param {boolean} spelling Whether only a whole answer counts.
   * @param {boolean} [keysSuffice] Keeps a phone's own keyboard away, since
   *   some suggest words whatever a field asks.
   */
  draw(spelling, keysSuffice) {
    const name = label(spelling ? "your-spelling" : "letter-or-answer");
    const placeholder = spelling ? name : label("know-the-answer");
    const action = label(spelling ? "check" : "guess");
    const inputmode = keysSuffice && "none";
    const eraser = button("⌫", () => this.#deleteLetter(), {
      "aria-label": label("delete-letter"),
    });
    draw(
      this.element,
      {},
      draw(this.field, { "aria-label": name, placeholder, inputmode }),
      tag("button", { class: spelling && "primary" }, action),
      spelling && eraser,
    );
  }

  /** @param {string} text Goes where the caret is. */
  type(text) {
    const { selectionStart: from, selectionEnd: to } = this.field;
    const before = this.field.value.slice(0, from ?? 0);
    this.field.setRangeText(withKey(before, text), 0, to ?? 0, "end");
  }

  #deleteLetter() {
    this.field.value = [...this.field.value].slice(0, -1).join("");
  }
}
