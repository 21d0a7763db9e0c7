// The worker that holds the engine, so that no thinking freezes the page.

/** @import { Begun } from "blanks:bindings" */
/** @import { Start, Task } from "./engine.js" */
/** @import { News } from "./store.js" */

import start, { Engine } from "blanks:bindings";
import { decompress } from "fzstd";
import { SORTED, withPrefixes } from "./prefixes.js";

/** @type {Engine} */
let engine;
/** @type {Begun | undefined} The request that is waiting to be stored. */
let begun;

/** @param {string} text A file that is packed into the page. */
function decode(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/**
 * The engine asks for a file in the middle of its work, and cannot await it.
 * @param {string} address
 */
function download(address) {
  postMessage({ isFetching: true });
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${address}: ${request.status}`);
  postMessage({ isFetching: false });
  return new Uint8Array(request.response);
}

/** What the page may ask of the worker. */
const CALLS = {
  /** @param {Start} given */
  async start({ files, folder, here, told }) {
    const unpacked = (/** @type {string} */ name) => {
      const file = files[name];
      const bytes = decompress(
        folder ? download(folder + file) : decode(file),
      );
      return name === SORTED ? withPrefixes(bytes) : bytes;
    };
    // What `src/browser.rs` calls.
    const platform = {
      now: () => Date.now(),
      offset: () => -60 * new Date().getTimezoneOffset(),
      uptime: () => performance.now(),
      random: () => crypto.getRandomValues(new Uint32Array(1))[0],
      here: () => here,
      told: () => told,
      unpacked,
    };
    Object.assign(globalThis, { platform });
    await start({ module_or_path: unpacked("engine.wasm") });
    engine = new Engine();
  },

  /**
   * Carries out a task, and gives the rows that are then to be stored.
   * @param {{ task: Task, news?: News }} given
   */
  begin({ task, news }) {
    begun?.free();
    const skipped = news ? takeIn(news) : 0;
    begun =
      "isFirst" in task
        ? engine.pace(task.address, task.isFirst)
        : engine.begin(task.method, task.address, task.body, task.languages);
    return { skipped, rows: news ? JSON.parse(engine.take_changed()) : [] };
  },

  /** @param {boolean} isStored */
  finish(isStored) {
    const finished = engine.finish(/** @type {Begun} */ (begun), isStored);
    begun = undefined;
    const reply = { ...JSON.parse(finished.head), body: finished.body };
    finished.free();
    return reply;
  },
};

/**
 * @param {News} news
 * @returns {number} How many of its rows could not be read.
 */
function takeIn({ rows, isWhole }) {
  if (isWhole) {
    engine.free();
    engine = new Engine();
  }
  const skipped = rows.length && engine.take_in(JSON.stringify(rows));
  if (isWhole) engine.tidy();
  return skipped;
}

self.onmessage = async (
  /** @type {MessageEvent<{ call: keyof typeof CALLS, given: never }>} */ {
    data,
  },
) => {
  try {
    postMessage({ result: await CALLS[data.call](data.given) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
