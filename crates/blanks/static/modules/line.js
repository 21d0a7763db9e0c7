// A page's connection to one game.

/** @import { GameCommand, Order } from "./views.js" */

import { Unplayed } from "./moves.js";
import { ask, insist, Refusal, STALE } from "./transport.js";

/**
 * A line to one game. Commands go one at a time, each with the turn of the
 * latest view, so that fast typing loses nothing.
 * @template {{ turn: number }} View
 */
export class Line {
  #request;
  #draw;
  #turn = -1;
  #queue = Promise.resolve();
  /**
   * The commands not yet answered, so that a double tap is sent once.
   * @type {Map<string, Promise<void>>}
   */
  #waiting = new Map();
  /** Grows when the game turns out to have moved on elsewhere. */
  #era = 0;

  /**
   * @param {string} path
   * @param {(view: View) => void} draw
   * @param {(order?: Order) => Promise<View>} [request] How to look at the
   *   game or send it an order, if that takes more than its path.
   */
  constructor(path, draw, request) {
    this.#request =
      request ?? ((order) => ask(order ? "POST" : "GET", path, order));
    this.#draw = draw;
  }

  /**
   * Draws a view, unless a later one has been drawn.
   * @param {View} view
   */
  show(view) {
    if (view.turn < this.#turn) return;
    this.#turn = view.turn;
    this.#draw(view);
  }

  /** Draws the game as the server has it. */
  async refresh() {
    /** @type {View} */
    const view = await insist(() => this.#request());
    this.#turn = view.turn;
    this.#draw(view);
  }

  /**
   * Sends a command. It fails if the server refuses it, or it is `Unplayed`.
   * @param {GameCommand} command
   */
  send(command) {
    const [era, text] = [this.#era, JSON.stringify(command)];
    const twin = this.#waiting.get(text);
    if (twin) return twin;
    const sent = this.#queue.then(async () => {
      // It was meant for a board that is no longer there.
      if (era !== this.#era) throw new Unplayed(command);
      await this.#deliver(command);
    });
    this.#waiting.set(text, sent);
    const forget = () => void this.#waiting.delete(text);
    this.#queue = sent.then(forget, forget);
    return sent;
  }

  /** @param {GameCommand} command */
  async #deliver(command) {
    /** @type {Order} */
    const order = { ...command, turn: this.#turn };
    let tries = 0;
    const request = () => {
      tries += 1;
      return this.#request(order);
    };
    try {
      this.show(await insist(request));
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== STALE) throw error;
      await this.refresh();
      // An earlier try arrived, and only its reply was lost.
      if (tries > 1 && this.#turn === order.turn + 1) return;
      this.#era += 1;
      throw new Unplayed(command);
    }
  }
}
