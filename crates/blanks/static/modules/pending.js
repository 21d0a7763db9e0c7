// The moves that are on their way to a game, and those that never got there.

/** @import { GameCommand } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { label } from "./labels.js";
import { named, Unplayed } from "./moves.js";

/** A reply that comes sooner than this needs no words. */
const PROMPT_MS = 700;

/** What is to be said of them, which is nothing while all goes well. */
export class Pending {
  #visit;
  #changed;
  /** @type {Map<Promise<void>, GameCommand>} */
  #waiting = new Map();
  /** @type {GameCommand[]} */
  #unplayed = [];
  #isSlow = false;

  /**
   * @param {Visit} visit
   * @param {() => void} changed
   */
  constructor(visit, changed) {
    this.#visit = visit;
    this.#changed = changed;
  }

  /**
   * Shows a command as waiting until it has been answered.
   * @param {GameCommand} command
   * @param {Promise<void>} sent
   */
  async during(command, sent) {
    if (!this.#waiting.size) this.#unplayed = [];
    this.#waiting.set(sent, command);
    const timer = this.#visit.timer();
    timer.start(PROMPT_MS, () => {
      this.#isSlow = true;
      this.#changed();
    });
    this.#changed();
    try {
      await sent;
    } catch (error) {
      const isNews = error instanceof Unplayed && this.#waiting.has(sent);
      if (isNews) this.#unplayed.push(command);
      throw error;
    } finally {
      timer.stop();
      this.#waiting.delete(sent);
      if (!this.#waiting.size) this.#isSlow = false;
      this.#changed();
    }
  }

  get guesses() {
    return [...this.#waiting.values()].flatMap((it) =>
      it.command === "guess" ? it.text : [],
    );
  }

  get sentence() {
    const moves = named(...this.#waiting.values());
    if (this.#isSlow) return label("waiting", { moves });
    if (!this.#unplayed.length) return "";
    return new Unplayed(...this.#unplayed).message;
  }
}
