// The desk's look at the next puzzle, and its ways to replace a spoiled one.

/** @import { ShowRoomView } from "../views.js" */

import { commandRoom } from "../api.js";
import { find, make } from "../dom.js";
import { askInForm } from "../form-dialog.js";

/**
 * Gives the way to draw the desk's parts for the room with this key.
 * @param {string} id
 */
export function puzzleChanges(id) {
  const [current, next] = ["replace", "replace-next"].map((it) =>
    find("button", it),
  );
  return (/** @type {ShowRoomView} */ { open, turn, show }) => {
    const { coming } = show;
    const isUp =
      show.stage && show.board.cells.some((it) => it.kind === "blank");
    current.hidden = !open || !isUp;
    current.onclick = () => askForPuzzle(id, false, turn);
    next.onclick = () => askForPuzzle(id, true, turn);
    find("section", "coming").hidden = !open || !coming;
    find("h2", "coming-title").textContent = `Next: ${coming?.title}`;
    find("b", "coming-text").textContent = coming?.text ?? "";
    find("bdi", "coming-category").textContent = coming?.category ?? "";
  };
}

/**
 * @param {string} id
 * @param {boolean} next
 * @param {number} turn So that a later puzzle is not replaced by mistake.
 */
function askForPuzzle(id, next, turn) {
  const field = (/** @type {string} */ text, /** @type {string} */ name) =>
    make(
      "label",
      {},
      text,
      make("input", { name, dir: "auto", autocomplete: "off" }),
    );
  const parts = [
    make(
      "p",
      {},
      "Type a phrase, or leave it empty to draw one that has not been used.",
    ),
    !next &&
      make("p", {}, "This part begins again, and its unbanked money is lost."),
    field("Phrase", "text"),
    field("Category", "category"),
  ];
  const title = next ? "Replace the next puzzle" : "Replace this puzzle";
  askInForm(title, parts, "Replace it", (typed) => {
    const [text, category] = [typed("text").trim() || null, typed("category")];
    return commandRoom(id, { command: "replace", next, text, category, turn });
  });
}
