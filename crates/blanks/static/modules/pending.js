// The moves that are on their way to a game, and those that never got there.

/** @import { Keyboard } from "./keyboard.js" */
/** @import { GameCommand } from "./views.js" */

import { make } from "./dom.js";
import { label } from "./labels.js";
import { named, Unplayed } from "./moves.js";

/** A reply that comes sooner than this needs no words. */
const PROMPT_MS = 700;

/** A line under the board, which is empty while all goes well. */
export class Pending {
  element = make("p", { class: "pending", role: "status" });
  #keyboard;
  /** @type {Map<Promise<void>, GameCommand>} */
  #waiting = new Map();
  /** @type {GameCommand[]} */
  #unplayed = [];
  #isSlow = false;

  /** @param {Keyboard} keyboard Its keys show which of them are waiting. */
  constructor(keyboard) {
    this.#keyboard = keyboard;
  }

  /**
   * Shows a command as waiting until it has been answered.
   * @param {GameCommand} command
   * @param {Promise<void>} sent
   */
  async during(command, sent) {
    if (!this.#waiting.size) this.#unplayed = [];
    this.#waiting.set(sent, command);
    const timer = setTimeout(() => this.#draw(true), PROMPT_MS);
    this.#draw(this.#isSlow);
    try {
      await sent;
    } catch (error) {
      const isNews = error instanceof Unplayed && this.#waiting.has(sent);
      if (isNews) this.#unplayed.push(command);
      throw error;
    } finally {
      clearTimeout(timer);
      this.#waiting.delete(sent);
      this.#draw(this.#isSlow);
    }
  }

  /** @param {boolean} isSlow */
  #draw(isSlow) {
    const waiting = [...this.#waiting.values()];
    this.#isSlow = isSlow && waiting.length > 0;
    this.#keyboard.drawWaiting(
      waiting.flatMap((it) => (it.command === "guess" ? it.text : [])),
    );
    const unplayed = this.#unplayed.length
      ? new Unplayed(...this.#unplayed).message
      : "";
    const text = this.#isSlow
      ? label("waiting", { moves: named(...waiting) })
      : unplayed;
    if (this.element.textContent !== text) this.element.textContent = text;
  }
}
