// Pasted words and dropped files, and what the server made of them.

/** @import { ListReading } from "./views.js" */

import { readList } from "./api.js";
import { counted, find, make } from "./dom.js";
import { sentence } from "./page.js";
import { drawTable } from "./table.js";

/** The box that words are pasted into, which is read again as it changes. */
export class Intake {
  /** Settles once the latest text or file has been read. */
  settled = Promise.resolve();
  #text = find("textarea", "paste");
  #format = find("select", "format");
  #report = find("div", "report");
  /** @type {Blob | null} */
  #source = null;
  #listener;

  /**
   * @param {object} listener
   * @param {(reading: ListReading | null) => void} listener.read Takes a reading
   *   in place of the one before it.
   * @param {(file?: string) => void} listener.begin Keeps the last reading,
   *   because the next is of something else.
   */
  constructor(listener) {
    this.#listener = listener;
    this.#text.addEventListener("input", () => {
      if (this.#source instanceof File) listener.begin();
      this.#read(new Blob([this.#text.value]));
    });
    this.#format.addEventListener("change", () => this.#read(this.#source));
    this.#acceptFiles();
  }

  /** Lets go of what was read, which has been edited or saved since. */
  clear() {
    this.#source = null;
    this.#text.value = "";
    find("label", "layout").hidden = true;
  }

  #acceptFiles() {
    const chooser = find("input", "file");
    chooser.addEventListener("change", async () => {
      await this.#readFiles([...(chooser.files ?? [])]);
      chooser.value = "";
    });
    document.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    document.addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length) event.preventDefault();
      this.#readFiles(files);
    });
  }

  /** @param {File[]} files */
  async #readFiles(files) {
    for (const file of files) {
      this.clear();
      this.#listener.begin(file.name);
      await this.#read(file);
    }
  }

  /**
   * Reads one source at a time, passing over any that is already out of date.
   * @param {Blob | null} source
   */
  #read(source) {
    this.#source = source;
    this.settled = this.settled.then(async () => {
      if (!source || source !== this.#source) return;
      const [reading, report] = await interpret(source, this.#format.value);
      if (source !== this.#source) return;
      find("label", "layout").hidden = source.size === 0;
      this.#report.replaceChildren(...report);
      this.#listener.read(reading);
    });
    return this.settled;
  }
}

/**
 * @param {Blob} source
 * @param {string} format
 * @returns {Promise<[ListReading | null, Node[]]>}
 */
async function interpret(source, format) {
  if (source.size === 0 && !(source instanceof File)) return [null, []];
  try {
    const hints = { format, language: find("select", "language").value };
    const reading = await readList(source, hints);
    return [reading, describe(reading)];
  } catch (error) {
    return [null, [make("p", { class: "error" }, sentence(error))]];
  }
}

/** @param {ListReading} reading */
function describe({ entries, layout, warnings, skipped, examples }) {
  const found = counted(entries.length, "entry", "entries");
  const lines = [
    make("p", { class: "understood" }, `Found ${found}, read as ${layout}.`),
    ...warnings.map((warning) => make("p", { class: "notice" }, warning)),
  ];
  if (!examples.length) return lines;
  const rows = examples.map((it) => [it.place, it.text, it.reason]);
  const table = drawTable("Skipped", {
    headings: ["Where", "What", "Why"],
    rows,
  });
  const summary = make(
    "summary",
    {},
    `Skipped ${skipped ?? "what is not an entry"}`,
  );
  return [
    ...lines,
    make("details", { open: rows.length < 6 }, summary, table),
  ];
}
