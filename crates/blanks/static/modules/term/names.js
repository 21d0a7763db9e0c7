// Pasted names, which the teacher looks over before they are saved.

/** @import { Api } from "../api.js" */
/** @import { PastedNames } from "../views.js" */

import { counted } from "../dom.js";
import { tag } from "../draw.js";
import { askInForm } from "../form-dialog.js";
import { inOneFile } from "../labels.js";
import { table } from "../table.js";

/**
 * Shows who would be added and what would be left out, and saves if told to.
 * @param {Api} api
 * @param {PastedNames} pasted
 * @param {() => Promise<unknown>} save
 * @returns {Promise<boolean>} Whether they were saved.
 */
export async function checkNames(api, pasted, save) {
  const { pupils, notes } = await api.readNames(pasted);
  if (!pupils.length) throw new Error(["Nobody is new.", ...notes].join(" "));
  // The one file has no join screen.
  const columns = inOneFile() ? 1 : 2;
  const names = table("Names", {
    headings: ["Name", "On the join screen"].slice(0, columns),
    rows: pupils.map(({ name, label }) => [name, label].slice(0, columns)),
    keys: pupils.map((_, place) => String(place)),
  });
  const parts = [
    notes.map((note) => tag("p", { class: "notice" }, note)),
    tag("div", { class: "pasted-names" }, names),
  ];
  const action = `Save ${counted(pupils.length, "pupil", "pupils")}`;
  return askInForm("Are these the names?", parts, action, save);
}
