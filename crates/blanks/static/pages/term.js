// A register and its term. The part of the address after # is its key; without
// one, the page makes a new register.

/** @import { RegisterCommand, TermView } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */

import { confirmed } from "../modules/dialogs.js";
import { counted, find } from "../modules/dom.js";
import { draw, tag } from "../modules/draw.js";
import { askInForm } from "../modules/form-dialog.js";
import { memory, randomKey } from "../modules/memory.js";
import { guarded, onSubmit, warnIfUnsaved } from "../modules/page.js";
import { pupilsTable, unknownTable, weeks } from "../modules/term/drawing.js";
import { checkNames } from "../modules/term/names.js";
import { openPupil } from "../modules/term/pupil.js";

/** @param {Visit} visit */
export async function mount(visit) {
  if (!visit.subject) return offerNew(visit);
  const page = new TermPage(visit);
  await page.refresh();
  // A class may have gone on in another tab meanwhile.
  visit.listen(document, "visibilitychange", guarded(page.refresh));
}

/** @param {Visit} visit */
function offerNew(visit) {
  const key = randomKey();
  find("form", "new").hidden = false;
  onSubmit(find("form", "new"), (field) => {
    const names = field("names");
    return checkNames(visit.api, { names }, async () => {
      const request = { name: field("name"), names, key };
      const { id } = await visit.api.addRegister(request);
      memory.set("register", id);
      visit.go(`#${id}`, "replace");
    });
  });
}

class TermPage {
  #visit;
  /** The key for a revision list, so that two tries make one. */
  #key = randomKey();

  /** @param {Visit} visit */
  constructor(visit) {
    this.#visit = visit;
    const download = () => visit.api.downloadTerm(visit.subject);
    find("a", "enter").href = visit.link(`/hand-in#${visit.subject}`);
    find("button", "add").onclick = () => this.#addPupils();
    find("button", "csv").onclick = guarded(download);
    find("button", "xlsx").onclick = guarded(() =>
      visit.api.downloadTermWorkbook(visit.subject),
    );
    find("button", "revise").onclick = guarded(() => this.#revise());
  }

  refresh = async () => {
    this.#draw(await this.#visit.api.getTerm(this.#visit.subject));
  };

  /** @param {RegisterCommand} command */
  #change = async (command) => {
    const { api, subject } = this.#visit;
    this.#draw(await api.changeRegister(subject, command));
  };

  /** @param {TermView} term */
  #draw(term) {
    const { name, lessons, unknown, unsaved } = term;
    warnIfUnsaved(unsaved);
    draw(find("div", "term"), { hidden: false });
    draw(find("bdi", "name"), {}, name);
    draw(find("button", "rename"), { onclick: () => this.#rename(name) });
    const remove = guarded(() => this.#remove(name, lessons.length));
    draw(find("button", "delete"), { onclick: remove });
    draw(find("p", "no-lessons"), { hidden: lessons.length > 0 });
    draw(find("div", "summary"), { hidden: !lessons.length });
    draw(find("button", "revise"), { hidden: !unknown.length });
    const totals = lessons.map((it) => it.total);
    draw(find("ol", "chart"), {}, weeks(lessons, totals));
    draw(find("div", "unknown"), {}, unknownTable(term));
    const pupils = pupilsTable(this.#visit, term, {
      open: (pupil) => guarded(() => openPupil(term, pupil, this.#change)),
      revise: (pupil) => guarded(() => this.#revise(pupil.id)),
    });
    draw(find("div", "pupils"), {}, pupils);
  }

  /** @param {string} [pupil] The key of the one whom it is for. */
  async #revise(pupil) {
    const { api, subject } = this.#visit;
    const { id } = await api.addRevision(subject, { pupil, key: this.#key });
    // Back may bring this very page again, and its next list is another.
    this.#key = randomKey();
    this.#visit.go(`/list#${id}`);
  }

  #addPupils() {
    const look = { rows: 5, dir: "auto", required: true };
    const names = tag("textarea", { name: "names", ...look });
    const parts = [tag("label", {}, "Pupils, one on each line", names)];
    const { api, subject: register } = this.#visit;
    askInForm("Add pupils", parts, "Check the names", (field) =>
      checkNames(api, { names: field("names"), register }, () =>
        this.#change({ command: "add", names: field("names") }),
      ),
    );
  }

  /** @param {string} value */
  #rename(value) {
    const name = tag("input", {
      name: "name",
      value,
      dir: "auto",
      maxlength: 60,
    });
    const parts = [tag("label", {}, "What you call this class", name)];
    askInForm("Rename the register", parts, "Rename", (field) =>
      this.#change({ command: "title", name: field("name") }),
    );
  }

  /**
   * @param {string} name
   * @param {number} count How many lessons go with it.
   */
  async #remove(name, count) {
    const lessons = counted(count, "lesson", "lessons");
    const question = `Delete “${name}” for good, with its pupils and the results of its ${lessons}?`;
    if (!(await confirmed(question, "Yes, delete it"))) return;
    await this.#visit.api.deleteRegister(this.#visit.subject);
    this.#visit.go("/teach", "replace");
  }
}
