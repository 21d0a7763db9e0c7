// Pasted words and dropped files. Each is kept, and can be read another way,
// until the teacher is done with it.

/** @import { Entries } from "./entries.js" */
/** @import { ListReading, ReadingHints, SkippedLine } from "./views.js" */

import { readList } from "./api.js";
import { choiceIn } from "./dialogs.js";
import { counted, find, make, showText } from "./dom.js";
import { sentence } from "./page.js";
import { drawColumns, drawSkipped, drawVerdict } from "./reading.js";
import { Source } from "./source.js";

/** @param {SkippedLine} line */
const keyOf = ({ entry }) => JSON.stringify(entry);

/** The box that words are pasted into, which is read again as it changes. */
export class Intake {
  /** Settles once the latest text or file has been read. */
  settled = Promise.resolve();
  #text = find("textarea", "paste");
  #format = find("select", "format");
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
  #entries;
  #changed;

  /**
   * @param {Entries} entries
   * @param {(language?: string | null, file?: string) => void} changed Called
   *   when the entries change, with what their source says about the list.
   */
  constructor(entries, changed) {
    this.#entries = entries;
    this.#changed = changed;
    this.#text.addEventListener("input", () => this.#takeText());
    this.#format.onchange = () =>
      this.#overrule({ format: this.#format.value });
    find("select", "language").addEventListener("change", () => this.#read());
    find("button", "done").onclick = () => this.#finish();
    this.#acceptFiles();
  }

  /** The skipped lines that have not been put back. */
  get skipped() {
    const lines = this.#reading?.examples ?? [];
    return lines.filter((line) => !this.#restored.has(keyOf(line)));
  }

  #takeText() {
    const { value } = this.#text;
    if (this.#blob instanceof File) this.#begin(null);
    if (!value) this.#setHints({});
    this.#blob = new Blob([value]);
    this.#read();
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
    [this.#blob, this.#reading, this.#source] = [file, null, new Source()];
    this.#restored.clear();
    this.#setHints({});
  }

  /** @param {ReadingHints} hints */
  #setHints(hints) {
    this.#hints = hints;
    this.#format.value = hints.format ?? "";
  }

  /**
   * Another format has other columns, so it forgets what was said of them.
   * @param {ReadingHints} hints
   */
  #overrule(hints) {
    this.#setHints("format" in hints ? hints : { ...this.#hints, ...hints });
    this.#read();
  }

  #acceptFiles() {
    const chooser = find("input", "file");
    chooser.addEventListener("change", () => {
      this.#takeFiles([...(chooser.files ?? [])]);
      chooser.value = "";
    });
    document.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    document.addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length) event.preventDefault();
      this.#takeFiles(files);
    });
  }

  /**
   * Files that come together are one list, so they raise one question.
   * @param {File[]} files
   */
  #takeFiles(files) {
    this.settled = this.settled.then(async () => {
      let choice = "";
      const faults = [];
      for (const file of files) {
        try {
          const reading = await readList(file, { language: language() });
          choice = choice ? "add" : await this.#askAbout(file, reading);
          if (!choice) return;
          this.#takeFile(file, reading, choice === "replace");
        } catch (error) {
          faults.push(`${file.name}: ${sentence(error)}`);
        }
      }
      showFault(faults.join(" "));
    });
  }

  /**
   * @param {File} file
   * @param {ListReading} reading
   * @returns {Promise<string>} `add`, `replace`, or nothing.
   */
  async #askAbout(file, reading) {
    const present = this.#entries.all.length;
    if (!present) return "add";
    const count = (size = 0) => counted(size, "entry", "entries");
    find("p", "second-file-sizes").textContent =
      `${file.name} has ${count(reading.entries.length)}, and this list has ${count(present)} already.`;
    return choiceIn("second-file");
  }

  /**
   * @param {File} file
   * @param {ListReading} reading
   * @param {boolean} replaces
   */
  #takeFile(file, reading, replaces) {
    this.#text.value = "";
    this.#begin(file);
    if (replaces) this.#entries.replace([]);
    this.#take(reading);
  }

  /** Reads the source as it stands, once earlier readings are done. */
  #read() {
    const mine = ++this.#latest;
    this.settled = this.settled.then(async () => {
      if (!this.#blob || mine !== this.#latest) return;
      const hints = { ...this.#hints, language: language() };
      try {
        const reading = this.#blob.size
          ? await readList(this.#blob, hints)
          : null;
        if (mine === this.#latest) this.#take(reading);
      } catch (error) {
        if (mine === this.#latest) this.#refuse(sentence(error));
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

  /**
   * A choice that gives no list leaves the last one, and the columns to choose
   * again. Text that gives none leaves none.
   * @param {string} fault
   */
  #refuse(fault) {
    if (!Object.values(this.#hints).some((it) => it !== "")) this.#take(null);
    find("div", "report").replaceChildren();
    showFault(fault);
  }

  /** @param {SkippedLine} line */
  #restore(line) {
    this.#restored.add(keyOf(line));
    const { all } = this.#entries;
    this.#entries.replace(this.#source.restore(all, line.entry, line.after));
    this.#draw();
    const details = find("div", "skipped").querySelector("details");
    if (details) details.open = true;
    (details?.querySelector("button") ?? find("button", "done")).focus();
    this.#changed();
  }

  #draw() {
    const [reading, focused] = [this.#reading, document.activeElement?.id];
    const overrule = this.#overrule.bind(this);
    const { skipped } = this;
    const name = this.#blob instanceof File ? `From ${this.#blob.name}` : null;
    showText(find("p", "file-name"), name);
    showFault("");
    find("div", "source").hidden = !this.#blob?.size;
    find("div", "report").replaceChildren(
      reading ? drawVerdict(reading, overrule) : "",
    );
    find("div", "columns").replaceChildren(
      ...(reading?.outline ? drawColumns(reading.outline, overrule) : []),
    );
    find("div", "skipped").replaceChildren(
      reading && skipped.length
        ? drawSkipped(reading, skipped, this.#restore.bind(this))
        : make("span"),
    );
    if (focused) document.getElementById(focused)?.focus();
  }
}

function language() {
  return find("select", "language").value;
}

/** @param {string} fault */
function showFault(fault) {
  showText(find("p", "unreadable"), fault);
}
