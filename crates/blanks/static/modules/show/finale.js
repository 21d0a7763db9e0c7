// The winner's moment.

/** @import { ShowView } from "../views.js" */

import { tag } from "../draw.js";
import { label, numeral } from "../labels.js";

const CONFETTI = 60;

/**
 * The winner under falling confetti, if there is one.
 * @param {ShowView} show
 */
export function finale({ winner, seats }) {
  if (winner === null) return null;
  const { name, total } = seats[winner];
  const pieces = Array.from({ length: CONFETTI }, (_, it) => confetto(it));
  return tag(
    "section",
    { id: "finale", class: "finale", "aria-label": label("the-winner") },
    // It falls again if the host corrects the result.
    tag("div", { class: "confetti", key: `${winner} ${total}` }, pieces),
    tag("p", {}, label("the-winner-is")),
    tag("h2", { dir: "auto", style: { "--length": name.length } }, name),
    tag("p", { class: "winnings" }, numeral(total)),
  );
}

/**
 * One piece. Its place looks random, but is the same at each drawing.
 * @param {number} number
 */
function confetto(number) {
  const scatter = (/** @type {number} */ step) => (number ** 2 * step) % 1;
  const style = { "--across": scatter(Math.SQRT2), "--late": scatter(Math.E) };
  return tag("i", { "data-seat": number % 6, style });
}
