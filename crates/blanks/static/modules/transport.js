// Talking to the app: requests, figures, downloads and live views, whichever
// transport carries them.

import { find, make } from "./dom.js";
import { draw } from "./draw.js";
import { label } from "./labels.js";

export const MISSING = 404;
export const STALE = 409;
/** The event on `window` when a live stream is back, as after a restart. */
export const RECONNECTED = "blanks-reconnected";
const BUSY = 429;
const RETRY_MS = 1000;
/** Long enough for a browser to have begun saving a file. */
const SAVING_MS = 30_000;

/** @typedef {"GET" | "POST" | "PUT" | "DELETE"} Method */

/**
 * The way to the app: HTTP, or the one file's worker. Each fails with an
 * `Error` only if the app cannot be reached.
 * @typedef {object} Transport
 * @property {(method: Method, address: string, body?: Blob | string) => Promise<Response>} request
 * @property {(address: string, signal: AbortSignal, onView: (view: any) => void) => Promise<Response | void>} watch
 *   Follows a stream until it ends, and gives the reply that ended it, if any.
 * @property {(address: string) => unknown} open Shows a document in a new tab.
 */

/** The app's own refusal, as opposed to a lost connection. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** One page's requests. Once it is left, it sends and hears nothing. */
export class Client {
  #transport;
  #signal;

  /**
   * @param {Transport} transport
   * @param {AbortSignal} signal
   */
  constructor(transport, signal) {
    this.#transport = transport;
    this.#signal = signal;
  }

  /**
   * Makes one request, and gives the JSON of its reply.
   * @template Reply
   * @param {Method} method
   * @param {string} path
   * @param {object} [body] A file, or anything to send as JSON.
   * @returns {Promise<Reply>}
   */
  async ask(method, path, body) {
    const content = body instanceof Blob ? body : JSON.stringify(body);
    const reply = await this.#reach(method, `/api/${path}`, content);
    return this.#whileHere(() => reply.json());
  }

  /**
   * A figure, as SVG.
   * @param {string} address
   */
  async getFigure(address) {
    const reply = await this.#reach("GET", address);
    return this.#whileHere(() => reply.text());
  }

  /**
   * Saves a file under the name that it comes with.
   * @param {string} path
   */
  async download(path) {
    const reply = await this.#reach("GET", `/api/${path}`);
    const name = reply.headers.get("content-disposition")?.split("''")[1];
    const href = URL.createObjectURL(
      await this.#whileHere(() => reply.blob()),
    );
    make("a", { href, download: decodeURIComponent(name ?? "") }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
  }

  /**
   * Opens a document, such as a worksheet, in a tab of its own.
   * @param {string} path
   */
  async openDocument(path) {
    await this.#whileHere(async () => this.#transport.open(`/api/${path}`));
  }

  /**
   * Asks until there is an answer. That is safe for a command, because one
   * that did arrive the first time is stale the second.
   * @template Reply
   * @param {() => Promise<Reply>} request
   * @returns {Promise<Reply>}
   */
  async insist(request) {
    for (;;) {
      try {
        return await request().finally(() => showConnected(true));
      } catch (error) {
        if (error instanceof Refusal && error.status !== BUSY) throw error;
        showConnected(false);
        await this.#pause();
      }
    }
  }

  /**
   * Passes on each view of a live stream, and reconnects for as long as there
   * is something to watch. It ends only by failing, once there is not.
   *
   * A tab that is out of sight does not watch: a browser allows only six
   * connections to a server, and a show's clocks run only while it is watched.
   * @template View
   * @param {string} path
   * @param {(view: View) => void} onView
   * @returns {Promise<never>}
   */
  async watch(path, onView) {
    let wasLost = false;
    const take = (/** @type {View} */ view) => {
      if (this.#signal.aborted) return;
      if (wasLost) window.dispatchEvent(new Event(RECONNECTED));
      wasLost = false;
      showConnected(true);
      forgetOutage();
      onView(view);
    };
    const follow = async () => {
      const sight = new AbortController();
      const lose = () => sight.abort();
      const { signal } = sight;
      document.addEventListener("visibilitychange", lose, { signal });
      this.#signal.addEventListener("abort", lose, { signal });
      const address = `/api/${path}/events`;
      const watching = this.#transport.watch(address, signal, take);
      const reply = await watching.finally(() => {
        wasLost = true;
        lose();
      });
      if (reply) await accepted(reply);
    };
    for (;;) {
      await this.insist(async () => {
        await this.#untilInSight();
        await this.#whileHere(follow);
      });
      if (!document.hidden) await this.#pause();
    }
  }

  async #untilInSight() {
    const options = { signal: this.#signal, once: true };
    while (document.hidden) {
      await new Promise((resolve) =>
        document.addEventListener("visibilitychange", resolve, options),
      );
    }
  }

  /** @type {Transport["request"]} */
  async #reach(method, address, body) {
    const reply = await this.#whileHere(() =>
      this.#transport.request(method, address, body),
    );
    forgetOutage();
    return this.#whileHere(() => accepted(reply));
  }

  #pause() {
    return this.#whileHere(
      () => new Promise((resolve) => setTimeout(resolve, RETRY_MS)),
    );
  }

  /**
   * Work that neither begins nor ends once the page has been left.
   * @template Outcome
   * @param {() => Promise<Outcome>} work
   * @returns {Promise<Outcome>}
   */
  async #whileHere(work) {
    const unlessLeft = () => this.#signal.aborted && new Promise(() => {});
    if (this.#signal.aborted) await unlessLeft();
    return work().finally(unlessLeft);
  }
}

/**
 * A reply, unless it is a refusal.
 * @param {Response} reply
 */
async function accepted(reply) {
  if (reply.ok) return reply;
  const { error } = await reply.json().catch(() => ({}));
  throw new Refusal(reply.status, error ?? label("failed"));
}

/** Takes back any word that the server cannot be reached. */
function forgetOutage() {
  for (const place of document.querySelectorAll("#trouble, .error")) {
    if (place.textContent === label("unreachable")) place.replaceChildren();
  }
}

/** @param {boolean} connected */
function showConnected(connected) {
  draw(find("p", "connection"), {}, !connected && label("reconnecting"));
}
