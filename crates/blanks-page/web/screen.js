// Putting one of the pages in the document.

/** @import { Engine } from "./engine.js" */

import pages from "blanks:pages";

/**
 * Makes a page ready, and gives the way to show it and run its script.
 * @param {Engine} engine
 * @param {string} name
 */
export async function preparePage(engine, name) {
  const page = pages.get(name);
  if (!page) throw new Error(`There is no page called ${name}.`);
  const reply = await engine.ask("POST", `/pages/${name}`, page.content);
  const next = new DOMParser().parseFromString(
    await reply.text(),
    "text/html",
  );
  return (/** @type {object} */ standIns) => {
    document.querySelector("#labels")?.remove();
    document.head.append(...next.querySelectorAll("#labels"));
    document.documentElement.lang = next.documentElement.lang;
    document.dir = next.dir;
    document.title = next.title;
    document.body.replaceWith(next.body);
    scrollTo(0, 0);
    page.run(standIns);
  };
}

/**
 * Shows at once the advice that the file begins with, and the cause.
 * @param {unknown} error
 */
export function cannotStart(error) {
  document.documentElement.classList.remove("starting");
  const place = document.querySelector("#cause, #trouble");
  place?.replaceChildren(String(error));
}
