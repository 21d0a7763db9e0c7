// The teacher's choices of support, for a list or for one pupil.

/** @import { Given, Support } from "./views.js" */

import { make } from "./dom.js";
import { askInForm } from "./form-dialog.js";
import { unjudged } from "./page.js";

/** The fields. They have no names, so that a form around them ignores them. */
export class SupportFields {
  #letters = make(
    "select",
    {},
    new Option("None", "none"),
    new Option("First letter", "first"),
    new Option("Vowels", "vowels"),
  );
  #misses = make("input", { type: "number", min: 0, max: 11, value: 0 });
  #words = make("input", { type: "number", min: 1, placeholder: "All" });
  #ticks = { lower_case: tick(), wide: tick(), read_clue: tick() };
  element = make(
    "div",
    { class: "stack support" },
    make(
      "div",
      { class: "fields" },
      make("label", {}, "Letters given", this.#letters),
      make("label", {}, "Extra misses", this.#misses),
      make("label", {}, "Words at most", this.#words),
    ),
    make(
      "label",
      { class: "row" },
      this.#ticks.lower_case,
      "Lower-case tiles",
    ),
    make("label", { class: "row" }, this.#ticks.wide, "Wider spacing"),
    make(
      "label",
      { class: "row" },
      this.#ticks.read_clue,
      "Read the clue aloud",
    ),
  );

  /** @returns {Support} */
  get value() {
    const { lower_case, wide, read_clue } = this.#ticks;
    return {
      letters: /** @type {Given} */ (this.#letters.value),
      extra_misses: unjudged(this.#misses.value, "number") ?? 0,
      most_words: unjudged(this.#words.value, "number") ?? null,
      lower_case: lower_case.checked,
      wide: wide.checked,
      read_clue: read_clue.checked,
    };
  }

  set value(support) {
    this.#letters.value = support.letters;
    this.#misses.value = String(support.extra_misses);
    this.#words.value = String(support.most_words ?? "");
    this.#ticks.lower_case.checked = support.lower_case;
    this.#ticks.wide.checked = support.wide;
    this.#ticks.read_clue.checked = support.read_clue;
  }
}

function tick() {
  return make("input", { type: "checkbox" });
}

/**
 * Asks what support one pupil is to have, beyond any list's.
 * @param {string} name
 * @param {Support} support
 * @param {(support: Support) => Promise<unknown>} save
 */
export function askForSupport(name, support, save) {
  const fields = new SupportFields();
  fields.value = support;
  askInForm(`Support for ${name}`, [fields.element], "Save", () =>
    save(fields.value),
  );
}
