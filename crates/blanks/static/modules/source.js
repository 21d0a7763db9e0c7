// Which rows of a list came from the text or the file that is being read, so
// that reading it again undoes nothing that was done to them.

/** @import { ListEntry } from "./views.js" */

/** @param {ListEntry} entry */
const keyOf = ({ text, clue, category, round, literal }) =>
  JSON.stringify([text, clue, category, round ?? null, Boolean(literal)]);

/** The rows that one source has given. */
export class Source {
  /**
   * Each entry of the latest reading, by how it was read, and its row. That
   * may have been edited, moved or removed since.
   * @type {Map<string, ListEntry>}
   */
  #rows = new Map();

  /**
   * A list with a new reading in place of the last. Rows that are read as
   * before stay as they are, and so does any row that was edited. A
   * correction that is made in both the row and the source gives one row.
   * @param {ListEntry[]} list
   * @param {ListEntry[]} entries
   */
  merge(list, entries) {
    const before = this.#rows;
    const keys = new Set(entries.map(keyOf));
    const unread = [...before].filter(([key]) => !keys.has(key));
    const corrected = new Map(unread.map(([, row]) => [keyOf(row), row]));
    const rowOf = (/** @type {ListEntry} */ it) =>
      before.get(keyOf(it)) ?? corrected.get(keyOf(it)) ?? { ...it };
    this.#rows = new Map(entries.map((it) => [keyOf(it), rowOf(it)]));
    const unedited = unread.filter(([key, row]) => keyOf(row) === key);
    const gone = new Set(unedited.map(([, row]) => row));
    const old = new Set(before.values());
    const start = list.find((row) => old.has(row)) ?? null;
    const added = this.#added(old, new Set(list));
    const first = added.get(null) ?? [];
    const merged = list.flatMap((row) => [
      ...(row === start ? first : []),
      ...(gone.has(row) ? [] : [row]),
      ...(added.get(row) ?? []),
    ]);
    return start ? merged : [...merged, ...first];
  }

  /**
   * A list with a skipped line put back, after so many of the source's rows.
   * @param {ListEntry[]} list
   * @param {ListEntry} entry
   * @param {number} after
   */
  restore(list, entry, after) {
    const later = new Set([...this.#rows.values()].slice(after));
    const place = list.findIndex((row) => later.has(row));
    const at = place < 0 ? list.length : place;
    return [...list.slice(0, at), { ...entry }, ...list.slice(at)];
  }

  /**
   * The new rows, by the row of the list that they follow in the source.
   * @param {Set<ListEntry>} old
   * @param {Set<ListEntry>} listed
   */
  #added(old, listed) {
    /** @type {Map<ListEntry | null, ListEntry[]>} */
    const added = new Map([[null, []]]);
    let run = added.get(null);
    for (const row of this.#rows.values()) {
      if (!old.has(row)) run?.push(row);
      else if (listed.has(row)) run = added.set(row, []).get(row);
    }
    return added;
  }
}
