// The winner's moment.

/** @import { ShowView } from "../views.js" */

import { make } from "../dom.js";
import { label, numeral } from "../labels.js";

const CONFETTI = 60;

/**
 * Names the winner under falling confetti, or hides the place if there is no
 * winner.
 * @param {HTMLElement} place
 * @param {ShowView} show
 */
export function drawFinale(place, { winner, seats }) {
  // The host may yet correct a score.
  const result = winner === null ? "" : `${winner} ${seats[winner].total}`;
  if (place.dataset.result === result) return;
  place.dataset.result = result;
  place.hidden = winner === null;
  if (winner === null) return;
  const pieces = Array.from({ length: CONFETTI }, (_, it) => confetto(it));
  place.style.setProperty("--length", String(seats[winner].name.length));
  place.replaceChildren(
    make("div", { class: "confetti" }, ...pieces),
    make("p", {}, label("the-winner-is")),
    make("h2", { dir: "auto" }, seats[winner].name),
    make("p", { class: "winnings" }, numeral(seats[winner].total)),
  );
}

/** @param {number} number */
function confetto(number) {
  const piece = make("i", { "data-seat": number % 6 });
  piece.style.setProperty("--across", String(Math.random()));
  piece.style.setProperty("--late", String(Math.random()));
  return piece;
}
