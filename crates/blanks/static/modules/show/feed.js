// A page's connection to a show: views in, commands out.

/** @import { Announcement, RoomOrder, ShowRoomView } from "../views.js" */
/** @import { Visit } from "../visit.js" */

import { label } from "../labels.js";
import { named, Unplayed } from "../moves.js";
import { giveUp, sentence } from "../page.js";
import { drawFacts } from "../rooms.js";
import { Refusal, STALE } from "../transport.js";
import { narrate } from "./narrator.js";

const DOUBLE_TAP_MS = 400;
/** A second tap on one of these would cost the next player their turn. */
const COSTLY = ["judge", "pass"];
const COSTLY_TAP_MS = 1200;
const AFTER_THE_SPIN = ["spin", "call", "solve", "pass"];
const SPIN_CUES = ["spin", "bankrupt", "lose_a_turn"];

/**
 * What a screen shows.
 * @typedef {object} Scene
 * @property {ShowRoomView} room
 * @property {ShowRoomView} [before] The view of the scene before this one.
 * @property {ShowRoomView} [spinning] The view that waits for the wheel to
 *   stop, so that no screen spoils the result.
 * @property {Announcement[]} news What has happened since the scene before.
 * @property {Announcement[]} latest The last news that there was.
 * @property {number} arrived When the view came, by `performance.now`.
 */

/** Keeps one screen up with a show. */
export class Feed {
  #visit;
  #path;
  #draw;
  /** @type {Scene | undefined} */
  #scene;
  #sent = { text: "", at: 0 };
  #queue = Promise.resolve();

  /**
   * @param {Visit} visit
   * @param {string} path Where commands go.
   * @param {(scene: Scene) => void} draw
   */
  constructor(visit, path, draw) {
    this.#visit = visit;
    this.#path = path;
    this.#draw = draw;
  }

  /**
   * Draws each view for as long as there is a show.
   * @param {{ path?: string, waitsForWheel: boolean }} how The path is where
   *   views come from, if commands go elsewhere.
   */
  follow({ path = this.#path, waitsForWheel }) {
    let showNewest = () => {};
    return this.#visit.api.watch(path, (/** @type {ShowRoomView} */ room) => {
      const scene = this.#scene;
      const arrived = performance.now();
      drawFacts(this.#visit, room);
      showNewest = () => this.#show(sceneAfter(scene, room, arrived));
      if (scene?.spinning) return;
      if (scene && waitsForWheel && hasSpun(scene.room, room)) {
        this.#show({ ...scene, before: scene.room, spinning: room, news: [] });
        this.#visit.wait(room.spin_ms).then(() => showNewest());
      } else showNewest();
    });
  }

  /**
   * Sends a command, and says so if it is not played. It answers the view on
   * screen, unless it brings the turn of another.
   * @param {RoomOrder} command
   */
  send = (command) => {
    if (this.#isSecondTap(command)) return;
    if (this.#scene?.spinning && AFTER_THE_SPIN.includes(command.command)) {
      this.#visit.tell(label("wait-for-the-wheel", { moves: named(command) }));
      return;
    }
    const order = { turn: this.#scene?.room.turn, ...command };
    this.#visit.tell("");
    this.#queue = this.#queue
      .then(() => this.#visit.api.ask("POST", this.#path, order))
      .catch((error) => this.#complain(error, command));
  };

  /** @param {Scene} scene */
  #show(scene) {
    this.#scene = scene;
    narrate(scene);
    this.#draw(scene);
  }

  /** @param {RoomOrder} command */
  #isSecondTap(command) {
    const tap = { text: JSON.stringify(command), at: performance.now() };
    const last = this.#sent;
    const isCostly = COSTLY.includes(command.command);
    const gap = isCostly ? COSTLY_TAP_MS : DOUBLE_TAP_MS;
    if (tap.text === last.text && tap.at - last.at < gap) return true;
    this.#sent = tap;
    return false;
  }

  /**
   * @param {unknown} error
   * @param {RoomOrder} command
   */
  #complain(error, command) {
    const visit = this.#visit;
    if (!(error instanceof Refusal)) {
      visit.tell(label("not-sent", { moves: named(command) }));
      // Asking until there is an answer shows when the outage is over.
      const look = () => visit.api.ask("GET", this.#path);
      visit.api.insist(look).catch((reason) => giveUp(visit, reason));
      return;
    }
    // Whoever hurries or skips too late has what they wanted.
    if (command.command === "hurry") return;
    if (error.status !== STALE) visit.tell(sentence(error));
    else if (command.command !== "skip")
      visit.tell(new Unplayed(command).message);
  }
}

/** @type {(last: Scene | undefined, room: ShowRoomView, arrived: number) => Scene} */
function sceneAfter(last, room, arrived) {
  const news = last ? newsSince(last.room, room) : [];
  const old = last?.latest.length
    ? last.latest
    : room.show.announcements.slice(-1);
  const latest = news.length ? news : old;
  return { room, before: last?.room, news, latest, arrived };
}

/** @type {(before: ShowRoomView, room: ShowRoomView) => Announcement[]} */
function newsSince(before, room) {
  const heard = before.show.announcements.at(-1)?.number ?? Infinity;
  return room.show.announcements.filter((it) => it.number > heard);
}

/** @type {(before: ShowRoomView, room: ShowRoomView) => boolean} */
function hasSpun(before, room) {
  const kinds = newsSince(before, room).map((it) => it.kind);
  return room.show.spin !== null && kinds.some((it) => SPIN_CUES.includes(it));
}
