// What takes the server's place: a worker, and the store that it is kept in.

import { Store } from "./store.js";

/**
 * @typedef {object} Build An engine, and what it may need.
 * @property {string} worker The address of its script.
 * @property {Record<string, string>} files Each packed file by its name: as
 *   Base64, or else as an address within `folder`.
 * @property {string} [folder]
 *
 * @typedef {Build & { here: string, told?: string }} Start With the page's
 *   address, and the public one that it was built with.
 *
 * @typedef {object} Asking
 * @property {string} method
 * @property {string} address
 * @property {Uint8Array} body
 * @property {string} languages Those to answer in, best first.
 *
 * @typedef {Asking | { address: string, isFirst: boolean }} Task A request,
 *   or one step of the show whose stream has this address.
 *
 * @typedef {object} Listeners
 * @property {(isFetching: boolean) => unknown} [onFetching]
 * @property {() => unknown} [onFailure] Called when a task fails.
 */

/** Pages, figures and homework need no record, and so wait for no storage. */
const NEEDS_RECORDS = /^\/api\/(?!homework)/;

/** A file that a task needed did not come. */
export class Unfetched extends Error {
  message = "Part of Blanks could not be fetched.";
}

/** Does tasks one at a time, and stores what each changed before it answers. */
export class Engine {
  /** Whether any stored record could not be read. */
  hasSkipped = false;
  #store = new Store(() => this.#tellWatchers());
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Set<() => void>} Each is called when a view may have changed. */
  #watchers = new Set();
  #otherTabs = new BroadcastChannel("blanks");
  #builds;
  /** The place in `#builds` of the one in use. */
  #rung = 0;
  #isFetching = false;
  #listeners;

  /**
   * @param {Build[]} builds If one stops at a task, the next takes its place.
   * @param {Listeners} listeners
   */
  constructor(builds, listeners = {}) {
    this.#builds = builds;
    this.#listeners = listeners;
    this.#otherTabs.onmessage = () => this.#tellWatchers();
  }

  /**
   * Makes a request. It fails only if the worker does.
   * @param {string} method
   * @param {string} address
   * @param {{ body?: BodyInit | null, languages?: string }} [more]
   */
  ask(method, address, { body, languages = "" } = {}) {
    const bytes = new Response(body).arrayBuffer();
    return this.#enqueue(
      bytes.then((it) => ({
        method,
        address,
        body: new Uint8Array(it),
        languages,
      })),
    );
  }

  /**
   * Gives a room's view now and after each change in any tab, and keeps its
   * show moving. Every tab that watches does so: of two that take the same
   * step, the store takes only the first's.
   * @template View
   * @param {string} address
   * @param {{ languages: string, signal: AbortSignal }} stay
   * @param {(view: View) => void} onView
   */
  async watch(address, { languages, signal }, onView) {
    let isStale = true;
    let wake = () => {};
    const watcher = () => {
      isStale = true;
      wake();
    };
    this.#watchers.add(watcher);
    signal.addEventListener("abort", watcher);
    try {
      for (let isFirst = true; !signal.aborted; isFirst = false) {
        const wait = await jsonOf(this.#enqueue({ address, isFirst }));
        if (wait !== 0 && !isStale) {
          await new Promise((resolve) => {
            wake = () => resolve(null);
            if (wait !== null) setTimeout(resolve, wait);
          });
        }
        if (signal.aborted || (wait !== 0 && !isStale)) continue;
        isStale = false;
        const view = await jsonOf(this.ask("GET", address, { languages }));
        if (!signal.aborted) onView(view);
      }
    } finally {
      this.#watchers.delete(watcher);
    }
  }

  #tellWatchers() {
    for (const watcher of this.#watchers) watcher();
  }

  /** @param {Task | Promise<Task>} task */
  #enqueue(task) {
    const done = this.#queue.then(async () => this.#carryOut(await task));
    this.#queue = done.catch(() => void this.#listeners.onFailure?.());
    return done;
  }

  /**
   * @param {Task} task
   * @returns {Promise<Response>}
   */
  async #carryOut(task) {
    const store = NEEDS_RECORDS.test(task.address) ? this.#store : undefined;
    const news = await store?.news();
    const begun = await this.#call("begin", { task, news }).catch(
      this.#moveUp,
    );
    if (!begun) return this.#carryOut(task);
    const { rows, skipped } = begun;
    this.hasSkipped ||= skipped > 0;
    const outcome = await store?.write(rows);
    if (outcome === "overtaken") return this.#carryOut(task);
    if (rows.length) this.#otherTabs.postMessage(null);
    // A store that has been cleared has no rows to say so with.
    if (rows.length || news?.rows.length || news?.isWhole)
      this.#tellWatchers();
    const finishing = this.#call("finish", outcome === "stored");
    // A task that has changed something must not be done twice.
    const reply = await (rows.length
      ? finishing
      : finishing.catch(this.#moveUp));
    return reply ? new Response(reply.body, reply) : this.#carryOut(task);
  }

  /** Takes the next build, unless there is none or the network is at fault. */
  #moveUp = (/** @type {unknown} */ failure) => {
    const isLast = this.#rung === this.#builds.length - 1;
    if (isLast || failure instanceof Unfetched) throw failure;
    this.#rung++;
  };

  /** @param {boolean} isFetching */
  #noteFetching(isFetching) {
    this.#isFetching = isFetching;
    this.#listeners.onFetching?.(isFetching);
  }

  /**
   * @param {"start" | "begin" | "finish"} call
   * @param {unknown} given
   * @returns {Promise<*>} What `worker.js` gives for it.
   */
  async #call(call, given) {
    if (!this.#worker) {
      const build = this.#builds[this.#rung];
      const [here] = document.URL.split("#");
      const told = document.documentElement.dataset.address;
      this.#noteFetching(Boolean(build.folder));
      this.#worker = new Worker(build.worker);
      await this.#call("start", { ...build, here, told });
    }
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      const fail = (/** @type {string} */ why) => {
        // Its memory cannot be trusted, so another begins from the store.
        worker.terminate();
        this.#worker = undefined;
        this.#store.rewind();
        // The first build has come already, and may be all that can be had.
        if (this.#isFetching) this.#rung = 0;
        reject(this.#isFetching ? new Unfetched() : new Error(why));
        this.#noteFetching(false);
      };
      worker.onerror = (event) => fail(event.message ?? "No worker came.");
      worker.onmessage = ({ data }) => {
        if ("isFetching" in data) this.#noteFetching(data.isFetching);
        else if ("failure" in data) fail(data.failure);
        else resolve(data.result);
      };
      worker.postMessage({ call, given });
    });
  }
}

/**
 * A reply's JSON. One that is a refusal is thrown.
 * @param {Promise<Response>} asked
 */
async function jsonOf(asked) {
  const reply = await asked;
  if (!reply.ok) throw reply;
  return reply.json();
}
