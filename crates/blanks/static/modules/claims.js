// The host's answer to devices that are asking to take over a seat, or that a
// restart has locked out.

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
 * @param {boolean} isLockedOut Whether to ask the host to let devices back in.
 */
export function drawClaims(visit, claims, isLockedOut) {
  const list = document.querySelector(".claims") ?? make("div");
  if (!list.isConnected) document.querySelector(".masthead")?.append(list);
  const rows = claims.map((claim) => row(visit, claim));
  const look = { class: "claims", role: "status" };
  draw(list, look, isLockedOut && lockout(visit), rows);
}

/** @param {Visit} visit */
function lockout({ api }) {
  const letIn = guarded(() => api.chooseNetwork({ lan: true }));
  return tag(
    "div",
    { class: "card banner" },
    tag("p", {}, label("locked-out")),
    button(label("let-others-join"), letIn, { class: "primary" }),
  );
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
