// What every kind of room shares: its pages, and the invitation to it.

/** @import { NewRoom, RoomFacts, RoomHeading, RoomKind } from "./views.js" */

import { addRoom, commandRoom, getInvitation } from "./api.js";
import { drawClaims } from "./claims.js";
import { make, parseSvg } from "./dom.js";
import { isOneFile, label, labelParts } from "./labels.js";
import { followRoom, languageOptions } from "./language.js";
import { networkSwitch } from "./network.js";
import { guarded, warnIfUnsaved } from "./page.js";
import { solverSwitch } from "./solver/switch.js";

/**
 * Each kind of room's pages: for the host while it is open, for the host
 * afterwards, and for a player.
 * @type {Record<RoomKind, { open: string, closed: string, seat: string }>}
 */
export const ROOM_PAGES = {
  class: { open: "/class", closed: "/results", seat: "/pupil" },
  show: { open: "/stage", closed: "/stage", seat: "/podium" },
};

/**
 * The host's page for a room.
 * @param {RoomHeading} room
 */
export function hostPage({ kind, open, id }) {
  return `${ROOM_PAGES[kind][open ? "open" : "closed"]}#${id}`;
}

/**
 * Opens a room and goes to it.
 * @param {NewRoom} request
 */
export async function openRoom(request) {
  location.assign(hostPage(await addRoom(request)));
}

/** The language that the host has fixed for this page's room, or nothing. */
let fixed = "";

/**
 * Draws what every view of a room has: its warning, claims and language.
 * @param {RoomFacts} room
 */
export function drawFacts({ unsaved, claims, language }) {
  warnIfUnsaved(unsaved);
  drawClaims(claims);
  followRoom(language);
  if (fixed === (language ?? "")) return;
  fixed = language ?? "";
  for (const it of document.querySelectorAll("select")) {
    if (it.matches(".room-language *")) it.value = fixed;
  }
}

/**
 * The host's choice of one language for everyone in a room.
 * @param {string} room
 */
function languageChoice(room) {
  const own = new Option(label("own-language"), "");
  const select = make("select", {}, own, ...languageOptions());
  select.value = fixed;
  select.onchange = guarded(() =>
    commandRoom(room, { command: "language", language: select.value || null }),
  );
  const naming = { class: "row room-language" };
  return make("label", naming, label("room-language"), select);
}

/**
 * Shows how to join a room, with the switches for other devices.
 * @param {HTMLElement} place
 * @param {string} room
 */
export async function drawInvitation(place, room) {
  if (isOneFile)
    return place.replaceChildren(make("p", {}, label("one-screen")));
  const ways = make("div", { class: "ways-in" });
  const draw = () => drawWaysIn(ways, room);
  const parts = [networkSwitch(draw), solverSwitch(), languageChoice(room)];
  const [switches] = await Promise.all([Promise.all(parts), draw()]);
  place.replaceChildren(ways, ...switches.map((it) => it ?? ""));
}

/**
 * Shows a QR code, an address and a code.
 * @param {HTMLElement} place
 * @param {string} room
 */
async function drawWaysIn(place, room) {
  const { code, address, qr } = await getInvitation(room);
  const picture = {
    class: "qr",
    role: "img",
    "aria-label": label("qr-code"),
  };
  const where = make(
    "strong",
    { class: "address", dir: "ltr" },
    new URL(address).host,
  );
  place.replaceChildren(
    make("div", picture, parseSvg(qr)),
    make("p", {}, ...labelParts("scan-this", { address: where })),
    make(
      "p",
      { class: "code", dir: "ltr" },
      ...[...code].map((it) => make("span", {}, it)),
    ),
  );
}
