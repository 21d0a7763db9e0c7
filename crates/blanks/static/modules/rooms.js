// What every kind of room shares: its pages, and the invitation to it.

/** @import { FieldEvent } from "./draw.js" */
/** @import { NewRoom, RoomFacts, RoomHeading, RoomKind } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { drawClaims } from "./claims.js";
import { copyableLink } from "./copyable-link.js";
import { make, option, parseSvg } from "./dom.js";
import { draw, tag } from "./draw.js";
import { inOneFile, label, labelParts } from "./labels.js";
import { followRoom, languageOptions } from "./language.js";
import { lookAgain, networkSwitch } from "./network.js";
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
 * @param {Visit} visit
 * @param {NewRoom} request
 */
export async function openRoom(visit, request) {
  visit.go(hostPage(await visit.api.addRoom(request)));
}

/**
 * Draws what every view of a room has: its warning, claims and language.
 * @param {Visit} visit
 * @param {RoomFacts} room
 */
export function drawFacts(visit, room) {
  const { unsaved, claims, language, locked_out, nickname } = room;
  warnIfUnsaved(unsaved);
  drawClaims(visit, claims, locked_out && nickname === undefined);
  followRoom(visit, language);
}

/**
 * Shows how to join this page's room, with the switches for other devices. It
 * gives the way to keep that up with the room's views.
 * @param {Visit} visit
 * @param {HTMLElement} place
 * @param {RoomKind} [kind]
 * @returns {Promise<(room: RoomFacts) => void>}
 */
export async function invite(visit, place, kind = "show") {
  if (inOneFile()) {
    const why = kind === "class" ? "class-needs-program" : "one-screen";
    draw(place, {}, tag("p", {}, label(why)));
    return () => {};
  }
  const ways = make("div");
  const refresh = () => drawWaysIn(visit, ways, kind);
  const [network, solver] = await Promise.all([
    networkSwitch(visit, refresh),
    solverSwitch(visit),
    refresh(),
  ]);
  const drawAll = (/** @type {string | null} */ fixed) =>
    draw(place, {}, ways, network, solver, languageChoice(visit, fixed));
  drawAll(null);
  let wasLockedOut = false;
  return ({ language, locked_out }) => {
    // Any of the host's pages may have turned the switch on.
    if (wasLockedOut && !locked_out) lookAgain();
    wasLockedOut = locked_out;
    drawAll(language);
  };
}

/**
 * The host's choice of one language for everyone in a room.
 * @param {Visit} visit
 * @param {string | null} fixed
 */
function languageChoice({ api, subject }, fixed) {
  const onchange = (/** @type {FieldEvent} */ event) => {
    const language = event.target.value || null;
    guarded(() =>
      api.commandRoom(subject, { command: "language", language }),
    )();
  };
  const options = [option(label("own-language"), ""), languageOptions()];
  return tag(
    "label",
    { class: "row room-language" },
    label("room-language"),
    tag("select", { value: fixed, onchange }, options),
  );
}

/**
 * Shows a QR code, an address and a code.
 * @param {Visit} visit
 * @param {HTMLElement} place
 * @param {RoomKind} kind
 */
async function drawWaysIn({ api, subject }, place, kind) {
  const { code, address, link, qr } = await api.getInvitation(subject);
  // From afar, the code alone does not open a class that has a register.
  const isForGuests = kind === "class" && new URL(link).search !== "";
  const picture = { class: "qr", role: "img", "aria-label": label("qr-code") };
  const { host } = new URL(address);
  const where = tag("strong", { class: "address", dir: "ltr" }, host);
  const letters = [...code].map((it) => tag("span", {}, it));
  draw(
    place,
    { class: "ways-in" },
    tag("div", picture, parseSvg(qr)),
    tag("p", {}, labelParts("scan-this", { address: where })),
    tag("p", { class: "code", dir: "ltr" }, letters),
    isForGuests && copyableLink(link),
  );
}
