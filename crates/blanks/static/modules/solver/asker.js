// Asking the solver as the question changes, and heeding only the last reply.

/** @import { SolverRequest, SolverView } from "../views.js" */

import { ask, insist } from "../transport.js";

/** How long a question waits in case it changes again. */
const PAUSE_MS = 60;
/** How long it waits for an earlier one, whose reply may have been lost. */
const PATIENCE_MS = 2000;

/** Keeps one question under way, so that typing piles up no thinking. */
export class Asker {
  #answered;
  #refused;
  /** @type {SolverRequest | undefined} */
  #wanted;
  /** @type {SolverRequest | undefined} The last one sent, until its reply. */
  #sent;
  #timer = 0;

  /**
   * @param {(view: SolverView) => void} answered
   * @param {(error: unknown) => void} refused
   */
  constructor(answered, refused) {
    this.#answered = answered;
    this.#refused = refused;
  }

  /** @param {SolverRequest} request It takes the place of any earlier one. */
  ask(request) {
    this.#wanted = { ...request };
    this.#sendIn(this.#sent ? PATIENCE_MS : PAUSE_MS);
  }

  /** @param {number} ms */
  #sendIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#send(), ms);
  }

  async #send() {
    const request = this.#wanted;
    const isWanted = () => request === this.#wanted;
    this.#sent = request;
    const show = await insist(async () =>
      isWanted() ? ask("POST", "solver", request) : null,
    ).then(
      (view) => () => this.#answered(/** @type {SolverView} */ (view)),
      (error) => () => this.#refused(error),
    );
    if (request !== this.#sent) return;
    this.#sent = undefined;
    if (isWanted()) show();
    else this.#sendIn(PAUSE_MS);
  }
}
