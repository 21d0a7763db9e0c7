// One register's results for one piece of work, and their page's address.

/** @import { Outside, Sending } from "../views.js" */

import { unjudged } from "../page.js";

/** @typedef {{ register: string, of: Outside }} Work */

/** @param {Work} work */
export function addressOf({ register, of }) {
  return `/hand-in?${new URLSearchParams(of)}#${register}`;
}

/**
 * The work that some fields name. Whatever they leave out is as it was for the
 * latest homework, of their list if they have one.
 * @param {(name: string) => string | null} field
 * @param {Sending[]} sendings
 * @param {string} anyList The list to take if nothing has been sent.
 * @returns {Outside}
 */
export function workIn(field, sendings, anyList) {
  const list = field("list") || sendings[0]?.of.list || anyList;
  if (field("from") === "paper") {
    return { from: "paper", list, day: field("day") || today() };
  }
  const sent = sendings.find((it) => it.of.list === list)?.of;
  const usual = sent?.from === "home" ? sent.steps : "all";
  return { from: "home", list, steps: unjudged(field("steps")) ?? usual };
}

/** By this device's calendar, as a date field has it. */
function today() {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(day).toISOString().split("T")[0];
}
