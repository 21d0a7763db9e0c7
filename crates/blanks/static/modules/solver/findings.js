// What the solver found: the letter, the answers, the words and the chart.

/** @import { Findings, Prospect, WordChoice } from "../views.js" */

import { drawColumns } from "../chart.js";
import { button, find, make, showText } from "../dom.js";
import { label, labelParts } from "../labels.js";

/** @typedef {(word: number, text: string) => void} Fix */

/**
 * The gist, for the line under the board, where a phone can see it.
 * @param {Findings} findings
 */
export function glanceAt({ guess, answers: [best], reason, summary }) {
  if (!guess) return [reason];
  const letter = make("b", {}, guess);
  const advice = make("span", {}, ...labelParts("solver-try", { letter }));
  if (!best) return [advice, " ", make("span", { class: "quiet" }, summary)];
  const chance = make("span", { class: "quiet" }, best.percentage);
  return [advice, " ", make("bdi", {}, best.text), " ", chance];
}

/**
 * @param {Findings} findings
 * @param {string[]} fixed
 * @param {Fix} fix
 */
export function drawFindings(findings, fixed, fix) {
  const { guess, reason, summary, answers, letters, words } = findings;
  showText(find("b", "guess"), guess);
  showText(find("p", "reason"), reason);
  showText(find("p", "summary"), summary);
  find("ol", "answers").replaceChildren(...answers.map(answerRow));
  find("ol", "answers").hidden = !answers.length;
  find("section", "by-word").hidden = !words.length;
  drawWords(words, fixed, fix);
  find("section", "by-letter").hidden = !letters.length;
  drawLetters(letters, guess);
}

/** @param {Prospect} answer */
function answerRow({ text, chance, percentage }) {
  const figure = make("span", {}, percentage);
  const row = make("li", {}, make("bdi", {}, text), " ", figure);
  row.style.setProperty("--share", `${100 * chance}%`);
  return row;
}

/**
 * @param {Prospect[]} letters
 * @param {string | null} guess
 */
function drawLetters(letters, guess) {
  const chart = find("ol", "chances");
  drawColumns(
    chart,
    letters.map((it) => [it.text, it.chance, it.percentage]),
  );
  const best = letters.findIndex((it) => it.text === guess);
  chart.children[best]?.classList.add("solver-best");
}

/**
 * Draws each word's candidates, and keeps the focus in the word that had it.
 * @param {WordChoice[]} words
 * @param {string[]} fixed
 * @param {Fix} fix
 */
function drawWords(words, fixed, fix) {
  const place = find("div", "words");
  const focused = document.activeElement;
  const word = focused?.closest("[data-word]")?.getAttribute("data-word");
  const groups = words.map((it) =>
    wordGroup(it, Boolean(fixed[it.word]), fix),
  );
  place.replaceChildren(...groups);
  const now = place.querySelector(`[data-word="${word}"]`);
  const buttons = [...(now?.querySelectorAll("button") ?? [])];
  const same = buttons.find((it) => it.textContent === focused?.textContent);
  (same ?? buttons[0])?.focus({ preventScroll: true });
}

/**
 * @param {WordChoice} choice
 * @param {boolean} isFixed
 * @param {Fix} fix
 */
function wordGroup({ word, pattern, candidates }, isFixed, fix) {
  const name = label("solver-word", { word: word + 1 });
  const candidate = (/** @type {string} */ text) =>
    button(text, () => fix(word, isFixed ? "" : text), {
      "aria-pressed": String(isFixed),
      dir: "auto",
    });
  const heading = make("p", { class: "quiet" }, name, " ");
  heading.append(make("b", { dir: find("div", "tiles").dir }, pattern));
  const about = { role: "group", "aria-label": name, "data-word": word };
  return make(
    "div",
    { class: "solver-word", ...about },
    heading,
    make("div", { class: "row" }, ...candidates.map(candidate)),
  );
}
