// Built-in clues for a list's entries, which the teacher accepts or not.

/** @import { Api } from "./api.js" */
/** @import { SavedList, Suggestion } from "./views.js" */

import { option } from "./dom.js";
import { tag } from "./draw.js";
import { askInForm } from "./form-dialog.js";

const NONE =
  "Blanks has no clue for any word that lacks one. If the list is not in English, please set its language.";
const CAUTION =
  "The written clues are model-written. Please check that each has the sense that you mean.";

/**
 * Offers clues, and writes those that are accepted into the list's entries.
 * @param {Api} api
 * @param {SavedList} list
 * @param {() => void} accepted
 */
export async function offerClues(api, list, accepted) {
  const { entries } = list;
  const suggestions = await api.suggestClues(list);
  if (!suggestions.length) throw new Error(NONE);
  const choice = (/** @type {Suggestion} */ { entry, clues }) => {
    const options = clues.map((clue) => option(clue, clue));
    const none = option("No clue", "");
    const menu = tag("select", { name: entry }, options, none);
    return tag("label", {}, tag("bdi", {}, entries[entry].text), menu);
  };
  const parts = [
    tag("p", { class: "quiet" }, CAUTION),
    tag("div", { class: "stack suggestions" }, suggestions.map(choice)),
  ];
  askInForm("Suggested clues", parts, "Use these", async (field) => {
    for (const { entry } of suggestions) {
      entries[entry].clue ||= field(String(entry)) || null;
    }
    accepted();
  });
}
