// Starting a class from a saved list.

/** @import { ListHeading } from "./views.js" */

import { getRegisters } from "./api.js";
import { counted, make } from "./dom.js";
import { askInForm } from "./form-dialog.js";
import { memory } from "./memory.js";
import { unjudged } from "./page.js";
import { openRoom } from "./rooms.js";

/**
 * Opens a class at once, unless there is a register to pick, or the list is
 * too long to have whole.
 * @param {ListHeading} list
 */
export async function startClass({ id, size, class_size: most, teaching }) {
  const register = await registerChoice();
  if (most === size && !register) return openRoom({ kind: "class", list: id });
  const bounds = { min: 1, max: most, value: most, required: true };
  const count = make("input", { name: "words", type: "number", ...bounds });
  const which = teaching?.in_order
    ? "They will be the first ones."
    : "They will be drawn at random.";
  const limit = `This list has ${counted(size, "entry", "entries")}, and a class can have ${most}. ${which}`;
  const long = [
    make("p", {}, limit),
    make("label", {}, "Words for this class", count),
  ];
  const parts = [register, ...(most < size ? long : [])];
  const title = register ? "Start a class" : "A long list";
  askInForm(title, parts, "Start the class", (field) => openClass(id, field));
}

/**
 * Opens a class with a form's `words` and `register`.
 * @param {string} list
 * @param {(name: string) => string} field
 */
export function openClass(list, field) {
  memory.set("register", field("register"));
  return openRoom({
    kind: "class",
    list,
    words: unjudged(field("words"), "number"),
    register: unjudged(field("register")),
  });
}

/**
 * A field named `register`, if there are any registers.
 * @param {string | null} [chosen] By default, the one that was picked last.
 */
export async function registerChoice(chosen = memory.get("register")) {
  const options = (await getRegisters()).map(
    ({ id, name }) => new Option(name, id, id === chosen, id === chosen),
  );
  if (!options.length) return null;
  const none = new Option("No register", "", chosen === "", chosen === "");
  const select = make("select", { name: "register" }, ...options, none);
  return make("label", {}, "Register", select);
}
