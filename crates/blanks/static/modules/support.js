// The teacher's choices of support, for a list or for one pupil.

/** @import { Tag } from "./draw.js" */
/** @import { Support } from "./views.js" */

import { option } from "./dom.js";
import { tag } from "./draw.js";
import { askInForm } from "./form-dialog.js";
import { unjudged } from "./page.js";

/**
 * Describes the fields, which `supportIn` reads.
 * @param {Partial<Support>} support
 */
export function supportFields(support = {}) {
  const letters = tag(
    "select",
    { name: "letters", value: support.letters },
    option("None", "none"),
    option("First letter", "first"),
    option("Vowels", "vowels"),
  );
  const misses = { min: 0, max: 11, value: support.extra_misses ?? 0 };
  const words = { min: 1, placeholder: "All", value: support.most_words };
  return tag(
    "div",
    { class: "stack support" },
    tag(
      "div",
      { class: "fields" },
      tag("label", {}, "Letters given", letters),
      tag("label", {}, "Extra misses", number("extra_misses", misses)),
      tag("label", {}, "Words at most", number("most_words", words)),
    ),
    tick("lower_case", "Lower-case tiles", support.lower_case),
    tick("wide", "Wider spacing", support.wide),
    tick("read_clue", "Read the clue aloud", support.read_clue),
  );
}

/** @type {(name: string, bounds: object) => Tag} */
function number(name, bounds) {
  return tag("input", { name, type: "number", ...bounds });
}

/** @type {(name: string, text: string, checked?: boolean) => Tag} */
function tick(name, text, checked) {
  const box = tag("input", { name, type: "checkbox", checked });
  return tag("label", { class: "row" }, box, text);
}

/**
 * @param {(name: string) => string} field
 * @returns {Support}
 */
export function supportIn(field) {
  return {
    letters: unjudged(field("letters")) ?? "none",
    extra_misses: unjudged(field("extra_misses"), "number") ?? 0,
    most_words: unjudged(field("most_words"), "number") ?? null,
    lower_case: Boolean(field("lower_case")),
    wide: Boolean(field("wide")),
    read_clue: Boolean(field("read_clue")),
  };
}

/**
 * Asks what support one pupil is to have, beyond any list's.
 * @param {string} name
 * @param {Support} support
 * @param {(support: Support) => Promise<unknown>} save
 */
export function askForSupport(name, support, save) {
  askInForm(`Support for ${name}`, [supportFields(support)], "Save", (field) =>
    save(supportIn(field)),
  );
}
