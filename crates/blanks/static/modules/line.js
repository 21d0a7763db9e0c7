// A page's connection to one game.

/** @import { Api } from "./api.js" */
/** @import { GameCommand, Order } from "./views.js" */

import { Unplayed } from "./moves.js";
import { Refusal, STALE } from "./transport.js";

/**
 * A line to one game. Commands go one at a time, each with the turn of the
 * latest view, so that fast typing loses nothing.
 * @template {{ turn: number }} View
 */
export class Line {
  #api;
  /** @type {(order?: Order) => Promise<View>} */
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
   * @param {Api} api
   * @param {string | ((order?: Order) => Promise<View>)} way The game's path,
   *   or else how to look at it or send it an order.
   * @param {(view: View) => void} draw
   */
  constructor(api, way, draw) {
    this.#api = api;
    this.#request =
      typeof way === "string"
        ? (order) => api.ask(order ? "POST" : "GET", way, order)
        : way;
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
    const view = await this.#api.insist(() => this.#request());
    this.#turn = view.turn;
    this.#draw(view);
  }

  /**
   * Sends a command. It fails if the server refuses it, or it is `Unplayed`.
   * @param {GameCommand} command
   */
  send(command) {
    const era = this.#era;
    const text = JSON.stringify(command);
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
      this.show(await this.#api.insist(request));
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
