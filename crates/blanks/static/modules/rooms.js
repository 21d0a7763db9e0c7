// What every kind of room shares: its pages, and the invitation to it.

/** @import { NewRoom, RoomHeading, RoomKind } from "./views.js" */

import { addRoom, getInvitation } from "./api.js";
import { make, parseSvg } from "./dom.js";
import { isOneFile, label, labelParts } from "./labels.js";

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

/**
 * Shows how to join a room: a QR code, an address and a code.
 * @param {HTMLElement} place
 * @param {string} room
 */
export async function drawInvitation(place, room) {
  if (isOneFile)
    return place.replaceChildren(make("p", {}, label("one-screen")));
  const { code, address, shared, qr } = await getInvitation(room);
  const picture = {
    class: "qr",
    role: "img",
    "aria-label": label("qr-code"),
  };
  const where = make("strong", { class: "address" }, new URL(address).host);
  place.replaceChildren(
    make("div", picture, parseSvg(qr)),
    make("p", {}, ...labelParts("scan-this", { address: where })),
    make(
      "p",
      { class: "code" },
      ...[...code].map((it) => make("span", {}, it)),
    ),
    shared ? "" : onlyHere("To let other devices join"),
  );
}

/**
 * Says that the server is not on the network, and how to change that.
 * @param {string} purpose
 */
export function onlyHere(purpose) {
  if (isOneFile)
    return make("p", { class: "notice" }, label("file-link-only-here"));
  const command = make("code", {}, "blanks serve --lan");
  const words = `For now this works only on this computer. ${purpose}, connect to a network and run `;
  return make("p", { class: "notice" }, words, command, ".");
}
