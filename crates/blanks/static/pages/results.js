// Which words were hard, and for whom. It shows the answers.

/** @import { ClassResults, ClassSeat, Table } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */

import { confirmed } from "../modules/dialogs.js";
import { find, showText } from "../modules/dom.js";
import { draw, tag } from "../modules/draw.js";
import { askInForm } from "../modules/form-dialog.js";
import { registerChoice } from "../modules/new-class.js";
import { guarded } from "../modules/page.js";
import { drawFacts } from "../modules/rooms.js";
import { seatMending, seatSupport } from "../modules/seats.js";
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
    const title = find("bdi", "title").textContent;
    const question = `Delete the class “${title}” and its results for good?`;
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
function pupilsTable(visit, results) {
  const { headings, rows } = results.pupils;
  const seats = rows.map((_, row) =>
    results.seats.filter((seat) => seat.row === row),
  );
  return table("Pupils", {
    headings: [...headings, "Support", "Seat"],
    rows: rows.map(([name, ...marks], row) => [
      pupilName(name, seats[row]),
      ...marks,
      seats[row].map((seat) => seatSupport(visit, results, seat)),
      seats[row].map((seat) => seatMending(visit, results, seat)),
    ]),
    keys: seats.map(([first]) => first.id),
  });
}

/**
 * @param {string} name
 * @param {ClassSeat[]} seats That pupil's.
 */
function pupilName(name, seats) {
  const others = [...new Set(seats.flatMap((it) => it.same_device))];
  const note = ["Same device as ", tag("bdi", {}, others.join(", "))];
  return [
    tag("bdi", {}, name),
    others.length > 0 && tag("p", { class: "quiet" }, note),
  ];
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
