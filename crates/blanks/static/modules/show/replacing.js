// The desk's way to replace a spoiled puzzle.

/** @import { Visit } from "../visit.js" */

import { tag } from "../draw.js";
import { askInForm } from "../form-dialog.js";

const HOW =
  "Type a phrase, or leave it empty to draw one that has not been used. A category alone draws one of that category.";
const COST =
  "This part begins again, and its unbanked money is lost. A final spin that has been made stands.";

/**
 * Asks for a puzzle to take the place of this one, or of the next.
 * @param {Visit} visit
 * @param {{ next: boolean, turn: number }} which The turn is so that a later
 *   puzzle is not replaced by mistake.
 */
export function askForPuzzle({ api, subject }, which) {
  const title = which.next ? "Replace the next puzzle" : "Replace this puzzle";
  const parts = [
    tag("p", {}, HOW),
    !which.next && tag("p", {}, COST),
    field("Phrase", "text"),
    field("Category", "category"),
  ];
  askInForm(title, parts, "Replace it", (typed) =>
    api.commandRoom(subject, {
      command: "replace",
      text: typed("text").trim() || null,
      category: typed("category"),
      ...which,
    }),
  );
}

/**
 * @param {string} text
 * @param {string} name
 */
function field(text, name) {
  const input = tag("input", { name, dir: "auto", autocomplete: "off" });
  return tag("label", {}, text, input);
}
