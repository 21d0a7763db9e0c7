// The results that the page has open. Orders about them go one at a time and
// in order, however quickly they are given.

/** @import { HandInOrder, HandInPupil, HandInView } from "../views.js" */
/** @import { Visit } from "../visit.js" */
/** @import { Work } from "./work.js" */

import { button, find } from "../dom.js";
import { draw, tag } from "../draw.js";
import { guarded, warnIfUnsaved } from "../page.js";

/**
 * @template Order
 * @typedef {Order extends unknown ? Omit<Order, "of"> : never} Bare
 */
/** @typedef {Bare<HandInOrder>} Command */

/** @param {{ known: number, met: number }} result */
export function scoreOf({ known, met }) {
  return `${known} of ${met}`;
}

export class Tray {
  /** @type {Work | undefined} */
  work;
  /** @type {HandInView | undefined} */
  view;
  #api;
  #onChange;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;

  /**
   * @param {Visit} visit
   * @param {() => void} onChange
   */
  constructor(visit, onChange) {
    this.#api = visit.api;
    this.#onChange = onChange;
  }

  get isBusy() {
    return this.#waiting > 0;
  }

  /** @param {Work} work */
  open(work) {
    this.work = work;
    this.view = undefined;
    this.withdrawUndo();
    this.#onChange();
    return this.send({ command: "look" });
  }

  /**
   * Gives an order about the work that is open now. Each is safe to send twice.
   * @param {Command} command
   */
  async send(command) {
    const { work } = this;
    if (!work) throw new Error("Please choose the work first.");
    const order = { ...command, of: work.of };
    const request = () => this.#api.handIn(work.register, order);
    const sent = this.#queue.then(() => this.#api.insist(request));
    this.#queue = sent.catch(() => {});
    this.#waiting += 1;
    const view = await sent.finally(() => {
      this.#waiting -= 1;
    });
    warnIfUnsaved(view.unsaved);
    if (work === this.work) {
      this.view = view;
      this.#onChange();
    }
    return view;
  }

  /**
   * Gives an order that may take the place of a pupil's result, and then offers
   * to put that back.
   * @param {HandInPupil} pupil
   * @param {Command} command
   * @param {() => void} [onUndo]
   */
  async replace({ id, name, result }, command, onUndo) {
    const { work } = this;
    const { pupils } = await this.send(command);
    const now = pupils.find((it) => it.id === id)?.result;
    const isSame = JSON.stringify(now) === JSON.stringify(result);
    if (!result || isSame || work !== this.work) return;
    const fate = now ? `replaced by ${scoreOf(now)}` : "cleared";
    this.offerUndo(`${name}: ${scoreOf(result)} is ${fate}.`, () => {
      onUndo?.();
      return this.send({ command: "restore", pupil: id, marks: result.marks });
    });
  }

  /**
   * Says what has just been dropped, with the way to have it back.
   * @param {string} text
   * @param {() => Promise<unknown>} undo
   */
  offerUndo(text, undo) {
    const onclick = guarded(async () => {
      await undo();
      this.withdrawUndo();
    });
    const parts = [tag("p", {}, text), button("Put it back", onclick)];
    draw(find("div", "put-back"), {}, parts);
  }

  withdrawUndo() {
    draw(find("div", "put-back"), {}, null);
  }
}
