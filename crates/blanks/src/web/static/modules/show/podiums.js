// The players and their money.

/** @import { Seat, Show, ShowRoom } from "./views.js" */

import { make } from "../dom.js";

/** @param {number} amount */
export function money(amount) {
  return amount.toLocaleString("en-GB");
}

/**
 * The seats of people who have no phone.
 * @param {ShowRoom} room
 */
export function phoneless({ phones, show }) {
  const seats = [...phones.keys()];
  return seats.filter((seat) => !phones[seat] && !show.seats[seat].computer);
}

/**
 * Draws a podium for each seat.
 * @param {HTMLElement} list
 * @param {ShowRoom} room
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
      make("bdi", { class: "name" }, seat.name),
      ...(room.started ? figures(room.show, seat) : []),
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
 * has been banked.
 * @param {Show} show
 * @param {Seat} seat
 */
function figures({ stage, answer }, { round, total }) {
  const [large, small] =
    stage?.kind === "round" && answer === null
      ? [money(round), `${money(total)} banked`]
      : [money(total), "banked"];
  return [
    make("p", { class: "amount" }, large),
    make("p", { class: "banked" }, small),
  ];
}

/**
 * @param {ShowRoom} room
 * @param {number} place
 */
function stateOf({ started, phones, show }, place) {
  const { computer, locked_out } = show.seats[place];
  if (place === show.winner) return "Winner";
  if (place === show.on_turn) return "To play";
  if (locked_out) return "Locked out";
  if (started) return "";
  if (computer) return "Computer";
  return phones[place] ? `Phone: ${phones[place]}` : "No phone yet";
}
