// A visit's end, with a transport and a router that note what they are asked.

import { expect, test } from "./fixtures.js";

/** Starts one of everything, leaves or stays, and gives what then acted. */
async function whatActs(isLeft) {
  const { Visit } = await import("/static/modules/visit.js");
  const acted = new Set();
  const note = (name) => () => acted.add(name);
  const outside = new EventTarget();
  const later = new Promise((it) => outside.addEventListener("news", it));
  const transport = {
    async request(_method, address) {
      if (address === "/api/late") acted.add("request");
      await later;
      return new Response("{}", { status: address === "/api/no" ? 404 : 200 });
    },
    watch: (_address, _signal, onView) => later.then(onView),
  };
  const router = { address: () => new URL(location), go: note("going") };
  const stay = new AbortController();
  const visit = new Visit(transport, router, stay.signal);
  visit.listen(outside, "news", note("listener"));
  visit.timer().start(0, note("timer"));
  visit.wait(0).then(note("wait"));
  visit.api.ask("GET", "yes").then(note("reply"));
  visit.api.ask("GET", "no").catch(note("refusal"));
  visit.api.watch("room", note("view"));
  visit.objectToLeaving(() => true);
  visit.onLeaving(note("leaving"));
  if (isLeft) stay.abort();
  outside.dispatchEvent(new Event("news"));
  visit.api.ask("GET", "late");
  visit.go("/");
  if (visit.objects) acted.add("objection");
  await new Promise((resolve) => setTimeout(resolve, 500));
  return [...acted].sort().join(" ");
}

test("nothing that a page started acts once it is left", async ({
  device,
}) => {
  const page = await device("/nowhere");
  await expect
    .poll(() => page.evaluate(whatActs, false))
    .toBe("going listener objection refusal reply request timer view wait");
  expect(await page.evaluate(whatActs, true)).toBe("leaving");
});
