// A term's charts and tables.

/** @import { PupilScore, Score, TermLesson, TermPupil, TermView } from "../views.js" */
/** @import { Visit } from "../visit.js" */

import { column } from "../chart.js";
import { button } from "../dom.js";
import { tag } from "../draw.js";
import { addressOf } from "../hand-in/work.js";
import { table } from "../table.js";

/**
 * Describes a column for each lesson, on a scale that is always to 100%.
 * @param {TermLesson[]} lessons
 * @param {(Score | null)[]} scores
 */
export function weeks(lessons, scores) {
  return scores.map((score, place) => {
    const label = dayOf(lessons[place]);
    if (!score?.met) {
      const figure = score ? "–" : lacking(lessons[place]);
      return column({ label, share: 0, figure, look: "no-score" });
    }
    const percent = Math.round((100 * score.known) / score.met);
    return column({ label, share: percent / 100, figure: `${percent}%` });
  });
}

/** @param {TermLesson} lesson Gives the word for having no result in it. */
function lacking({ outside }) {
  return outside?.from === "home" ? "Not in" : "Absent";
}

/** @param {{ day: string }} dated */
export function dayOf({ day }) {
  /** @type {Intl.DateTimeFormatOptions} */
  const form = { day: "numeric", month: "short", timeZone: "UTC" };
  return new Date(day).toLocaleDateString("en-GB", form);
}

/** @param {TermView} term */
export function unknownTable({ unknown }) {
  if (!unknown.length)
    return tag("p", {}, "Every word was known when it was last met.");
  const rows = unknown.map(({ word, pupils }) => [
    word,
    String(pupils.length),
    pupils.join(", "),
  ]);
  return table("Words still not known", {
    headings: ["Word", "Pupils", "Who"],
    rows,
  });
}

/**
 * The pupils by the lessons. The latest comes first, so that it is in sight
 * however long the term grows.
 * @param {Visit} visit
 * @param {TermView} term
 * @param {Record<"open" | "revise", (pupil: TermPupil) => () => unknown>} actions
 */
export function pupilsTable(visit, { lessons, pupils }, { open, revise }) {
  const row = (/** @type {TermPupil} */ pupil) => {
    const { name, listed, described, scores, unknown } = pupil;
    const naming = {
      class: "small",
      "aria-label": `Revise ${unknown.length}: ${name}`,
    };
    const who = tag(
      "div",
      {},
      button(name, open(pupil), { class: "small", dir: "auto" }),
      !listed && tag("p", { class: "quiet" }, "Not on the register"),
      described && tag("p", { class: "quiet" }, `Support: ${described}`),
    );
    const revision = unknown.length
      ? button(`Revise ${unknown.length}`, revise(pupil), naming)
      : "";
    const latestFirst = scores
      .map((score, place) => scoreCell(score, lessons[place]))
      .reverse();
    return [who, revision, trend(lessons, scores), ...latestFirst];
  };
  const dated = lessons.map((lesson) => lessonHeading(visit, lesson));
  return table("Pupils by lessons", {
    headings: ["Pupil", "Not known", "Term", ...dated.reverse()],
    rows: pupils.map(row),
    keys: pupils.map((pupil) => pupil.id),
  });
}

/**
 * @param {Visit} visit
 * @param {TermLesson} lesson
 */
function lessonHeading(visit, lesson) {
  const { id, title, outside: of } = lesson;
  const href = visit.link(`/results#${id}`);
  const link = tag("a", { href }, tag("bdi", {}, title));
  const entering = of && {
    href: visit.link(addressOf({ register: visit.subject, of })),
    "aria-label": `Enter results: ${title}`,
  };
  const enter = entering && tag("a", entering, "Enter results");
  return tag("div", {}, link, tag("p", {}, dayOf(lesson)), enter);
}

/**
 * @param {PupilScore | null} score
 * @param {TermLesson} lesson
 */
function scoreCell(score, lesson) {
  if (!score) return tag("span", { class: "quiet" }, lacking(lesson));
  const { known, met, support } = score;
  const text = `${met ? `${known}/${met}` : "–"}${support ? "*" : ""}`;
  return tag("span", { title: support || null }, text);
}

/**
 * The row's own figures again, as a small chart.
 * @param {TermLesson[]} lessons
 * @param {(Score | null)[]} scores
 */
function trend(lessons, scores) {
  const look = { class: "chart trend", "aria-hidden": "true" };
  return tag("ol", look, weeks(lessons, scores));
}
