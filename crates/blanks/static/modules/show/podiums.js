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
  const { seats, winner, on_turn } = room.show;
  const podiums = seats.map((seat, place) => {
    const marks = {
      "data-seat": place,
      "aria-current": place === (winner ?? on_turn) && "true",
      class: seat.locked_out && "locked",
    };
    const isLong = seat.name.length > SHORT_NAME;
    return tag(
      "li",
      marks,
      tag("bdi", { class: ["name", isLong && "long"] }, seat.name),
      room.started && figures(room, seat),
      tag("span", { class: "state" }, stateOf(room, place)),
    );
  });
  draw(list, {}, podiums);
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
  return [
    tag("p", { class: "amount" }, numeral(in_round ? round : total)),
    tag("p", { class: "banked" }, in_round ? banked : tonight),
  ];
}

/**
 * @param {ShowRoomView} room
 * @param {number} place
 */
function stateOf({ started, teams, show }, place) {
  const { computer, locked_out } = show.seats[place];
  if (place === show.winner) return label("seat-winner");
  if (place === show.on_turn) return label("seat-to-play");
  if (locked_out) return label("seat-locked-out");
  if (started) return "";
  if (computer) return label("seat-computer");
  const [first, ...others] = teams[place];
  const nickname = others.length ? `${first} +${others.length}` : first;
  return nickname ? label("seat-phone", { nickname }) : label("seat-no-phone");
}
