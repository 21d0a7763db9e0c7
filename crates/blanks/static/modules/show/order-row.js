// One part of the set-up's running order: its board, its fields and its tools.

/** @import { Attributes, FieldEvent, Tag } from "../draw.js" */
/** @import { Placed, PlannedPart, Slot } from "../views.js" */
/** @import { RunningOrder } from "./running-order.js" */

import { button, option } from "../dom.js";
import { tag } from "../draw.js";
import { wall } from "./wall.js";

/**
 * A phrase in its place, with its board and title once it has been laid out.
 * @typedef {Placed & Partial<PlannedPart>} OrderPart
 */

/** @type {Record<Slot, string>} */
export const SLOTS = {
  toss_up: "Toss-up",
  round: "Round",
  bonus: "Bonus",
  spare: "Tie-break",
};

/** @type {(order: RunningOrder, part: OrderPart, place: number) => Tag} */
export function orderRow(order, part, place) {
  const { title, text, rows = [], right_to_left = false, problem } = part;
  const id = `problem-${place}`;
  const phrase = { "aria-invalid": String(!!problem), "aria-describedby": id };
  const fields = tag(
    "div",
    { class: "stack" },
    textField(order, place, "Phrase", phrase),
    textField(order, place, "Category"),
    tag("div", { class: "row" }, kind(order, place), tools(order, place)),
  );
  const board =
    rows.length && !problem
      ? wall({ rows, right_to_left, category: null }, text)
      : tag("p", { id, class: "error" }, problem);
  return tag("li", {}, tag("h2", {}, title), board, fields);
}

/** @type {(order: RunningOrder, place: number, name: "Phrase" | "Category", more?: Attributes) => Tag} */
function textField(order, place, name, more) {
  const key = name === "Phrase" ? "text" : "category";
  const onchange = (/** @type {FieldEvent} */ { target }) =>
    order.retype(place, key, target.value);
  // Enter takes the change, and must not open the stage.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    event.target?.dispatchEvent(new Event("change"));
  };
  return tag("input", {
    "aria-label": `${name} of part ${place + 1}`,
    value: order.parts[place][key],
    placeholder: name,
    dir: "auto",
    onchange,
    onkeydown,
    ...more,
  });
}

/** @type {(order: RunningOrder, place: number) => Tag} */
function kind(order, place) {
  const menu = {
    "aria-label": `Kind of part ${place + 1}`,
    value: order.parts[place].slot,
    onchange: (/** @type {FieldEvent} */ { target }) =>
      order.recast(place, /** @type {Slot} */ (target.value)),
  };
  const slots = Object.entries(SLOTS).map(([it, name]) => option(name, it));
  return tag("select", menu, slots);
}

/** @type {(order: RunningOrder, place: number) => Tag[]} */
function tools(order, place) {
  const part = `part ${place + 1}`;
  const named = (/** @type {string} */ name) => ({ "aria-label": name });
  const swap = () => order.swap(place);
  const drop = () => order.drop(place);
  return [
    button("↑", () => order.move(place, "up"), named(`Move ${part} up`)),
    button("↓", () => order.move(place, "down"), named(`Move ${part} down`)),
    button("Swap", swap, named(`Swap ${part} for another phrase`)),
    button("×", drop, { ...named(`Drop ${part}`), class: "remove" }),
  ];
}
