// The transport of pages that come from a server.

/** @import { Transport } from "./transport.js" */

import { label, pageLanguage } from "./labels.js";

/** A weak wireless link goes silent without failing, so silence has a limit. */
const SILENCE_MS = 30_000;

/** @type {Transport} */
export const http = {
  request,
  async watch(address, signal, onView) {
    const stream = `${address}?lang=${pageLanguage()}`;
    await follow(stream, signal, onView);
    if (signal.aborted) return;
    // A stream does not say why it failed, but a plain request does.
    const reply = await request("GET", stream);
    return reply.ok ? reply.body?.cancel() : reply;
  },
  // It is not fetched first, since a copy would be held to this page's policy.
  open: (address) => open(address),
};

/** @type {Transport["request"]} */
function request(method, address, body) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), SILENCE_MS);
  const headers = new Headers({ "accept-language": pageLanguage() });
  if (typeof body === "string")
    headers.set("content-type", "application/json");
  const { signal } = patience;
  return fetch(address, { method, body, headers, signal }).catch(() => {
    throw new Error(label("unreachable"));
  });
}

/**
 * Follows a stream until it fails, or is no longer wanted.
 * @type {Transport["watch"]}
 */
function follow(address, signal, onView) {
  return new Promise((resolve) => {
    /** @type {EventSource | undefined} */
    let source;
    let timer = 0;
    const end = () => {
      source?.close();
      clearTimeout(timer);
      resolve();
    };
    const expectNews = () => {
      clearTimeout(timer);
      timer = setTimeout(connect, SILENCE_MS);
    };
    const connect = () => {
      source?.close();
      expectNews();
      source = new EventSource(address);
      source.onmessage = ({ data }) => {
        expectNews();
        onView(JSON.parse(data));
      };
      source.onerror = end;
    };
    signal.addEventListener("abort", end);
    connect();
  });
}
