// The pasted text or the file that words are coming from. It is kept, and can
// be read another way, until the teacher is done with it.

/** @import { Api } from "./api.js" */
/** @import { Entries } from "./entries.js" */
/** @import { ListReading, ReadingHints, SkippedLine } from "./views.js" */

import { find, showText } from "./dom.js";
import { draw } from "./draw.js";
import { sentence } from "./page.js";
import { columnChoices, skippedLines, verdict } from "./reading.js";
import { Source } from "./source.js";

/** @param {SkippedLine} line */
const keyOf = ({ entry }) => JSON.stringify(entry);

/** The box that words are pasted into, which is read again as it changes. */
export class Intake {
  /** Settles once the latest text or file has been read. */
  settled = Promise.resolve();
  #text = find("textarea", "paste");
  #language = find("select", "language");
  /** @type {Blob | null} */
  #blob = null;
  /** @type {ReadingHints} */
  #hints = {};
  /** @type {ListReading | null} */
  #reading = null;
  #source = new Source();
  /** @type {Set<string>} */
  #restored = new Set();
  /** Counts the requests, so that one that is out of date is passed over. */
  #latest = 0;
  #wasDoubted = false;
  /** @type {string | null} Why the source gives no list, if it does not. */
  #fault = null;
  /** @type {Set<string>} Every doubt that a row has had. */
  #rowDoubts = new Set();
  /** @type {string[]} The first that a row has now, if any. */
  #rowDoubt = [];
  #api;
  #entries;
  #changed;

  /**
   * @param {Api} api
   * @param {Entries} entries
   * @param {(language?: string | null, file?: string) => void} changed Called
   *   when the entries change, with what their source says about the list.
   */
  constructor(api, entries, changed) {
    this.#api = api;
    this.#entries = entries;
    this.#changed = changed;
    const format = find("select", "format");
    format.onchange = () => this.#takeFormat(format.value);
    this.#text.oninput = () => this.#takeText();
    this.#language.onchange = () => this.#reread();
    find("button", "done").onclick = () => this.#finish();
  }

  /** The skipped lines that have not been put back. */
  get #skipped() {
    const lines = this.#reading?.examples ?? [];
    return lines.filter((line) => !this.#restored.has(keyOf(line)));
  }

  /** @param {() => Promise<void>} work To do once earlier readings are done. */
  queue(work) {
    this.settled = this.settled.then(work);
  }

  /** @type {(blob: Blob, hints?: ReadingHints) => Promise<ListReading>} */
  read(blob, hints) {
    const language = this.#language.value;
    return this.#api.readList(blob, { ...hints, language });
  }

  /** @type {(file: File, reading: ListReading) => void} */
  takeFile(file, reading) {
    this.#text.value = "";
    this.#begin(file);
    this.#take(reading);
  }

  /**
   * Keeps a warning about a row true as the rows are mended.
   * @param {string[]} doubts Those that the rows have now.
   */
  followDoubts(doubts) {
    for (const doubt of doubts) this.#rowDoubts.add(doubt);
    this.#rowDoubt = doubts.slice(0, 1);
    if (this.#rowDoubts.size) this.#draw(this.#fault);
  }

  /** @param {ListReading} reading */
  #asItStands(reading) {
    const warnings = reading.warnings.flatMap((it) =>
      this.#rowDoubts.has(it) ? this.#rowDoubt : it,
    );
    return { ...reading, warnings };
  }

  #takeText() {
    const { value } = this.#text;
    if (this.#blob instanceof File) this.#begin(null);
    if (!value) this.#hints = {};
    this.#blob = new Blob([value]);
    this.#reread();
  }

  /** @param {string} format It has other columns, so those are forgotten. */
  #takeFormat(format) {
    this.#hints = { format };
    this.#reread();
  }

  /** @param {ReadingHints} hints */
  #takeColumns(hints) {
    const before = this.#hints;
    this.#hints = { ...before, ...hints };
    this.#reread(before);
  }

  /** Lets go of the source. Its rows stay in the list. */
  async #finish() {
    await this.settled;
    this.#text.value = "";
    this.#begin(null);
    this.#draw();
    this.#text.focus();
  }

  /** @param {File | null} file */
  #begin(file) {
    this.#latest += 1;
    this.#blob = file;
    this.#hints = {};
    this.#reading = null;
    this.#source = new Source();
    this.#restored.clear();
  }

  /**
   * Reads the source as it stands. A choice that gives no list leaves the last
   * one, and the columns to choose again. Text that gives none leaves none.
   * @param {ReadingHints} fallback What to go back to if it gives no list.
   */
  #reread(fallback = this.#hints) {
    const mine = ++this.#latest;
    this.queue(async () => {
      const blob = this.#blob;
      if (!blob || mine !== this.#latest) return;
      try {
        const reading = blob.size ? await this.read(blob, this.#hints) : null;
        if (mine === this.#latest) this.#take(reading);
      } catch (error) {
        if (mine !== this.#latest) return;
        if (Object.values(this.#hints).every((it) => it === ""))
          this.#take(null);
        this.#hints = fallback;
        this.#draw(sentence(error));
      }
    });
  }

  /** @param {ListReading | null} reading */
  #take(reading) {
    this.#reading = reading;
    const { all } = this.#entries;
    this.#entries.replace(this.#source.merge(all, reading?.entries ?? []));
    this.#draw();
    const file = this.#blob instanceof File ? this.#blob.name : undefined;
    this.#changed(reading?.language, file);
  }

  /** @param {SkippedLine} line */
  #restore(line) {
    this.#restored.add(keyOf(line));
    const { all } = this.#entries;
    this.#entries.replace(this.#source.restore(all, line.entry, line.after));
    this.#draw();
    const next = find("div", "skipped").querySelector("button");
    (next ?? find("button", "done")).focus();
    this.#changed();
  }

  /** @param {string | null} fault */
  #draw(fault = null) {
    this.#fault = fault;
    const reading = this.#reading;
    const standing = reading && !fault ? this.#asItStands(reading) : null;
    const hidden = !this.#blob?.size;
    const name = this.#blob instanceof File ? `From ${this.#blob.name}` : null;
    const columns =
      reading?.outline &&
      columnChoices(reading.outline, (hints) => this.#takeColumns(hints));
    const skipped =
      reading &&
      skippedLines(reading, this.#skipped, (line) => this.#restore(line));
    const look = standing?.warnings.length ? "notice doubt" : null;
    showText(find("p", "unreadable"), fault);
    draw(find("div", "verdict"), { class: [look, !hidden && "given"] });
    draw(find("div", "report"), {}, standing && verdict(standing));
    draw(find("label", "read-as"), { hidden });
    draw(find("select", "format"), { value: this.#hints.format ?? "" });
    draw(find("div", "source"), { hidden });
    showText(find("p", "file-name"), name);
    draw(find("div", "columns"), {}, columns);
    this.#foldColumns(Boolean(columns), Boolean(look));
    draw(find("div", "skipped"), {}, skipped);
  }

  /**
   * The columns unfold for a doubt, and stay as they are once they are in use.
   * @type {(hasColumns: boolean, isDoubted: boolean) => void}
   */
  #foldColumns(hasColumns, isDoubted) {
    const fold = draw(find("details", "column-fold"), { hidden: !hasColumns });
    const isInUse = fold.contains(document.activeElement);
    if (isDoubted !== this.#wasDoubted && !isInUse) fold.open = isDoubted;
    this.#wasDoubted = isDoubted;
  }
}
