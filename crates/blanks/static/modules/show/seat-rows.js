// The set-up's rows of players.

/** @import { Attributes, FieldEvent, Tag } from "../draw.js" */

import { button, find, option } from "../dom.js";
import { draw, tag } from "../draw.js";

/** A name for each seat, after its colour. */
const NAMES = ["Red", "Gold", "Blue", "Green", "Violet", "Orange"];
const PLAYERS = {
  "": "Person or team",
  "bot:easy": "Easy computer",
  "bot:medium": "Medium computer",
  "bot:hard": "Hard computer",
};

/** @typedef {{ computer: string, name: string }} Seat */

/** @returns {Seat[]} Two people and a computer. */
export function usualSeats() {
  const computers = ["", "", "bot:medium"];
  return computers.map((computer, seat) => ({ computer, name: NAMES[seat] }));
}

/**
 * A seat's player, as a request names them.
 * @param {Seat} seat
 */
export function playerIn({ computer, name }) {
  return computer || `person:${name}`;
}

/**
 * Draws the rows, and the button that adds one.
 * @param {Seat[]} seats
 * @param {() => void} changed Called when the host has changed `seats`.
 */
export function drawSeats(seats, changed) {
  const list = find("ol", "players");
  const add = () => {
    const taken = seats.map(playerIn);
    const name = NAMES.slice(seats.length).find(
      (it) => !taken.includes(`person:${it}`),
    );
    seats.push({ computer: "", name: name ?? "" });
    changed();
    list.lastElementChild?.querySelector("input")?.focus();
  };
  const rows = seats.map((_, place) => row(seats, place, changed));
  draw(list, {}, rows);
  const isFull = seats.length === NAMES.length;
  draw(find("button", "add"), { hidden: isFull, onclick: add });
}

/** @type {(seats: Seat[], place: number, changed: () => void) => Tag} */
function row(seats, place, changed) {
  const seat = seats[place];
  /** @type {(key: keyof Seat, name: string) => Attributes} */
  const field = (key, name) => ({
    "aria-label": `${name} seat ${place + 1}`,
    value: seat[key],
    onchange: (/** @type {FieldEvent} */ { target }) => {
      seat[key] = target.value;
      changed();
    },
  });
  const remove = () => {
    seats.splice(place, 1);
    changed();
    find("button", "add").focus();
  };
  const options = Object.entries(PLAYERS).map(([it, name]) =>
    option(name, it),
  );
  const name = { ...field("name", "Name for"), dir: "auto", required: true };
  const remover = {
    class: "remove",
    "aria-label": `Remove seat ${place + 1}`,
  };
  return tag(
    "li",
    { "data-seat": place, class: !seat.computer && "named" },
    tag("select", field("computer", "Who is in"), options),
    !seat.computer && tag("input", name),
    button("×", remove, remover),
  );
}
