// Joining a room of any kind. The part of the address after # is its code.

/** @import { Joined, JoinRequest } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */

import { choiceIn, openDialog } from "../modules/dialogs.js";
import { button, find } from "../modules/dom.js";
import { draw, tag } from "../modules/draw.js";
import { decoratePage } from "../modules/figure.js";
import { label, labelParts } from "../modules/labels.js";
import { followRoom } from "../modules/language.js";
import { onSubmit } from "../modules/page.js";
import { ownSeats, Requests } from "../modules/passes.js";
import { ROOM_PAGES } from "../modules/rooms.js";
import { MISSING, Refusal, STALE } from "../modules/transport.js";

const CODE_LENGTH = 5;
const ASKING_MS = 1000;
const LOOKING_MS = 2000;
const MOST_LOOKS = 150;

/** @param {Visit} visit */
export async function mount(visit) {
  const code = find("input", "code");
  const nickname = find("input", "nickname");
  const requests = new Requests();
  decoratePage(visit);
  code.value = visit.address.hash.slice(1).replaceAll("%20", "");
  (code.value ? nickname : code).focus();
  code.onchange = () => lookAtRoom(visit, code);
  code.oninput = () => {
    if (code.value.trim().length === CODE_LENGTH) lookAtRoom(visit, code);
  };
  find("button", "unlisted").onclick = () => {
    drawNames([]);
    nickname.value = "";
    nickname.focus();
  };
  const looking = visit.timer();
  onSubmit(find("form", "join"), async () => {
    try {
      const seat = await seatFor(visit, requests, code.value, nickname.value);
      if (seat) visit.go(pageOf(visit, seat));
    } catch (error) {
      // The reason may be below a long register.
      visit.wait(0).then(showReason);
      // A second try at a wrong code would count against the player.
      if (error instanceof Refusal && error.status !== MISSING) {
        watchDoor(visit, looking, code.value);
      }
      throw error;
    }
  });
  await lookAtRoom(visit, code);
}

function showReason() {
  document
    .querySelector("#join > .error")
    ?.scrollIntoView({ block: "center" });
}

/**
 * A shut door shows no names, so they are offered as soon as it opens.
 * @param {Visit} visit
 * @param {ReturnType<Visit["timer"]>} timer
 * @param {string} code
 * @param {number} looks How many have found no names.
 */
async function watchDoor(visit, timer, code, looks = 0) {
  const door = await visit.api.getDoor(code).catch(() => null);
  if (!door || code !== find("input", "code").value) return;
  if (!door.names.length && looks < MOST_LOOKS) {
    timer.start(LOOKING_MS, () => watchDoor(visit, timer, code, looks + 1));
  } else if (door.names.length && looks) {
    document.querySelector("#join > .error")?.replaceChildren();
    drawNames(door.names);
  }
}

/**
 * A wrong code is reported when it is used, and not while it is typed.
 * @param {Visit} visit
 * @param {HTMLInputElement} code
 */
async function lookAtRoom(visit, code) {
  const typed = code.value;
  const [door, seats] = await Promise.all([
    typed ? visit.api.getDoor(typed).catch(() => null) : null,
    ownSeats(visit, typed),
  ]);
  if (typed !== code.value) return;
  // No seat is taken unasked, since the next person to pick up a school's
  // tablet may be someone else.
  const links = seats.map(({ key, kind, nickname = "" }) => {
    const href = visit.link(pageOf(visit, { id: key, kind }));
    const look = { key, class: "button primary large", href };
    return tag("a", look, label("carry-on", { nickname }));
  });
  draw(find("div", "again"), {}, links);
  drawNames(door?.names ?? []);
  if (!door) return;
  visit.rename(`#${typed}`);
  followRoom(visit, door.language);
}

/** @param {string[]} names */
function drawNames(names) {
  const choose = (/** @type {string} */ name) => () => {
    find("input", "nickname").value = name;
    const submit = new Event("submit", { cancelable: true });
    find("form", "join").dispatchEvent(submit);
  };
  const choices = names.map((name) =>
    button(name, choose(name), { key: name, dir: "auto" }),
  );
  draw(find("div", "names"), {}, choices);
  draw(find("section", "register"), { hidden: !names.length });
  draw(find("div", "typed"), { hidden: names.length > 0 });
}

/**
 * @param {Visit} visit
 * @param {Joined} seat
 */
function pageOf({ address }, { id, kind }) {
  return `${ROOM_PAGES[kind].seat}${address.search}#${id}`;
}

/**
 * This device's seat of that name, or a new one. If the name is taken, the
 * seat may be this player's from another device.
 * @param {Visit} visit
 * @param {Requests} requests
 * @param {string} code
 * @param {string} nickname
 */
async function seatFor(visit, requests, code, nickname) {
  const seats = await ownSeats(visit, code);
  const own = seats.find((it) => it.nickname === nickname);
  if (own) return { id: own.key, kind: own.kind };
  const request = requests.make(code, nickname);
  try {
    return await visit.api.joinRoom(request);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    draw(find("h2", "in-use-title"), {}, label("name-in-use", { nickname }));
    if (error.status === STALE && (await choiceIn("in-use"))) {
      const close = () => find("dialog", "waiting").close();
      return claim(visit, requests, request).finally(close);
    }
    requests.drop(request);
    throw error;
  }
}

/**
 * Asks for a seat until the host answers, or the player stops waiting.
 * @param {Visit} visit
 * @param {Requests} requests
 * @param {JoinRequest} request
 */
async function claim(visit, requests, request) {
  const dialog = find("dialog", "waiting");
  do {
    const answer = await visit.api.insist(() => visit.api.claimSeat(request));
    if (answer.state === "granted") return answer;
    if (answer.state === "refused") {
      requests.drop(request);
      throw new Error(label("claim-refused"));
    }
    const number = tag("b", {}, answer.number);
    draw(
      find("h2", "waiting-title"),
      {},
      labelParts("claim-waiting", { number }),
    );
    if (!dialog.open) openDialog("waiting");
    await visit.wait(ASKING_MS);
  } while (dialog.open);
}
