// A page's connection to a show: views in, commands out.

/** @import { Announcement, RoomOrder, ShowRoomView } from "../views.js" */

import { label } from "../labels.js";
import { named, Unplayed } from "../moves.js";
import { announce, giveUp, sentence, tell } from "../page.js";
import { drawFacts } from "../rooms.js";
import { ask, insist, Refusal, STALE, watch } from "../transport.js";
import { narrate } from "./narrator.js";

const DOUBLE_TAP_MS = 400;
/** A second tap on one of these would cost the next player their turn. */
const COSTLY = ["judge", "pass"];
const COSTLY_TAP_MS = 1200;
const AFTER_THE_SPIN = ["spin", "call", "solve", "pass"];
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
   * Sends a command, and says so if it is not played. It answers the view on
   * screen, unless it brings the turn of another.
   * @param {RoomOrder} command
   */
  send = (command) => {
    if (this.#isSecondTap(command)) return;
    if (this.#spinning && AFTER_THE_SPIN.includes(command.command)) {
      return tell(label("wait-for-the-wheel", { moves: named(command) }));
    }
    const order = { turn: this.#drawn?.turn, ...command };
    tell("");
    this.#queue = this.#queue
      .then(() => ask("POST", this.#path, order))
      .catch((error) => this.#complain(error, command));
  };

  /** @param {RoomOrder} command */
  #isSecondTap(command) {
    const [text, at] = [JSON.stringify(command), performance.now()];
    const gap = COSTLY.includes(command.command)
      ? COSTLY_TAP_MS
      : DOUBLE_TAP_MS;
    if (text === this.#sent.text && at - this.#sent.at < gap) return true;
    this.#sent = { text, at };
    return false;
  }

  /**
   * @param {unknown} error
   * @param {RoomOrder} command
   */
  #complain(error, command) {
    if (!(error instanceof Refusal)) {
      tell(label("not-sent", { moves: named(command) }));
      // Asking until there is an answer shows when the outage is over.
      insist(() => ask("GET", this.#path)).catch(giveUp);
      return;
    }
    // Whoever hurries or skips too late has what they wanted.
    if (command.command === "hurry") return;
    if (error.status !== STALE) tell(sentence(error));
    else if (command.command !== "skip") tell(new Unplayed(command).message);
  }

  /** @param {ShowRoomView} room */
  #take(room) {
    const heard = this.#latest?.show.announcements.at(-1)?.number ?? Infinity;
    const news = room.show.announcements.filter((it) => it.number > heard);
    drawFacts(room);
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
    narrate(this.#drawn, room, news);
    this.#drawn = room;
    this.#screen.draw(room, news);
  }
}
