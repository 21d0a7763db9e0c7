// The worker that holds the engine, so that no thinking freezes the page.

/** @import { Answer, Question, Start } from "./engine.js" */

import start, { Engine } from "blanks:bindings";
import { gunzipSync } from "fflate";

/** @type {Start["files"]} */
let files = {};
/** @type {Promise<Engine>} */
let started;

/** @param {string} name One of the files that are packed into the page. */
function unpack(name) {
  const binary = atob(files[name]);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return gunzipSync(bytes);
}

// What `src/browser.rs` calls.
Object.assign(globalThis, {
  platform: {
    now: () => Date.now(),
    offset: () => -60 * new Date().getTimezoneOffset(),
    uptime: () => performance.now(),
    random: () => crypto.getRandomValues(new Uint32Array(1))[0],
    unpacked: unpack,
  },
});

/** @param {Start} message */
async function begin(message) {
  files = message.files;
  await start({ module_or_path: unpack("engine.wasm") });
  return new Engine();
}

/**
 * @param {Engine} engine
 * @param {Question} question
 * @returns {Answer}
 */
function answer(engine, { method, address, body, languages, records }) {
  const unreadable =
    records?.length && engine.restore(JSON.stringify(records));
  const reply = engine.answer(method, address, body, languages);
  const { status, headers, body: content } = reply;
  reply.free();
  return {
    status,
    headers: JSON.parse(headers),
    body: content,
    changes: records ? JSON.parse(engine.take_changes()) : [],
    unreadable: Boolean(unreadable),
  };
}

self.onmessage = async (
  /** @type {MessageEvent<Start | Question>} */ { data },
) => {
  try {
    if ("files" in data) started = begin(data);
    else postMessage(answer(await started, data));
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
