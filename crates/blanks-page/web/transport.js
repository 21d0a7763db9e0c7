// The transport of pages in the one file, which leads to the worker.

/** @import { Transport } from "../../blanks/static/modules/transport.js" */
/** @import { Engine } from "./engine.js" */

import { label, pageLanguage } from "../../blanks/static/modules/labels.js";
import { Unfetched } from "./engine.js";

/**
 * @param {Engine} engine
 * @returns {Transport}
 */
export function transportTo(engine) {
  /** @type {Transport["request"]} */
  const request = (method, address, body) =>
    engine
      .ask(method, address, { body, languages: pageLanguage() })
      .catch(asReply);
  return {
    request,
    watch: (address, signal, onView) =>
      engine
        .watch(address, { languages: pageLanguage(), signal }, onView)
        .catch(asReply),
    open: (address) => openTab(request("GET", address)),
  };
}

/**
 * A worker that has failed is no lost connection, to be tried again and again.
 * @param {unknown} cause
 */
function asReply(cause) {
  if (cause instanceof Response) return cause;
  console.error(cause);
  const isUnfetched = cause instanceof Unfetched;
  const error = label(isUnfetched ? "unreachable" : "engine-stopped");
  return new Response(JSON.stringify({ error }), { status: 500 });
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
