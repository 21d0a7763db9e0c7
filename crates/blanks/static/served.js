// Mounts the page that the server sent. Its address is the browser's own.

/** @import { Router } from "./modules/visit.js" */

import { http } from "./modules/http.js";
import { start } from "./modules/page.js";
import { Visit } from "./modules/visit.js";

/** @type {Router} */
const router = {
  address: () => new URL(location.href),
  state: () => history.state,
  link: ({ pathname, search, hash }) => `${pathname}${search}${hash}`,
  go: (address, how) => location[how === "push" ? "assign" : how](address),
  rename: (address, state) => history.replaceState(state, "", address),
  reload: () => location.reload(),
};

// The part after # says what a page is about, so a new one is a new page.
addEventListener("hashchange", router.reload);

// The browser ends a page that is left, or keeps it whole for Back to find.
const { signal } = new AbortController();
import(`./pages/${document.body.dataset.page}.js`).then(({ mount }) =>
  start(new Visit(http, router, signal), mount),
);
