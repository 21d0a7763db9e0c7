// What stands in for the server: a worker, and the store that it is kept in.

/** @import { Kept, Store } from "./store.js" */

import workerSource from "blanks:worker";
import { memory } from "../../blanks/static/modules/memory.js";
import { alone } from "./locks.js";

/**
 * @typedef {{ files: Record<string, string> }} Start
 *
 * @typedef {object} Question
 * @property {string} method
 * @property {string} address
 * @property {Uint8Array} body
 * @property {string} languages Those to answer in, best first.
 * @property {Kept[]} [records] What to take in first, if records matter to it.
 *
 * @typedef {object} Answer
 * @property {number} status
 * @property {[string, string][]} headers
 * @property {Uint8Array<ArrayBuffer>} body
 * @property {Kept[]} changes
 * @property {boolean} unreadable Whether any of the records was skipped.
 */

const WORKER = URL.createObjectURL(
  new Blob([workerSource], { type: "text/javascript" }),
);

/** Read now, since the first page takes the place of the body that has them. */
const FILES = Object.fromEntries(
  [...document.querySelectorAll("script[data-packed]")].map((script) => [
    script.getAttribute("data-packed"),
    script.textContent,
  ]),
);

/** Answers requests one at a time, and says `change` when a record does. */
export class Engine extends EventTarget {
  /** Grows with each change, made here or in another tab. */
  revision = 0;
  /** Whether any stored record could not be read. */
  hasSkipped = false;
  #store;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Store} [store] Where to keep records, if there are any. */
  constructor(store) {
    super();
    this.#store = store;
  }

  /**
   * Makes a request. It fails only if the worker does.
   * @param {string} method
   * @param {string} address
   * @param {BodyInit | null} [content]
   */
  ask(method, address, content) {
    const asked = this.#queue.then(async () => {
      const body = new Uint8Array(await new Response(content).arrayBuffer());
      const question = {
        method,
        address,
        body,
        languages: languages(address),
      };
      const store = /^\/api\/(?!homework)/.test(address) && this.#store;
      if (store) return alone("records", () => this.#keep(question, store));
      const answer = await this.#send(question);
      return new Response(answer.body, answer);
    });
    this.#queue = asked.catch(() => {});
    return asked;
  }

  /**
   * Catches up with other tabs, asks, and stores before it answers.
   * @param {Question} question
   * @param {Store} store
   */
  async #keep(question, store) {
    const records = await store.news();
    const answer = await this.#send({ ...question, records });
    const isKept = await store.write(answer.changes);
    this.hasSkipped ||= answer.unreadable;
    if (records.length || answer.changes.length) {
      this.revision += 1;
      this.dispatchEvent(new Event("change"));
    }
    return new Response(withSaving(answer, isKept), answer);
  }

  /**
   * @param {Question} question
   * @returns {Promise<Answer>}
   */
  #send(question) {
    this.#worker ??= startWorker();
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      const fail = (/** @type {string} */ why) => {
        // Its memory cannot be trusted, so another begins from the store.
        worker.terminate();
        this.#worker = undefined;
        this.#store?.rewind();
        reject(new Error(why));
      };
      worker.onerror = (event) => fail(event.message);
      worker.onmessage = ({ data }) =>
        "failure" in data ? fail(data.failure) : resolve(data);
      worker.postMessage(question);
    });
  }
}

function startWorker() {
  const worker = new Worker(WORKER);
  worker.postMessage({ files: FILES });
  return worker;
}

/**
 * A new page is in the viewer's choice of language, and all else in the page's.
 * @param {string} address
 */
function languages(address) {
  const { lang, dataset } = document.documentElement;
  if (!address.startsWith("/pages/")) return lang;
  const chosen = dataset.language ?? memory.get("language");
  return chosen ?? navigator.languages.join();
}

/**
 * A reply's content. Only now is it known whether its changes were stored,
 * so this is where a view's word on that is filled in.
 * @param {Answer} answer
 * @param {boolean} isKept
 */
function withSaving({ headers, body }, isKept) {
  if (headers[0]?.[1] !== "application/json") return body;
  const view = JSON.parse(new TextDecoder().decode(body));
  if (view?.saving !== undefined) view.saving = isKept;
  if (view?.unsaved !== undefined) view.unsaved = !isKept;
  return JSON.stringify(view);
}
