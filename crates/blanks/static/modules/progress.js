// Where a pupil's progress through homework is kept: in their browser, or by
// the school's site that launched it as a SCORM 1.2 package.

/** @import { HomeworkView, Label } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { memory } from "./memory.js";

/**
 * The part of SCORM 1.2's interface that we use. Each gives "true" or "false".
 * @typedef {object} Scorm
 * @property {(empty: "") => unknown} LMSInitialize
 * @property {(name: string) => unknown} LMSGetValue
 * @property {(name: string, value: string) => unknown} LMSSetValue
 * @property {(empty: "") => unknown} LMSCommit
 * @property {(empty: "") => unknown} LMSFinish
 */

/** Progress in this browser. It is read at each move, for a second tab's sake. */
export class BrowserRecord {
  #name;
  /** @type {string | null} What the browser would not keep. */
  #held = null;

  /** @param {string} fingerprint */
  constructor(fingerprint) {
    this.#name = `blanks homework ${fingerprint}`;
  }

  read() {
    return this.#held ?? memory.get(this.#name);
  }

  /**
   * @param {Pick<HomeworkView, "progress">} view
   * @returns {Label | null} What went wrong.
   */
  write({ progress }) {
    memory.set(this.#name, progress);
    this.#held = memory.get(this.#name) === progress ? null : progress;
    return this.#held === null ? null : "progress-unkept";
  }

  clear() {
    this.write({ progress: "" });
  }
}

/** Progress, score and completion at a school's site. */
export class SchoolRecord {
  #site;
  #progress;
  #began = performance.now();

  /** @param {Visit} visit Gives the record at the site that launched it. */
  static find(visit) {
    const site = scormAbove(window) ?? scormAbove(openerOfTop());
    if (!site || !isTrue(site.LMSInitialize(""))) return null;
    visit.listen(window, "pagehide", ({ persisted }) => {
      if (!persisted) site.LMSFinish("");
    });
    return new SchoolRecord(site);
  }

  /** @param {Scorm} site */
  constructor(site) {
    this.#site = site;
    this.#progress = String(site.LMSGetValue("cmi.suspend_data") ?? "");
  }

  read() {
    return this.#progress;
  }

  /**
   * @param {HomeworkView} view
   * @returns {Label | null} What went wrong.
   */
  write({ progress, score, finished }) {
    this.#progress = progress;
    const values = Object.entries({
      "cmi.suspend_data": progress,
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": String(score),
      "cmi.core.lesson_status": finished ? "completed" : "incomplete",
      "cmi.core.exit": finished ? "" : "suspend",
      "cmi.core.session_time": timespan(performance.now() - this.#began),
    });
    const replies = values.map((it) => this.#site.LMSSetValue(...it));
    replies.push(this.#site.LMSCommit(""));
    return replies.every(isTrue) ? null : "progress-unsent";
  }
}

/** @param {unknown} reply */
function isTrue(reply) {
  return String(reply) === "true";
}

/** @param {number} ms */
function timespan(ms) {
  const seconds = Math.floor(ms / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((it) => String(Math.floor(it)).padStart(2, "0")).join(":");
}

/**
 * @param {Window | null} frame
 * @returns {Scorm | null}
 */
function scormAbove(frame) {
  if (!frame) return null;
  try {
    const site = Reflect.get(frame, "API");
    if (site?.LMSInitialize) return site;
  } catch {
    // It is another site's frame, but one above it may be the school's.
  }
  return frame.parent === frame ? null : scormAbove(frame.parent);
}

function openerOfTop() {
  return window.opener ?? window.top?.opener ?? null;
}
