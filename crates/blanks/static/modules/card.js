// A word to be learnt, in its sentence: for one pupil, or on the projector.

/** @import { Child } from "./draw.js" */
/** @import { Card } from "./views.js" */

import { tag } from "./draw.js";
import { label } from "./labels.js";

/**
 * Describes a card. Once covered, it holds neither the word nor its length.
 * @param {Card} card
 * @param {boolean} isCovered
 * @param {Child} [onCover] What the cover bears, in place of a question mark.
 */
export function wordCard(card, isCovered, onCover) {
  const { word, language, around } = card;
  const text = { dir: "auto", lang: language, translate: "no" };
  const style = { "--letters": [...word].length };
  const face = isCovered
    ? tag("div", { class: "card-cover" }, onCover ?? hidden("?"))
    : tag("p", { ...text, class: "card-word", style }, word);
  const fillings = fillingsOf(card).map((it) =>
    isCovered
      ? tag("span", { class: "gap" }, hidden("\u00a0"))
      : tag("mark", {}, it),
  );
  const parts = around.flatMap((part, place) => [part, fillings[place]]);
  return tag(
    "div",
    { class: "word-card" },
    face,
    around.length > 0 && tag("p", { ...text, class: "card-sentence" }, parts),
  );
}

/** @param {Card} card Gives its sentence with no gap in it, to be spoken. */
export function wholeSentence(card) {
  const fillings = [...fillingsOf(card), ""];
  return card.around.map((part, place) => part + fillings[place]).join("");
}

/** @param {string} text Stands for a covered word. */
function hidden(text) {
  return tag("span", { role: "img", "aria-label": label("covered") }, text);
}

/**
 * What goes in each gap: the word as the sentence has it, which may be with a
 * capital, or else as the list has it.
 * @param {Card} card
 */
function fillingsOf({ word, sentence, around }) {
  const parts = around.map((it) => it.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const found = new RegExp(`^${parts.join("(.+?)")}$`).exec(sentence ?? "");
  return around.slice(1).map((_, place) => {
    const written = found?.[place + 1] ?? "";
    return /\p{L}/u.test(written) ? written : word;
  });
}
