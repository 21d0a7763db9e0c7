// The choices that several forms offer.

/** @import { Figure, ListHeading, PackKind } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { make, option } from "./dom.js";
import { draw, tag } from "./draw.js";
import { decorate } from "./figure.js";
import { label, languageName } from "./labels.js";
import { fill } from "./page.js";

/** @type {Figure[]} */
const FIGURES = ["balloons", "snowman", "flower", "gallows"];

const LANGUAGES = `af ar bg bn ca cs cy da de el en eo es et eu fa fi fr ga gd
  he hi hr hu hy id is it ja ka ko la lt lv mi ms nb nl pl pt ro ru sk sl sq sr
  sv sw ta th tr uk ur vi`.split(/\s+/);

/**
 * Offers the figures, as radio buttons named `figure`.
 * @param {Visit} visit
 * @param {HTMLFieldSetElement} fieldset
 */
export function offerFigures(visit, fieldset) {
  const choice = (/** @type {Figure} */ value) => {
    const checked = value === FIGURES[0];
    const drawing = `${value}/1/${value === "gallows" ? 1 : 0}`;
    const radio = tag("input", {
      type: "radio",
      name: "figure",
      value,
      checked,
    });
    const picture = decorate(visit, make("span"), drawing);
    return tag("label", {}, radio, picture, label(`figure-${value}`));
  };
  fieldset.append(make("div", { class: "figures" }, FIGURES.map(choice)));
}

/**
 * Offers the common languages by name, and any `others` too.
 * @param {HTMLSelectElement} select
 * @param {string[]} others
 */
export function offerLanguages(select, ...others) {
  const options = [...new Set([...LANGUAGES, ...others])]
    .map((code) => ({ code, name: languageName(code) }))
    .sort((one, other) => one.name.localeCompare(other.name))
    .map(({ code, name }) => option(name, code));
  draw(select, {}, option(label("language-not-set"), ""), options);
}

/**
 * Offers the packs and, to the host, the saved lists before them.
 * @param {Visit} visit
 * @param {HTMLSelectElement} select
 */
export async function offerLists({ api }, select) {
  const home = await api.getHome();
  const saved = home.host ? await api.getLists() : [];
  const packs = (/** @type {PackKind[]} */ ...kinds) =>
    home.packs
      .filter((pack) => kinds.includes(pack.kind))
      .map((pack) => option(pack.title, pack.name));
  const groups = {
    [label("group-saved")]: saved.map((list) => option(list.name, list.id)),
    [label("group-words")]: packs("words", "phrases", "dictionary"),
    [label("group-themes")]: packs("theme"),
    [label("group-pictures")]: packs("pictures"),
  };
  const filled = Object.entries(groups)
    .filter(([, options]) => options.length)
    .map(([label, options]) =>
      tag("optgroup", { key: label, label }, options),
    );
  draw(select, {}, filled);
  return { home, saved };
}

/**
 * Keeps a form's misses and figure to those of the saved list that it names.
 * @param {HTMLFormElement} form
 * @param {HTMLSelectElement} select
 * @param {ListHeading[]} saved
 */
export function followList(form, select, saved) {
  const follow = () => {
    const list = saved.find((it) => it.id === select.value);
    if (!list) return;
    fill(form, Object.entries({ misses: list.misses, figure: list.figure }));
    const inOrder = form.elements.namedItem("in_order");
    if (inOrder instanceof HTMLInputElement)
      inOrder.checked = list.teaching?.in_order ?? false;
  };
  select.addEventListener("change", follow);
  follow();
}
