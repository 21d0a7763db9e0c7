// `blanks.html`: every page in one document. The part of its address after #
// is the address that the server would have given the page.

/** @import { Router } from "./visit.js" */

import pages from "blanks:pages";
import { Engine } from "./engine.js";
import { cannotStart, preparePage } from "./screen.js";
import { Store } from "./store.js";
import { pageLabel, visit } from "./visit.js";

/** Only for working out addresses. Nothing is ever asked of it. */
const ROOT = "https://blanks.invalid";

const engine = new Engine(new Store());
/** The page that is showing, or about to. */
let current = { stay: new AbortController(), href: "", objects: () => false };

/** @type {Router} */
const router = {
  go(address, how) {
    history[`${how}State`](null, "", fragment(address));
    follow();
  },
  rename(address, state) {
    history.replaceState(state, "", fragment(address));
    current.href = location.href;
  },
};

/** @param {URL} address */
function fragment({ pathname, search, hash }) {
  return `#${pathname}${search}${hash}`;
}

/** Goes to the page that the address names, unless that would lose work. */
function follow() {
  if (current.objects() && !confirm(pageLabel("leave-question"))) {
    return history.pushState(null, "", current.href);
  }
  current.stay.abort();
  const path = location.hash.replace(/^#\/*/, "");
  show(new URL(`${ROOT}/${path}`)).catch(cannotStart);
}

/** @param {URL} address */
async function show(address) {
  const stay = new AbortController();
  const name = address.pathname.slice(1) || "home";
  const place = { engine, router, address };
  const { standIns, objects } = visit(place, stay.signal);
  current = { stay, href: location.href, objects };
  const run = await preparePage(engine, pages.has(name) ? name : "missing");
  if (stay.signal.aborted) return;
  run(standIns);
  if (engine.hasSkipped) warnOfSkipped();
}

function warnOfSkipped() {
  const notice = document.createElement("p");
  notice.className = "notice skipped";
  notice.setAttribute("role", "alert");
  notice.textContent = pageLabel("some-unreadable");
  document.querySelector(".masthead")?.append(notice);
}

/** Links are changed, not caught, so that they also open in new tabs. */
function keepLinksInside() {
  for (const link of document.querySelectorAll('a[href^="/"]')) {
    link.setAttribute("href", `#${link.getAttribute("href")}`);
  }
}

/** @param {SubmitEvent} event */
function keepFormInside(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const action = form.getAttribute("action");
  if (event.defaultPrevented || !action) return;
  event.preventDefault();
  const address = new URL(action, ROOT);
  for (const [name, value] of new FormData(form)) {
    address.searchParams.append(name, String(value));
  }
  router.go(address, "push");
}

new MutationObserver(keepLinksInside).observe(document, {
  subtree: true,
  childList: true,
  attributeFilter: ["href"],
});
// For tests and scripts, as the routes are on a server.
Object.assign(globalThis, { blanks: { ask: engine.ask.bind(engine) } });
addEventListener("submit", keepFormInside);
addEventListener("hashchange", follow);
// This always writes, so the first page knows whether storage works.
engine.ask("POST", "/api/tidy").catch(cannotStart);
follow();
