// The home page: games for anyone, and the host's lists and rooms.

/** @import { Home, ListHeading, RoomHeading } from "../modules/views.js" */

import { offerLanguages, offerLists } from "../modules/choices.js";
import { button, counted, find, make, showText } from "../modules/dom.js";
import {
  copyText,
  guarded,
  onSubmit,
  openDialog,
  start,
} from "../modules/page.js";
import { hostPage, onlyHere, openRoom } from "../modules/rooms.js";
import { ask } from "../modules/transport.js";

const WRONG_KEY =
  "That is not the host's link. Please use the one that “blanks serve” printed.";
const UNSAVED =
  "Nothing is being saved, so lists and results will be lost when Blanks stops. The terminal says why.";

start(async () => {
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
  const hosts = "#teach, #show, #projector, #open-class, #join, #shelves";
  for (const element of document.querySelectorAll(hosts)) {
    element.removeAttribute("hidden");
  }
  showText(find("p", "warning"), home.saving ? null : UNSAVED);
  find("button", "open-class").onclick = () => openDialog("class");
  onSubmit(find("form", "class-form"), (field) =>
    openRoom({
      kind: "class",
      list: field("list"),
      words: Number(field("words")),
    }),
  );
  shelve("lists", lists.map(listItem), "Lists that you save will be here.");
  /** @type {RoomHeading[]} */
  const rooms = await ask("GET", "rooms");
  shelve("rooms", rooms.map(roomItem), "Classes and results will be here.");
  await drawHistory();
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
function listItem({ id, name, size }) {
  const begin = guarded(() => openRoom({ kind: "class", list: id }));
  return make(
    "li",
    {},
    titled(`/list#${id}`, name, counted(size, "entry", "entries")),
    button("Start a class", begin, { "aria-label": `Start a class: ${name}` }),
  );
}

/** @param {RoomHeading} room */
function roomItem(room) {
  const when = new Date(room.started).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const state = room.open ? `Open: ${room.code}` : "Ended";
  const chip = make("span", { class: room.open ? "chip" : "quiet" }, state);
  return make("li", {}, titled(hostPage(room), room.title, when), chip);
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
  /** @type {{ played: number, won: number, streak: number }} */
  const { played, won, streak } = await ask("GET", "history");
  const run = streak > 1 ? `, and the last ${streak} in a row` : "";
  const text = `You have won ${won} of ${counted(played, "game", "games")}${run}.`;
  showText(find("p", "history"), played ? text : null);
}

/** @param {Home} home */
function drawPacks({ packs }) {
  packs.sort((one, other) => one.title.localeCompare(other.title));
  for (const { name, title, kind } of packs) {
    const label = title.replace("Pictures in ", "");
    const link = make("a", { href: `/play?mode=hangman&list=${name}` }, label);
    document.querySelector(`ul#${kind}`)?.append(make("li", {}, link));
  }
}

/** @param {(name: string) => string} field */
async function makeChallenge(field) {
  /** @type {{ link: string, shared: boolean }} */
  const { link, shared } = await ask("POST", "challenges", {
    secret: field("secret"),
    clue: field("clue"),
    language: field("language") || null,
  });
  find("form", "challenge-form").reset();
  const shown = make("a", { class: "copyable", href: link }, link);
  const copy = button("Copy the link", () => copyText(shown, copy));
  find("div", "challenge-link").replaceChildren(
    make("p", {}, "Send this link. It gives nothing away."),
    shown,
    copy,
    shared ? "" : onlyHere("To play on another device"),
  );
}
