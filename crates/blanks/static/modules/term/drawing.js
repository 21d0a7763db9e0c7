// A term's charts and tables.

/** @import { PupilScore, Score, TermLesson, TermPupil, TermView } from "../views.js" */

import { drawColumns } from "../chart.js";
import { button, make } from "../dom.js";
import { drawTable } from "../table.js";

/**
 * Draws a column for each lesson, on a scale that is always to 100%.
 * @param {HTMLElement} list
 * @param {TermLesson[]} lessons
 * @param {(Score | null)[]} scores
 */
export function drawWeeks(list, lessons, scores) {
  /** @type {(score: Score | null, place: number) => [string, number, string]} */
  const column = (score, place) => {
    const percent = score?.met
      ? Math.round((100 * score.known) / score.met)
      : 0;
    const figure = score?.met ? `${percent}%` : score ? "–" : "Absent";
    return [dayOf(lessons[place]), percent, figure];
  };
  drawColumns(list, scores.map(column), 100);
  scores.forEach((score, place) => {
    list.children[place].classList.toggle("no-score", !score?.met);
  });
}

/** @param {TermLesson} lesson */
export function dayOf({ day }) {
  /** @type {Intl.DateTimeFormatOptions} */
  const form = { day: "numeric", month: "short", timeZone: "UTC" };
  return new Date(day).toLocaleDateString("en-GB", form);
}

/** @param {TermView} term */
export function unknownTable({ unknown }) {
  if (!unknown.length)
    return make("p", {}, "Every word was known when it was last met.");
  const rows = unknown.map(({ word, pupils }) => [
    word,
    String(pupils.length),
    pupils.join(", "),
  ]);
  return drawTable("Words still not known", {
    headings: ["Word", "Pupils", "Who"],
    rows,
  });
}

/**
 * The pupils by the lessons.
 * @param {TermView} term
 * @param {Record<"open" | "revise", (pupil: TermPupil) => () => unknown>} actions
 */
export function pupilsTable({ lessons, pupils }, { open, revise }) {
  const row = (/** @type {TermPupil} */ pupil) => {
    const { name, listed, scores, unknown } = pupil;
    const naming = {
      class: "small",
      "aria-label": `Revise ${unknown.length}: ${name}`,
    };
    const who = make(
      "div",
      {},
      button(name, open(pupil), { class: "small", dir: "auto" }),
      !listed && make("p", { class: "quiet" }, "Not on the register"),
    );
    const revision = unknown.length
      ? button(`Revise ${unknown.length}`, revise(pupil), naming)
      : "";
    return [who, ...scores.map(scoreCell), trend(lessons, scores), revision];
  };
  const headings = [
    "Pupil",
    ...lessons.map(lessonHeading),
    "Term",
    "Not known",
  ];
  return drawTable("Pupils by lessons", { headings, rows: pupils.map(row) });
}

/** @param {TermLesson} lesson */
function lessonHeading(lesson) {
  const title = make("bdi", {}, lesson.title);
  const link = make("a", { href: `/results#${lesson.id}` }, title);
  return make("div", {}, link, make("p", {}, dayOf(lesson)));
}

/** @param {PupilScore | null} score */
function scoreCell(score) {
  if (!score) return make("span", { class: "quiet" }, "Absent");
  const { known, met, support } = score;
  const text = `${met ? `${known}/${met}` : "–"}${support ? "*" : ""}`;
  return make("span", { title: support || null }, text);
}

/**
 * The row's own figures again, as a small chart.
 * @param {TermLesson[]} lessons
 * @param {(Score | null)[]} scores
 */
function trend(lessons, scores) {
  const list = make("ol", { class: "chart trend", "aria-hidden": "true" });
  drawWeeks(list, lessons, scores);
  return list;
}
