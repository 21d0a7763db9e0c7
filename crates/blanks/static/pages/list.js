// Making or editing a list. The part of the address after # is its key.

/** @import { ListCheck, ListReceipt, ListView, SavedList } from "../modules/views.js" */

import {
  checkList,
  deleteList,
  downloadList,
  getList,
  getLists,
  openWorksheet,
  splitList,
} from "../modules/api.js";
import { drawChart, withoutGaps } from "../modules/chart.js";
import { offerFigures, offerLanguages } from "../modules/choices.js";
import { offerClues } from "../modules/clues.js";
import { confirmed, openDialog } from "../modules/dialogs.js";
import { counted, find, make, showText } from "../modules/dom.js";
import { Entries } from "../modules/entries.js";
import { Intake } from "../modules/intake.js";
import { languageOptions } from "../modules/language.js";
import { offerListFile } from "../modules/list-file.js";
import { startClass } from "../modules/new-class.js";
import {
  fieldsOf,
  fill,
  guarded,
  onSubmit,
  sentence,
  start,
  subject,
  unjudged,
  warnIfUnsaved,
} from "../modules/page.js";
import { openRoom } from "../modules/rooms.js";
import { Saver } from "../modules/saver.js";
import { offerSendHome } from "../modules/send-home.js";
import { SupportFields } from "../modules/support.js";

const settings = find("form", "settings");
const entries = new Entries(find("section", "entries"), changed);
const intake = new Intake(entries, (language, file) => {
  find("input", "name").value ||=
    file?.replace(/\.[^.]*$/, "").slice(0, 60) ?? "";
  if (language && !draft().language) setLanguage(language);
  changed();
});
const support = new SupportFields();
const saver = new Saver(async () => {
  await intake.settled;
  return draft();
}, takeReceipt);

/** Whether the list, as it stands, has been saved as several. */
let isSplit = false;
/** How many entries can be played. */
let playable = 0;
let checking = 0;

start(async () => {
  offerFigures(find("fieldset", "figures"));
  setLanguage(null);
  find("p", "spoken-note").after(support.element);
  find("select", "sheet-language").append(...languageOptions());
  if (subject()) load(await getList(subject()));
  else await getLists();
  settings.oninput = changed;
  settings.onsubmit = (event) => event.preventDefault();
  addEventListener("beforeunload", (event) => {
    if (saver.isBehind && !isSplit && entries.all.length)
      event.preventDefault();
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
  find("details", "teaching").open = Boolean(list.rules || list.teaching);
  find("input", "in-order").checked = list.teaching?.in_order ?? false;
  find("input", "spoken").checked = list.teaching?.spoken ?? false;
  if (list.teaching) support.value = list.teaching.support;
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
    rules: unjudged(field("rules")),
    teaching: {
      in_order: find("input", "in-order").checked,
      spoken: find("input", "spoken").checked,
      support: support.value,
    },
    entries: entries.all,
  };
}

function changed() {
  saver.edited();
  isSplit = false;
  showStatus("Not saved yet.");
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
function drawCheck(check) {
  const { problems, parts, size, clues, letters, lengths } = check;
  entries.mark(check);
  playable = size;
  const offer = `Save as ${parts} lists, one for each category`;
  showText(find("button", "split"), parts > 1 && !isSplit ? offer : null);
  find("button", "suggest").hidden = clues === size;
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
  if (!saving) showStatus("Held in memory for now.");
}

/** @param {string} name */
function showSaved(name) {
  find("input", "name").value = name;
  find("div", "keeping").hidden = false;
  const command = make("code", {}, `blanks hangman --pack "${name}"`);
  find("p", "command").replaceChildren("In the terminal: ", command);
  find("p", "command").hidden = false;
  showStatus("Saved.", true);
}

/**
 * Says how the list stands, in place of whatever was true before.
 * @param {string} status
 */
function showStatus(status, isGood = false) {
  find("p", "refused").textContent = "";
  showText(find("p", "saved"), status);
  find("p", "saved").classList.toggle("understood", isGood);
}

/**
 * Gives a button an action, whose failure is shown beside the status.
 * @param {string} id
 * @param {() => Promise<unknown>} action
 */
function offer(id, action) {
  const pointed = () =>
    action().catch((error) => {
      entries.showProblem();
      throw error;
    });
  find("button", id).onclick = guarded(pointed, find("p", "refused"));
}

function offerUses() {
  /** @type {Record<string, (id: string) => unknown>} */
  const uses = {
    class: beginClass,
    projector: (id) => location.assign(`/projector?list=${id}`),
    show: (id) => location.assign(`/show?list=${id}`),
    play: (id) => location.assign(`/play?list=${id}`),
    print: offerWorksheet,
    csv: downloadList,
  };
  for (const [id, use] of Object.entries(uses)) {
    offer(id, async () => use(await saver.settle()));
  }
  offer("save", () => saver.save());
  offer("split", split);
  offer("suggest", suggest);
  offer("delete", remove);
  onSubmit(find("form", "worksheet-form"), print);
}

/** @param {string} id */
async function beginClass(id) {
  const list = (await getLists()).find((it) => it.id === id);
  await (list ? startClass(list) : openRoom({ kind: "class", list: id }));
}

async function suggest() {
  await intake.settled;
  await offerClues(draft(), () => {
    entries.replace(entries.all);
    changed();
  });
}

/** A word that came again under a later heading belongs to that list too. */
async function split() {
  await intake.settled;
  const repeats = intake.skipped.filter((line) => line.repeats);
  const named = new Set(entries.all.map((entry) => entry.category));
  const again = repeats.map((line) => line.entry);
  const all = [
    ...entries.all,
    ...again.filter((it) => named.has(it.category)),
  ];
  const lists = await splitList({ ...draft(), entries: all });
  isSplit = true;
  find("button", "split").hidden = true;
  warnIfUnsaved(lists.some((list) => !list.saving));
  showStatus(`Saved as ${counted(lists.length, "list", "lists")}. `, true);
  find("p", "saved").append(make("a", { href: "/" }, "See your lists"));
}

/** A sheet has the whole list if it can, and says so if it has less. */
async function offerWorksheet() {
  await check();
  const count = find("input", "count");
  count.oninput = () => {
    find("p", "count-note").textContent =
      count.valueAsNumber < playable
        ? `Each sheet draws ${count.value} of the list's ${playable} at random.`
        : `Each sheet has the whole list of ${playable}.`;
  };
  count.valueAsNumber = Math.min(playable, Number(count.max));
  count.dispatchEvent(new Event("input"));
  openDialog("worksheet");
}

async function remove() {
  const question = "Delete this list? The results of its classes will stay.";
  if (!(await confirmed(question, "Yes, delete it"))) return;
  await deleteList(saver.id);
  saver.abandon();
  location.replace("/");
}

/** @param {(name: string) => string} field */
function print(field) {
  return openWorksheet(saver.id, {
    seed: Math.floor(Math.random() * 100_000),
    given: unjudged(field("given"), "number"),
    count: unjudged(field("count"), "number"),
    versions: unjudged(field("versions"), "number"),
    lang: field("lang"),
    bank: Boolean(field("bank")),
  });
}
