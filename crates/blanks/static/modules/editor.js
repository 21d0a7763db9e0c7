// A list that is being edited: what it holds, what the app makes of that, and
// whether it is saved.

/** @import { ListCheck, ListReceipt, ListView } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { drawChart, withoutGaps } from "./chart.js";
import { confirmed } from "./dialogs.js";
import { counted, find, showText } from "./dom.js";
import { draw, tag } from "./draw.js";
import { Entries } from "./entries.js";
import { Intake } from "./intake.js";
import {
  chosenSettings,
  showSettings,
  suggestSettings,
} from "./list-settings.js";
import { askToKeep } from "./moving.js";
import { sentence, warnIfUnsaved } from "./page.js";
import { Saver } from "./saver.js";
import { Refusal, STALE } from "./transport.js";

/** How long typing must pause before the list is checked. */
const PAUSE_MS = 150;

/** The parts of the editor, and what passes between them. */
export class Editor {
  entries = new Entries(() => this.changed());
  /** @type {ListCheck | null} */
  #check = null;
  /** @type {{ name: string, saving: boolean } | null} The last save. */
  #saved = null;
  /** How many lists it has been saved as, as it stands, if it was split. */
  #splitInto = 0;
  #visit;
  #pause;

  /** @param {Visit} visit */
  constructor(visit) {
    this.#visit = visit;
    this.#pause = visit.timer();
    this.intake = new Intake(visit.api, this.entries, (language, file) => {
      suggestSettings(language, file);
      this.changed();
    });
    this.saver = new Saver(
      visit.api,
      () => this.draft(),
      (receipt) => this.#takeReceipt(receipt),
      () => this.draw(),
    );
    visit.objectToLeaving(
      () => this.saver.isBehind && !this.#splitInto && !this.isEmpty,
    );
  }

  get isEmpty() {
    return this.entries.all.length === 0;
  }

  /** How many entries can be played. */
  get playable() {
    return this.#check?.size ?? 0;
  }

  /** @param {ListView} list The one that the page's address names. */
  load(list) {
    this.saver.open(this.#visit.subject, list.revision);
    this.#saved = { name: list.name, saving: true };
    showSettings(list);
    // Its words matter more than the box for adding to them.
    draw(find("textarea", "paste"), { rows: 3 });
    this.entries.replace(list.entries);
    this.draw();
    this.check();
  }

  /** The list as it stands, once all that was pasted or dropped is in it. */
  async draft() {
    await this.intake.settled;
    return { ...chosenSettings(), entries: this.entries.all };
  }

  changed() {
    this.saver.edited();
    this.#splitInto = 0;
    draw(find("p", "refused"), {}, null);
    this.draw();
    this.#pause.start(PAUSE_MS, () => this.check());
  }

  async check() {
    const list = await this.draft();
    const { edits } = this.saver;
    try {
      const check = await this.#visit.api.checkList(list);
      if (edits !== this.saver.edits) return;
      this.#check = check;
      this.entries.mark(check);
      this.intake.followDoubts(check.doubts.map((it) => it.message));
      drawCheck(check);
      this.draw();
    } catch (error) {
      draw(find("p", "problems"), {}, sentence(error));
    }
  }

  /** Saves a list for each category, over those of an earlier split. */
  async split() {
    const { splitList } = this.#visit.api;
    const list = { ...(await this.draft()), key: this.saver.key };
    const { edits } = this.saver;
    const lists = await splitList(list).catch(async (error) => {
      if (!(error instanceof Refusal && error.status === STALE)) throw error;
      const isMeant = await confirmed(error.message, "Yes, replace");
      return isMeant ? splitList({ ...list, replace: true }) : null;
    });
    if (!lists) return;
    // What was typed meanwhile is in none of them.
    if (edits === this.saver.edits) this.#splitInto = lists.length;
    warnIfUnsaved(lists.some((it) => !it.saving));
    askToKeep();
  }

  /** @param {ListReceipt} receipt */
  #takeReceipt(receipt) {
    this.#visit.rename(`#${receipt.id}`);
    this.#saved = receipt;
    this.#splitInto = 0;
    warnIfUnsaved(!receipt.saving);
    askToKeep();
    // What was typed during the save is not in it, and must stay as it is.
    if (!this.saver.isBehind) find("input", "name").value = receipt.name;
    this.draw();
  }

  draw() {
    const parts = this.#splitInto ? 0 : (this.#check?.parts ?? 0);
    const offer = `Save as ${parts} lists, one for each category`;
    showText(find("button", "split"), parts > 1 ? offer : null);
    const hidden = !this.#saved;
    const command = `blanks hangman --pack "${this.#saved?.name}"`;
    draw(
      find("p", "command"),
      { hidden },
      "In the terminal: ",
      tag("code", {}, command),
    );
    draw(find("div", "keeping"), { hidden });
    draw(find("p", "saved"), {}, this.#status());
  }

  #status() {
    const good = { class: "understood" };
    if (this.#splitInto) {
      const link = tag(
        "a",
        { href: this.#visit.link("/teach") },
        "See your lists",
      );
      const lists = counted(this.#splitInto, "list", "lists");
      return tag("span", good, `Saved as ${lists}. `, link);
    }
    if (this.saver.isBehind) return "Not saved yet.";
    if (this.#saved?.saving) return tag("span", good, "Saved.");
    return this.#saved && "Held in memory for now.";
  }
}

/** @param {ListCheck} check */
function drawCheck({ problems, doubts, size, clues, letters, lengths }) {
  const faulty = counted(problems.length, "entry needs", "entries need");
  const total = counted(size, "entry", "entries");
  draw(find("p", "problems"), {}, problems.length > 0 && `${faulty} fixing.`);
  const odd = counted(doubts.length, "entry is", "entries are");
  draw(
    find("p", "doubts"),
    {},
    doubts.length > 0 && `${odd} worth a look. You can still save.`,
  );
  draw(find("button", "suggest"), { hidden: clues === size });
  draw(find("details", "statistics"), { hidden: size === 0 });
  draw(
    find("p", "size"),
    {},
    size > 0 && `${total}, ${counted(clues, "clue", "clues")}`,
  );
  drawChart(find("ol", "lengths"), withoutGaps(lengths));
  drawChart(find("ol", "letters"), letters);
}
