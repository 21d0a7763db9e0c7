// What the host has made and played: for teaching, and the shows.

/** @import { Tag } from "./draw.js" */
/** @import { ListHeading, RoomHeading, RoomKind, ShowResult } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { offerLists } from "./choices.js";
import { button, counted, find } from "./dom.js";
import { draw, tag } from "./draw.js";
import { inOneFile } from "./labels.js";
import { askToKeep } from "./moving.js";
import { startClass } from "./new-class.js";
import { guarded, warnIfUnsaved } from "./page.js";
import { playList } from "./play-list.js";
import { hostPage } from "./rooms.js";
import { sendHome } from "./send-home.js";

const LATEST_ROOMS = 20;
const LATEST_GAMES = 5;
const OLDER_GAMES = 20;

/** @param {Visit} visit */
export async function drawShelves(visit) {
  const showsAll = find("ul", "rooms").children.length > LATEST_ROOMS;
  const games = find("ul", "projectors").children.length;
  await Promise.all([
    drawLists(visit),
    drawRooms(visit, "class", showsAll ? undefined : LATEST_ROOMS),
    drawRegisters(visit),
    drawProjectors(visit, Math.max(games, LATEST_GAMES)),
  ]);
}

/** @param {Visit} visit */
async function drawLists(visit) {
  const { home, saved } = await offerLists(visit, find("select", "list"));
  warnIfUnsaved(!home.saving);
  const items = saved.map((list) => listItem(visit, list));
  shelve("lists", items, "Lists that you save will be here.");
  draw(find("p", "in-browser"), { hidden: !inOneFile() });
  if (saved.length) askToKeep();
}

/** @type {(visit: Visit, list: ListHeading) => Tag} */
function listItem(visit, list) {
  const { id, name, size } = list;
  /** @type {(text: string, action: typeof playList) => Tag} */
  const use = (text, action) =>
    button(
      text,
      guarded(() => action(visit, id)),
      { class: "small", "aria-label": `${text}: ${name}` },
    );
  return tag(
    "li",
    { key: id },
    titled(visit.link(`/list#${id}`), name, counted(size, "entry", "entries")),
    tag(
      "span",
      { class: "row" },
      use("Play", playList),
      use("Send home", sendHome),
      !inOneFile() && use("Start a class", startClass),
    ),
  );
}

/** @type {(visit: Visit, kind: RoomKind, most?: number) => Promise<RoomHeading[]>} */
async function drawRooms(visit, kind, most) {
  const all = await visit.api.getRooms(most);
  const rooms = all.filter((room) => room.kind === kind);
  const items = rooms.map((room) => roomItem(visit, room));
  const kinds = kind === "show" ? "Shows" : "Classes and results";
  shelve("rooms", items, `${kinds} will be here.`);
  draw(find("button", "all-rooms"), {
    hidden: all.length !== most,
    onclick: guarded(() => drawRooms(visit, kind)),
  });
  return rooms;
}

/** @type {(visit: Visit, room: RoomHeading) => Tag} */
function roomItem(visit, room) {
  // Results that the teacher entered have a room that nobody could join.
  const past = room.code ? "Ended" : "Results";
  const state = room.open ? `Open: ${room.code}` : past;
  return tag(
    "li",
    { key: room.id },
    titled(visit.link(hostPage(room)), room.title, when(room.started)),
    tag("span", { class: room.open ? "chip" : "quiet" }, state),
  );
}

/** @param {Visit} visit */
async function drawRegisters(visit) {
  const registers = await visit.api.getRegisters();
  const items = registers.map(({ id, name, size }) => {
    const pupils = counted(size, "pupil", "pupils");
    const href = visit.link(`/hand-in#${id}`);
    const naming = { "aria-label": `Enter results: ${name}` };
    return tag(
      "li",
      { key: id },
      titled(visit.link(`/term#${id}`), name, pupils),
      tag("a", { class: "button", href, ...naming }, "Enter results"),
    );
  });
  const none =
    "Paste your pupils' names once, and follow them through the term.";
  shelve("registers", items, none);
}

/** @type {(visit: Visit, most: number) => Promise<void>} */
async function drawProjectors(visit, most) {
  // The one to spare tells whether there are older games.
  const games = await visit.api.getProjectors(most + 1);
  const items = games.slice(0, most).map(({ id, title, touched, teams }) => {
    const scores = teams.map(({ name, score }) => `${name} ${score}`);
    const detail = [when(touched), ...scores].join(" · ");
    const href = visit.link(`/projector#${id}`);
    return tag("li", {}, titled(href, title || "Game", detail));
  });
  draw(find("section", "projector-games"), { hidden: !games.length });
  draw(find("ul", "projectors"), {}, items);
  draw(find("button", "older-games"), {
    hidden: games.length <= most,
    onclick: guarded(() => drawProjectors(visit, most + OLDER_GAMES)),
  });
}

/** @param {Visit} visit A show that is still open is not left folded away. */
export async function drawShows(visit) {
  const rooms = await drawRooms(visit, "show", LATEST_ROOMS);
  const { shows = [] } = await visit.api.getTotals();
  const hasOlder = !find("button", "all-rooms").hidden;
  draw(find("ul", "show-results"), {}, shows.map(showResult));
  draw(find("details", "shows"), {
    hidden: !(rooms.length || shows.length || hasOlder),
    open: rooms.some((room) => room.open),
  });
}

/** @param {ShowResult} show */
function showResult({ played, scores }) {
  const day = new Date(played).toLocaleDateString("en-GB", {
    dateStyle: "medium",
  });
  const standings = scores.map(([name, total]) =>
    tag(
      "li",
      {},
      tag("bdi", {}, name),
      " ",
      tag("b", {}, total.toLocaleString("en-GB")),
    ),
  );
  return tag(
    "li",
    {},
    tag("p", { class: "quiet" }, day),
    tag("ol", {}, standings),
  );
}

/** @type {(id: string, items: Tag[], otherwise: string) => void} */
function shelve(id, items, otherwise) {
  const empty = !items.length && tag("li", { class: "quiet" }, otherwise);
  draw(find("ul", id), {}, items, empty);
}

/** @type {(href: string, title: string, detail: string) => Tag} */
function titled(href, title, detail) {
  const link = tag("a", { href }, tag("bdi", {}, title));
  return tag("div", {}, link, tag("p", { class: "quiet" }, detail));
}

/** @param {string} time */
function when(time) {
  return new Date(time).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
}
