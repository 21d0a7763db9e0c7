// What a pupil is told when a step is over, and a test's marked words.

/** @import { Child } from "./draw.js" */
/** @import { Lesson } from "./lesson.js" */
/** @import { Label, MarkedWord } from "./views.js" */

import { misspelling } from "./difference.js";
import { find } from "./dom.js";
import { draw, tag } from "./draw.js";
import { label } from "./labels.js";
import { star } from "./stars.js";

/**
 * A heading and a sentence, or nothing while the step goes on.
 * @param {Lesson} lesson
 */
export function endOf({ step, finished, onward, game, marked, summary }) {
  /** @type {(heading: Label, sentence?: string) => string[]} */
  const said = (heading, sentence = summary) => [label(heading), sentence];
  if (game && !finished) return [];
  if (onward === step) return said("more-words", "");
  if (step !== "test") return said(finished ? "well-done" : "class-ended");
  return said(finished && !marked.length ? "wait-for-teacher" : "test-over");
}

/**
 * @param {Lesson} lesson
 * @param {Child} way What leads on from here.
 * @param {Child} [note]
 */
export function drawEnd(lesson, way, note) {
  const [heading, sentence] = endOf(lesson);
  const banner = find("section", "finish");
  // The keys may have had the page scrolled past it.
  if (heading && banner.hidden) queueMicrotask(() => scrollTo(0, 0));
  const words = tag(
    "div",
    {},
    tag("h2", {}, heading),
    tag("p", {}, sentence),
    note && tag("p", { class: "quiet" }, note),
  );
  draw(banner, { hidden: !heading }, heading && [words, way]);
  draw(
    find("section", "marked"),
    { hidden: !lesson.marked.length },
    tag("h2", {}, label("your-words")),
    tag("ul", {}, lesson.marked.map(markedWord)),
  );
}

/** @param {MarkedWord} marked */
function markedWord({ word, is_right, difference }) {
  if (difference) return tag("li", {}, misspelling(difference));
  const mark = label(is_right ? "spelt-right" : "skipped");
  return tag(
    "li",
    { class: is_right && "right" },
    tag("span", { class: "quiet" }, is_right && star(), mark),
    " ",
    tag("bdi", { translate: "no" }, word),
  );
}
