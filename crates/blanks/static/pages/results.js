// Which words were hard, and for whom. It shows the answers.

/** @import { ClassResults, PupilSupport, Support, Table } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */

import { confirmed } from "../modules/dialogs.js";
import { button, find, showText } from "../modules/dom.js";
import { draw, tag } from "../modules/draw.js";
import { askInForm } from "../modules/form-dialog.js";
import { registerChoice } from "../modules/new-class.js";
import { guarded } from "../modules/page.js";
import { drawFacts } from "../modules/rooms.js";
import { askForSupport } from "../modules/support.js";
import { table } from "../modules/table.js";

/** @param {Visit} visit */
export async function mount(visit) {
  const { api, subject } = visit;
  drawResults(visit, await api.getResults(subject));
  for (const by of /** @type {const} */ (["words", "pupils"])) {
    const download = () => api.downloadResults(subject, by);
    find("button", `${by}-csv`).onclick = guarded(download);
  }
  find("button", "delete").onclick = guarded(async () => {
    const question = "Delete this class and its results for good?";
    if (!(await confirmed(question, "Yes, delete it"))) return;
    await api.deleteRoom(subject);
    visit.go("/", "replace");
  });
  find("button", "count-in").hidden = !(await api.getRegisters()).length;
  await api.watch(`rooms/${subject}`, (/** @type {ClassResults} */ results) =>
    drawResults(visit, results),
  );
}

/**
 * @param {Visit} visit
 * @param {ClassResults} results
 */
function drawResults(visit, results) {
  const { title, open, register, typed, words } = results;
  drawFacts(visit, results);
  showText(find("bdi", "title"), title);
  const back = visit.link(`/class#${visit.subject}`);
  draw(find("a", "back"), { href: back, hidden: !open });
  const term = visit.link(`/term#${register ?? ""}`);
  draw(find("a", "term"), { href: term, hidden: !register });
  const onclick = guarded(() => chooseRegister(visit, register ?? ""));
  draw(find("button", "count-in"), { onclick });
  draw(find("section", "misspellings"), { hidden: !typed.rows.length });
  draw(find("div", "typed"), {}, table("Typed", typed));
  draw(find("div", "words"), {}, wordsTable(words));
  draw(find("div", "pupils"), {}, pupilsTable(visit, results));
}

/** @param {Table} words */
function wordsTable({ headings, rows }) {
  const withBar = (/** @type {string[]} */ [word, tried, missed, ...rest]) => {
    const look = { class: "missed", "aria-hidden": "true" };
    const bar = tag("progress", { max: tried, value: missed, ...look });
    const cell = tag(
      "span",
      { class: "with-bar" },
      tag("bdi", {}, missed),
      bar,
    );
    return [word, tried, cell, ...rest];
  };
  return table("Words", { headings, rows: rows.map(withBar) });
}

/**
 * @param {Visit} visit
 * @param {ClassResults} results
 */
function pupilsTable({ api, subject }, { pupils, supports, open }) {
  const cell = (/** @type {PupilSupport} */ { nickname, own, described }) => {
    if (!open) return described;
    const save = (/** @type {Support} */ support) =>
      api.commandRoom(subject, { command: "support", nickname, support });
    const ask = () => askForSupport(nickname, own, save);
    const text = described || "none";
    const name = `Support for ${nickname}: ${text}`;
    return button(text, ask, { class: "small", "aria-label": name });
  };
  return table("Pupils", {
    headings: [...pupils.headings, "Support"],
    rows: pupils.rows.map((row, place) => [...row, cell(supports[place])]),
  });
}

/**
 * @param {Visit} visit
 * @param {string} register The key of the one that the class counts in now.
 */
async function chooseRegister(visit, register) {
  const choice = await registerChoice(visit, register);
  askInForm("Count this class in a term", [choice], "Save", (field) =>
    visit.api.commandRoom(visit.subject, {
      command: "register",
      register: field("register") || null,
    }),
  );
}
