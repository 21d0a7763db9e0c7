// Homework. `?list=` is its sealed list, and `&preview` is a teacher's try.

/** @import { Setting } from "../modules/lesson.js" */
/** @import { WorkRecord } from "../modules/progress.js" */
/** @import { HomeworkView, Order } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */

import { Player } from "../modules/children.js";
import { confirmed } from "../modules/dialogs.js";
import { button, find, showText } from "../modules/dom.js";
import { draw, tag } from "../modules/draw.js";
import { label } from "../modules/labels.js";
import { lessonScreen } from "../modules/lesson.js";
import { Line } from "../modules/line.js";
import { guarded } from "../modules/page.js";
import {
  BrowserRecord,
  PreviewRecord,
  UnnamedWork,
} from "../modules/progress.js";
import { schoolRecord } from "../modules/school-record.js";
import { schoolSite } from "../modules/scorm.js";
import { collectStars } from "../modules/star-book.js";
import { drawSummary, showSummary } from "../modules/summary.js";
import { askName, askWhether } from "../modules/who.js";

/**
 * Looks at this homework with some progress, or makes a move in it.
 * @typedef {(progress?: string, order?: Order) => Promise<HomeworkView>} Play
 */

/** @param {Visit} visit */
export async function mount(visit) {
  const list = visit.address.searchParams.get("list") ?? "";
  if (!visit.address.searchParams.has("preview")) unlinkLogo();
  let name = "";
  /** @type {Play} */
  const play = (progress, order) =>
    visit.api.playHomework({ list, order, progress, name });
  const fresh = await play();
  document.title = fresh.title;
  // This comes first, so that the tap which gives a name lets a voice speak.
  const drawLesson = lessonScreen(visit, (command) => line.send(command));
  const record = await recordFor(visit, play, fresh);
  name = record.name;
  const attempts = new Attempts(record, play);
  /** @type {Line<HomeworkView>} */
  const line = new Line(visit.api, attempts.play.bind(attempts), (view) => {
    drawLesson(view, settingOf(view, record));
    drawSummary(name, [...attempts.earlier, view], isByHand(record));
    drawRestart(record, line, view.turn > fresh.turn);
    drawNotice(record);
  });
  await line.refresh();
  // Another tab may have gone on, or started again.
  visit.listen(window, "focus", () => attempts.isStale && line.refresh());
}

/** The home page leads to the teacher's, which may have the answers. */
function unlinkLogo() {
  const logo = document.querySelector(".logo");
  logo?.removeAttribute("href");
  logo?.setAttribute("aria-hidden", "true");
}

/** @param {WorkRecord} record A school's site takes the work in by itself. */
function isByHand(record) {
  return record instanceof PreviewRecord || record instanceof BrowserRecord;
}

/** @type {(view: HomeworkView, record: WorkRecord) => Setting} */
function settingOf(view, record) {
  const way = label(isByHand(record) ? "hand-in" : "see-summary");
  return {
    title: view.title,
    steps: view.steps,
    stars: collectStars(record.owner, view),
    handIn: button(way, showSummary, { class: "primary large" }),
    canWait: !record.notice,
  };
}

/** Plays a record's latest attempt, and has a view of each earlier one. */
class Attempts {
  #record;
  #play;
  /** The record as this tab last left it. */
  #seen = "";
  /** @type {HomeworkView[]} */
  earlier = [];

  /**
   * @param {WorkRecord} record
   * @param {Play} play
   */
  constructor(record, play) {
    this.#record = record;
    this.#play = play;
  }

  get isStale() {
    return this.#record.attempts().join() !== this.#seen;
  }

  /** @param {Order} [order] */
  async play(order) {
    const all = this.#record.attempts();
    if (this.earlier.length !== all.length - 1) {
      const looks = all.slice(0, -1).map((it) => this.#play(it));
      this.earlier = await Promise.all(looks);
    }
    const view = await this.#play(all.at(-1), order);
    this.#record.write(view, Boolean(order));
    this.#seen = this.#record.attempts().join();
    return view;
  }
}

/**
 * @param {Visit} visit
 * @param {Play} play
 * @param {HomeworkView} fresh The homework with nothing done.
 * @returns {Promise<WorkRecord>}
 */
async function recordFor(visit, play, fresh) {
  if (visit.address.searchParams.has("preview")) return new PreviewRecord();
  const site = schoolSite();
  if (site) return schoolRecord(visit, site, fresh.fingerprint, drawNotice);
  const player = new Player(fresh.fingerprint);
  const name = player.name || (await askName(fresh.title));
  const record = new BrowserRecord(fresh.fingerprint, name);
  if (!record.attempts().length) await offerUnnamed(record, play, fresh);
  player.name = name;
  const change = button(label("not-name", { name }), () => {
    player.name = "";
    visit.reload();
  });
  draw(find("div", "player"), { hidden: false }, tag("bdi", {}, name), change);
  return record;
}

/**
 * Work that has no name goes to the first child who says that it is theirs.
 * @param {BrowserRecord} record
 * @param {Play} play
 * @param {HomeworkView} fresh
 */
async function offerUnnamed(record, play, fresh) {
  const work = new UnnamedWork(fresh.fingerprint);
  if (!work.progress || (await play(work.progress)).turn <= fresh.turn) return;
  const question = label("unnamed-work", { name: record.name });
  if (await askWhether(question, label("that-is-me"), label("not-me"))) {
    work.giveTo(record);
  }
}

/** @param {WorkRecord} record */
function drawNotice({ notice }) {
  showText(find("p", "unsaved"), notice && label(notice));
}

/**
 * A school's site has its own way to allow another attempt.
 * @param {WorkRecord} record
 * @param {Line<HomeworkView>} line
 * @param {boolean} isBegun
 */
function drawRestart(record, line, isBegun) {
  const onclick = guarded(async () => {
    const question = label("start-again-question");
    const isMeant =
      record instanceof PreviewRecord ||
      (await confirmed(question, label("start-again-yes")));
    if (!isMeant) return;
    record.startAgain?.();
    find("details", "hand-in").open = false;
    await line.refresh();
    scrollTo(0, 0);
  });
  const hidden = !record.startAgain || !isBegun;
  draw(find("button", "restart"), { onclick, hidden });
}
