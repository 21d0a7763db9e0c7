// What the solver found: the letter, the answers, the words and the chart.

/** @import { Child } from "../draw.js" */
/** @import { Findings, Label, Prospect, SolverView, WordChoice } from "../views.js" */

import { column } from "../chart.js";
import { button } from "../dom.js";
import { tag } from "../draw.js";
import { label, labelParts } from "../labels.js";

/** @typedef {(word: number, text: string) => void} Fix */

/**
 * The gist, for under the board, where a phone can see it. The letter and the
 * answer have a line each, so that they are not read as one phrase. A note
 * may be long, so it comes last.
 * @param {Findings} findings
 */
export function glanceAt(findings) {
  const { oversight } = findings;
  const note = oversight && tag("p", { class: "solver-oversight" }, oversight);
  return [gist(findings), note];
}

/** @param {Findings} findings */
function gist({ guess, answers: [best], reason, summary }) {
  if (!guess) return tag("p", {}, reason);
  const letter = tag("b", {}, guess);
  const advice = tag("p", {}, labelParts("solver-try", { letter }));
  if (!best) return [advice, tag("p", { class: "quiet" }, summary)];
  const chance = tag("span", { class: "quiet" }, best.percentage);
  const answer = [tag("bdi", {}, best.text), " ", chance];
  return [advice, tag("p", { class: "solver-likeliest" }, answer)];
}

/** @type {(view: SolverView, fix: Fix) => Child} */
export function findingCards(view, fix) {
  if (!view.findings) return null;
  const { summary, answers, letters, words } = view.findings;
  const ranking = { id: "answers", class: "solver-answers" };
  const byAnswer = [
    summary && tag("p", { id: "summary", class: "quiet" }, summary),
    answers.length > 0 && tag("ol", ranking, answers.map(answerRow)),
  ];
  const groups = words.map((it) => wordGroup(it, view, fix));
  const byWord = [
    tag("p", { class: "quiet" }, label("solver-words-note")),
    tag("div", { id: "words", class: "stack" }, groups),
  ];
  return [
    card("solver-best", advice(view.findings)),
    card("solver-answers", byAnswer),
    words.length > 0 && card("solver-words", byWord),
    letters.length > 0 && card("solver-letters", chart(view.findings)),
  ];
}

/** @type {(title: Label, content: Child) => Child} */
function card(title, content) {
  const heading = tag("h2", {}, label(title));
  return tag("section", { class: "card stack" }, heading, content);
}

/** @param {Findings} findings */
function advice({ guess, reason }) {
  return tag(
    "div",
    { class: "solver-advice" },
    guess && tag("b", { id: "guess", class: "tile letter" }, guess),
    tag("p", { id: "reason" }, reason),
  );
}

/** @param {Prospect} answer */
function answerRow({ text, chance, percentage }) {
  const style = { "--share": `${100 * chance}%` };
  const figure = tag("span", {}, percentage);
  return tag("li", { style }, tag("bdi", {}, text), " ", figure);
}

/** @param {Findings} findings */
function chart({ letters, guess }) {
  const most = Math.max(...letters.map((it) => it.chance));
  const columns = letters.map(({ text, chance, percentage }) => {
    const look = text === guess ? "solver-best" : "";
    return column({
      label: text,
      share: chance / most,
      figure: percentage,
      look,
    });
  });
  return tag("ol", { id: "chances", class: "chart solver-chart" }, columns);
}

/** @type {(choice: WordChoice, view: SolverView, fix: Fix) => Child} */
function wordGroup({ word, pattern, candidates }, view, fix) {
  const name = label("solver-word", { word: word + 1 });
  const isFixed = Boolean(view.fixed[word]);
  const candidate = (/** @type {string} */ text) =>
    button(text, () => fix(word, isFixed ? "" : text), {
      key: text,
      "aria-pressed": String(isFixed),
      dir: "auto",
    });
  const shape = tag("b", { dir: view.right_to_left ? "rtl" : "ltr" }, pattern);
  return tag(
    "div",
    { key: word, class: "solver-word", role: "group", "aria-label": name },
    tag("p", { class: "quiet" }, name, " ", shape),
    tag("div", { class: "row" }, candidates.map(candidate)),
  );
}
