// The choice of the page's language: the viewer's own, or their room's.

/** @import { Visit } from "./visit.js" */

import { find } from "./dom.js";
import { tag } from "./draw.js";
import { inOneFile, pageLanguage } from "./labels.js";
import { memory } from "./memory.js";

const A_YEAR = 365 * 24 * 60 * 60;

/**
 * Lets the viewer choose a language, for this page and those after it.
 * @param {Visit} visit
 */
export function offerLanguage(visit) {
  const choice = find("select", "page-language");
  choice.addEventListener("change", () => {
    const code = choice.value;
    if (inOneFile()) {
      // The attribute serves a browser that keeps nothing.
      document.documentElement.dataset.language = code;
      memory.set("language", code);
    } else {
      // biome-ignore lint/suspicious/noDocumentCookie: its successor needs HTTPS
      document.cookie = `blanks-language=${code}; Path=/; Max-Age=${A_YEAR}; SameSite=Lax`;
    }
    reloadIn(visit, null);
  });
}

/** Describes an option for each language. */
export function languageOptions() {
  return [...find("select", "page-language").options].map(({ text, value }) =>
    tag("option", { value, lang: value }, text),
  );
}

/**
 * Keeps the page in the language that its room's host has fixed, if any.
 * @param {Visit} visit
 * @param {string | null} fixed
 */
export function followRoom(visit, fixed) {
  const choice = find("select", "page-language");
  if (choice.closest("[hidden]")) return;
  choice.disabled = fixed !== null;
  const asked = visit.address.searchParams.get("lang");
  if (fixed !== asked && fixed !== pageLanguage()) reloadIn(visit, fixed);
}

/**
 * @param {Visit} visit
 * @param {string | null} code With none, it is the viewer's own.
 */
function reloadIn(visit, code) {
  const address = new URL(visit.address);
  if (code) address.searchParams.set("lang", code);
  else address.searchParams.delete("lang");
  visit.rename(address.href);
  visit.reload();
}
