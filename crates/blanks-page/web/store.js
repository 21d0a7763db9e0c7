// The engine's records, in IndexedDB. Each write gets the next stamp, so a tab
// finds what the others have done by asking for stamps above its last.

/** @typedef {{ key: string, text: string | null }} Kept */

const [DATABASE, VERSION, RECORDS] = ["blanks", 1, "records"];

/** One tab's use of the browser's storage. Nothing here ever fails. */
export class Store {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** The highest stamp up to which the engine has every record. */
  #seen = 0;
  /** @type {Map<string, Kept>} What the browser has yet to take. */
  #waiting = new Map();
  #isRewound = false;

  /**
   * The records that the engine has not seen.
   * @returns {Promise<Kept[]>}
   */
  async news() {
    const stored = await this.#read().catch(() => []);
    this.#seen = stored.at(-1)?.stamp ?? this.#seen;
    const news = stored.filter(({ key }) => !this.#waiting.has(key));
    if (this.#isRewound) news.push(...this.#waiting.values());
    this.#isRewound = false;
    return news;
  }

  /** Makes the next news everything, for a new engine. */
  rewind() {
    [this.#seen, this.#isRewound] = [0, true];
  }

  /**
   * Stores records together, with any that could not be stored before.
   * @param {Kept[]} changes
   * @returns {Promise<boolean>} Whether everything is now stored.
   */
  async write(changes) {
    for (const change of changes) this.#waiting.set(change.key, change);
    if (!this.#waiting.size) return true;
    try {
      await this.#put([...this.#waiting.values()]);
      this.#waiting.clear();
      return true;
    } catch {
      return false;
    }
  }

  async #read() {
    const stamps = (await this.#open("readonly")).index("stamp");
    return result(stamps.getAll(IDBKeyRange.lowerBound(this.#seen, true)));
  }

  /** @param {Kept[]} changes */
  async #put(changes) {
    const records = await this.#open("readwrite");
    const newest = records.index("stamp").openKeyCursor(null, "prev");
    const last = Number((await result(newest))?.key ?? 0);
    await new Promise((resolve, reject) => {
      records.transaction.oncomplete = resolve;
      records.transaction.onabort = reject;
      changes.forEach((change, place) => {
        records.put({ ...change, stamp: last + 1 + place });
      });
    });
    if (last === this.#seen) this.#seen += changes.length;
  }

  /** @param {IDBTransactionMode} mode */
  async #open(mode) {
    try {
      this.#database ??= await connect();
      return this.#database.transaction(RECORDS, mode).objectStore(RECORDS);
    } catch (error) {
      // Safari drops the connection of a tab that has been out of sight.
      this.#database = undefined;
      throw error;
    }
  }
}

async function connect() {
  const opening = indexedDB.open(DATABASE, VERSION);
  opening.onupgradeneeded = () =>
    opening.result
      .createObjectStore(RECORDS, { keyPath: "key" })
      .createIndex("stamp", "stamp");
  const database = await result(opening);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
