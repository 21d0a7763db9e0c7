// Which words were hard, and for whom. It shows the answers.

/** @import { ClassResults, ClassSeat, LessonStep, Table } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */

import { confirmed } from "../modules/dialogs.js";
import { find, showText } from "../modules/dom.js";
import { draw, tag } from "../modules/draw.js";
import { endClass } from "../modules/end-class.js";
import { askInForm } from "../modules/form-dialog.js";
import { addressOf } from "../modules/hand-in/work.js";
import { registerChoice } from "../modules/new-class.js";
import { guarded } from "../modules/page.js";
import { drawReadOut } from "../modules/read-out.js";
import { drawFacts } from "../modules/rooms.js";
import { seatMending, seatSupport } from "../modules/seats.js";
import { table } from "../modules/table.js";

/** @type {Record<LessonStep, string>} */
const COUNTING = {
  learn:
    "These count each pupil's first try at a word, just after looking at it.",
  practise:
    "These count each pupil's first game of a word, and not its returns.",
  test: "Each pupil has one try at a word. One that is skipped counts as missed.",
};

/** @param {Visit} visit */
export async function mount(visit) {
  const { api, subject } = visit;
  const first = await api.getResults(subject);
  drawResults(visit, first);
  for (const by of /** @type {const} */ (["words", "pupils"])) {
    const download = () => api.downloadResults(subject, by);
    find("button", `${by}-csv`).onclick = guarded(download);
  }
  find("button", "end").onclick = guarded(() => endClass(visit, first.step));
  find("button", "delete").onclick = guarded(() => remove(visit, first));
  const canMove = !first.outside && (await api.getRegisters()).length > 0;
  find("button", "count-in").hidden = !canMove;
  await api.watch(`rooms/${subject}`, (/** @type {ClassResults} */ results) =>
    drawResults(visit, results),
  );
}

/** @type {(visit: Visit, results: ClassResults) => Promise<void>} */
async function remove(visit, { title, outside }) {
  const question = outside
    ? `Delete the results of “${title}” for good?`
    : `Delete the class “${title}” and its results for good?`;
  if (!(await confirmed(question, "Yes, delete it"))) return;
  await visit.api.deleteRoom(visit.subject);
  visit.go("/teach", "replace");
}

/**
 * @param {Visit} visit
 * @param {ClassResults} results
 */
function drawResults(visit, results) {
  const { title, step, outside, typed, words } = results;
  drawFacts(visit, results);
  const isPlain = outside || step === "practise";
  showText(find("bdi", "title"), isPlain ? title : `${title} (${step})`);
  drawLinks(visit, results);
  drawReadOut(results);
  const isOnPaper = outside?.from === "paper";
  showText(find("p", "counting"), isOnPaper ? null : COUNTING[step]);
  draw(find("section", "misspellings"), { hidden: !typed.rows.length });
  draw(find("div", "typed"), {}, table("Typed", typed));
  draw(find("div", "words"), {}, wordsTable(words));
  const pupils = outside
    ? table("Pupils", results.pupils)
    : pupilsTable(visit, results);
  draw(find("div", "pupils"), {}, pupils);
}

/** @type {(visit: Visit, results: ClassResults) => void} */
function drawLinks(visit, { open, register, outside: of }) {
  /** @type {(id: string, address: string | false | null) => void} */
  const lead = (id, address) =>
    draw(find("a", id), {
      href: visit.link(address || "/"),
      hidden: !address,
    });
  lead("back", open && `/class#${visit.subject}`);
  lead("term", register && `/term#${register}`);
  lead("enter", register && of && addressOf({ register, of }));
  const onclick = guarded(() => chooseRegister(visit, register ?? ""));
  draw(find("button", "count-in"), { onclick });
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
