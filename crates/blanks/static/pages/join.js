// Joining a room of any kind. The part of the address after # is its code.

/** @import { Joined, JoinRequest } from "../modules/views.js" */

import { claimSeat, getDoor, joinRoom } from "../modules/api.js";
import { choiceIn, openDialog } from "../modules/dialogs.js";
import { button, find, make } from "../modules/dom.js";
import { decoratePage } from "../modules/figure.js";
import { label, labelParts } from "../modules/labels.js";
import { followRoom } from "../modules/language.js";
import { onSubmit, start } from "../modules/page.js";
import { drop, ownSeats, requestFor } from "../modules/passes.js";
import { ROOM_PAGES } from "../modules/rooms.js";
import { insist, Refusal, STALE } from "../modules/transport.js";

const ASKING_MS = 1000;

const form = find("form", "join");
const [code, nickname] = [find("input", "code"), find("input", "nickname")];

start(async () => {
  decoratePage();
  code.value = location.hash.slice(1).replaceAll("%20", "");
  (code.value ? nickname : code).focus();
  code.onchange = lookAtRoom;
  find("button", "unlisted").onclick = () => {
    offerNames([]);
    nickname.value = "";
    nickname.focus();
  };
  onSubmit(form, () => join(code.value, nickname.value));
  await lookAtRoom();
});

/** A wrong code is reported when it is used, and not while it is typed. */
async function lookAtRoom() {
  const typed = code.value;
  const [door, seats] = await Promise.all([
    typed ? getDoor(typed).catch(() => null) : null,
    ownSeats(typed),
  ]);
  if (typed !== code.value) return;
  offerSeats(seats);
  offerNames(door?.names ?? []);
  if (!door) return;
  history.replaceState(null, "", `#${typed}`);
  followRoom(door.language);
}

/**
 * Offers each of this device's seats. None is taken unasked, since the next
 * person to pick up a school's tablet may be someone else.
 * @param {Awaited<ReturnType<typeof ownSeats>>} seats
 */
function offerSeats(seats) {
  const links = seats.map(({ key, kind, nickname = "" }) => {
    const href = pageOf({ id: key, kind });
    const text = label("carry-on", { nickname });
    return make("a", { class: "button primary large", href }, text);
  });
  find("div", "again").replaceChildren(...links);
}

/** @param {string[]} names */
function offerNames(names) {
  const choose = (/** @type {string} */ name) => () => {
    nickname.value = name;
    form.dispatchEvent(new Event("submit", { cancelable: true }));
  };
  const choices = names.map((it) => button(it, choose(it), { dir: "auto" }));
  find("div", "names").replaceChildren(...choices);
  find("section", "register").hidden = !names.length;
  find("div", "typed").hidden = names.length > 0;
}

/** @param {Joined} seat */
function pageOf({ id, kind }) {
  return `${ROOM_PAGES[kind].seat}${location.search}#${id}`;
}

/**
 * @param {string} code
 * @param {string} name
 */
async function join(code, name) {
  const own = (await ownSeats(code)).find((it) => it.nickname === name);
  if (own) return location.assign(pageOf({ id: own.key, kind: own.kind }));
  const request = requestFor(code, name);
  const seat = await joinRoom(request).catch((error) =>
    recover(request, error),
  );
  if (seat) location.assign(pageOf(seat));
}

/**
 * If the name is taken, the seat may be this player's from another device.
 * @param {JoinRequest} request
 * @param {unknown} error
 */
async function recover(request, error) {
  if (!(error instanceof Refusal)) throw error;
  const { nickname } = request;
  find("h2", "in-use-title").textContent = label("name-in-use", { nickname });
  if (error.status === STALE && (await choiceIn("in-use"))) {
    return claim(request).finally(() => find("dialog", "waiting").close());
  }
  drop(request);
  throw error;
}

/**
 * Asks for a seat until the host answers, or the player stops waiting.
 * @param {JoinRequest} request
 */
async function claim(request) {
  const dialog = find("dialog", "waiting");
  do {
    const answer = await insist(() => claimSeat(request));
    if (answer.state === "granted") return answer;
    if (answer.state === "refused") {
      drop(request);
      throw new Error(label("claim-refused"));
    }
    const number = make("b", {}, String(answer.number));
    const parts = labelParts("claim-waiting", { number });
    find("h2", "waiting-title").replaceChildren(...parts);
    if (!dialog.open) openDialog("waiting");
    await new Promise((resolve) => setTimeout(resolve, ASKING_MS));
  } while (dialog.open);
}
