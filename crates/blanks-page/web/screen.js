// Putting one of the pages in the document.

/** @import { Label } from "../../blanks/static/modules/views.js" */
/** @import { Visit } from "../../blanks/static/modules/visit.js" */
/** @import { Engine } from "./engine.js" */

import pages from "blanks:pages";
import { make } from "../../blanks/static/modules/dom.js";
import { label } from "../../blanks/static/modules/labels.js";
import { memory } from "../../blanks/static/modules/memory.js";
import { sentence, start } from "../../blanks/static/modules/page.js";
import { Unfetched } from "./engine.js";

/** Only for working out addresses. Nothing is ever asked of it. */
export const ROOT = "https://blanks.invalid";

/**
 * Shows the page at a visit's address and mounts it, unless it is left first.
 * @param {Engine} engine
 * @param {Visit} visit
 */
export async function showPage(engine, visit) {
  const asked = visit.address.pathname.slice(1) || "home";
  const name = Object.hasOwn(pages, asked) ? asked : "missing";
  const { content, mount } = pages[name];
  const askIn = (/** @type {string} */ languages) =>
    engine.ask("POST", `/pages/${name}`, { body: content, languages });
  // A translation may fail to come, but English is in the engine.
  const translated = await askIn(viewersLanguages()).catch((error) => {
    if (!(error instanceof Unfetched)) throw error;
  });
  const html = await (translated ?? (await askIn("en"))).text();
  if (visit.signal.aborted) return;
  become(new DOMParser().parseFromString(html, "text/html"));
  if (!translated) warn("unreachable");
  start(visit, mount);
}

/**
 * Puts a notice at the top of the page, unless it is there.
 * @param {Label} id
 */
export function warn(id) {
  if (document.querySelector(`.warning-${id}`)) return;
  const look = { class: `notice warning-${id}`, role: "alert" };
  document.querySelector(".masthead")?.append(make("p", look, label(id)));
}

/** The viewer's own choice, or else their browser's. */
function viewersLanguages() {
  const { language } = document.documentElement.dataset;
  return language ?? memory.get("language") ?? navigator.languages.join();
}

/** @param {Document} next */
function become(next) {
  document.querySelector("#labels")?.remove();
  document.head.append(...next.querySelectorAll("#labels"));
  document.documentElement.lang = next.documentElement.lang;
  document.dir = next.dir;
  document.title = next.title;
  document.body.replaceWith(next.body);
  scrollTo(0, 0);
}

/**
 * Shows at once the advice that the file begins with, and the cause.
 * @param {unknown} error
 */
export function cannotStart(error) {
  document.documentElement.classList.remove("starting");
  const place = document.querySelector("#cause, #trouble");
  place?.replaceChildren(sentence(error));
}
