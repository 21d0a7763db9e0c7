// The only module that talks to the server: requests, figures, downloads and
// live streams all go through here. In the one-file page, `fetch`, `open` and
// `EventSource` are stand-ins that lead to a worker: see `blanks-page/web`.

import { find, make } from "./dom.js";
import { label, language } from "./labels.js";

export const MISSING = 404;
export const STALE = 409;
const BUSY = 429;
const RETRY_MS = 1000;
/** A weak wireless link goes silent without failing, so silence has a limit. */
const SILENCE_MS = 30_000;

/** The server's own refusal, as opposed to a lost connection. */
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

/**
 * Makes one request, and gives the JSON of its reply.
 * @template Reply
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path
 * @param {object} [body] A file, or anything to send as JSON.
 * @returns {Promise<Reply>}
 */
export async function ask(method, path, body) {
  const json = { "content-type": "application/json" };
  const content =
    body instanceof Blob || !body
      ? { body }
      : { body: JSON.stringify(body), headers: json };
  const response = await reach(`/api/${path}`, { method, ...content });
  return response.json();
}

/**
 * A figure, as SVG.
 * @param {string} url
 */
export async function fetchFigure(url) {
  return (await reach(url, {})).text();
}

/**
 * Saves a file under the name that it comes with.
 * @param {string} path
 */
export async function download(path) {
  const response = await reach(`/api/${path}`, {});
  const name = response.headers.get("content-disposition")?.split("''")[1];
  const href = URL.createObjectURL(await response.blob());
  make("a", { href, download: decodeURIComponent(name ?? "") }).click();
  setTimeout(() => URL.revokeObjectURL(href), SILENCE_MS);
}

/**
 * Opens a document, such as a worksheet, in a tab of its own. It is not
 * fetched first, since a copy would be held to this page's security policy.
 * @param {string} path
 */
export async function openDocument(path) {
  open(`/api/${path}`);
}

/**
 * @param {string} url
 * @param {RequestInit} request
 */
async function reach(url, request) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), SILENCE_MS);
  const { signal } = patience;
  const headers = { ...request.headers, "accept-language": language };
  const response = await fetch(url, { ...request, headers, signal }).catch(
    () => {
      throw new Error(label("unreachable"));
    },
  );
  forgetOutage();
  if (response.ok) return response;
  const reply = await response.json().catch(() => ({}));
  throw new Refusal(response.status, reply.error ?? label("failed"));
}

/**
 * Asks until there is an answer. That is safe for a command, because one that
 * did arrive the first time is stale the second.
 * @template Reply
 * @param {() => Promise<Reply>} request
 * @returns {Promise<Reply>}
 */
export async function insist(request) {
  for (;;) {
    try {
      return await request().finally(() => showConnected(true));
    } catch (error) {
      if (error instanceof Refusal && error.status !== BUSY) throw error;
      showConnected(false);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** Takes back any word that the server cannot be reached. */
function forgetOutage() {
  for (const place of document.querySelectorAll("#trouble, .error")) {
    if (place.textContent === label("unreachable")) place.textContent = "";
  }
}

/** @param {boolean} connected */
function showConnected(connected) {
  const text = connected ? "" : label("reconnecting");
  const badge = find("p", "connection");
  if (badge.textContent !== text) badge.textContent = text;
}

/**
 * Draws each view of a live stream, and reconnects for as long as there is
 * something to watch. A browser allows six connections to a server, so a tab
 * that is out of sight gives its one up.
 * @template View
 * @param {string} path
 * @param {(view: View) => void} draw
 * @param {(refusal: Refusal) => void} gone
 */
export function watch(path, draw, gone) {
  const url = `/api/${path}/events?lang=${language}`;
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;
  const connectIn = (/** @type {number} */ ms) => {
    clearTimeout(timer);
    timer = setTimeout(connect, ms);
  };
  const connect = () => {
    source?.close();
    if (document.hidden) return;
    connectIn(SILENCE_MS);
    source = new EventSource(url);
    source.onmessage = ({ data }) => {
      connectIn(SILENCE_MS);
      showConnected(true);
      forgetOutage();
      draw(JSON.parse(data));
    };
    source.onerror = () => {
      source?.close();
      clearTimeout(timer);
      // A stream does not say why it failed, but a plain request does.
      const answered = insist(async () =>
        (await reach(url, {})).body?.cancel(),
      );
      answered.then(() => connectIn(RETRY_MS), gone);
    };
  };
  document.addEventListener("visibilitychange", connect);
  connect();
}
