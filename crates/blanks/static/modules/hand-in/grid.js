// A test on paper, marked in a grid of pupils by words. A tap shows at once,
// and is sent after those before it.

/** @import { Child } from "../draw.js" */
/** @import { HandInPupil } from "../views.js" */
/** @import { Visit } from "../visit.js" */
/** @import { Tray } from "./tray.js" */
/** @import { Work } from "./work.js" */

import { button, find } from "../dom.js";
import { draw, tag } from "../draw.js";
import { sentence } from "../page.js";
import { scoreOf } from "./tray.js";

/** @typedef {number[] | null} Missed Places of words, or null for no mark. */
/** @typedef {[face: Child, what: string, isOn: boolean, press: () => void]} Toggle */

/** How many buttons come before a row's words: All right, and Absent. */
const LEADING = 2;

export class Grid {
  #visit;
  #tray;
  /** @type {Map<string, { work?: Work, missed: Missed }>} Still on their way. */
  #unsent = new Map();
  /** The grid's one tab stop. */
  #stop = { row: 0, column: 0 };

  /**
   * @param {Visit} visit
   * @param {Tray} tray
   */
  constructor(visit, tray) {
    this.#visit = visit;
    this.#tray = tray;
  }

  /**
   * To the term, an absent pupil only lacks a result. So the ticks that tell
   * them from the unmarked are the page's own, and last through a reload.
   * @returns {string[]}
   */
  get #absent() {
    return this.#visit.state?.absent ?? [];
  }

  /** @type {(pupil: HandInPupil) => Missed} */
  #missedBy({ id, result }) {
    const unsent = this.#unsent.get(id);
    if (unsent && unsent.work === this.#tray.work) return unsent.missed;
    return result?.missed ?? null;
  }

  draw() {
    if (!this.#tray.view) return;
    const { pupils, words } = this.#tray.view;
    const { row, column } = this.#stop;
    if (row >= pupils.length || column >= LEADING + words.length) {
      this.#stop = { row: 0, column: 0 };
    }
    const steering = {
      role: "grid",
      "aria-label": "Missed words",
      "aria-describedby": "grid-keys",
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#steer(event),
    };
    const rows = pupils.map((pupil, place) => this.#row(pupil, place, words));
    const parts = [heading(words), tag("tbody", {}, rows)];
    const state = { "aria-busy": String(this.#unsent.size > 0) };
    draw(find("div", "grid"), state, tag("table", steering, parts));
    draw(find("p", "marked"), {}, this.#progress(pupils));
  }

  /** @param {HandInPupil[]} pupils */
  #progress(pupils) {
    const others = pupils.filter((it) => !this.#missedBy(it));
    const absent = others.filter(({ id }) => this.#absent.includes(id)).length;
    const marked = pupils.length - others.length;
    return `${marked} marked, ${absent} absent, ${others.length - absent} to go`;
  }

  /**
   * @param {HandInPupil} pupil
   * @param {number} row
   * @param {string[]} words
   */
  #row(pupil, row, words) {
    const { id, name } = pupil;
    const missed = this.#missedBy(pupil);
    const isAbsent = !missed && this.#absent.includes(id);
    const met = words.length;
    const score = missed && scoreOf({ known: met - missed.length, met });
    /** @type {Toggle[]} */
    const toggles = [
      [
        "All right",
        "All right",
        missed?.length === 0,
        () => this.#allRight(pupil),
      ],
      ["Absent", "Absent", isAbsent, () => this.#away(pupil, !isAbsent)],
    ];
    words.forEach((word, place) => {
      const isOn = missed?.includes(place) ?? false;
      const press = () => this.#toggle(pupil, place);
      toggles.push([isOn ? "✕" : place + 1, `Missed ${word}`, isOn, press]);
    });
    const cells = toggles.map((toggle, column) =>
      this.#cell({ row, column }, toggle, name),
    );
    return tag(
      "tr",
      { key: id, class: [missed && "has-mark", isAbsent && "absent"] },
      tag("th", { scope: "row", title: name }, tag("bdi", {}, name)),
      cells,
      tag("td", { class: "out-of" }, score),
    );
  }

  /**
   * @param {{ row: number, column: number }} place
   * @param {Toggle} toggle
   * @param {string} name The pupil's.
   */
  #cell(place, [face, what, isOn, press], name) {
    const { row, column } = this.#stop;
    const isStop = place.row === row && place.column === column;
    const onfocusin = () => {
      this.#stop = place;
      this.draw();
    };
    // By its change of class, a double tap does not take its own mark back.
    const kind = place.column < LEADING ? "whole" : "slip";
    const look = { class: [kind, isOn && "on"], "aria-pressed": String(isOn) };
    const naming = { "aria-label": `${what}: ${name}` };
    const stop = { tabindex: isStop ? 0 : -1, onfocusin };
    return tag("td", {}, button(face, press, { ...look, ...stop, ...naming }));
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const { row, column } = this.#stop;
    const rows = find("div", "grid").querySelectorAll("tbody tr");
    const there = {
      ArrowRight: [row, column + 1],
      ArrowLeft: [row, column - 1],
      ArrowDown: [row + 1, column],
      ArrowUp: [row - 1, column],
      Home: [row, 0],
      End: [row, rows[row].querySelectorAll("button").length - 1],
      Enter: [row + 1, 0],
    }[event.key];
    if (!there || event.altKey) return;
    event.preventDefault();
    rows[there[0]]?.querySelectorAll("button")[there[1]]?.focus();
  }

  /** @type {(pupil: HandInPupil, word: number) => void} */
  #toggle(pupil, word) {
    const had = this.#missedBy(pupil) ?? [];
    const others = had.filter((it) => it !== word);
    this.#set(pupil, had.includes(word) ? others : [...had, word]);
  }

  /** @param {HandInPupil} pupil Pressed again, it takes the mark away. */
  #allRight(pupil) {
    this.#overwrite(pupil, this.#missedBy(pupil)?.length === 0 ? null : []);
  }

  /** @type {(pupil: HandInPupil, isAbsent: boolean) => void} */
  #away(pupil, isAbsent) {
    if (this.#missedBy(pupil)) this.#overwrite(pupil, null);
    this.#tick(pupil, isAbsent);
    this.draw();
  }

  /** @type {(pupil: HandInPupil, isAbsent: boolean) => void} */
  #tick({ id }, isAbsent) {
    if (this.#absent.includes(id) === isAbsent) return;
    const others = this.#absent.filter((it) => it !== id);
    const absent = isAbsent ? [...others, id] : others;
    this.#visit.rename(this.#visit.address.href, { absent });
  }

  /** @type {(pupil: HandInPupil, missed: Missed) => void} */
  #overwrite(pupil, missed) {
    const had = this.#missedBy(pupil);
    this.#set(pupil, missed);
    if (!had) return;
    const met = this.#tray.view?.words.length ?? 0;
    const score = scoreOf({ known: met - had.length, met });
    const fate = missed ? "replaced by all right" : "cleared";
    this.#tray.offerUndo(`${pupil.name}: ${score} is ${fate}.`, () =>
      this.#set(pupil, had),
    );
  }

  /** @type {(pupil: HandInPupil, missed: Missed) => Promise<void>} */
  async #set(pupil, missed) {
    const { id } = pupil;
    const change = { work: this.#tray.work, missed };
    this.#unsent.set(id, change);
    this.#tick(pupil, false);
    this.draw();
    await this.#tray
      .send(
        missed
          ? { command: "mark", pupil: id, missed }
          : { command: "clear", pupil: id },
      )
      .catch((error) => this.#visit.tell(sentence(error)));
    if (this.#unsent.get(id) !== change) return;
    this.#unsent.delete(id);
    this.draw();
  }
}

/** @param {string[]} words */
function heading(words) {
  const head = (/** @type {Child} */ content, look = {}) =>
    tag("th", { scope: "col", ...look }, content);
  const numbered = words.map((word, place) =>
    head([tag("bdi", {}, word), tag("b", {}, place + 1)], { class: "asked" }),
  );
  const whole = head("Whole test", { colspan: LEADING });
  const cells = [
    head("Pupil"),
    whole,
    numbered,
    head("Right", { class: "out-of" }),
  ];
  return tag("thead", {}, tag("tr", {}, cells));
}
