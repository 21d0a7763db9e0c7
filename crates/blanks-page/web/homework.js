// A homework file: the one page, on the list that the file carries.

import { Engine } from "./engine.js";
import { cannotStart, preparePage } from "./screen.js";
import { visit } from "./visit.js";

async function show() {
  const list = document.querySelector("#sealed")?.textContent ?? "";
  const address = new URL(`about:blank?${new URLSearchParams({ list })}`);
  const [engine, router] = [new Engine(), { go() {}, rename() {} }];
  const run = await preparePage(engine, "homework");
  run(
    visit({ engine, router, address }, new AbortController().signal).standIns,
  );
  // There is no home page to lead to.
  document.querySelector(".logo")?.removeAttribute("href");
  document.querySelector(".logo")?.setAttribute("aria-hidden", "true");
}

show().catch(cannotStart);
