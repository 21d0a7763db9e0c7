// The players and their money.

/** @import { SeatView, ShowRoomView } from "../views.js" */

import { draw, tag } from "../draw.js";
import { label, numeral } from "../labels.js";

/** A name with more characters than this is set smaller, and may wrap. */
const SHORT_NAME = 10;

/**
 * Draws a podium for each seat.
 * @param {HTMLElement} list
 * @param {ShowRoomView} room
 */
export function drawPodiums(list, room) {
  const { seats, winner } = room.show;
  const podiums = seats.map((seat, place) => {
    const marks = {
      "data-seat": place,
      "aria-current": place === (winner ?? toPlay(room)) && "true",
      class: seat.locked_out && "locked",
    };
    return tag(
      "li",
      marks,
      nameplate(seat),
      room.started && figures(room, seat),
      tag("span", { class: "state" }, stateOf(room, place)),
    );
  });
  // A phone has room for three in a row, and a fourth must not stand alone.
  const abreast = seats.length === 4 ? 2 : Math.min(seats.length, 3);
  draw(list, { style: { "--abreast": abreast } }, podiums);
}

/** @param {ShowRoomView} room A show that was cut short is nobody's turn. */
function toPlay({ open, show }) {
  return open ? show.on_turn : null;
}

/** @param {SeatView} seat */
function nameplate({ name }) {
  const isLong = name.length > SHORT_NAME;
  const style = fitting(isLong ? name.split(" ") : [name]);
  return tag("bdi", { class: ["name", isLong && "long"], style }, name);
}

/** @param {string[]} pieces Gives the style that leaves each on one line. */
function fitting(pieces) {
  return { "--longest": Math.max(...pieces.map((it) => it.length)) };
}

/**
 * The large figure is this round's money during a round, and otherwise what
 * has been banked. In a rematch, the evening's total goes under that.
 * @param {ShowRoomView} room
 * @param {SeatView} seat
 */
function figures({ in_round }, { round, total, evening }) {
  const tonight =
    evening === null
      ? label("banked")
      : label("amount-tonight", { amount: numeral(evening) });
  const banked = label("amount-banked", { amount: numeral(total) });
  const amount = numeral(in_round ? round : total);
  const under = in_round ? banked : tonight;
  return [
    tag("p", { class: "amount", style: fitting([amount]) }, amount),
    tag("p", { class: "banked", style: fitting(under.split(" ")) }, under),
  ];
}

/**
 * @param {ShowRoomView} room
 * @param {number} place
 */
function stateOf(room, place) {
  const { started, teams, show } = room;
  const { computer, locked_out } = show.seats[place];
  if (place === show.winner) return label("seat-winner");
  if (place === toPlay(room)) return label("seat-to-play");
  if (locked_out) return label("seat-locked-out");
  if (started) return "";
  if (computer) return label("seat-computer");
  const [first, ...others] = teams[place];
  const nickname = others.length ? `${first} +${others.length}` : first;
  return nickname ? label("seat-phone", { nickname }) : label("seat-no-phone");
}
