// Asking the solver as the question changes, and heeding only the last reply.

/** @import { SolverRequest, SolverView } from "../views.js" */
/** @import { Visit } from "../visit.js" */

/** How long a question waits in case it changes again. */
const PAUSE_MS = 60;
/** How long it waits for an earlier one, whose reply may have been lost. */
const PATIENCE_MS = 2000;

/** Keeps one question under way, so that typing piles up no thinking. */
export class Asker {
  #api;
  #timer;
  #heard;
  /** @type {SolverRequest | undefined} */
  #wanted;
  /** @type {SolverRequest | undefined} The last one sent, until its reply. */
  #sent;

  /**
   * @param {Visit} visit
   * @param {(reply: SolverView | Error) => void} heard
   */
  constructor(visit, heard) {
    this.#api = visit.api;
    this.#timer = visit.timer();
    this.#heard = heard;
  }

  /** @param {SolverRequest} request It takes the place of any earlier one. */
  ask(request) {
    this.#wanted = { ...request };
    this.#timer.start(this.#sent ? PATIENCE_MS : PAUSE_MS, () => this.#send());
  }

  async #send() {
    const request = this.#wanted;
    const isWanted = () => request === this.#wanted;
    const ask = async () =>
      isWanted() && this.#api.ask("POST", "solver", request);
    this.#sent = request;
    const reply = await this.#api.insist(ask).catch((error) => error);
    if (request !== this.#sent) return;
    this.#sent = undefined;
    if (isWanted()) this.#heard(reply);
    else this.#timer.start(PAUSE_MS, () => this.#send());
  }
}
