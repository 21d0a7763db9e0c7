// Which words were hard, and for whom. It shows the answers.

/** @import { ClassResults } from "../modules/views.js" */

import { find, make, showText } from "../modules/dom.js";
import { giveUp, guarded, start, subject } from "../modules/page.js";
import { drawTable } from "../modules/table.js";
import { ask, watch } from "../modules/transport.js";

const path = `rooms/${subject()}`;
let drawn = "";

start(async () => {
  draw(await ask("GET", path));
  find("a", "back").href = `/class#${subject()}`;
  find("a", "words-csv").href = `/api/${path}/csv/words`;
  find("a", "pupils-csv").href = `/api/${path}/csv/pupils`;
  find("button", "delete").onclick = guarded(async () => {
    if (!confirm("Delete this class and its results for good?")) return;
    await ask("DELETE", path);
    location.replace("/");
  });
  watch(path, draw, giveUp);
});

/** @param {ClassResults} results */
function draw(results) {
  // Most moves change no result, and must not disturb someone who is reading.
  if (drawn === JSON.stringify(results)) return;
  drawn = JSON.stringify(results);
  showText(find("bdi", "title"), results.title);
  find("a", "back").hidden = !results.open;
  const words = drawTable("Words", results.words);
  words.querySelectorAll("tbody td:nth-of-type(2)").forEach((cell, row) => {
    const [, max, value] = results.words.rows[row];
    cell.append(
      make("progress", { value, max, class: "missed", "aria-hidden": "true" }),
    );
  });
  find("div", "words").replaceChildren(words);
  find("div", "pupils").replaceChildren(drawTable("Pupils", results.pupils));
}
