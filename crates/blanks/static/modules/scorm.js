// The school's site that launched this page as a SCORM 1.2 package.

/** @import { HomeworkView, WordMark } from "./views.js" */

/**
 * The part of SCORM 1.2's interface that we use.
 * @typedef {object} Scorm
 * @property {(empty: "") => unknown} LMSInitialize
 * @property {(name: string) => unknown} LMSGetValue
 * @property {(name: string, value: string) => unknown} LMSSetValue
 * @property {(empty: "") => unknown} LMSCommit
 * @property {(empty: "") => unknown} LMSFinish
 */

const STATUS = "cmi.core.lesson_status";
const SCORE = "cmi.core.score.raw";
const PROGRESS = "cmi.suspend_data";
const BOOKMARK = "cmi.core.lesson_location";
const COMPLETE = ["completed", "passed", "failed"];
/** The characters in an interaction's id or answer. */
const LONGEST = 255;
const LONGEST_PROGRESS = 4096;

/** @type {Site | null | undefined} It outlives a change of language. */
let launcher;

/** The site that launched this page, if one did. */
export function schoolSite() {
  if (launcher !== undefined) return launcher;
  const api = scormAbove(window) ?? scormAbove(openerOfTop());
  // A frame that is reloaded is refused, though its session goes on.
  const isOpen =
    api && (isTrue(api.LMSInitialize("")) || api.LMSGetValue(STATUS));
  launcher = isOpen ? new Site(api) : null;
  return launcher;
}

/** One session with a site. It never lowers what the site began with. */
export class Site {
  #api;
  #began = performance.now();
  /** @type {Map<string, string>} What has been set in this session. */
  #sent = new Map();
  #leastScore;
  #interactions;

  /** @param {Scorm} api */
  constructor(api) {
    const get = (/** @type {string} */ name) =>
      String(api.LMSGetValue(name) ?? "");
    this.#api = api;
    this.studentId = get("cmi.core.student_id");
    // SCORM gives "Surname, First".
    const parts = get("cmi.core.student_name").split(",");
    this.studentName = [...parts.slice(1), parts[0]].join(" ").trim();
    // A site need not have modes.
    this.counts = ["normal", ""].includes(get("cmi.core.lesson_mode"));
    this.wasComplete = COMPLETE.includes(get(STATUS));
    this.progress = get(PROGRESS);
    this.bookmark = get(BOOKMARK);
    this.#leastScore = Number(get(SCORE)) || 0;
    this.#interactions = Number(get("cmi.interactions._count")) || 0;
  }

  /**
   * Sends how far the pupil has got, and says whether the site claims it.
   * @param {HomeworkView} view
   * @param {string} bookmark
   */
  send(view, bookmark) {
    return this.#commit(this.#values(view, bookmark));
  }

  /**
   * The same, in case earlier commits were lost. Moodle reports those as
   * successes, and sends only what differs from the last, so this first sends
   * a near copy in which each value differs. A status has no such neighbour.
   * @param {HomeworkView} view
   * @param {string} bookmark
   */
  sendAfresh(view, bookmark) {
    const values = this.#values(view, bookmark);
    const sent = [...this.#sent];
    this.#commit(new Map(sent.map((it) => [it[0], neighbour(...it)])));
    return this.#commit(values);
  }

  /** Moodle takes a finish with nothing sent to mean "completed". */
  finish() {
    if (!this.#sent.size) return;
    this.#api.LMSSetValue("cmi.core.session_time", this.#time());
    this.#api.LMSFinish("");
  }

  /** @type {(view: HomeworkView, bookmark: string) => Map<string, string>} */
  #values(view, bookmark) {
    const isFinished = view.hand_in !== null;
    const values = new Map([
      [PROGRESS, view.progress],
      [BOOKMARK, bookmark],
      ["cmi.core.exit", isFinished ? "" : "suspend"],
      ["cmi.core.session_time", this.#time()],
      ...this.#marks(view),
    ]);
    if (this.wasComplete) return values;
    return values.set(STATUS, isFinished ? "completed" : "incomplete");
  }

  /**
   * Until a word is marked in the step that counts, a score of 0 would be false.
   * @param {HomeworkView} view
   * @returns {[string, string][]}
   */
  #marks({ score, marks }) {
    if (!marks.length) return [];
    this.#leastScore = Math.max(this.#leastScore, score);
    this.#interactions = Math.max(this.#interactions, marks.length);
    // They are written over from the first, so that no word is there twice.
    const interactions = Array.from({ length: this.#interactions }, (_, at) =>
      interaction(at, marks[at]),
    );
    return [
      ["cmi.core.score.min", "0"],
      ["cmi.core.score.max", "100"],
      [SCORE, String(this.#leastScore)],
      ...interactions.flat(),
    ];
  }

  /** @param {Map<string, string>} values */
  #commit(values) {
    let isTaken = true;
    for (const [name, value] of values) {
      if (this.#sent.get(name) === value) continue;
      if (isTrue(this.#api.LMSSetValue(name, value))) {
        this.#sent.set(name, value);
      } else if ([PROGRESS, SCORE, STATUS].includes(name)) {
        // A site is free to lack the others.
        isTaken = false;
      }
    }
    return isTrue(this.#api.LMSCommit("")) && isTaken;
  }

  #time() {
    const seconds = Math.floor((performance.now() - this.#began) / 1000);
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    return parts
      .map((it) => String(Math.floor(it)).padStart(2, "0"))
      .join(":");
  }
}

/**
 * @param {number} at
 * @param {WordMark} [mark] There is none if a corrected list has fewer words.
 * @returns {[string, string][]}
 */
function interaction(at, mark) {
  const { word = "", known, typed = [] } = mark ?? {};
  const parts = {
    id: identifier(at, word),
    type: "fill-in",
    "correct_responses.0.pattern": shortened(word),
    student_response: shortened(known ? word : typed.join(", ")),
    result: mark ? (known ? "correct" : "wrong") : "neutral",
  };
  return Object.entries(parts).map(([part, value]) => [
    `cmi.interactions.${at}.${part}`,
    value,
  ]);
}

/**
 * An id may have no space and nothing outside ASCII.
 * @type {(at: number, word: string) => string}
 */
function identifier(at, word) {
  const bare = word.normalize("NFD").replace(/\p{M}/gu, "");
  const parts = [at + 1, ...(bare.match(/[a-z\d]+/gi) ?? [])];
  return parts.join("_").slice(0, LONGEST);
}

/** @param {string} text It is never cut within a character. */
function shortened(text) {
  if (text.length <= LONGEST) return text;
  return `${text.slice(0, LONGEST - 1).replace(/\p{Cs}$/u, "")}…`;
}

/**
 * A value that differs, and does no harm if it is the last to arrive.
 * @type {(name: string, value: string) => string}
 */
function neighbour(name, value) {
  if (name === SCORE) {
    return (Number(value) + (value === "100" ? -0.01 : 0.01)).toFixed(2);
  }
  if (name.endsWith(".result")) return "neutral";
  if (name.endsWith(".type")) return "performance";
  if (name.endsWith(".id")) return `${value.slice(0, LONGEST - 2)}_`;
  if (/(pattern|response|location)$/.test(name)) return padded(value, LONGEST);
  return name === PROGRESS ? padded(value, LONGEST_PROGRESS) : value;
}

/** @type {(text: string, most: number) => string} */
function padded(text, most) {
  return text.length < most ? `${text} ` : text;
}

/** @param {unknown} reply */
function isTrue(reply) {
  return String(reply) === "true";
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
