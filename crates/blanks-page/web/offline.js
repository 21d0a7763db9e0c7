// The site's service worker. Online, a visit gets the latest version; offline,
// the latest that has been kept whole. A file's name has a hash of its content,
// so any version's copy of it will do.

import { index, needs, version } from "blanks:version";

/**
 * @typedef {Event & {
 *   request: Request,
 *   waitUntil(work: Promise<unknown>): void,
 *   respondWith(reply: Response | Promise<Response>): void,
 * }} WorkerEvent
 *
 * @typedef {object} Scope
 * @property {{ claim(): Promise<void> }} clients
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 */

/** How long to wait for a bad connection, when there is a copy. */
const PATIENCE_MS = 3000;

const SITE = new URL(".", location.href).href;
const FOLDER = `${SITE}files/`;
const KIND = location.search === "?homework" ? "homework" : "all";
/** Other sites at this origin have caches too. */
const OURS = `blanks ${SITE} `;
const CACHE = `${OURS}${KIND} ${version}`;

const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));

/** One file at a time leaves room for a game. A failure loses none of them. */
async function keep() {
  const cache = await caches.open(CACHE);
  for (const name of needs[KIND]) {
    const held = await caches.match(FOLDER + name);
    await (held ? cache.put(FOLDER + name, held) : cache.add(FOLDER + name));
  }
  // Last, so that a cache with the page has everything.
  const headers = { "content-type": "text/html; charset=utf-8" };
  await cache.put(SITE, new Response(index, { headers }));
}

/** The names of this site's caches, oldest first. */
async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(OURS));
}

/** The browser waits until no tab has an earlier version. */
async function takeOver() {
  const names = await ourCaches();
  const earlier = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

async function keptPage() {
  for (const cacheName of (await ourCaches()).reverse()) {
    const page = await caches.match(SITE, { cacheName });
    if (page) return page;
  }
}

/** @param {Request} request */
async function page(request) {
  const kept = await keptPage();
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((give) => setTimeout(give, PATIENCE_MS, kept));
  const sound = fresh.then((it) => (it.status < 400 ? it : kept));
  return Promise.race([sound.catch(() => kept), late]);
}

/** @param {Request} request */
function replyTo(request) {
  const [address] = request.url.split("#");
  if (address.startsWith(FOLDER)) {
    return caches.match(address).then((held) => held ?? fetch(request));
  }
  if (request.mode !== "navigate") return;
  // The browser carries the part after # over to the site.
  if (address === `${SITE}blanks.html`) return Response.redirect(SITE);
  const [path] = address.split("?");
  if ([SITE, `${SITE}index.html`].includes(path)) return page(request);
}

scope.addEventListener("install", (event) => event.waitUntil(keep()));
scope.addEventListener("activate", (event) => event.waitUntil(takeOver()));
scope.addEventListener("fetch", (event) => {
  const reply = replyTo(event.request);
  if (reply) event.respondWith(reply);
});
