// A room's live views, in the shape of an `EventSource`. As on the server,
// a show moves on only while someone is watching it.

/** @import { Engine } from "./engine.js" */

import { alone } from "./locks.js";

/** How often to look for another tab's changes. */
const POLL_MS = 250;
/** A stream that is silent for long is taken for dead. */
const HEARTBEAT_MS = 10_000;

/** One page's stream. */
export class Stream {
  onmessage = (/** @type {{ data: string }} */ _event) => {};
  onerror = () => {};
  #engine;
  #isOpen = true;

  /**
   * @param {Engine} engine
   * @param {string} address Such as `/api/rooms/KEY/stage/events`.
   */
  constructor(engine, address) {
    this.#engine = engine;
    const room = address.split("/").slice(0, 4).join("/");
    const fail = () => this.#isOpen && this.onerror();
    this.#follow(address).catch(fail);
    // One tab keeps time. With no locks to say which, it is the stage.
    alone(room, async (isLocked) => {
      if (isLocked || address.includes("/stage/")) await this.#pace(room);
    }).catch(fail);
  }

  close() {
    this.#isOpen = false;
  }

  /** @param {string} address */
  async #follow(address) {
    let sent = { revision: -1, at: 0 };
    while (this.#isOpen) {
      const reply = await this.#engine.ask("GET", address);
      const now = { revision: this.#engine.revision, at: performance.now() };
      const data = await reply.text();
      if (!reply.ok) throw new Error(data);
      if (now.revision > sent.revision || now.at > sent.at + HEARTBEAT_MS) {
        sent = now;
        if (this.#isOpen) this.onmessage({ data });
      }
      await this.#rest(POLL_MS, now.revision);
    }
  }

  /** @param {string} room */
  async #pace(room) {
    // Time that passed with nobody watching must not count.
    if (this.#isOpen) await this.#engine.ask("POST", `${room}/pace/afresh`);
    while (this.#isOpen) {
      const { revision } = this.#engine;
      const reply = await this.#engine.ask("POST", `${room}/pace`);
      if (!reply.ok) return;
      const wait = (await reply.json()) ?? POLL_MS;
      await this.#rest(Math.min(wait, POLL_MS), revision);
    }
  }

  /**
   * Waits so long, or until the engine has moved on from a revision.
   * @param {number} ms
   * @param {number} revision
   */
  async #rest(ms, revision) {
    if (this.#engine.revision !== revision) return;
    await new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        this.#engine.removeEventListener("change", wake);
        resolve(null);
      };
      const timer = setTimeout(wake, ms);
      this.#engine.addEventListener("change", wake);
    });
  }
}
