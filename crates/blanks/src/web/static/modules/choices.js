// The choices that several forms offer.

/** @import { Home, ListHeading } from "./views.js" */

import { make } from "./dom.js";
import { ask } from "./transport.js";

const FIGURES = [
  ["balloons", "Balloons"],
  ["snowman", "Snowman"],
  ["flower", "Flower"],
  ["gallows", "Scarecrow"],
];

const LANGUAGES = `af ar bg bn ca cs cy da de el en eo es et eu fa fi fr ga gd
  he hi hr hu hy id is it ja ka ko la lt lv mi ms nb nl pl pt ro ru sk sl sq sr
  sv sw ta th tr uk ur vi`.split(/\s+/);

/**
 * Offers the figures, as radio buttons named `figure`.
 * @param {HTMLFieldSetElement} fieldset
 */
export function offerFigures(fieldset) {
  const choice = (/** @type {string[]} */ [value, label]) => {
    const checked = value === FIGURES[0][0];
    const src = `/figures/${value}/1/${value === "gallows" ? 1 : 0}`;
    const radio = make("input", {
      type: "radio",
      name: "figure",
      value,
      checked,
    });
    return make("label", {}, radio, make("img", { src, alt: "" }), label);
  };
  fieldset.append(make("div", { class: "figures" }, ...FIGURES.map(choice)));
}

/**
 * Offers the common languages by name, and any `others` too.
 * @param {HTMLSelectElement} select
 * @param {string[]} others
 */
export function offerLanguages(select, ...others) {
  const names = new Intl.DisplayNames("en-GB", { type: "language" });
  const options = [...new Set([...LANGUAGES, ...others])]
    .map((code) => new Option(names.of(code), code))
    .sort((one, other) => one.text.localeCompare(other.text));
  select.replaceChildren(new Option("Not set", ""), ...options);
}

/**
 * Offers the packs and, to the host, the saved lists before them.
 * @param {HTMLSelectElement} select
 */
export async function offerLists(select) {
  /** @type {Home} */
  const home = await ask("GET", "home");
  /** @type {ListHeading[]} */
  const saved = home.host ? await ask("GET", "lists") : [];
  const packs = (/** @type {string[]} */ ...kinds) =>
    home.packs
      .filter((pack) => kinds.includes(pack.kind))
      .map((pack) => new Option(pack.title, pack.name));
  const groups = {
    "Your lists": saved.map((list) => new Option(list.name, list.id)),
    "Words and phrases": packs("words", "phrases", "dictionary"),
    Themes: packs("theme"),
    Pictures: packs("pictures"),
  };
  for (const [label, options] of Object.entries(groups)) {
    if (options.length) select.append(make("optgroup", { label }, ...options));
  }
  return { home, saved };
}
