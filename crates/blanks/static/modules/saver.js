// Saving a list that is being edited, so that no save undoes or doubles another.

/** @import { Api } from "./api.js" */
/** @import { ListReceipt, SavedList } from "./views.js" */

import { choiceIn } from "./dialogs.js";
import { find, showText } from "./dom.js";
import { randomKey } from "./memory.js";
import { MISSING, Refusal, STALE } from "./transport.js";

const CHANGED =
  "This list has been changed somewhere else since you opened it here.";
const GONE =
  "This list is no longer among your lists. It was deleted somewhere else, or the data that held it was cleared.";

/** One list's way to the app. Saves go one at a time. */
export class Saver {
  /** The list's key, once it has one. */
  id = "";
  /** @type {number | undefined} The version that is being edited. */
  #revision;
  /** The key that a new list asks for, so that two tries make one list. */
  #key = randomKey();
  /** Counts the edits, so that a late reply can be told from a fresh one. */
  edits = 0;
  #savedEdits = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #api;
  #draft;
  #saved;
  #overtaken;

  /**
   * @param {Api} api
   * @param {() => Promise<SavedList>} draft Gives the list as it stands.
   * @param {(receipt: ListReceipt) => void} saved Called after each save.
   * @param {() => void} overtaken Called if the saved one has changed or gone.
   */
  constructor(api, draft, saved, overtaken) {
    this.#api = api;
    this.#draft = draft;
    this.#saved = saved;
    this.#overtaken = overtaken;
  }

  /** The key that the list has, or will have once it is saved. */
  get key() {
    return this.id || this.#key;
  }

  /** Whether the page has edits that are not saved. */
  get isBehind() {
    return this.edits !== this.#savedEdits;
  }

  /**
   * Begins from a saved list.
   * @param {string} id
   * @param {number} revision
   */
  open(id, revision) {
    this.id = id;
    this.#revision = revision;
  }

  /** Notes an edit. */
  edited() {
    this.edits += 1;
  }

  /** Lets the edits go, as the list itself has gone. A save makes a new one. */
  abandon() {
    this.#savedEdits = this.edits;
    this.id = "";
    this.#key = randomKey();
  }

  /**
   * Saves the list as it stands once earlier saves are done.
   * @param {boolean} always Even with no edits: the saved one may have gone.
   */
  save(always = true) {
    const saving = this.#queue.then(() => this.#send(always));
    this.#queue = saving.catch(() => {});
    return saving;
  }

  /** Saves until no edit is left over, and gives the list's key. */
  async settle() {
    do await this.save(false);
    while (this.isBehind);
    return this.id;
  }

  /** @type {(always: boolean) => Promise<void>} */
  async #send(always) {
    const list = await this.#draft();
    const { edits } = this;
    if (this.id && !this.isBehind && !always) return;
    const { addList, replaceList } = this.#api;
    try {
      const receipt = this.id
        ? await replaceList(this.id, { ...list, based_on: this.#revision })
        : await addList({ ...list, key: this.#key });
      this.open(receipt.id, receipt.revision);
      this.#savedEdits = edits;
      this.#saved(receipt);
    } catch (error) {
      const status = error instanceof Refusal && this.id ? error.status : 0;
      if (![STALE, MISSING].includes(status)) throw error;
      await this.#resolve(status === MISSING);
      await this.#send(true);
    }
  }

  /** @param {boolean} isGone */
  async #resolve(isGone) {
    // Edited or not, what is here is no longer what is saved.
    this.edited();
    this.#overtaken();
    const cause = isGone ? GONE : CHANGED;
    const both = isGone ? "Save it again" : "Keep both";
    showText(find("p", "conflict-cause"), cause);
    showText(find("button", "keep-both"), both);
    showText(find("button", "keep-mine"), isGone ? null : "Keep only mine");
    const choice = await choiceIn("conflict");
    if (!choice) throw new Error(`Not saved. ${cause}`);
    this.#revision = undefined;
    if (choice === "replace") return;
    this.id = "";
    this.#key = randomKey();
  }
}
