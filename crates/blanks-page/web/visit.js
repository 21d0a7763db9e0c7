// One page's stay in the file. `build.js` points the page's use of the globals
// that are named here at these stand-ins, so it runs as from a server: it
// has an address of its own, and all that it started stops when it is left.

/** @import { Engine } from "./engine.js" */

import { Stream } from "./stream.js";

/**
 * @typedef {object} Router
 * @property {(address: URL, how: "push" | "replace") => void} go
 * @property {(address: URL, state: unknown) => void} rename Changes the
 *   address and its state, and stays on the page.
 */

/**
 * Begins a visit.
 * @param {{ engine: Engine, router: Router, address: URL }} place
 * @param {AbortSignal} left Aborted when the page is left.
 */
export function visit({ engine, router, address }, left) {
  /** The page's window, as far as leaving it goes. */
  const leaving = new EventTarget();
  return {
    standIns: {
      ...navigation(router, address),
      ...network(engine, left),
      ...lifetime(leaving, left),
      ...timers(left),
    },
    /** Whether the page has work that leaving would lose. */
    objects: () =>
      !leaving.dispatchEvent(new Event("beforeunload", { cancelable: true })),
  };
}

/**
 * @param {Router} router
 * @param {URL} address
 */
function navigation(router, address) {
  const to = (/** @type {string} */ text) => new URL(text, address);
  return {
    location: Object.assign(address, {
      assign: (/** @type {string} */ text) => router.go(to(text), "push"),
      replace: (/** @type {string} */ text) => router.go(to(text), "replace"),
      reload: () => router.go(to(address.href), "replace"),
    }),
    history: {
      get state() {
        return history.state;
      },
      /** @type {(state: unknown, unused: string, text?: string) => void} */
      replaceState(state, _unused, text = address.href) {
        address.href = to(text).href;
        router.rename(address, state);
      },
    },
  };
}

/**
 * @param {Engine} engine
 * @param {AbortSignal} left
 */
function network(engine, left) {
  /** @type {(address: string, request?: RequestInit) => Promise<Response>} */
  const fetch = async (address, { method = "GET", body } = {}) => {
    const reply = await engine.ask(method, placed(address), body).catch(sorry);
    // A page that has been left never hears, and so never draws again.
    return left.aborted ? new Promise(() => {}) : reply;
  };
  return {
    fetch,
    open: (/** @type {string} */ address) => openTab(fetch(address)),
    EventSource: class extends Stream {
      constructor(/** @type {string} */ address) {
        super(engine, address);
        left.addEventListener("abort", () => this.close());
      }
    },
  };
}

/**
 * A challenge's link leads back to this file, so it must say where that is.
 * @param {string} address
 */
function placed(address) {
  const here = new URLSearchParams({ address: location.href.split("#")[0] });
  return address === "/api/challenges" ? `${address}?${here}` : address;
}

/** @param {unknown} cause */
function sorry(cause) {
  console.error(cause);
  const error = pageLabel("engine-stopped");
  return new Response(JSON.stringify({ error }), { status: 500 });
}

/**
 * A label of the page that is showing.
 * @param {import("../../blanks/static/modules/views.js").Label} id
 * @returns {string}
 */
export function pageLabel(id) {
  return JSON.parse(document.querySelector("#labels")?.textContent ?? "")[id];
}

/**
 * Shows a document in a new tab. That is opened at once, since a browser
 * allows it only straight after a click.
 * @param {Promise<Response>} asked
 */
async function openTab(asked) {
  const tab = open()?.document;
  const reply = await asked;
  if (!reply.ok) return tab?.body.append((await reply.json()).error);
  tab?.write(await reply.text());
  tab?.close();
}

/**
 * @param {EventTarget} leaving
 * @param {AbortSignal} left
 */
function lifetime(leaving, left) {
  /** @type {(target: EventTarget) => EventTarget["addEventListener"]} */
  const listener = (target) => (type, listen, options) => {
    const given = typeof options === "object" ? options : { capture: options };
    // The router answers for the address.
    if (type === "hashchange") return;
    if (type === "beforeunload") leaving.addEventListener(type, listen);
    target.addEventListener(type, listen, { signal: left, ...given });
  };
  return {
    addEventListener: listener(window),
    document_addEventListener: listener(document),
    AudioContext: class extends AudioContext {
      constructor() {
        super();
        left.addEventListener("abort", () => this.close());
      }
    },
  };
}

/** @param {AbortSignal} left */
function timers(left) {
  /** @type {(start: typeof setTimeout) => (action: () => void, ms?: number) => number} */
  const timer = (start) => (action, ms) => {
    const id = start(() => (left.aborted ? clearInterval(id) : action()), ms);
    return id;
  };
  return { setTimeout: timer(setTimeout), setInterval: timer(setInterval) };
}
