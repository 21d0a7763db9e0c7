// Old tablets and sleepy phones, as far as Chromium can be made to act them.

import { expect, openClass, press, test } from "./fixtures.js";
import { STILL } from "./show-tour.js";

/** Makes the tests in `newer.css` of this property fail. */
function withdraw(page, property) {
  return page.route("**/newer.css", async (route) => {
    const sheet = await (await route.fetch()).text();
    const body = sheet.replaceAll(`(${property}:`, "(unknown:");
    await route.fulfill({ contentType: "text/css", body });
  });
}

async function openShow(server) {
  const [list, players] = ["phrases", ["Ann", "Bob"]];
  const show = { kind: "show", list, players, settings: { timers: STILL } };
  return (await server.api("rooms", show)).id;
}

/** The sizes of type and widths that come from a container's size. */
function sizes(page) {
  const parts = ".board, .address, .code, .sample b, .hub, .squares, .amount";
  return page
    .locator(parts)
    .filter({ visible: true })
    .evaluateAll((all) =>
      all.flatMap((it) => [
        Number.parseFloat(getComputedStyle(it).fontSize),
        it.offsetWidth,
      ]),
    );
}

test("without container units, everything is the same size", async ({
  host,
  device,
  server,
}) => {
  const old = await device(server.link);
  await withdraw(old, "container-type");
  await old.addInitScript(() => {
    CSS.supports = () => false;
    delete AbortSignal.timeout;
  });
  const list = await server.saveList({ "a rather long phrase": null });
  const game = await server.api("sittings", { mode: "projector", list });
  const show = await openShow(server);
  const { turn } = await server.api(`rooms/${show}`);
  await server.api(`rooms/${show}`, { command: "start", turn });
  for (const [address, lastDrawn] of [
    [`/play?list=${list}`, ".tile"],
    [`/projector#${game.id}`, ".tile"],
    [`/class#${(await openClass(server)).id}`, ".address"],
    [`/stage#${show}`, ".amount"],
    ["/", "#teach"],
  ]) {
    for (const page of [host, old]) {
      await page.goto(address);
      await page.locator(lastDrawn).first().waitFor();
    }
    const near = (await sizes(host)).map((it) => expect.closeTo(it, -0.5));
    await expect.poll(() => sizes(old), { message: address }).toEqual(near);
  }
  await expect(old.locator(".sample")).toHaveCSS("container-type", "normal");
});

test("only a browser that is too old is told so", async ({ host }) => {
  const notice = host.getByText("This browser is too old");
  await expect(notice).toBeHidden();
  await withdraw(host, "accent-color");
  await host.reload();
  await expect(notice).toBeVisible();
});

test("sound comes back after the tab was hidden, or at a touch", async ({
  host,
  server,
}) => {
  await host.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  await host.goto(`/stage#${await openShow(server)}`);
  const state = () => host.evaluate(() => window.audio?.state);
  await expect.poll(state).toBeDefined();
  const touch = () => press(host, "Mute");
  const comeBack = () =>
    host.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  for (const wake of [touch, comeBack, touch]) {
    await host.evaluate(() => window.audio.suspend());
    expect(await state()).toBe("suspended");
    await wake();
    await expect.poll(state).toBe("running");
  }
});
