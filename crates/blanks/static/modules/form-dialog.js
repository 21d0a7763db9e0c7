// A short form in a dialog, for the host's own pages.

/** @import { Child } from "./draw.js" */

import { button, make } from "./dom.js";
import { tag } from "./draw.js";
import { onSubmit } from "./page.js";

/**
 * Shows a form until it has been carried out or cancelled. A failure is shown
 * in it, and loses nothing that was typed.
 * @param {string} title
 * @param {Child[]} parts
 * @param {string} action What the button that goes ahead says.
 * @param {(field: (name: string) => string) => Promise<unknown>} handle It
 *   gives `false` to keep the form open.
 * @returns {Promise<boolean>} Whether it was carried out.
 */
export function askInForm(title, parts, action, handle) {
  const buttons = tag(
    "div",
    { class: "row" },
    tag("button", { class: "primary" }, action),
    button("Cancel", () => dialog.close()),
  );
  const heading = tag("h2", {}, title);
  const form = make("form", { class: "stack" }, heading, parts, buttons);
  const naming = { "aria-label": title, lang: "en", dir: "ltr" };
  const dialog = make("dialog", naming, form);
  onSubmit(form, async (field) => {
    if ((await handle(field)) !== false) dialog.close("done");
  });
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "done");
    };
  });
}
