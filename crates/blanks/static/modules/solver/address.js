// The solver's question, kept in the part of the address after #.

/** @import { SolverRequest } from "../views.js" */
/** @import { Visit } from "../visit.js" */

import { unjudged } from "../page.js";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const REST_MS = 350;

/** @type {(visit: Visit) => SolverRequest} */
export function readAddress({ address }) {
  const given = new URLSearchParams(address.hash.slice(1));
  return {
    board: given.get("board") ?? "",
    literal: given.has("literal"),
    wrong: given.get("wrong") ?? "",
    fixed: given.getAll("fixed"),
    list: given.get("list") || "dictionary",
    misses: unjudged(given.get("misses"), "number"),
  };
}

/**
 * Gives the way to change the address in place, so that Back leaves the page.
 * @param {Visit} visit
 */
export function addressKeeper(visit) {
  let rested = Promise.resolve();
  let changes = 0;
  return async (/** @type {SolverRequest} */ request) => {
    const change = ++changes;
    await rested;
    if (change !== changes) return;
    visit.rename(addressOf(request));
    rested = visit.wait(REST_MS);
  };
}

/** @param {SolverRequest} request */
function addressOf({ fixed, ...rest }) {
  const given = Object.entries(rest).filter(([, value]) => value);
  const words = fixed.some(Boolean) ? fixed.map((it) => ["fixed", it]) : [];
  const pairs = [...given, ...words].map((pair) => pair.map(String));
  return `#${new URLSearchParams(pairs)}`;
}
