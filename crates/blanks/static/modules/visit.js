// One stay on a page. The page reaches the app, the address and the clock only
// through this, so all that it started stops when it is left.

/** @import { Transport } from "./transport.js" */

import { Api } from "./api.js";
import { find } from "./dom.js";
import { draw } from "./draw.js";

const TELLING_MS = 6000;

/**
 * Where pages' addresses are kept: as the browser's own, or after its #.
 * @typedef {object} Router
 * @property {() => URL} address The page's, as a server would have it.
 * @property {() => any} state What this entry of the history holds.
 * @property {(address: URL) => string} link The `href` that leads there.
 * @property {(address: URL, how: "push" | "replace") => void} go
 * @property {(address: URL, state: unknown) => void} rename
 * @property {() => void} reload
 */

/** What a page is mounted with. Addresses may be relative to the page's. */
export class Visit {
  #router;
  #telling;
  #isUnsaved = () => false;

  /**
   * @param {Transport} transport
   * @param {Router} router
   * @param {AbortSignal} signal Aborted when the page is left.
   */
  constructor(transport, router, signal) {
    this.signal = signal;
    this.api = new Api(transport, signal);
    this.#router = router;
    this.#telling = this.timer();
  }

  get address() {
    return this.#router.address();
  }

  /** What the page is about: the part of its address after #. */
  get subject() {
    return encodeURIComponent(this.address.hash.slice(1));
  }

  /** What `rename` left with this entry of the browser's history. */
  get state() {
    return this.#router.state();
  }

  /**
   * The `href` of a link to a page.
   * @param {string} address
   */
  link(address) {
    return this.#router.link(new URL(address, this.address));
  }

  /**
   * Goes to a page.
   * @param {string} address
   * @param {"push" | "replace"} how Whether Back then finds this one, or not.
   */
  go(address, how = "push") {
    if (this.signal.aborted) return;
    this.#router.go(new URL(address, this.address), how);
  }

  /**
   * Changes the address and its state, and stays on the page.
   * @param {string} address
   * @param {unknown} state
   */
  rename(address, state = this.state) {
    if (this.signal.aborted) return;
    this.#router.rename(new URL(address, this.address), state);
  }

  reload() {
    if (!this.signal.aborted) this.#router.reload();
  }

  /**
   * Has the viewer asked before they leave, whenever that would lose work.
   * @param {() => boolean} isUnsaved
   */
  objectToLeaving(isUnsaved) {
    this.#isUnsaved = isUnsaved;
    this.listen(window, "beforeunload", (event) => {
      if (isUnsaved()) event.preventDefault();
    });
  }

  /** Whether leaving now would lose work. */
  get objects() {
    return !this.signal.aborted && this.#isUnsaved();
  }

  /**
   * Listens to something that outlives the page, such as the window.
   * @template {string} Type
   * @param {EventTarget} target
   * @param {Type} type
   * @param {(event: Type extends keyof WindowEventMap ? WindowEventMap[Type] : Event) => unknown} listener
   * @param {AddEventListenerOptions} [options]
   */
  listen(target, type, listener, options) {
    const heard = /** @type {EventListener} */ (listener);
    target.addEventListener(type, heard, { ...options, signal: this.signal });
  }

  /** @param {() => unknown} action What to do when the page is left. */
  onLeaving(action) {
    this.signal.addEventListener("abort", action);
  }

  /** A timer for one action at a time: starting it forgets the one before. */
  timer() {
    let id = 0;
    const stop = () => clearTimeout(id);
    /** @type {(ms: number, action: () => unknown) => void} */
    const start = (ms, action) => {
      stop();
      id = setTimeout(() => this.signal.aborted || action(), ms);
    };
    return { start, stop };
  }

  /**
   * Waits so long, or for ever if the page is left meanwhile.
   * @param {number} ms
   * @returns {Promise<void>}
   */
  wait(ms) {
    return new Promise((resolve) => this.timer().start(ms, resolve));
  }

  /**
   * Says why a move was not made, for long enough to be read.
   * @param {string} text Nothing, to stop saying it.
   */
  tell(text) {
    const place = find("p", "trouble");
    // A new text node, so that a screen reader says the same thing again.
    draw(place, {}, text && new Text(text));
    this.#telling.start(TELLING_MS, () => draw(place, {}, null));
  }
}
