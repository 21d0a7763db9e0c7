// The engine's rows, in IndexedDB. Each write gets the next stamp, so a tab
// finds what the others have done by asking for stamps above its last.

/** @import { IDBPDatabase, IDBPTransaction } from "idb" */

import { openDB } from "idb";

/**
 * @typedef {{ key: string, text: string | null }} Row
 *
 * @typedef {object} News
 * @property {Row[]} rows
 * @property {boolean} isWhole Whether they are all that there is, so that the
 *   engine is to forget what it had.
 *
 * @typedef {IDBPTransaction<unknown, ["records"], "readonly" | "readwrite">} Transaction
 */

const VERSION = 1;

/** One tab's use of the browser's storage. Nothing here ever fails. */
export class Store {
  /** @type {IDBPDatabase | undefined} */
  #database;
  /** The highest stamp that has been read. */
  #seen = 0;
  /** @type {Map<string, Row>} What has been read, and not yet passed on. */
  #unheard = new Map();
  /** @type {Map<string, Row>} What the browser has yet to take. */
  #waiting = new Map();
  #isRewound = true;
  #isReadable = false;
  #onLost;

  /** @param {() => void} onLost Called if the browser cuts the connection. */
  constructor(onLost) {
    this.#onLost = onLost;
  }

  /**
   * The rows that the engine has not had.
   * @returns {Promise<News>}
   */
  async news() {
    this.#isReadable = await this.#transact("readonly", async () => {}).then(
      () => true,
      () => false,
    );
    const isWhole = this.#isRewound;
    for (const [key, row] of this.#waiting) {
      if (isWhole) this.#unheard.set(key, row);
      else this.#unheard.delete(key);
    }
    const rows = [...this.#unheard.values()];
    this.#unheard.clear();
    this.#isRewound = false;
    return { rows, isWhole };
  }

  /** Makes the next news everything. */
  rewind() {
    this.#seen = 0;
    this.#unheard.clear();
    this.#isRewound = true;
  }

  /**
   * Stores rows together, with any that could not be stored before. If
   * another tab has changed one of them since the last news, none is stored,
   * and the next news puts the engine right.
   * @param {Row[]} rows
   * @returns {Promise<"stored" | "waiting" | "overtaken">}
   */
  async write(rows) {
    const all = new Map([...this.#waiting, ...rows.map(keyed)]);
    if (!all.size) return this.#isReadable ? "stored" : "waiting";
    try {
      const stamp = await this.#transact("readwrite", async (transaction) => {
        const isOvertaken =
          this.#isRewound || rows.some(({ key }) => this.#unheard.has(key));
        if (!isOvertaken) return this.#put(transaction, [...all.values()]);
        await this.#readAgain(transaction, rows);
        return null;
      });
      if (stamp === null) return "overtaken";
      this.#seen = stamp;
      for (const key of all.keys()) this.#unheard.delete(key);
      this.#waiting.clear();
      return "stored";
    } catch {
      this.#waiting = all;
      return "waiting";
    }
  }

  /**
   * Catches up with the other tabs, and does some work before any can write.
   * @template Result
   * @param {"readonly" | "readwrite"} mode
   * @param {(transaction: Transaction) => Promise<Result>} work
   */
  async #transact(mode, work) {
    const transaction = await this.#begin(mode);
    const working = this.#catchUp(transaction).then(() => work(transaction));
    // A write that fails part of the way must leave nothing.
    working.catch(() => transaction.abort()).catch(() => {});
    const [result] = await Promise.all([working, transaction.done]);
    return result;
  }

  /** @param {"readonly" | "readwrite"} mode */
  async #begin(mode) {
    try {
      if (this.#database) return this.#database.transaction("records", mode);
    } catch {
      // The connection is lost when the site's data is cleared, and in Safari
      // when a tab has been out of sight.
      this.#database = undefined;
    }
    this.#database = await connect(this.#onLost);
    if (this.#seen) this.rewind();
    return this.#database.transaction("records", mode);
  }

  /** @param {Transaction} transaction */
  async #catchUp({ store }) {
    const stamps = store.index("stamp");
    const newest = await stamps.openKeyCursor(null, "prev");
    if (Number(newest?.key ?? 0) < this.#seen) this.rewind();
    for (const row of await stamps.getAll(
      IDBKeyRange.lowerBound(this.#seen, true),
    )) {
      this.#unheard.set(row.key, row);
      this.#seen = row.stamp;
    }
  }

  /**
   * @param {Transaction} transaction
   * @param {Row[]} rows
   * @returns {Promise<number>} The last stamp that it gave.
   */
  async #put({ store }, rows) {
    const first = this.#seen + 1;
    await Promise.all(
      rows.map(async (row, place) =>
        store.put?.({ ...row, stamp: first + place }),
      ),
    );
    return this.#seen + rows.length;
  }

  /**
   * Has the next news undo the engine's changes to these rows.
   * @param {Transaction} transaction
   * @param {Row[]} rows
   */
  async #readAgain({ store }, rows) {
    for (const { key } of rows) {
      if (this.#waiting.has(key)) this.rewind();
      if (this.#isRewound) return;
      this.#unheard.set(key, (await store.get(key)) ?? { key, text: null });
    }
  }
}

/**
 * @param {Row} row
 * @returns {[string, Row]}
 */
function keyed(row) {
  return [row.key, row];
}

/** @param {() => void} terminated */
async function connect(terminated) {
  const database = await openDB("blanks", VERSION, {
    upgrade(made) {
      const records = made.createObjectStore("records", { keyPath: "key" });
      records.createIndex("stamp", "stamp");
    },
    blocking: () => database.close(),
    terminated,
  });
  return database;
}
