// A page's connection to a show: views in, commands out.

/** @import { Announcement, RoomOrder, ShowRoomView } from "../views.js" */

import { find } from "../dom.js";
import { label } from "../labels.js";
import { announce, giveUp, sentence, warnIfUnsaved } from "../page.js";
import { ask, Refusal, STALE, watch } from "../transport.js";
import { narrate } from "./narrator.js";

const DOUBLE_TAP_MS = 400;
const SPIN_CUES = ["spin", "bankrupt", "lose_a_turn"];

/**
 * @typedef {object} Screen
 * @property {(room: ShowRoomView, news: Announcement[]) => void} draw
 * @property {(room: ShowRoomView) => void} [spin] Starts a wheel. Nothing is then
 *   drawn until it has stopped, so that no screen spoils the result.
 */

/** Keeps one screen up with a show. */
export class Feed {
  #path;
  #screen;
  /** @type {ShowRoomView | undefined} */
  #latest;
  #arrived = 0;
  /** @type {Announcement[]} */
  #news = [];
  #spinning = false;
  /** @type {ShowRoomView | undefined} */
  #drawn;
  #sent = { text: "", at: 0 };
  #queue = Promise.resolve();

  /**
   * @param {string} path Where commands go.
   * @param {Screen} screen
   */
  constructor(path, screen) {
    this.#path = path;
    this.#screen = screen;
  }

  /** @param {string} [path] Where views come from, if that is elsewhere. */
  follow(path = this.#path) {
    watch(
      path,
      (/** @type {ShowRoomView} */ room) => this.#take(room),
      giveUp,
    );
  }

  /**
   * Sends a command in answer to the view on screen, and shows any refusal.
   * @param {RoomOrder} command
   */
  send = (command) => {
    const [last, text] = [this.#sent, JSON.stringify(command)];
    this.#sent = { text, at: performance.now() };
    if (text === last.text && this.#sent.at - last.at < DOUBLE_TAP_MS) return;
    const order = { ...command, turn: this.#drawn?.turn };
    find("p", "trouble").textContent = "";
    this.#queue = this.#queue
      .then(() => ask("POST", this.#path, order))
      .catch(complain);
  };

  /** @param {ShowRoomView} room */
  #take(room) {
    const heard = this.#latest?.show.announcements.at(-1)?.number ?? Infinity;
    const news = room.show.announcements.filter((it) => it.number > heard);
    warnIfUnsaved(room.unsaved);
    this.#latest = room;
    this.#arrived = performance.now();
    this.#news.push(...news);
    if (this.#spinning) return;
    const spun = news.some((it) => SPIN_CUES.includes(it.kind));
    if (spun && room.show.spin && this.#screen.spin) this.#holdBack(room);
    else this.#draw();
  }

  /** @param {ShowRoomView} room */
  #holdBack(room) {
    this.#setSpinning(true);
    this.#screen.spin?.(room);
    announce(label("wheel-spinning"));
    setTimeout(() => {
      this.#setSpinning(false);
      this.#draw();
    }, room.spin_ms);
  }

  /** @param {boolean} spinning */
  #setSpinning(spinning) {
    this.#spinning = spinning;
    document.body.classList.toggle("spinning", spinning);
  }

  #draw() {
    if (!this.#latest) return;
    const [room, news] = [{ ...this.#latest }, this.#news.splice(0)];
    if (room.left_ms && !room.show.paused) {
      room.left_ms -= performance.now() - this.#arrived;
    }
    if (news.length) find("p", "trouble").textContent = "";
    narrate(this.#drawn, room, news);
    this.#drawn = room;
    this.#screen.draw(room, news);
  }
}

/**
 * A stale command needs no words: the view that outdated it is on its way.
 * @param {unknown} error
 */
function complain(error) {
  if (error instanceof Refusal && error.status === STALE) return;
  find("p", "trouble").textContent = sentence(error);
}
