// A pupil's work at a school's site. Since a site may lose a commit and not say
// so, this device keeps a copy, which wins when it is further on.

/** @import { WorkRecord } from "./progress.js" */
/** @import { Site } from "./scorm.js" */
/** @import { HomeworkView, Label } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { keep, kept } from "./children.js";
import { label } from "./labels.js";
import { randomKey } from "./memory.js";
import { askWhether } from "./who.js";

/** The waits before finished work is sent again, for an unnoticed outage. */
const RESEND_MS = [10_000, 50_000, 240_000];

/** @type {SchoolRecord | undefined} It outlives a change of language. */
let current;

/**
 * Gives the record of the pupil whom a site has launched this page for.
 * @param {Visit} visit
 * @param {Site} site
 * @param {string} fingerprint
 * @param {(record: WorkRecord) => void} changed Hears when its notice may have changed.
 */
export async function schoolRecord(visit, site, fingerprint, changed) {
  current ??= await new SchoolRecord(site, fingerprint).open();
  current.attend(visit, changed);
  return current;
}

/**
 * Its bookmark is an id for the site's attempt and the turn reached in it, so
 * that a copy is never taken for part of another attempt.
 * @implements {WorkRecord}
 */
class SchoolRecord {
  #site;
  #key;
  #attempt;
  #progress;
  /** @type {HomeworkView | null} The latest that the site should have. */
  #view = null;
  /** Whether this device's copy is to be sent without waiting for a move. */
  #isOwed = false;
  #isHeldBack = false;
  #onFinishing = () => {};
  /** @type {Label | null} */
  notice;

  /**
   * @param {Site} site
   * @param {string} fingerprint
   */
  constructor(site, fingerprint) {
    this.name = site.studentName;
    this.owner =
      site.counts && site.studentId ? `for ${site.studentId}` : null;
    this.notice = site.counts ? null : "not-counted";
    this.#site = site;
    this.#key = `blanks homework ${fingerprint} for ${site.studentId}`;
    this.#progress = site.progress;
    this.#attempt = site.progress ? read(site.bookmark).attempt : randomKey();
  }

  /** Takes up this device's copy, if that has work which the site lacks. */
  async open() {
    const site = this.#site;
    const [bookmark, progress, finished] = kept(this.#key);
    if (!site.counts || !site.studentId || !progress) return this;
    const ours = read(bookmark);
    const lead = ours.turn - read(site.bookmark).turn;
    const isStatusLost = lead === 0 && Boolean(finished) && !site.wasComplete;
    this.#isOwed = site.progress
      ? ours.attempt === this.#attempt && (lead > 0 || isStatusLost)
      : await this.#isWanted();
    if (this.#isOwed) this.#progress = progress;
    return this;
  }

  /** A site that has nothing has either lost it all, or begun a new attempt. */
  #isWanted() {
    const yes = label("carry-on", { nickname: this.name });
    return askWhether(label("earlier-work"), yes, label("start-again"));
  }

  /**
   * Watches for chances to send what may have been lost.
   * @param {Visit} visit
   * @param {(record: WorkRecord) => void} changed
   */
  attend(visit, changed) {
    const resend = () => {
      this.#send("sendAfresh");
      changed(this);
    };
    this.#onFinishing = async () => {
      for (const ms of RESEND_MS) await visit.wait(ms).then(resend);
    };
    if (this.#view?.hand_in) this.#onFinishing();
    visit.listen(window, "online", resend);
    visit.listen(window, "pagehide", ({ persisted }) => {
      if (persisted) return;
      // A site on this very computer needs no network.
      if (this.#view && this.#isHeldBack) {
        this.#site.send(this.#view, this.#bookmark());
      }
      this.#site.finish();
    });
  }

  attempts() {
    return [this.#progress];
  }

  /** @type {WorkRecord["write"]} */
  write(view, isMove) {
    this.#progress = view.progress;
    if (!this.#site.counts || !(isMove || this.#isOwed)) return;
    this.#isOwed = false;
    this.#view = view;
    const finished = view.hand_in ? "finished" : "";
    keep(this.#key, [this.#bookmark(), view.progress, finished]);
    // Once it is completed, Moodle opens it only for review.
    this.#send(view.hand_in ? "sendAfresh" : "send");
    if (view.hand_in) this.#onFinishing();
  }

  /**
   * Nothing is set while offline, so that it is still news to the site later.
   * @param {"send" | "sendAfresh"} how
   */
  #send(how) {
    if (!this.#view) return;
    this.#isHeldBack = !navigator.onLine;
    if (this.#isHeldBack) {
      this.notice = "progress-offline";
    } else {
      const isTaken = this.#site[how](this.#view, this.#bookmark());
      this.notice = isTaken ? null : "progress-unsent";
    }
  }

  #bookmark() {
    return `${this.#attempt}:${this.#view?.turn}`;
  }
}

/** @param {string} bookmark Version 1 left none. */
function read(bookmark) {
  const [attempt, turn] = bookmark.split(":");
  return { attempt, turn: Number(turn) || 0 };
}
