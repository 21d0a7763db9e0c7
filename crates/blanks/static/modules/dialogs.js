// Dialogs, and the question before a move that cannot be taken back.

import { button, find, make } from "./dom.js";
import { tag } from "./draw.js";
import { label } from "./labels.js";

/**
 * Opens a dialog, which its `data-close` button closes. Nothing that it said
 * last time is left in it.
 * @param {string} id
 */
export function openDialog(id) {
  const dialog = find("dialog", id);
  for (const it of dialog.querySelectorAll(".error, [data-outcome]")) {
    it.replaceChildren();
  }
  const closer = dialog.querySelector("[data-close]");
  closer?.addEventListener("click", () => dialog.close(), { once: true });
  dialog.showModal();
}

/**
 * Opens a dialog, and gives the value of the button that closes it, if any.
 * @param {string} id
 * @returns {Promise<string>}
 */
export function choiceIn(id) {
  const dialog = find("dialog", id);
  dialog.returnValue = "";
  openDialog(id);
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}

/**
 * Asks before something is done for good. Cancel has the focus, so a second
 * Enter does no harm.
 * @param {string} question
 * @param {string} yes What the button that goes ahead says.
 */
export async function confirmed(question, yes) {
  if (document.querySelector("#confirm[open]")) return false;
  // The last one hears that it was closed only at the next frame.
  document.querySelector("#confirm")?.remove();
  const naming = {
    id: "confirm",
    role: "alertdialog",
    "aria-label": question,
  };
  const answers = tag(
    "div",
    { class: "row" },
    button(yes, () => dialog.close("yes"), { class: "primary" }),
    button(label("cancel"), () => dialog.close(), { autofocus: true }),
  );
  const heading = tag("h2", {}, question);
  const content = tag("div", { class: "stack" }, heading, answers);
  const dialog = make("dialog", naming, content);
  document.body.append(dialog);
  const choice = await choiceIn("confirm");
  dialog.remove();
  return choice === "yes";
}
