// The set-up's rows of players.

import { button, find, make } from "../dom.js";

/** A name for each seat, after its colour. */
const NAMES = ["Red", "Gold", "Blue", "Green", "Violet", "Orange"];
const PLAYERS = [
  ["Person or team", ""],
  ["Easy computer", "bot:easy"],
  ["Medium computer", "bot:medium"],
  ["Hard computer", "bot:hard"],
];

const players = find("ol", "players");

/** The rows, as a kept form needs them. */
export const seatRows = {
  count: () => players.children.length,
  resize: setSeats,
};

/** Offers two people and a computer, and a way to add more. */
export function offerSeats() {
  for (const player of ["", "", "bot:medium"]) addSeat(player);
  find("button", "add").onclick = () => addSeat("").focus();
}

/** The players, as a request names them. */
export function chosenPlayers() {
  return [...players.children].map(playerIn);
}

/** @param {Element} row */
function playerIn(row) {
  const name = row.querySelector("input")?.value ?? "";
  return row.querySelector("select")?.value || `person:${name}`;
}

/**
 * Adds a row for a seat, and gives its name field.
 * @param {string} player
 */
function addSeat(player) {
  const taken = chosenPlayers();
  const value = NAMES.slice(taken.length).find(
    (it) => !taken.includes(`person:${it}`),
  );
  const name = make("input", {
    value: value ?? "",
    dir: "auto",
    required: true,
  });
  const kind = make("select", {}, ...PLAYERS.map((it) => new Option(...it)));
  kind.value = player;
  kind.onchange = arrange;
  const remove = () => {
    row.remove();
    arrange();
    find("button", "add").focus();
  };
  const row = make(
    "li",
    {},
    kind,
    name,
    button("×", remove, { class: "remove" }),
  );
  players.append(row);
  arrange();
  return name;
}

/** @param {number} count */
function setSeats(count) {
  players.replaceChildren();
  while (players.children.length < count) addSeat("");
}

/** Numbers the rows, and offers only what each of them needs. */
function arrange() {
  find("button", "add").hidden = players.children.length === NAMES.length;
  players.querySelectorAll("li").forEach((row, seat) => {
    const [kind, name, remove] = row.children;
    row.dataset.seat = String(seat);
    kind.setAttribute("aria-label", `Who is in seat ${seat + 1}`);
    name.setAttribute("aria-label", `Name for seat ${seat + 1}`);
    remove.setAttribute("aria-label", `Remove seat ${seat + 1}`);
    const isPerson = !row.querySelector("select")?.value;
    name.toggleAttribute("disabled", !isPerson);
    row.classList.toggle("named", isPerson);
  });
}
