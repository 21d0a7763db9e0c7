// Saving a list that is being edited, so that no save undoes or doubles another.

/** @import { ListReceipt, SavedList } from "./views.js" */

import { addList, replaceList } from "./api.js";
import { choiceIn } from "./dialogs.js";
import { find } from "./dom.js";
import { randomKey } from "./memory.js";
import { MISSING, Refusal, STALE } from "./transport.js";

const CHANGED =
  "This list has been changed somewhere else since you opened it here.";
const DELETED =
  "This list has been deleted somewhere else since you opened it here.";

/** One list's way to the server. Saves go one at a time. */
export class Saver {
  /** The list's key, once it has one. */
  id = "";
  /** @type {number | undefined} The version that is being edited. */
  #revision;
  /** The key that a new list asks for, so that two tries make one list. */
  #key = randomKey();
  #edits = 0;
  #savedEdits = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #draft;
  #saved;

  /**
   * @param {() => Promise<SavedList>} draft Gives the list as it stands.
   * @param {(receipt: ListReceipt) => void} saved Called after each save.
   */
  constructor(draft, saved) {
    this.#draft = draft;
    this.#saved = saved;
  }

  /** Whether the page has edits that the server lacks. */
  get isBehind() {
    return this.#edits !== this.#savedEdits;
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
    this.#edits += 1;
  }

  /** Lets the edits go, as the list itself has gone. */
  abandon() {
    this.#savedEdits = this.#edits;
  }

  /** Saves the list as it stands once earlier saves are done. */
  save() {
    const saving = this.#queue.then(() => this.#send());
    this.#queue = saving.catch(() => {});
    return saving;
  }

  /** Saves until no edit is left over, and gives the list's key. */
  async settle() {
    do await this.save();
    while (this.isBehind);
    return this.id;
  }

  /** @returns {Promise<void>} */
  async #send() {
    const list = await this.#draft();
    const edits = this.#edits;
    if (this.id && !this.isBehind) return;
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
      await this.#send();
    }
  }

  /** @param {boolean} isDeleted */
  async #resolve(isDeleted) {
    const choice = await askAboutConflict(isDeleted);
    if (!choice)
      throw new Error(`Not saved. ${isDeleted ? DELETED : CHANGED}`);
    if (choice === "both") [this.id, this.#key] = ["", randomKey()];
    this.#revision = undefined;
  }
}

/**
 * @param {boolean} isDeleted
 * @returns {Promise<string>} `both`, `replace`, or nothing.
 */
function askAboutConflict(isDeleted) {
  find("p", "conflict-cause").textContent = isDeleted ? DELETED : CHANGED;
  find("button", "keep-both").textContent = isDeleted
    ? "Save it again"
    : "Keep both";
  find("button", "keep-mine").hidden = isDeleted;
  return choiceIn("conflict");
}
