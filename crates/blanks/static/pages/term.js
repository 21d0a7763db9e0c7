// A register and its term. The part of the address after # is its key; without
// one, the page makes a new register.

/** @import { RegisterCommand, TermView } from "../modules/views.js" */

import {
  addRegister,
  addRevision,
  changeRegister,
  deleteRegister,
  downloadTerm,
  getTerm,
} from "../modules/api.js";
import { confirmed } from "../modules/dialogs.js";
import { counted, find, make } from "../modules/dom.js";
import { askInForm } from "../modules/form-dialog.js";
import { memory, randomKey } from "../modules/memory.js";
import {
  guarded,
  onSubmit,
  start,
  subject,
  warnIfUnsaved,
} from "../modules/page.js";
import {
  drawWeeks,
  pupilsTable,
  unknownTable,
} from "../modules/term/drawing.js";
import { openPupil } from "../modules/term/pupil.js";

/** The key for whatever this page makes, so that two tries make one. */
let key = randomKey();
/** @type {TermView} */
let shown;

start(async () => (subject() ? open() : offerNew()));

function offerNew() {
  find("form", "new").hidden = false;
  onSubmit(find("form", "new"), async (field) => {
    const { id } = await addRegister({
      name: field("name"),
      names: field("names"),
      key,
    });
    memory.set("register", id);
    location.replace(`#${id}`);
  });
}

async function open() {
  const refresh = async () => draw(await getTerm(subject()));
  await refresh();
  find("button", "add").onclick = addPupils;
  find("button", "rename").onclick = rename;
  find("button", "csv").onclick = guarded(() => downloadTerm(subject()));
  find("button", "delete").onclick = guarded(remove);
  find("button", "revise").onclick = guarded(() => revise());
  // A class may have gone on in another tab meanwhile.
  document.addEventListener("visibilitychange", guarded(refresh));
}

/** @param {TermView} term */
function draw(term) {
  if (JSON.stringify(term) === JSON.stringify(shown)) return;
  const { name, lessons, unknown, unsaved } = term;
  shown = term;
  warnIfUnsaved(unsaved);
  find("div", "term").hidden = false;
  find("bdi", "name").textContent = name;
  find("p", "no-lessons").hidden = lessons.length > 0;
  find("div", "summary").hidden = !lessons.length;
  find("button", "revise").hidden = !unknown.length;
  drawWeeks(
    find("ol", "chart"),
    lessons,
    lessons.map((it) => it.total),
  );
  find("div", "unknown").replaceChildren(unknownTable(term));
  const pupils = pupilsTable(term, {
    open: (pupil) => guarded(() => openPupil(term, pupil, change)),
    revise: (pupil) => guarded(() => revise(pupil.name)),
  });
  find("div", "pupils").replaceChildren(pupils);
}

/** @param {RegisterCommand} command */
async function change(command) {
  draw(await changeRegister(subject(), command));
}

/** @param {string} [pupil] */
async function revise(pupil) {
  const { id } = await addRevision(subject(), { pupil, key });
  // Back may bring this very page again, and its next list is another.
  key = randomKey();
  location.assign(`/list#${id}`);
}

function addPupils() {
  const names = make("textarea", {
    name: "names",
    rows: 5,
    dir: "auto",
    required: true,
  });
  const parts = [make("label", {}, "Pupils, one on each line", names)];
  askInForm("Add pupils", parts, "Add", (field) =>
    change({ command: "add", names: field("names") }),
  );
}

function rename() {
  const name = make("input", {
    name: "name",
    value: shown.name,
    dir: "auto",
    maxlength: 60,
  });
  const parts = [make("label", {}, "What you call this class", name)];
  askInForm("Rename the register", parts, "Rename", (field) =>
    change({ command: "title", name: field("name") }),
  );
}

async function remove() {
  const lessons = counted(shown.lessons.length, "lesson", "lessons");
  const question = `Delete this register for good, with its pupils and the results of its ${lessons}?`;
  if (!(await confirmed(question, "Yes, delete it"))) return;
  await deleteRegister(subject());
  location.replace("/");
}
