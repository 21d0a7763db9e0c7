// One register's results for one piece of work, and their page's address.

/** @import { Outside, Sending } from "../views.js" */

import { unjudged } from "../page.js";
import { localDate } from "../today.js";

/** @typedef {{ register: string, of: Outside }} Work */

/** @param {Work} work */
export function addressOf({ register, of }) {
  const fields = Object.entries(of).map(([name, it]) => [name, String(it)]);
  return `/hand-in?${new URLSearchParams(fields)}#${register}`;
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
    return { from: "paper", list, day: field("day") || localDate() };
  }
  const sent = sendings.flatMap(({ of }) =>
    of.from === "home" && of.list === list ? [of] : [],
  );
  const steps = unjudged(field("steps")) ?? sent[0]?.steps ?? "all";
  const latest = sent.find((it) => it.steps === steps)?.again ?? 0;
  return {
    from: "home",
    list,
    steps,
    again: Number(field("again") || latest),
  };
}
