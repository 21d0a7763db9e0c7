// The seats that this device has asked for. A pass is noted before it is sent,
// so that a lost reply or a reload loses no seat.

/** @import { JoinRequest, RoomFacts } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { memory, randomKey } from "./memory.js";

/** Enough for a tablet that a whole class shares. */
const MOST_KEPT = 60;
/** How many are looked up when no room has been named. */
const LATEST = 8;

/** @typedef {{ key: string, code: string }} Pass */

/** Requests for seats, each the same every time until it is dropped. */
export class Requests {
  /** @type {Map<string, string>} */
  #keys = new Map();
  #device = device();

  /**
   * @param {string} code
   * @param {string} nickname
   * @returns {JoinRequest}
   */
  make(code, nickname) {
    const who = JSON.stringify([code, nickname]);
    const key = this.#keys.get(who) ?? randomKey();
    this.#keys.set(who, key);
    keep([
      ...kept().filter((it) => it.key !== key),
      { key, code: plain(code) },
    ]);
    return { code, nickname, key, device: this.#device };
  }

  /** @param {JoinRequest} request One that has come to nothing. */
  drop({ code, nickname, key }) {
    this.#keys.delete(JSON.stringify([code, nickname]));
    keep(kept().filter((it) => it.key !== key));
  }
}

/**
 * The seats in open rooms that are still this device's.
 * @param {Visit} visit
 * @param {string} code Keeps them to one room, unless it is empty.
 * @returns {Promise<(RoomFacts & { key: string })[]>}
 */
export async function ownSeats({ api }, code) {
  const wanted = plain(code);
  const likely = wanted
    ? kept().filter((it) => [wanted, ""].includes(it.code))
    : kept().slice(-LATEST);
  const look = async (/** @type {Pass} */ { key }) => {
    const seat = await api.getSeat(key).catch(() => null);
    const isWanted = seat?.open && (!wanted || seat.code === wanted);
    return isWanted ? [{ ...seat, key }] : [];
  };
  return (await Promise.all(likely.map(look))).flat();
}

/** What lets a teacher see that one device has taken two names. */
function device() {
  const known = memory.get("device")?.match(/^[\da-f]{32}$/)?.[0];
  const key = known ?? randomKey();
  memory.set("device", key);
  return key;
}

/** @param {string} code */
function plain(code) {
  return code.replace(/[ -]/g, "").toUpperCase();
}

/** @returns {Pass[]} The latest is last. One may have been kept with no code. */
function kept() {
  const texts = (memory.get("seat") ?? "").split(" ").filter(Boolean);
  return texts.map((text) => {
    const [key, code = ""] = text.split(":");
    return { key, code };
  });
}

/** @param {Pass[]} passes */
function keep(passes) {
  const texts = passes.map(({ key, code }) => `${key}:${code}`);
  memory.set("seat", texts.slice(-MOST_KEPT).join(" "));
}
