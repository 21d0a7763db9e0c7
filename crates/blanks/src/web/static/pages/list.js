// Making or editing a list. The part of the address after # is its key.

/** @import { Check, Entry, List, ListHeading } from "../modules/views.js" */

import { drawChart, withoutGaps } from "../modules/chart.js";
import { offerFigures, offerLanguages } from "../modules/choices.js";
import { counted, find, make } from "../modules/dom.js";
import { Entries } from "../modules/entries.js";
import { Intake } from "../modules/intake.js";
import {
  fieldsOf,
  fill,
  guarded,
  onSubmit,
  openDialog,
  sentence,
  start,
  subject,
} from "../modules/page.js";
import { openRoom } from "../modules/rooms.js";
import { ask } from "../modules/transport.js";

const settings = find("form", "settings");
const entries = new Entries(find("section", "entries"), () => {
  keepReading();
  changed();
});
const intake = new Intake({
  begin(file) {
    kept = entries.all;
    find("input", "name").value ||=
      file?.replace(/\.[^.]*$/, "").slice(0, 60) ?? "";
  },
  read(reading) {
    entries.replace([...kept, ...(reading?.entries ?? [])]);
    if (reading?.language && !draft().language) setLanguage(reading.language);
    changed();
  },
});

/**
 * The entries that did not come from what is now in the paste box.
 * @type {Entry[]}
 */
let kept = [];
let unsaved = false;
let checking = 0;

start(async () => {
  offerFigures(find("fieldset", "figures"));
  setLanguage(null);
  if (subject()) load(await ask("GET", `lists/${subject()}`));
  else await ask("GET", "lists");
  settings.oninput = changed;
  settings.onsubmit = (event) => event.preventDefault();
  addEventListener("beforeunload", (event) => {
    if (unsaved && entries.all.length) event.preventDefault();
  });
  offerUses();
  find("main", "editor").hidden = false;
  if (!subject()) find("textarea", "paste").focus();
});

/** @param {List} list */
function load(list) {
  setLanguage(list.language);
  fill(settings, Object.entries(list));
  entries.replace(list.entries);
  showSaved(list.name);
  check();
}

/** @param {string | null} code */
function setLanguage(code) {
  const select = find("select", "language");
  offerLanguages(select, ...(code ? [code] : []));
  select.value = code ?? "";
}

/** @returns {List} */
function draft() {
  const field = fieldsOf(settings);
  return {
    name: field("name"),
    language: field("language") || null,
    accents: field("accents"),
    figure: field("figure"),
    misses: Number(field("misses")),
    entries: entries.all,
  };
}

/** Makes the pasted entries the list's own, so no more typing can undo them. */
function keepReading() {
  kept = entries.all;
  intake.clear();
}

function changed() {
  unsaved = true;
  find("p", "saved").textContent = "Not saved yet.";
  clearTimeout(checking);
  checking = setTimeout(check, 150);
}

async function check() {
  const mine = checking;
  try {
    /** @type {Check} */
    const result = await ask("POST", "lists/check", draft());
    if (mine === checking) drawCheck(result);
  } catch (error) {
    find("p", "problems").textContent = sentence(error);
  }
}

/** @param {Check} check */
function drawCheck({ problems, size, clues, letters, lengths }) {
  entries.mark(problems);
  const faulty = counted(problems.length, "entry needs", "entries need");
  find("p", "problems").textContent = problems.length
    ? `${faulty} fixing.`
    : "";
  find("section", "statistics").hidden = size === 0;
  const total = counted(size, "entry", "entries");
  find("h2", "size").textContent =
    `${total}, ${counted(clues, "clue", "clues")}`;
  drawChart(find("ol", "lengths"), withoutGaps(lengths));
  drawChart(find("ol", "letters"), letters);
}

/** Saves the list if it needs it, and gives its key. */
async function save() {
  await intake.settled;
  if (subject() && !unsaved) return subject();
  /** @type {ListHeading} */
  const { id, name } = subject()
    ? await ask("PUT", `lists/${subject()}`, draft())
    : await ask("POST", "lists", draft());
  history.replaceState(null, "", `#${id}`);
  showSaved(name);
  return id;
}

/** @param {string} name */
function showSaved(name) {
  unsaved = false;
  keepReading();
  find("input", "name").value = name;
  find("div", "keeping").hidden = false;
  const command = make("code", {}, `blanks hangman --pack "${name}"`);
  find("p", "saved").replaceChildren("Saved. In the terminal: ", command);
}

function offerUses() {
  const look = () => `figure=${draft().figure}&misses=${draft().misses}`;
  /** @type {Record<string, (id: string) => unknown>} */
  const uses = {
    save: () => {},
    class: (list) => openRoom({ kind: "class", list }),
    projector: (id) => location.assign(`/projector?list=${id}&${look()}`),
    show: (id) => location.assign(`/show?list=${id}`),
    play: (id) => location.assign(`/play?list=${id}&${look()}`),
    print: () => openDialog("worksheet"),
    csv: (id) => location.assign(`/api/lists/${id}/csv`),
  };
  for (const [id, use] of Object.entries(uses)) {
    find("button", id).onclick = guarded(async () => use(await save()));
  }
  find("button", "delete").onclick = guarded(remove);
  onSubmit(find("form", "worksheet-form"), openWorksheet);
}

async function remove() {
  if (!confirm("Delete this list? The results of its classes will stay."))
    return;
  await ask("DELETE", `lists/${subject()}`);
  unsaved = false;
  location.replace("/");
}

/** @param {(name: string) => string} field */
async function openWorksheet(field) {
  const seed = String(Math.floor(Math.random() * 100_000));
  const query = new URLSearchParams({ seed });
  for (const name of ["given", "versions", "bank"]) {
    if (field(name)) query.set(name, field(name));
  }
  open(`/api/lists/${subject()}/worksheet?${query}`);
}
