// The solver's question, kept in the part of the address after #.

/** @import { SolverRequest } from "../views.js" */

import { unjudged } from "../page.js";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const REST_MS = 350;

/** @type {SolverRequest | null} */
let waiting = null;
let isResting = false;

/** @returns {SolverRequest} */
export function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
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
 * Changes the address in place, so that Back leaves the page.
 * @param {SolverRequest} request
 */
export function keepInAddress(request) {
  waiting = request;
  if (!isResting) write();
}

function write() {
  isResting = Boolean(waiting);
  if (!waiting) return;
  const { fixed, ...rest } = waiting;
  const given = Object.entries(rest).filter(([, value]) => value);
  const words = fixed.some(Boolean) ? fixed.map((it) => ["fixed", it]) : [];
  const pairs = [...given, ...words].map((pair) => pair.map(String));
  history.replaceState(null, "", `#${new URLSearchParams(pairs)}`);
  waiting = null;
  setTimeout(write, REST_MS);
}
