// What the teacher has before them while a class takes a test.

/** @import { Card, ClassResults, TestPrompt } from "./views.js" */

import { wholeSentence } from "./card.js";
import { find } from "./dom.js";
import { draw, tag } from "./draw.js";

/** @type {Record<TestPrompt, string>} */
const HOW = {
  teacher:
    "Read out each number, its word, its sentence, and the word again. Pupils' devices show only the number.",
  spoken:
    "Each pupil's device says the words. One that has no voice tells its pupil to ask you for a word by its number.",
  clue: "Each pupil's device gives the words by their clues.",
};

/** @param {ClassResults} results */
export function drawReadOut({ open, step, prompt, cards, words, pupils }) {
  const isOn = open && step === "test";
  draw(find("section", "testing"), { hidden: !isOn });
  draw(find("p", "how-given"), {}, HOW[prompt]);
  const tried = new Map(words.rows.map(([word, count]) => [word, count]));
  const all = pupils.rows.length;
  const items = (isOn ? cards : []).map((card, place) =>
    item(card, place, all ? `${tried.get(card.word)} of ${all} answered` : ""),
  );
  draw(find("ol", "read-out"), { hidden: !items.length }, items);
}

/**
 * @param {Card} card
 * @param {number} place
 * @param {string} progress
 */
function item(card, place, progress) {
  return tag(
    "li",
    {},
    tag("b", {}, place + 1),
    tag(
      "p",
      { dir: "auto", lang: card.language },
      tag("strong", {}, card.word),
      " ",
      wholeSentence(card),
    ),
    tag("span", { class: "quiet" }, progress),
  );
}
