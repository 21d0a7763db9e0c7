// The choice of the page's language: the viewer's own, or their room's.

import { find } from "./dom.js";
import { isOneFile, language } from "./labels.js";
import { memory } from "./memory.js";

const A_YEAR = 365 * 24 * 60 * 60;

const choice = find("select", "page-language");

/** Lets the viewer choose a language, for this page and those after it. */
export function offerLanguage() {
  choice.addEventListener("change", () => {
    const code = choice.value;
    if (isOneFile) {
      // The attribute serves a browser that keeps nothing.
      document.documentElement.dataset.language = code;
      memory.set("language", code);
    } else {
      // biome-ignore lint/suspicious/noDocumentCookie: its successor needs HTTPS
      document.cookie = `blanks-language=${code}; Path=/; Max-Age=${A_YEAR}; SameSite=Lax`;
    }
    reloadIn(null);
  });
}

/** An option for each language. */
export function languageOptions() {
  return [...choice.options].map(({ text, value }) => {
    const option = new Option(text, value);
    option.lang = value;
    return option;
  });
}

/**
 * Keeps the page in the language that its room's host has fixed, if any.
 * @param {string | null} fixed
 */
export function followRoom(fixed) {
  if (choice.closest("[hidden]")) return;
  choice.disabled = fixed !== null;
  const asked = new URLSearchParams(location.search).get("lang");
  if (fixed !== asked && fixed !== language) reloadIn(fixed);
}

/** @param {string | null} code With none, it is the viewer's own. */
function reloadIn(code) {
  const address = new URL(location.href);
  if (code) address.searchParams.set("lang", code);
  else address.searchParams.delete("lang");
  history.replaceState(history.state, "", address.href);
  location.reload();
}
