// The host's answer to devices that are asking to take over a seat.

/** @import { Claim, RoomOrder } from "./views.js" */

import { commandRoom } from "./api.js";
import { button, make } from "./dom.js";
import { settle } from "./input.js";
import { label, labelParts } from "./labels.js";
import { guarded, subject } from "./page.js";

const list = make("div", { class: "claims", role: "status" });
let drawn = "[]";

/**
 * Shows the claims to this page's room, above all else.
 * @param {Claim[]} claims
 */
export function drawClaims(claims) {
  if (!list.isConnected) document.querySelector(".masthead")?.append(list);
  if (drawn === JSON.stringify(claims)) return;
  drawn = JSON.stringify(claims);
  list.replaceChildren(...claims.map(row));
  // The next claim moves up under the finger that answered the last.
  settle(list);
}

/** @param {Claim} claim */
function row({ nickname, number: claim }) {
  const send = (/** @type {RoomOrder} */ order) =>
    guarded(() => commandRoom(subject(), order));
  const gaps = {
    nickname: make("bdi", {}, nickname),
    number: make("b", {}, String(claim)),
  };
  return make(
    "div",
    { class: "card banner" },
    make("p", {}, ...labelParts("claim-asks", gaps)),
    make(
      "div",
      { class: "row" },
      button(label("let-in"), send({ command: "admit", claim }), {
        class: "primary",
      }),
      button(label("refuse"), send({ command: "refuse", claim })),
    ),
  );
}
