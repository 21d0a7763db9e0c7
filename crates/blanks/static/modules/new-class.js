// Starting a class from a list.

/** @import { ListHeading } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { counted, make, option } from "./dom.js";
import { draw, tag } from "./draw.js";
import { askInForm } from "./form-dialog.js";
import { memory } from "./memory.js";
import { fieldsOf, unjudged } from "./page.js";
import { openRoom } from "./rooms.js";
import { promptChoice, stepChoice } from "./step-choice.js";

/**
 * Asks what a class is to do with a saved list, and opens it.
 * @param {Visit} visit
 * @param {string} id
 */
export async function startClass(visit, id) {
  const list = (await visit.api.getLists()).find((it) => it.id === id);
  const isLong = list && list.class_size < list.size;
  const parts = [await classChoices(visit, () => id), isLong && howMany(list)];
  askInForm("Start a class", parts, "Start the class", (field) =>
    openClass(visit, id, field),
  );
}

/** @param {ListHeading} list One that is too long to have whole. */
function howMany({ size, class_size: most, teaching }) {
  const bounds = { min: 1, max: most, value: most, required: true };
  const count = tag("input", { name: "words", type: "number", ...bounds });
  const which = teaching?.in_order
    ? "They will be the first ones."
    : "They will be drawn at random.";
  const limit = `This list has ${counted(size, "entry", "entries")}, and a class can have ${most}. ${which}`;
  return [
    tag("p", {}, limit),
    tag("label", {}, "Words for this class", count),
  ];
}

/**
 * A form's fields for a class. Each is there only while it has a meaning.
 * @param {Visit} visit
 * @param {() => string} list Gives the list that is chosen now.
 */
export async function classChoices(visit, list) {
  const register = await registerChoice(visit);
  const place = make("div", { class: "stack", onchange: () => redraw() });
  const redraw = () => {
    const form = place.closest("form");
    const step = (form && fieldsOf(form)("step")) || "practise";
    draw(
      place,
      {},
      stepChoice(["learn", "practise", "test"], step),
      step === "learn" && togetherNote(visit, list),
      step === "test" && promptChoice(["teacher", "spoken", "clue"]),
      register,
      Boolean(register?.querySelector("select")?.value) && revisionChoice(),
    );
  };
  redraw();
  return place;
}

/** @type {(visit: Visit, list: () => string) => ReturnType<typeof tag>} */
function togetherNote(visit, list) {
  const onclick = () => visit.go(`/cards#${list()}`);
  const look = { type: "button", class: "small", onclick };
  return tag(
    "p",
    { class: "row" },
    tag("span", { class: "quiet" }, "Or all together, with no tablets:"),
    tag("button", look, "Learn on the projector"),
  );
}

function revisionChoice() {
  return tag(
    "label",
    { class: "row tick" },
    tag("input", { type: "checkbox", name: "revise" }),
    "Add a few words still not known from earlier weeks",
  );
}

/**
 * Opens a class with a form's `words` and the fields of `classChoices`.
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
    step: unjudged(field("step")),
    prompt: unjudged(field("prompt")),
    revise: Boolean(field("revise")),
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
