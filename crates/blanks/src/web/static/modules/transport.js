// The only module that talks to the server.

/** @import { Command } from "./views.js" */

import { find } from "./dom.js";

const STALE = 409;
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
 * The text of a file, such as a figure.
 * @param {string} url
 */
export async function fetchText(url) {
  return (await reach(url, {})).text();
}

/**
 * @param {string} url
 * @param {RequestInit} request
 */
async function reach(url, request) {
  const signal = AbortSignal.timeout(SILENCE_MS);
  const response = await fetch(url, { ...request, signal }).catch(() => {
    throw new Error("Blanks cannot be reached. Is it still running?");
  });
  if (response.ok) return response;
  const reply = await response.json().catch(() => ({}));
  throw new Refusal(response.status, reply.error ?? "That did not work.");
}

/**
 * Asks until there is an answer. That is safe for a command, because one that
 * did arrive the first time is stale the second.
 * @template Reply
 * @param {() => Promise<Reply>} request
 * @returns {Promise<Reply>}
 */
async function insist(request) {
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

/** @param {boolean} connected */
function showConnected(connected) {
  const text = connected ? "" : "Reconnecting…";
  const badge = find("p", "connection");
  if (badge.textContent !== text) badge.textContent = text;
}

/**
 * A line to one game. Commands go one at a time, each with the turn of the
 * latest view, so that fast typing loses nothing.
 * @template {{ turn: number }} View
 */
export class Line {
  #path;
  #draw;
  #turn = -1;
  #queue = Promise.resolve();
  /** The commands not yet answered, so that a double tap is sent once. */
  #waiting = new Set();
  /** Grows when the game turns out to have moved on elsewhere. */
  #era = 0;

  /**
   * @param {string} path
   * @param {(view: View) => void} draw
   */
  constructor(path, draw) {
    this.#path = path;
    this.#draw = draw;
  }

  /**
   * Draws a view, unless a later one has been drawn.
   * @param {View} view
   */
  show(view) {
    if (view.turn < this.#turn) return;
    this.#turn = view.turn;
    this.#draw(view);
  }

  /** Draws the game as the server has it. */
  async refresh() {
    /** @type {View} */
    const view = await insist(() => ask("GET", this.#path));
    this.#turn = view.turn;
    this.#draw(view);
  }

  /**
   * Sends a command. It fails only if the server refuses it.
   * @param {Command} command
   */
  send(command) {
    const [era, text] = [this.#era, JSON.stringify(command)];
    if (this.#waiting.has(text)) return this.#queue;
    this.#waiting.add(text);
    const sent = this.#queue.then(async () => {
      // It was meant for a board that is no longer there.
      if (era === this.#era) await this.#deliver(command);
    });
    const forget = () => void this.#waiting.delete(text);
    this.#queue = sent.then(forget, forget);
    return sent;
  }

  /** @param {Command} command */
  async #deliver(command) {
    const order = { ...command, turn: this.#turn };
    try {
      this.show(await insist(() => ask("POST", this.#path, order)));
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== STALE) throw error;
      await this.refresh();
      this.#era += 1;
    }
  }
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
  const url = `/api/${path}/events`;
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
