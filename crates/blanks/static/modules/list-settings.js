// The form that holds a list's name and settings.

/** @import { ListView, SavedList } from "./views.js" */

import { offerLanguages } from "./choices.js";
import { find, option } from "./dom.js";
import { draw } from "./draw.js";
import { fieldsOf, fill, unjudged } from "./page.js";
import { supportFields, supportIn } from "./support.js";

/** What each choice of accents means in each game. */
const ACCENTS = {
  hangman: { loose: "E also finds É", strict: "É is a guess of its own" },
  spelling: { loose: "E will do for É", strict: "Accents count" },
};

/** @param {Partial<ListView>} list What it lacks stays as a new list has it. */
export function showSettings(list) {
  const { language, rules, teaching } = list;
  setLanguage(language);
  drawGame(rules === "spelling");
  fill(find("form", "settings"), Object.entries(list));
  draw(find("details", "teaching"), { open: Boolean(rules || teaching) });
  draw(find("input", "in-order"), { checked: teaching?.in_order });
  draw(find("input", "capitals"), { checked: teaching?.capitals });
  draw(find("input", "spoken"), { checked: teaching?.spoken });
  draw(find("div", "support"), {}, supportFields(teaching?.support));
}

/**
 * Has accents count once Spell it is chosen. Leaving it puts them back, unless
 * the teacher has chosen them since.
 */
export function followGame() {
  const accents = find("select", "accents");
  const rules = find("select", "rules");
  /** @type {string | null} */
  let before = null;
  accents.oninput = () => {
    before = null;
  };
  rules.oninput = () => {
    const isSpelt = rules.value === "spelling";
    if (isSpelt) before = accents.value;
    accents.value = isSpelt ? "strict" : (before ?? accents.value);
    drawGame(isSpelt);
    if (isSpelt) find("details", "teaching").open = true;
  };
}

/** @param {boolean} isSpelt */
function drawGame(isSpelt) {
  const meanings = Object.entries(ACCENTS[isSpelt ? "spelling" : "hangman"]);
  const options = meanings.map(([value, text]) => option(text, value));
  draw(find("select", "accents"), {}, options);
  draw(find("div", "spelling-only"), { hidden: !isSpelt });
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
      capitals: field("rules") === "spelling" && Boolean(field("capitals")),
      support: supportIn(field),
    },
  };
}
