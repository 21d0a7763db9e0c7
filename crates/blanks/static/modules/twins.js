// A word that comes again in another category has a row there too. When one of
// those rows is corrected, its twins may need the same correction.

/** @import { ListEntry } from "./views.js" */

/** What rows held before they were edited, and so which rows were like them. */
export class Twins {
  /** @type {WeakMap<ListEntry, ListEntry>} */
  #before = new WeakMap();

  /**
   * Notes a row as it stands, unless its last correction is still on offer.
   * @type {(entry: ListEntry, all: ListEntry[]) => void}
   */
  watch(entry, all) {
    if (!this.behind(entry, all).length) this.settle(entry);
  }

  /** @param {ListEntry} entry A row whose correction is to go no further. */
  settle(entry) {
    this.#before.set(entry, { ...entry });
  }

  /**
   * The rows of other categories that still have what this one had.
   * @type {(entry: ListEntry, all: ListEntry[]) => ListEntry[]}
   */
  behind(entry, all) {
    const was = this.#before.get(entry);
    if (!was?.text || !entry.text.trim()) return [];
    const isRespelt = was.text !== entry.text;
    if (!isRespelt && !(was.clue && was.clue !== entry.clue)) return [];
    return all.filter(
      (it) =>
        it.category !== entry.category &&
        it.text === was.text &&
        (isRespelt || it.clue === was.clue),
    );
  }

  /**
   * Corrects a row's twins as it was corrected. A clue of their own stays.
   * @type {(entry: ListEntry, all: ListEntry[]) => void}
   */
  correct(entry, all) {
    const clue = this.#before.get(entry)?.clue;
    for (const twin of this.behind(entry, all)) {
      twin.text = entry.text;
      if (twin.clue === clue) twin.clue = entry.clue;
      this.settle(twin);
    }
    this.settle(entry);
  }
}
