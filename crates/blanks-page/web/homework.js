// A homework file: the one page, on the list that the file carries.

import { Engine } from "./engine.js";
import { cannotStart, preparePage } from "./screen.js";
import { visit } from "./visit.js";

const list = document.querySelector("#sealed")?.textContent ?? "";
const engine = new Engine();
/** The only place to go is the same page again, in another language. */
const router = { go: () => show().catch(cannotStart), rename() {} };
let stay = new AbortController();

async function show() {
  stay.abort();
  stay = new AbortController();
  const address = new URL(`about:blank?${new URLSearchParams({ list })}`);
  const { standIns } = visit({ engine, router, address }, stay.signal);
  (await preparePage(engine, "homework"))(standIns);
  // There is no home page to lead to.
  document.querySelector(".logo")?.removeAttribute("href");
  document.querySelector(".logo")?.setAttribute("aria-hidden", "true");
}

show().catch(cannotStart);
