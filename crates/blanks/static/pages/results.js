// Which words were hard, and for whom. It shows the answers.

/** @import { ClassResults, PupilSupport, Support, Table } from "../modules/views.js" */

import {
  commandRoom,
  deleteRoom,
  downloadResults,
  getRegisters,
  getResults,
} from "../modules/api.js";
import { confirmed } from "../modules/dialogs.js";
import { button, find, make, showText } from "../modules/dom.js";
import { askInForm } from "../modules/form-dialog.js";
import { registerChoice } from "../modules/new-class.js";
import { giveUp, guarded, start, subject } from "../modules/page.js";
import { drawFacts } from "../modules/rooms.js";
import { askForSupport } from "../modules/support.js";
import { drawTable } from "../modules/table.js";
import { watch } from "../modules/transport.js";

let drawn = "";
/** The key of the register that the class counts in, or nothing. */
let register = "";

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
  find("button", "count-in").onclick = guarded(chooseRegister);
  find("button", "count-in").hidden = !(await getRegisters()).length;
  watch(`rooms/${subject()}`, draw, giveUp);
});

/** @param {ClassResults} results */
function draw(results) {
  // Most moves change no result, and must not disturb someone who is reading.
  if (drawn === JSON.stringify(results)) return;
  drawn = JSON.stringify(results);
  drawFacts(results);
  register = results.register ?? "";
  find("a", "term").hidden = !register;
  find("a", "term").href = `/term#${register}`;
  showText(find("bdi", "title"), results.title);
  find("a", "back").hidden = !results.open;
  find("section", "misspellings").hidden = !results.typed.rows.length;
  find("div", "typed").replaceChildren(drawTable("Typed", results.typed));
  drawWords(results.words);
  drawPupils(results);
}

/** @param {Table} table */
function drawWords(table) {
  const words = drawTable("Words", table);
  words.querySelectorAll("tbody td:nth-of-type(2)").forEach((cell, row) => {
    const [, max, value] = table.rows[row];
    cell.classList.add("with-bar");
    cell.append(
      make("progress", { value, max, class: "missed", "aria-hidden": "true" }),
    );
  });
  find("div", "words").replaceChildren(words);
}

/** @param {ClassResults} results */
function drawPupils({ pupils, supports, open }) {
  const cell = (/** @type {PupilSupport} */ { nickname, own, described }) => {
    if (!open) return described;
    const save = (/** @type {Support} */ support) =>
      commandRoom(subject(), { command: "support", nickname, support });
    const ask = () => askForSupport(nickname, own, save);
    const name = `Support for ${nickname}: ${described || "none"}`;
    return button(described || "none", ask, {
      class: "small",
      "aria-label": name,
    });
  };
  const table = {
    headings: [...pupils.headings, "Support"],
    rows: pupils.rows.map((row, place) => [...row, cell(supports[place])]),
  };
  find("div", "pupils").replaceChildren(drawTable("Pupils", table));
}

async function chooseRegister() {
  const choice = await registerChoice(register);
  askInForm("Count this class in a term", [choice], "Save", (field) =>
    commandRoom(subject(), {
      command: "register",
      register: field("register") || null,
    }),
  );
}
