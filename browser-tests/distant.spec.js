// Guests who join a show from afar.

import { expect, press, test } from "./fixtures.js";
import { answers, freePort, startProxy } from "./proxy.js";
import {
  answerOn,
  openShow,
  PHONE,
  PHRASES,
  request,
  solve,
  takeSeat,
} from "./show-rig.js";

const [, NARWHAL, OWLS, WOMBAT] = Object.keys(PHRASES);

test("guests play a whole show through nginx, and never see the stage @server", async ({
  device,
  server,
}) => {
  test.slow();
  const port = await freePort();
  const from = `https://localhost:${port}`;
  await server.kill();
  await server.start("--public-url", from);
  const stop = startProxy(server, port);
  try {
    await expect.poll(() => answers(port)).toBe(true);
    const { id, code } = await openShow(server, ["Ann", "Raj"], {
      quick: false,
      in_order: true,
    });
    const { link } = await server.api(`rooms/${id}/invitation`);
    const afar = () =>
      device(link, { ...PHONE, from, baseURL: from, ignoreHTTPSErrors: true });
    const ann = await takeSeat(await afar(), code, "Ann");
    const raj = await takeSeat(await afar(), code, "Raj");
    const mate = await afar();
    await mate.getByLabel("Your nickname").fill("Mo");
    await press(mate, "Join");
    await expect(mate.locator("#seating")).toContainText("Pick a seat");
    await press(mate, "Join Ann's team");
    const desk = await device(server.link);
    await desk.goto(`/desk#${id}`);
    const next = async (button, title) => {
      await press(desk, button);
      await expect(ann.locator("#title")).toHaveText(title);
    };
    await next("Start the show", "Toss-up for 1,000");
    await press(mate, "Buzz!");
    await solve(ann, await answerOn(ann));
    await expect(request(desk)).toContainText("Coming up: Round 1");
    await next("Skip the wait", "Round 1 of 2");
    await press(mate, "Spin");
    await expect(request(ann)).toContainText("call a consonant");
    await press(ann, "Z");
    await expect(raj.locator("#used")).toHaveText("Used: Z");
    await solve(raj, NARWHAL);
    await expect(request(desk)).toContainText("Coming up: Round 2");
    await next("Skip the wait", "Round 2 of 2");
    await solve(raj, OWLS);
    await expect(request(desk)).toContainText("Coming up: Bonus");
    await next("Skip the wait", "Bonus round");
    await expect(request(desk)).toContainText("hidden prize");
    // Two taps in quick succession count as one.
    await desk.waitForTimeout(500);
    await press(desk, "Skip the wait");
    for (const letter of "BCDA") await press(raj, letter);
    await expect(request(raj)).not.toContainText("pick");
    await solve(raj, WOMBAT);
    await expect(mate.locator("#finale")).toContainText("Raj");
    const headers = { authorization: `Bearer ${server.key}` };
    const status = ([path, headers]) =>
      fetch(path, { headers }).then((it) => it.status);
    expect(await ann.evaluate(status, [`/api/rooms/${id}`, headers])).toBe(
      403,
    );
  } finally {
    await stop();
  }
});
