// Where a misspelling differs from its word.

/** @import { Child } from "./draw.js" */
/** @import { Difference, Label, Stretch } from "./views.js" */

import { tag } from "./draw.js";
import { label } from "./labels.js";
import { keyName } from "./spelling-keys.js";

/**
 * Describes the try above the word. What should go is struck out, and what was
 * lacking is underlined.
 * @param {Difference} difference
 * @param {string | null} [language]
 */
export function misspelling(difference, language) {
  /** @type {(name: Label, stretches: Stretch[], mark: string) => Child} */
  const line = (name, stretches, mark) => {
    const parts = stretches.map(({ text, differs }) =>
      differs ? tag(mark, {}, text) : text,
    );
    const text = { lang: language, translate: "no" };
    return [
      tag("span", { class: "quiet" }, label(name)),
      tag("span", { class: name }, tag("bdi", text, parts)),
    ];
  };
  return tag(
    "div",
    { class: "difference" },
    tag(
      "p",
      { "aria-hidden": "true" },
      line("you-wrote", difference.typed, "s"),
      line("word-is", difference.answer, "mark"),
    ),
    tag("span", { class: "unseen" }, spokenDifference(difference)),
  );
}

/**
 * The same letter by letter, since a misspelling often sounds just like its
 * word.
 * @param {Difference} difference
 */
export function spokenDifference({ typed, answer }) {
  const word = answer.map((it) => it.text).join("");
  const [lacking, extra] = [answer, typed].map((stretches) =>
    spelt(stretches.filter((it) => it.differs)),
  );
  const sentences = [
    `${label("you-wrote")} ${spelt(typed)}.`,
    `${label("word-is")} ${word}: ${spelt(answer)}.`,
    lacking && label("letters-lacking", { letters: lacking }),
    extra && label("letters-extra", { letters: extra }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {Stretch[]} stretches */
function spelt(stretches) {
  const letters = stretches.flatMap((it) => it.text.match(/.\p{M}*/gu) ?? []);
  return letters.map(keyName).join(", ");
}
