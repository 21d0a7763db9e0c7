// Starting a class from a saved list.

/** @import { ListHeading } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { counted, make, option } from "./dom.js";
import { tag } from "./draw.js";
import { askInForm } from "./form-dialog.js";
import { memory } from "./memory.js";
import { unjudged } from "./page.js";
import { openRoom } from "./rooms.js";

/**
 * Opens a class at once, unless there is a register to pick, or the list is
 * too long to have whole.
 * @param {Visit} visit
 * @param {ListHeading} list
 */
export async function startClass(visit, list) {
  const { id, size, class_size: most, teaching } = list;
  const register = await registerChoice(visit);
  if (most === size && !register)
    return openRoom(visit, { kind: "class", list: id });
  const bounds = { min: 1, max: most, value: most, required: true };
  const count = tag("input", { name: "words", type: "number", ...bounds });
  const which = teaching?.in_order
    ? "They will be the first ones."
    : "They will be drawn at random.";
  const limit = `This list has ${counted(size, "entry", "entries")}, and a class can have ${most}. ${which}`;
  const long = [
    tag("p", {}, limit),
    tag("label", {}, "Words for this class", count),
  ];
  const parts = [register, most < size && long];
  const title = register ? "Start a class" : "A long list";
  askInForm(title, parts, "Start the class", (field) =>
    openClass(visit, id, field),
  );
}

/**
 * Opens a class with a form's `words` and `register`.
 * @param {Visit} visit
 * @param {string} list
 * @param {(name: string) => string} field
 */
export function openClass(visit, list, field) {
  memory.set("register", field("register"));
  return openRoom(visit, {
    kind: "class",
    list,
    words: unjudged(field("words"), "number"),
    register: unjudged(field("register")),
  });
}

/**
 * A field named `register`, if there are any registers.
 * @param {Visit} visit
 * @param {string | null} [chosen] By default, the one that was picked last.
 */
export async function registerChoice(visit, chosen = memory.get("register")) {
  const registers = await visit.api.getRegisters();
  if (!registers.length) return null;
  const choices = [...registers, { id: "", name: "No register" }];
  const value = choices.find((it) => it.id === chosen)?.id;
  const options = choices.map(({ id, name }) => option(name, id));
  const select = tag("select", { name: "register", value }, options);
  return make("label", {}, "Register", select);
}
