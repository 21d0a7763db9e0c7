// A homework file: the one page, on the list that the file carries.

/** @import { Router } from "../../blanks/static/modules/visit.js" */

import { Visit } from "../../blanks/static/modules/visit.js";
import { Engine } from "./engine.js";
import { PACKED } from "./packed.js";
import { cannotStart, ROOT, showPage } from "./screen.js";
import { transportTo } from "./transport.js";

const list = document.querySelector("#sealed")?.textContent ?? "";
const engine = new Engine([PACKED]);
let stay = new AbortController();

/**
 * The only place to go is the same page again, in another language.
 * @type {Router}
 */
const router = {
  address: () => new URL(`${ROOT}/homework?${new URLSearchParams({ list })}`),
  state: () => null,
  link: (address) => address.pathname,
  go: show,
  rename() {},
  reload: show,
};

function show() {
  stay.abort();
  stay = new AbortController();
  const visit = new Visit(transportTo(engine), router, stay.signal);
  showPage(engine, visit).catch(cannotStart);
}

show();
