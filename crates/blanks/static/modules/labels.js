// The page's own words, in the viewer's language. They come with the page,
// from the catalogue in `blanks-app`.

/** @import { Label } from "./views.js" */

import { find } from "./dom.js";

/** @type {WeakMap<Element, Record<Label, string>>} */
const parsed = new WeakMap();

/** The labels of the page that is showing. */
function labels() {
  const script = find("script", "labels");
  const known = parsed.get(script) ?? JSON.parse(script.text);
  parsed.set(script, known);
  return known;
}

/** Whether this is the one-file page, which has no server behind it. */
export function inOneFile() {
  return "oneFile" in document.documentElement.dataset;
}

/** The viewer's language. */
export function pageLanguage() {
  return document.documentElement.lang;
}

/**
 * A label's text in pieces, with whatever fills its gaps between them. The
 * one-file page prefers the label of the same name after `file-`.
 * @template Filling
 * @param {Label} id
 * @param {Record<string, Filling>} gaps
 */
export function labelParts(id, gaps) {
  /** @type {string} */
  const text = (inOneFile() && labels()[`file-${id}`]) || labels()[id];
  const parts = text.split(/\{\$(\w+)\}/);
  return parts.map((part, place) => (place % 2 ? gaps[part] : part));
}

/**
 * A label's text.
 * @param {Label} id
 * @param {Record<string, string | number>} [gaps]
 */
export function label(id, gaps = {}) {
  const parts = labelParts(id, gaps);
  if (document.dir !== "rtl") return parts.join("");
  // The marks keep a name in another script from reordering the sentence.
  const isolate = (/** @type {string | number} */ part, place = 0) =>
    place % 2 ? `\u2068${part}\u2069` : part;
  return parts.map(isolate).join("");
}

/**
 * A number as the viewer writes it.
 * @param {number} number
 */
export function numeral(number) {
  return number.toLocaleString(pageLanguage(), { numberingSystem: "latn" });
}

/**
 * A date as the viewer writes it.
 * @param {string} day As 2026-03-31.
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function writtenDay(day, parts) {
  // The viewer's own region says whether the day or the month comes first.
  const language = pageLanguage();
  const own = navigator.languages.find((it) => it.split("-")[0] === language);
  return new Date(`${day}T12:00`).toLocaleDateString(own ?? language, {
    ...parts,
    calendar: "gregory",
    numberingSystem: "latn",
  });
}

/**
 * A language's name, in the viewer's.
 * @param {string} code
 */
export function languageName(code) {
  const names = new Intl.DisplayNames(pageLanguage(), { type: "language" });
  return names.of(code) ?? code;
}

/**
 * Gives the page's elements the labels that their attributes name:
 * `data-label` for the text, and `data-aria-label` for that attribute. The
 * one-file page takes an element's text from `data-in-file`, if it has that.
 */
export function labelPage() {
  for (const element of document.querySelectorAll("[data-in-file]")) {
    if (inOneFile())
      element.textContent = element.getAttribute("data-in-file");
  }
  for (const part of ["label", "aria-label"]) {
    for (const element of document.querySelectorAll(`[data-${part}]`)) {
      const id = /** @type {Label} */ (element.getAttribute(`data-${part}`));
      if (part === "label") element.textContent = label(id);
      else element.setAttribute(part, label(id));
    }
  }
}
