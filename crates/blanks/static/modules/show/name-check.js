// Which of the set-up's names are too long. The rules say, since a name is
// measured by its width, which no field can limit.

/** @import { Visit } from "../visit.js" */

import { Refusal } from "../transport.js";

/** The lull in typing after which a name is checked. */
const LULL_MS = 300;
const REFUSED = 422;

/** Tries each name in a small show that has no other fault. */
export class NameCheck {
  /** @type {Set<string>} */
  #refused = new Set();
  #api;
  #timer;
  #checked;

  /**
   * @param {Visit} visit
   * @param {() => void} checked Must have the names drawn.
   */
  constructor(visit, checked) {
    this.#api = visit.api;
    this.#timer = visit.timer();
    this.#checked = checked;
  }

  /** @param {string} name */
  isTooLong(name) {
    return this.#refused.has(name);
  }

  /** @param {string} name One that is being typed. */
  checkSoon(name) {
    this.#timer.start(LULL_MS, () => this.check([name]));
  }

  /** @param {string[]} names */
  async check(names) {
    const typed = names.filter((it) => it.trim());
    await Promise.all(typed.map((it) => this.#try(it)));
    this.#checked();
  }

  /** @param {string} name */
  async #try(name) {
    const players = [`person:${name}`, "bot"];
    try {
      await this.#api.planShow({
        list: "phrases",
        rounds: 1,
        quick: true,
        players,
      });
    } catch (error) {
      // Any other failure is reported when the stage is opened.
      if (error instanceof Refusal && error.status === REFUSED)
        this.#refused.add(name);
    }
  }
}
