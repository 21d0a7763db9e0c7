// The form that holds a list's name and settings.

/** @import { ListView, SavedList } from "./views.js" */

import { offerLanguages } from "./choices.js";
import { find } from "./dom.js";
import { draw } from "./draw.js";
import { fieldsOf, fill, unjudged } from "./page.js";
import { supportFields, supportIn } from "./support.js";

/** @param {Partial<ListView>} list What it lacks stays as a new list has it. */
export function showSettings(list) {
  const { language, rules, teaching } = list;
  setLanguage(language);
  fill(find("form", "settings"), Object.entries(list));
  draw(find("details", "teaching"), { open: Boolean(rules || teaching) });
  draw(find("input", "in-order"), { checked: teaching?.in_order });
  draw(find("input", "spoken"), { checked: teaching?.spoken });
  draw(find("div", "support"), {}, supportFields(teaching?.support));
}

/**
 * Takes what a source says about the list, unless that has been said already.
 * @type {(language?: string | null, file?: string) => void}
 */
export function suggestSettings(language, file = "") {
  find("input", "name").value ||= file.replace(/\.[^.]*$/, "").slice(0, 60);
  if (language && !find("select", "language").value) setLanguage(language);
}

/** @param {string | null} [code] */
function setLanguage(code) {
  const select = find("select", "language");
  offerLanguages(select, ...(code ? [code] : []));
  select.value = code ?? "";
}

/** @returns {Omit<SavedList, "entries">} */
export function chosenSettings() {
  const field = fieldsOf(find("form", "settings"));
  return {
    name: field("name"),
    language: field("language") || null,
    accents: unjudged(field("accents")) ?? "loose",
    figure: unjudged(field("figure")) ?? "balloons",
    misses: unjudged(field("misses"), "number") ?? 0,
    rules: unjudged(field("rules")),
    teaching: {
      in_order: Boolean(field("in_order")),
      spoken: Boolean(field("spoken")),
      support: supportIn(field),
    },
  };
}
