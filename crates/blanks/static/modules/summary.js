// The summary of homework that a child hands in.

/** @import { Child } from "./draw.js" */
/** @import { HomeworkView } from "./views.js" */

import { find } from "./dom.js";
import { draw, tag } from "./draw.js";
import { label, pageLanguage } from "./labels.js";
import { copyText } from "./page.js";

/**
 * @param {string} name
 * @param {HomeworkView[]} attempts Every one, the latest last.
 */
export function drawSummary(name, attempts) {
  const { title, finished } = attempts[attempts.length - 1];
  const rows = attempts.flatMap(({ day, report }, place) => {
    const number =
      attempts.length > 1 && label("attempt", { number: place + 1 });
    const heading = [number, day && written(day)].filter(Boolean).join(" · ");
    return [row(heading, "attempt"), ...report.map((it) => row(it))];
  });
  const report = draw(find("div", "report"), {}, row(title), row(name), rows);
  const copy = find("button", "copy");
  draw(copy, { onclick: () => copyText(report, copy) }, label("copy-summary"));
  draw(find("button", "print"), { onclick: () => print() });
  draw(find("details", "hand-in"), { hidden: false });
  if (finished) find("details", "hand-in").open = true;
}

export function showSummary() {
  find("details", "hand-in").open = true;
  find("details", "hand-in").scrollIntoView();
  find("button", "copy").focus();
}

/** @type {(text: string, look?: string) => Child} */
function row(text, look) {
  return text ? tag("div", { dir: "auto", class: look }, text) : null;
}

/** @param {string} day As 2026-03-31. */
function written(day) {
  // The viewer's own region says whether the day or the month comes first.
  const language = pageLanguage();
  const own = navigator.languages.find((it) => it.split("-")[0] === language);
  return new Date(`${day}T12:00`).toLocaleDateString(own ?? language, {
    dateStyle: "long",
    calendar: "gregory",
    numberingSystem: "latn",
  });
}
