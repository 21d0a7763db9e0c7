// The site's `index.html`. It begins with the smallest engine that suits its
// first page, and fetches the rest when that is needed, or for use offline.

import { data, engines } from "blanks:files";
import { make } from "../../blanks/static/modules/dom.js";
import { tag } from "../../blanks/static/modules/draw.js";
import { label } from "../../blanks/static/modules/labels.js";
import { Engine } from "./engine.js";
import { followAddress, isChilds, wanted } from "./tab.js";

/** How long a page has the connection to itself. */
const HEAD_START_MS = 3000;
const LONGEST_WAIT_MS = 600_000;

const SITE = new URL(".", document.URL).href;
const SCRIPT = document.currentScript?.getAttribute("src") ?? "";

/** @param {keyof typeof engines} name */
function build(name) {
  const { worker, wasm } = engines[name];
  const folder = `${SITE}files/`;
  const files = { ...data, "engine.wasm": wasm };
  return { worker: folder + worker, files, folder };
}

/** @param {URL} address */
function buildsFor(address) {
  if (isChilds(address)) return [build("homework"), build("whole")];
  const isGame = ["/", "/play"].includes(address.pathname);
  return isGame ? [build("games"), build("whole")] : [build("whole")];
}

/** A file that has gone means that a later version has taken its place. */
async function reloadIfReplaced() {
  const reply = await fetch(SITE, { cache: "no-cache" }).catch(() => null);
  if (reply?.ok && !(await reply.text()).includes(SCRIPT)) location.reload();
}

/** Has `offline.js` keep the site, or for a child only what homework needs. */
async function keepOffline() {
  const { serviceWorker } = navigator;
  if (!isChilds(wanted())) return serviceWorker.register("offline.js");
  const kept = await serviceWorker.getRegistration();
  if (kept?.scope !== SITE)
    await serviceWorker.register("offline.js?homework");
}

/** The timer of the next try at keeping the site. */
let keeping = 0;

/**
 * Tries less and less often until the site is kept, since a connection may
 * drop at any point. A browser that will not keep it can still play it.
 * @param {number} wait
 */
function keepAfter(wait) {
  clearTimeout(keeping);
  keeping = window.setTimeout(() => {
    keepOffline().catch(console.warn);
    if (!navigator.serviceWorker.controller)
      keepAfter(Math.min(2 * wait, LONGEST_WAIT_MS));
  }, wait);
}

/** A worker is in charge only once it has kept all its files. */
function showIfKept() {
  const worker = navigator.serviceWorker.controller?.scriptURL;
  const isKept = worker === `${SITE}offline.js`;
  document.documentElement.classList.toggle("kept", isKept);
}

function offerDownload() {
  const file = { href: "blanks.html?download", download: "blanks.html" };
  const links = make(
    "p",
    { id: "copies", class: "row quiet" },
    tag("a", file, label("download-page")),
    tag("a", { href: "licences.txt" }, label("licences")),
    tag("span", { id: "works-offline" }, label("works-offline")),
  );
  if (document.querySelector("#copies")) return;
  document.querySelector(".page-home .languages")?.append(links);
}

function onShown() {
  offerDownload();
  // A site without HTTPS has no service workers.
  if (!("serviceWorker" in navigator)) return;
  keepAfter(HEAD_START_MS);
  showIfKept();
  navigator.serviceWorker.oncontrollerchange = showIfKept;
}

/** @type {import("./engine.js").Listeners} */
const listeners = {
  onFetching: (it) =>
    document.documentElement.classList.toggle("fetching", it),
  onFailure: reloadIfReplaced,
};

// With a manifest, a home screen's icon would lead a child to the home page.
if (isChilds(wanted())) document.querySelector("[rel=manifest]")?.remove();
followAddress(new Engine(buildsFor(wanted()), listeners), onShown);
