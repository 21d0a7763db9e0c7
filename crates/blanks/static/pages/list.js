// Making or editing a list. The part of the address after # is its key.

/** @import { ListCheck, ListEntry, ListReceipt, ListView, SavedList } from "../modules/views.js" */

import {
  checkList,
  deleteList,
  downloadList,
  getList,
  getLists,
  openWorksheet,
} from "../modules/api.js";
import { drawChart, withoutGaps } from "../modules/chart.js";
import { offerFigures, offerLanguages } from "../modules/choices.js";
import { counted, find, make } from "../modules/dom.js";
import { Entries } from "../modules/entries.js";
import { Intake } from "../modules/intake.js";
import { offerListFile } from "../modules/list-file.js";
import {
  fieldsOf,
  fill,
  guarded,
  onSubmit,
  openDialog,
  sentence,
  start,
  subject,
  unjudged,
  warnIfUnsaved,
} from "../modules/page.js";
import { openRoom } from "../modules/rooms.js";
import { Saver } from "../modules/saver.js";
import { offerSendHome } from "../modules/send-home.js";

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
const saver = new Saver(async () => {
  await intake.settled;
  return draft();
}, takeReceipt);

/**
 * The entries that did not come from what is now in the paste box.
 * @type {ListEntry[]}
 */
let kept = [];
let checking = 0;

start(async () => {
  offerFigures(find("fieldset", "figures"));
  setLanguage(null);
  if (subject()) load(await getList(subject()));
  else await getLists();
  settings.oninput = changed;
  settings.onsubmit = (event) => event.preventDefault();
  addEventListener("beforeunload", (event) => {
    if (saver.isBehind && entries.all.length) event.preventDefault();
  });
  offerUses();
  const settle = () => saver.settle();
  offerSendHome(find("button", "print"), settle);
  offerListFile(find("button", "csv"), settle, () => !entries.all.length);
  find("main", "editor").hidden = false;
  if (!subject()) find("textarea", "paste").focus();
});

/** @param {ListView} list */
function load(list) {
  saver.open(subject(), list.revision);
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

/** @returns {SavedList} */
function draft() {
  const field = fieldsOf(settings);
  return {
    name: field("name"),
    language: field("language") || null,
    accents: unjudged(field("accents")) ?? "loose",
    figure: unjudged(field("figure")) ?? "balloons",
    misses: unjudged(field("misses"), "number") ?? 0,
    entries: entries.all,
  };
}

/** Makes the pasted entries the list's own, so no more typing can undo them. */
function keepReading() {
  kept = entries.all;
  intake.clear();
}

function changed() {
  saver.edited();
  find("p", "saved").textContent = "Not saved yet.";
  clearTimeout(checking);
  checking = setTimeout(check, 150);
}

async function check() {
  const mine = checking;
  try {
    const result = await checkList(draft());
    if (mine === checking) drawCheck(result);
  } catch (error) {
    find("p", "problems").textContent = sentence(error);
  }
}

/** @param {ListCheck} check */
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

/** @param {ListReceipt} receipt */
function takeReceipt({ id, name, saving }) {
  history.replaceState(null, "", `#${id}`);
  warnIfUnsaved(!saving);
  // What was typed during the save is not in it, and must stay as it is.
  if (saver.isBehind) return;
  showSaved(name);
  if (!saving) find("p", "saved").textContent = "Held in memory for now.";
}

/** @param {string} name */
function showSaved(name) {
  keepReading();
  find("input", "name").value = name;
  find("div", "keeping").hidden = false;
  const command = make("code", {}, `blanks hangman --pack "${name}"`);
  find("p", "saved").replaceChildren("Saved. In the terminal: ", command);
}

function offerUses() {
  /** @type {Record<string, (id: string) => unknown>} */
  const uses = {
    class: (list) => openRoom({ kind: "class", list }),
    projector: (id) => location.assign(`/projector?list=${id}`),
    show: (id) => location.assign(`/show?list=${id}`),
    play: (id) => location.assign(`/play?list=${id}`),
    print: () => openDialog("worksheet"),
    csv: downloadList,
  };
  for (const [id, use] of Object.entries(uses)) {
    find("button", id).onclick = guarded(async () =>
      use(await saver.settle()),
    );
  }
  find("button", "save").onclick = guarded(() => saver.save());
  find("button", "delete").onclick = guarded(remove);
  onSubmit(find("form", "worksheet-form"), print);
}

async function remove() {
  if (!confirm("Delete this list? The results of its classes will stay."))
    return;
  await deleteList(saver.id);
  saver.abandon();
  location.replace("/");
}

/** @param {(name: string) => string} field */
function print(field) {
  return openWorksheet(saver.id, {
    seed: Math.floor(Math.random() * 100_000),
    given: unjudged(field("given"), "number"),
    versions: unjudged(field("versions"), "number"),
    bank: Boolean(field("bank")),
  });
}
