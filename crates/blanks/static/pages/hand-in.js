// Entering results that were got elsewhere: homework's codes, or a test on
// paper. The part of the address after # is a register's key, and its query
// names the work.

/** @import { TermLesson } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */
/** @import { Work } from "../modules/hand-in/work.js" */

import { find } from "../modules/dom.js";
import { draw, tag } from "../modules/draw.js";
import { Chooser } from "../modules/hand-in/chooser.js";
import { Codes } from "../modules/hand-in/codes.js";
import { Grid } from "../modules/hand-in/grid.js";
import { Thread } from "../modules/hand-in/thread.js";
import { Tray } from "../modules/hand-in/tray.js";
import { addressOf } from "../modules/hand-in/work.js";
import { sentence } from "../modules/page.js";
import { dayOf } from "../modules/term/drawing.js";

/** @param {Visit} visit */
export async function mount(visit) {
  const registers = await visit.api.getRegisters();
  if (!registers.length) {
    draw(find("section", "no-register"), { hidden: false });
    return;
  }
  const page = new HandInPage(visit);
  await new Chooser(visit, registers, (work) => page.open(work)).start();
}

class HandInPage {
  #visit;
  #tray;
  #codes;
  #thread;
  #grid;

  /** @param {Visit} visit */
  constructor(visit) {
    this.#visit = visit;
    this.#tray = new Tray(visit, () => this.#draw());
    this.#codes = new Codes(this.#tray);
    this.#thread = new Thread(this.#tray);
    this.#grid = new Grid(visit, this.#tray);
    visit.objectToLeaving(() => this.#tray.isBusy || this.#codes.hasUncounted);
  }

  /** @param {Work} work */
  async open(work) {
    const problem = draw(find("p", "unusable"), {}, null);
    this.#codes.forgetCounted();
    this.#thread.forget();
    try {
      await this.#tray.open(work);
      const { name, lessons } = await this.#visit.api.getTerm(work.register);
      if (work !== this.#tray.work) return;
      draw(find("bdi", "whose"), {}, name);
      this.#drawOtherDays(work, lessons);
    } catch (error) {
      if (work === this.#tray.work) draw(problem, {}, sentence(error));
    }
  }

  #draw() {
    const { work, view } = this.#tray;
    const from = view && work?.of.from;
    draw(find("div", "homework"), { hidden: from !== "home" });
    draw(find("section", "paper"), { hidden: from !== "paper" });
    if (from === "home") this.#codes.draw();
    if (from === "home") this.#thread.draw();
    if (from === "paper") this.#grid.draw();
    const results = view?.room && this.#visit.link(`/results#${view.room}`);
    draw(find("a", "hardest"), { href: results });
    const term = this.#visit.link(`/term#${work?.register}`);
    draw(find("a", "term"), { href: term, hidden: false });
  }

  /**
   * Whoever goes on marking the next day would otherwise begin a second test.
   * @param {Work} work
   * @param {TermLesson[]} lessons
   */
  #drawOtherDays({ register, of }, lessons) {
    const links = lessons.flatMap((lesson) => {
      const other = lesson.outside;
      if (other?.from !== "paper" || of.from !== "paper") return [];
      if (other.list !== of.list || other.day === of.day) return [];
      const href = this.#visit.link(addressOf({ register, of: other }));
      return [" ", tag("a", { href }, dayOf(lesson))];
    });
    const text = "This list has marks from another day:";
    draw(find("p", "other-days"), { hidden: !links.length }, text, links);
  }
}
