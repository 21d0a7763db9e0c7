// The fields with which a teacher says what pupils are to do with a list.

/** @import { Steps, TestPrompt } from "./views.js" */

import { option } from "./dom.js";
import { tag } from "./draw.js";

/** @type {Record<Steps, string>} */
export const STEP_NAMES = {
  all: "All three",
  learn: "Learn",
  practise: "Practise",
  test: "Test",
};

/** @type {Record<Steps, string>} */
const STEP_NOTES = {
  all: "Learn, practise, then test",
  learn: "Look, cover, write, check",
  practise: "A game; missed words return",
  test: "One try at each word",
};

/** @type {Record<TestPrompt, string>} */
const PROMPTS = {
  teacher: "I read them out",
  spoken: "The pupil's device says them",
  clue: "By their clues",
};

/**
 * Describes radio buttons named `step`.
 * @param {Steps[]} steps
 * @param {string} chosen
 */
export function stepChoice(steps, chosen) {
  const choice = (/** @type {Steps} */ value) => {
    const checked = value === chosen;
    return tag(
      "label",
      { class: checked && "picked" },
      tag("input", { type: "radio", name: "step", value, checked }),
      STEP_NAMES[value],
      tag("small", {}, STEP_NOTES[value]),
    );
  };
  const choices = tag("div", { class: "picks" }, steps.map(choice));
  return tag("fieldset", {}, tag("legend", {}, "What pupils do"), choices);
}

/**
 * Describes a menu named `prompt`, for how a test's words are given.
 * @param {TestPrompt[]} prompts
 */
export function promptChoice(prompts) {
  const options = prompts.map((it) => option(PROMPTS[it], it));
  const usual = option("As suits the list", "");
  const select = tag("select", { name: "prompt" }, usual, options);
  return tag("label", {}, "How the test's words are given", select);
}
