// The home page: games for anyone, and the host's lists and rooms.

/** @import { Home, ListHeading, ProjectorHeading, RoomHeading, ShowResult } from "../modules/views.js" */

import {
  addChallenge,
  getProjectors,
  getRegisters,
  getRooms,
  getTotals,
} from "../modules/api.js";
import { offerLanguages, offerLists } from "../modules/choices.js";
import { openDialog } from "../modules/dialogs.js";
import { button, counted, find, make, showText } from "../modules/dom.js";
import { decoratePage } from "../modules/figure.js";
import { isOneFile, label, languageName } from "../modules/labels.js";
import { networkSwitch } from "../modules/network.js";
import {
  openClass,
  registerChoice,
  startClass,
} from "../modules/new-class.js";
import {
  copyText,
  guarded,
  onSubmit,
  start,
  warnIfUnsaved,
} from "../modules/page.js";
import { hostPage } from "../modules/rooms.js";
import { solverSwitch } from "../modules/solver/switch.js";

const WRONG_KEY =
  "That is not the host's link. Please use the one that “blanks serve” printed.";
const LATEST_ROOMS = 20;

start(async () => {
  decoratePage();
  offerLanguages(find("select", "language"));
  onSubmit(find("form", "challenge-form"), makeChallenge);
  find("button", "open-challenge").onclick = () => openDialog("challenge");
  const { home, saved } = await offerLists(find("select", "list"));
  drawPacks(home);
  if (home.host) await welcomeHost(home, saved);
  else welcomeGuest();
});

function welcomeGuest() {
  const form = find("form", "enter");
  form.hidden = false;
  onSubmit(form, async (field) => location.assign(`/join#${field("code")}`));
  if (location.hash === "#wrong-key")
    showText(find("p", "warning"), WRONG_KEY);
}

/**
 * @param {Home} home
 * @param {ListHeading[]} lists
 */
async function welcomeHost(home, lists) {
  const hosts =
    "#teach, #practice, #show, #projector, #open-class, #join, #shelves";
  for (const element of document.querySelectorAll(hosts)) {
    element.removeAttribute("hidden");
  }
  warnIfUnsaved(!home.saving);
  find("button", "open-class").onclick = () => openDialog("class");
  onSubmit(find("form", "class-form"), (field) =>
    openClass(field("list"), field),
  );
  shelve("lists", lists.map(listItem), "Lists that you save will be here.");
  find("button", "all-rooms").onclick = guarded(() => drawRooms());
  await Promise.all([
    drawRooms(LATEST_ROOMS),
    drawRegisters(),
    drawProjectors(),
    drawHistory(),
    offerNetwork(),
  ]);
}

async function offerNetwork() {
  const network = await networkSwitch();
  network?.classList.add("card");
  network?.append((await solverSwitch()) ?? "");
  if (network) find("div", "shelves").before(network);
}

/** @param {number} [most] */
async function drawRooms(most) {
  const rooms = await getRooms(most);
  shelve("rooms", rooms.map(roomItem), "Classes and results will be here.");
  find("button", "all-rooms").hidden = rooms.length !== most;
}

async function drawRegisters() {
  const items = (await getRegisters()).map(({ id, name, size }) =>
    make(
      "li",
      {},
      titled(`/term#${id}`, name, counted(size, "pupil", "pupils")),
    ),
  );
  shelve(
    "registers",
    items,
    "Paste your pupils' names once, and follow them through the term.",
  );
  find("div", "register").replaceChildren((await registerChoice()) ?? "");
}

async function drawProjectors() {
  const games = await getProjectors();
  find("section", "projector-games").hidden = !games.length;
  find("ul", "projectors").replaceChildren(...games.map(projectorItem));
}

/**
 * @param {string} id
 * @param {HTMLElement[]} items
 * @param {string} otherwise
 */
function shelve(id, items, otherwise) {
  const empty = make("li", { class: "quiet" }, otherwise);
  find("ul", id).replaceChildren(...(items.length ? items : [empty]));
}

/** @param {ListHeading} list */
function listItem(list) {
  const { id, name, size } = list;
  const begin = guarded(() => startClass(list));
  return make(
    "li",
    {},
    titled(`/list#${id}`, name, counted(size, "entry", "entries")),
    button("Start a class", begin, { "aria-label": `Start a class: ${name}` }),
  );
}

/** @param {ProjectorHeading} game */
function projectorItem({ id, title, touched, teams }) {
  const scores = teams.map(({ name, score }) => `${name} ${score}`);
  const detail = [when(touched), ...scores].join(" · ");
  return make("li", {}, titled(`/projector#${id}`, title || "Game", detail));
}

/** @param {string} time */
function when(time) {
  return new Date(time).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

/** @param {RoomHeading} room */
function roomItem(room) {
  const state = room.open ? `Open: ${room.code}` : "Ended";
  const chip = make("span", { class: room.open ? "chip" : "quiet" }, state);
  return make(
    "li",
    {},
    titled(hostPage(room), room.title, when(room.started)),
    chip,
  );
}

/**
 * @param {string} href
 * @param {string} title
 * @param {string} detail
 */
function titled(href, title, detail) {
  const link = make("a", { href }, make("bdi", {}, title));
  return make("div", {}, link, make("p", { class: "quiet" }, detail));
}

async function drawHistory() {
  const { played, won, streak, shows = [] } = await getTotals();
  const run = streak > 1 ? `, and the last ${streak} in a row` : "";
  const text = `You have won ${won} of ${counted(played, "game", "games")}${run}.`;
  showText(find("p", "history"), played ? text : null);
  find("details", "shows").hidden = !shows.length;
  find("ul", "show-results").replaceChildren(...shows.map(showResult));
}

/** @param {ShowResult} show */
function showResult({ played, scores }) {
  const day = new Date(played).toLocaleDateString("en-GB", {
    dateStyle: "medium",
  });
  const standings = scores.flatMap(([name, total]) => [
    " · ",
    make("bdi", {}, name),
    ` ${total.toLocaleString("en-GB")}`,
  ]);
  return make("li", {}, day, ...standings);
}

/** @param {Home} home */
function drawPacks({ packs }) {
  const named = packs.map(({ name, title, kind }) => {
    const code = kind === "pictures" && name.replace("pictures-", "");
    return { name, kind, text: code ? languageName(code) : title };
  });
  named.sort((one, other) => one.text.localeCompare(other.text));
  for (const { name, text, kind } of named) {
    const link = make("a", { href: `/play?mode=hangman&list=${name}` }, text);
    document.querySelector(`ul#${kind}`)?.append(make("li", {}, link));
  }
}

/** @param {(name: string) => string} field */
async function makeChallenge(field) {
  find("div", "challenge-link").replaceChildren();
  const { link, shared } = await addChallenge({
    secret: field("secret"),
    clue: field("clue"),
    language: field("language") || null,
  });
  find("form", "challenge-form").reset();
  const onlyHere = label(isOneFile ? "file-link-only-here" : "link-only-here");
  const shown = make("a", { class: "copyable", href: link }, link);
  const copy = button(label("challenge-copy"), () => copyText(shown, copy));
  find("div", "challenge-link").replaceChildren(
    make("p", {}, label("challenge-send")),
    shown,
    copy,
    shared ? "" : make("p", { class: "notice" }, onlyHere),
  );
}
