// Built-in clues for a list's entries, which the teacher accepts or not.

/** @import { ListEntry, SavedList } from "./views.js" */

import { suggestClues } from "./api.js";
import { make } from "./dom.js";
import { askInForm } from "./form-dialog.js";

const NONE =
  "Blanks has no clue for any word that lacks one. If the list is not in English, please set its language.";

/**
 * Offers clues, and writes those that are accepted into the list's entries.
 * @param {SavedList} list
 * @param {() => void} accepted
 */
export async function offerClues(list, accepted) {
  // Rows may be moved or removed while the answer is on its way.
  const entries = [...list.entries];
  const suggestions = await suggestClues(list);
  if (!suggestions.length) throw new Error(NONE);
  const rows = suggestions.map((it) => choice(entries[it.entry], it.clues));
  const note =
    "The written clues are model-written. Please check that each has the sense that you mean.";
  const parts = [
    make("p", { class: "quiet" }, note),
    make("div", { class: "stack suggestions" }, ...rows.map((it) => it.field)),
  ];
  askInForm("Suggested clues", parts, "Use these", async () => {
    for (const row of rows) row.accept();
    accepted();
  });
}

/**
 * @param {ListEntry} entry
 * @param {string[]} clues
 */
function choice(entry, clues) {
  const options = clues.map((clue) => new Option(clue, clue));
  const select = make("select", {}, ...options, new Option("No clue", ""));
  return {
    field: make("label", {}, make("bdi", {}, entry.text), select),
    accept() {
      entry.clue ||= select.value || null;
    },
  };
}
