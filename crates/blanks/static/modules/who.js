// Asking whose homework it is.

import { enrol, knownNames, plainName } from "./children.js";
import { button, find } from "./dom.js";
import { draw, tag } from "./draw.js";
import { label } from "./labels.js";

/**
 * Asks who is playing, and gives their name.
 * @param {string} title The homework's.
 * @returns {Promise<string>}
 */
export async function askName(title) {
  const form = find("form", "who");
  const field = find("input", "pupil");
  const names = knownNames();
  /** @type {string} */
  const typed = await new Promise((resolve) => {
    const choices = names.map((name) =>
      button(name, () => resolve(name), { dir: "auto" }),
    );
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (plainName(field.value)) return resolve(field.value);
      draw(find("p", "no-name"), {}, label("name-needed"));
      field.focus();
    };
    draw(find("bdi", "who-title"), {}, title);
    draw(find("div", "known"), { hidden: !names.length }, choices);
    draw(form, { onsubmit, hidden: false });
    if (!names.length) field.focus();
  });
  draw(form, { hidden: true });
  return enrol(typed);
}

/**
 * Asks whether some earlier work is to be carried on. Neither answer is safe
 * to assume, so there is no way round it and neither has the focus.
 * @param {string} question
 * @param {string} yes
 * @param {string} no
 * @returns {Promise<boolean>}
 */
export async function askWhether(question, yes, no) {
  const place = find("section", "whether");
  const answer = await new Promise((resolve) => {
    const answers = tag(
      "div",
      { class: "row" },
      button(yes, () => resolve(true)),
      button(no, () => resolve(false)),
    );
    const heading = tag("h1", { tabindex: -1 }, question);
    draw(place, { hidden: false }, heading, answers);
    place.querySelector("h1")?.focus();
  });
  draw(place, { hidden: true }, null);
  return answer;
}
