// Where progress through homework is kept, unless a school's site keeps it.

/** @import { HomeworkView, Label } from "./views.js" */

import { keep, kept, plainName } from "./children.js";
import { memory } from "./memory.js";

/**
 * One child's work on one homework.
 * @typedef {object} WorkRecord
 * @property {string} name Whose it is.
 * @property {string | null} owner What their stars are kept under, if they are.
 * @property {() => string[]} attempts The progress of each, the latest last.
 * @property {(view: HomeworkView, isMove: boolean) => void} write Of the latest.
 * @property {Label | null} notice What the child should know about it.
 * @property {() => void} [startAgain]
 */

/**
 * A child's work in this browser. It is read at each move, for a second tab's
 * sake.
 * @implements {WorkRecord}
 */
export class BrowserRecord {
  #key;
  /** @type {Label | null} */
  notice = null;

  /**
   * @param {string} fingerprint
   * @param {string} name
   */
  constructor(fingerprint, name) {
    this.name = name;
    this.owner = `by ${plainName(name)}`;
    this.#key = `blanks homework ${fingerprint} ${this.owner}`;
  }

  attempts() {
    return kept(this.#key);
  }

  /** @param {Pick<HomeworkView, "progress">} view */
  write({ progress }) {
    this.#keep([...this.attempts().slice(0, -1), progress]);
  }

  startAgain() {
    this.#keep([...this.attempts(), ""]);
  }

  /** @param {string[]} attempts */
  #keep(attempts) {
    this.notice = keep(this.#key, attempts) ? null : "progress-unkept";
  }
}

/**
 * A teacher's try, which lasts as long as its page.
 * @implements {WorkRecord}
 */
export class PreviewRecord {
  name = "";
  owner = null;
  /** @type {Label} */
  notice = "preview";
  #progress = "";

  attempts() {
    return [this.#progress];
  }

  /** @param {HomeworkView} view */
  write({ progress }) {
    this.#progress = progress;
  }

  startAgain() {
    this.#progress = "";
  }
}

/** Version 1 kept one progress for each homework, with no name. */
export class UnnamedWork {
  #key;

  /** @param {string} fingerprint */
  constructor(fingerprint) {
    this.#key = `blanks homework ${fingerprint}`;
  }

  /** Its progress, until a child has said that it is theirs. */
  get progress() {
    const isTaken = kept(`${this.#key} taken`).length > 0;
    return isTaken ? null : memory.get(this.#key);
  }

  /** @param {BrowserRecord} record The original stays where it is. */
  giveTo(record) {
    const { progress } = this;
    if (!progress) return;
    record.write({ progress });
    keep(`${this.#key} taken`, [record.name]);
  }
}
