// The set-up's rows of players.

/** @import { Attributes, FieldEvent, Tag } from "../draw.js" */
/** @import { SeatView } from "../views.js" */
/** @import { NameCheck } from "./name-check.js" */

import { button, find, option } from "../dom.js";
import { draw, tag } from "../draw.js";

/** A name for each seat, after its colour. */
const NAMES = ["Red", "Gold", "Blue", "Green", "Violet", "Orange"];
const TOO_LONG = "This name is too long for a podium. Please shorten it.";
const PLAYERS = {
  "": "Person or team",
  "bot:easy": "Easy computer",
  "bot:medium": "Medium computer",
  "bot:hard": "Hard computer",
};

/** @typedef {{ computer: string, name: string }} Seat */

/**
 * The seats that an address names, or else two people and a computer.
 * @param {URL} address
 * @returns {Seat[]}
 */
export function firstSeats({ searchParams }) {
  const named = searchParams.getAll("player").slice(0, NAMES.length);
  const usual = [NAMES[0], NAMES[1], "bot:medium"];
  return (named.length ? named : usual).map((player, seat) =>
    Object.hasOwn(PLAYERS, player)
      ? { computer: player, name: NAMES[seat] }
      : { computer: "", name: player.replace(/^person:/, "") },
  );
}

/**
 * The set-up's address for another show with the same players.
 * @param {SeatView[]} seats
 */
export function setUpFor(seats) {
  const players = seats.map(({ computer, name }) => [
    "player",
    playerIn({ computer: computer ? `bot:${computer}` : "", name }),
  ]);
  return `/show?${new URLSearchParams(players)}`;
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
 * @param {NameCheck} names
 * @param {() => void} changed Called when the host has changed `seats`.
 */
export function drawSeats(seats, names, changed) {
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
  const rows = seats.map((_, place) => row(seats, place, names, changed));
  draw(list, {}, rows);
  const isFull = seats.length === NAMES.length;
  draw(find("button", "add"), { hidden: isFull, onclick: add });
}

/** @type {(seats: Seat[], place: number, names: NameCheck, changed: () => void) => Tag} */
function row(seats, place, names, changed) {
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
  const isTooLong = !seat.computer && names.isTooLong(seat.name);
  const id = `seat-${place}-fault`;
  const name = {
    ...field("name", "Name for"),
    dir: "auto",
    required: true,
    "aria-invalid": isTooLong && "true",
    "aria-describedby": isTooLong && id,
    oninput: (/** @type {FieldEvent} */ { target }) => {
      seat.name = target.value;
      names.checkSoon(seat.name);
    },
  };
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
    isTooLong && tag("p", { id, class: "error", role: "alert" }, TOO_LONG),
  );
}
