// The player's side of a reverse game: saying where the computer's letter is.

/** @import { GameCommand, ReverseView } from "./views.js" */

import { button } from "./dom.js";
import { tag } from "./draw.js";
import { label } from "./labels.js";
import { fieldsOf } from "./page.js";

/** @typedef {(command: GameCommand) => unknown} Send */

/**
 * Describes the buttons for a reply, and the field for the word that won.
 * @param {ReverseView} reverse
 * @param {number[]} places Those that the player has marked.
 * @param {Send} send
 */
export function replies({ guess, wants_name, can_take_back }, places, send) {
  const reply = button(
    label(places.length ? "there" : "not-there"),
    () => send({ command: "places", places }),
    { class: "primary large" },
  );
  const takeBack = () => send({ command: "take_back" });
  return tag(
    "div",
    { class: "row replies" },
    guess && reply,
    wants_name && namingForm(send),
    can_take_back && button(label("take-back"), takeBack),
  );
}

/** @param {Send} send */
function namingForm(send) {
  const onsubmit = (
    /** @type {Event & { target: HTMLFormElement }} */ event,
  ) => {
    event.preventDefault();
    send({ command: "name", text: fieldsOf(event.target)("word") });
  };
  const field = tag("input", {
    name: "word",
    "aria-label": label("what-was-it"),
    placeholder: label("what-was-it"),
    dir: "auto",
    required: true,
    autocomplete: "off",
  });
  const submit = tag("button", {}, label("tell-me"));
  return tag("form", { class: "answer", onsubmit }, field, submit);
}
