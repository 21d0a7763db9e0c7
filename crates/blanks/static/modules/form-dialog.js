// A short form in a dialog, for the host's own pages.

import { button, make } from "./dom.js";
import { settle } from "./input.js";
import { onSubmit } from "./page.js";

/**
 * Shows a form until it has been carried out or cancelled. A failure is shown
 * in it, and loses nothing that was typed.
 * @param {string} title
 * @param {(Node | false | null)[]} parts
 * @param {string} action What the button that goes ahead says.
 * @param {(field: (name: string) => string) => Promise<unknown>} handle
 */
export function askInForm(title, parts, action, handle) {
  const dialog = make("dialog", {
    "aria-label": title,
    lang: "en",
    dir: "ltr",
  });
  const buttons = make(
    "div",
    { class: "row" },
    make("button", { class: "primary" }, action),
    button("Cancel", () => dialog.close()),
  );
  const heading = make("h2", {}, title);
  const form = make("form", { class: "stack" }, heading, ...parts, buttons);
  dialog.append(form);
  onSubmit(form, (field) => handle(field).then(() => dialog.close()));
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  settle(dialog);
}
