// The players and their money.

/** @import { SeatView, ShowRoomView } from "../views.js" */

import { make } from "../dom.js";
import { label, numeral } from "../labels.js";

/** A name with more characters than this is set smaller, and may wrap. */
const SHORT_NAME = 10;

/**
 * Draws a podium for each seat.
 * @param {HTMLElement} list
 * @param {ShowRoomView} room
 */
export function drawPodiums(list, room) {
  const podiums = room.show.seats.map((seat, place) =>
    make(
      "li",
      {
        "data-seat": place,
        "aria-current":
          place === (room.show.winner ?? room.show.on_turn) && "true",
        class: seat.locked_out && "locked",
      },
      make(
        "bdi",
        { class: seat.name.length > SHORT_NAME ? "name long" : "name" },
        seat.name,
      ),
      ...(room.started ? figures(room, seat) : []),
      make("span", { class: "state" }, stateOf(room, place)),
    ),
  );
  podiums.forEach((podium, place) => {
    const old = list.children[place];
    if (!old) list.append(podium);
    else if (!old.isEqualNode(podium)) old.replaceWith(podium);
  });
}

/**
 * The large figure is this round's money during a round, and otherwise what
 * has been banked. In a rematch, the evening's total goes under that.
 * @param {ShowRoomView} room
 * @param {SeatView} seat
 */
function figures({ in_round }, { round, total, evening }) {
  const under =
    evening === null
      ? label("banked")
      : label("amount-tonight", { amount: numeral(evening) });
  const [large, small] = in_round
    ? [numeral(round), label("amount-banked", { amount: numeral(total) })]
    : [numeral(total), under];
  return [
    make("p", { class: "amount" }, large),
    make("p", { class: "banked" }, small),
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
