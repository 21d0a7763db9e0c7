// Starting a class from a saved list.

/** @import { ListHeading } from "./views.js" */

import { button, counted, make } from "./dom.js";
import { onSubmit, unjudged } from "./page.js";
import { openRoom } from "./rooms.js";

/**
 * Opens a class. If it cannot have the whole list, the teacher says how much.
 * @param {ListHeading} list
 */
export async function startClass({ id, size, class_size: most }) {
  if (most === size) return openRoom({ kind: "class", list: id });
  const bounds = { min: 1, max: most, value: most, required: true };
  const field = make("input", { name: "words", type: "number", ...bounds });
  const limit = `This list has ${counted(size, "entry", "entries")}, and a class can have ${most}. They will be drawn at random.`;
  const begin = make("button", { class: "primary" }, "Start the class");
  const cancel = button("Cancel", () => dialog.close());
  const form = make(
    "form",
    { class: "stack" },
    make("h2", { id: "class-size" }, "A long list"),
    make("p", {}, limit),
    make("label", {}, "Words for this class", field),
    make("div", { class: "row" }, begin, cancel),
  );
  const dialog = make("dialog", { "aria-labelledby": "class-size" }, form);
  onSubmit(form, (read) =>
    openRoom({
      kind: "class",
      list: id,
      words: unjudged(read("words"), "number"),
    }),
  );
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}
