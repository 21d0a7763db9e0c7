// Every page in one document. The part of its address after # is the address
// that the server would have given the page.

/** @import { Router } from "../../blanks/static/modules/visit.js" */
/** @import { Engine } from "./engine.js" */

import { label, pageLanguage } from "../../blanks/static/modules/labels.js";
import { Visit } from "../../blanks/static/modules/visit.js";
import { cannotStart, ROOT, showPage, warn } from "./screen.js";
import { transportTo } from "./transport.js";

/** @type {Engine} */
let engine;
/** @type {() => void} */
let onShown;
/** @type {ReturnType<typeof arrive>} The page that is showing, or about to. */
let current;

/**
 * Shows the page that the browser's address names, from now on.
 * @param {Engine} given
 * @param {() => void} afterEach Called when a page has been shown.
 */
export function followAddress(given, afterEach = () => {}) {
  [engine, onShown] = [given, afterEach];
  // The store is read first, so that the first page can tell of any damage.
  if (!isChilds(wanted())) engine.ask("GET", "/api/home").catch(cannotStart);
  current = arrive();
  Object.assign(globalThis, { blanks: { ask } });
  addEventListener("hashchange", follow);
}

/** The page that the browser's address names. */
export function wanted() {
  const path = location.hash.replace(/^#(\/|%2F)*/i, "");
  // A link to homework may have been cut short, or escaped on its way.
  const mended = path.replace(
    /^homew\w*(%3Flist%3D|\?list%3D)?/i,
    (_, list) => (list ? "homework?list=" : "homework"),
  );
  return new URL(`${ROOT}/${mended}`);
}

/** @param {URL} address */
export function isChilds({ pathname, searchParams }) {
  return pathname === "/homework" && !searchParams.has("preview");
}

/** Begins a visit to that page. */
function arrive() {
  const address = wanted();
  const stay = new AbortController();
  const router = routerAt(address);
  const visit = new Visit(transportTo(engine), router, stay.signal);
  showPage(engine, visit).then(warnOfSkipped).then(onShown, cannotStart);
  return { visit, stay };
}

/**
 * Moves on with the browser's address, unless that would lose work, or take a
 * child from their homework to the teacher's pages.
 */
function follow() {
  const { visit, stay } = current;
  const next = wanted();
  const isSent =
    next.pathname === "/homework" || next.searchParams.has("challenge");
  if (isChilds(visit.address) && !isSent) {
    return history.replaceState(null, "", link(visit.address));
  }
  if (visit.objects && !confirm(label("leave-question"))) {
    return history.pushState(null, "", link(visit.address));
  }
  stay.abort();
  current = arrive();
}

/**
 * A visit keeps its own address, since the browser's changes before the
 * viewer has agreed to leave.
 * @param {URL} address
 * @returns {Router}
 */
function routerAt(address) {
  return {
    address: () => new URL(address),
    state: () => history.state,
    link,
    go(next, how) {
      history[`${how}State`](null, "", link(next));
      follow();
    },
    rename(next, state) {
      address.href = next.href;
      history.replaceState(state, "", link(next));
    },
    reload: follow,
  };
}

/** @param {URL} address */
function link({ pathname, search, hash }) {
  return `#${pathname}${search}${hash}`;
}

function warnOfSkipped() {
  if (engine.hasSkipped) warn("some-unreadable");
}

/**
 * For tests and scripts, as the routes are on a server.
 * @type {(method: string, address: string, body?: string) => Promise<Response>}
 */
const ask = (method, address, body) =>
  engine.ask(method, address, { body, languages: pageLanguage() });
