// The host's answer to devices that are asking to take over a seat.

/** @import { Claim } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { button, make } from "./dom.js";
import { draw, tag } from "./draw.js";
import { label, labelParts } from "./labels.js";
import { guarded } from "./page.js";

/**
 * Shows the claims to this page's room, above all else.
 * @param {Visit} visit
 * @param {Claim[]} claims
 */
export function drawClaims(visit, claims) {
  const list = document.querySelector(".claims") ?? make("div");
  if (!list.isConnected) document.querySelector(".masthead")?.append(list);
  const rows = claims.map((claim) => row(visit, claim));
  draw(list, { class: "claims", role: "status" }, rows);
}

/**
 * @param {Visit} visit
 * @param {Claim} claim
 */
function row({ api, subject }, { nickname, number: claim }) {
  const send = (/** @type {"admit" | "refuse"} */ command) =>
    guarded(() => api.commandRoom(subject, { command, claim }));
  const gaps = {
    nickname: tag("bdi", {}, nickname),
    number: tag("b", {}, claim),
  };
  const admit = button(label("let-in"), send("admit"), { class: "primary" });
  const refuse = button(label("refuse"), send("refuse"));
  return tag(
    "div",
    { key: claim, class: "card banner" },
    tag("p", {}, labelParts("claim-asks", gaps)),
    tag("div", { class: "row" }, admit, refuse),
  );
}
