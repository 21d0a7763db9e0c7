// Which words were hard, and for whom. It shows the answers.

/** @import { ClassResults } from "../modules/views.js" */

import { deleteRoom, downloadResults, getResults } from "../modules/api.js";
import { confirmed } from "../modules/dialogs.js";
import { find, make, showText } from "../modules/dom.js";
import {
  giveUp,
  guarded,
  start,
  subject,
  warnIfUnsaved,
} from "../modules/page.js";
import { drawTable } from "../modules/table.js";
import { watch } from "../modules/transport.js";

let drawn = "";

start(async () => {
  draw(await getResults(subject()));
  find("a", "back").href = `/class#${subject()}`;
  find("button", "words-csv").onclick = guarded(() =>
    downloadResults(subject(), "words"),
  );
  find("button", "pupils-csv").onclick = guarded(() =>
    downloadResults(subject(), "pupils"),
  );
  find("button", "delete").onclick = guarded(async () => {
    const question = "Delete this class and its results for good?";
    if (!(await confirmed(question, "Yes, delete it"))) return;
    await deleteRoom(subject());
    location.replace("/");
  });
  watch(`rooms/${subject()}`, draw, giveUp);
});

/** @param {ClassResults} results */
function draw(results) {
  // Most moves change no result, and must not disturb someone who is reading.
  if (drawn === JSON.stringify(results)) return;
  drawn = JSON.stringify(results);
  warnIfUnsaved(results.unsaved);
  showText(find("bdi", "title"), results.title);
  find("a", "back").hidden = !results.open;
  const words = drawTable("Words", results.words);
  words.querySelectorAll("tbody td:nth-of-type(2)").forEach((cell, row) => {
    const [, max, value] = results.words.rows[row];
    cell.classList.add("with-bar");
    cell.append(
      make("progress", { value, max, class: "missed", "aria-hidden": "true" }),
    );
  });
  find("div", "words").replaceChildren(words);
  find("div", "pupils").replaceChildren(drawTable("Pupils", results.pupils));
}
