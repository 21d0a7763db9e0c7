// The door of a class: its names, shutting it, and guests from afar.

import { expect, join, openClass, press, test, WORDS } from "./fixtures.js";
import { answers, freePort, startProxy } from "./proxy.js";

const NAMES = "Ann Lee\nAnn Smith\nRaj Rao";

async function openWithRegister(server) {
  const register = await server.api("registers", { name: "3B", names: NAMES });
  const list = await server.saveList(WORDS);
  return server.api("rooms", { kind: "class", list, register: register.id });
}

test("a device that takes a second name is known to be the same", async ({
  device,
  server,
}) => {
  const { id, code } = await openClass(server);
  const tablet = await join(await device(`/join#${code}`), "Ann");
  await press(tablet, "Someone else");
  await join(tablet, "Raj");
  await join(await device(`/join#${code}`), "Zoe");
  const { seats } = await server.api(`rooms/${id}`);
  expect(seats.map((it) => it.same_device)).toEqual([["Raj"], ["Ann"], []]);
});

test("a shut door says so, and offers its names when it opens", async ({
  device,
  server,
}) => {
  const { id, code } = await openWithRegister(server);
  const door = (open) => server.api(`rooms/${id}`, { command: "door", open });
  const viewport = { width: 360, height: 480 };
  const early = await device(`/join#${code}`, { viewport });
  await expect(early.locator("#names button")).toHaveCount(3);
  await door(false);
  await press(early, "Raj");
  await expect(early.getByText("not letting anyone else in")).toBeInViewport();
  const late = await device(`/join#${code}`);
  await late.getByLabel("Your nickname").fill("Ann");
  await press(late, "Join");
  await expect(late.getByText("not letting anyone else in")).toBeVisible();
  await late.waitForTimeout(500);
  await door(true);
  await press(late, "Raj");
  await expect(late.getByRole("heading", { level: 1 })).toHaveText("Raj");
});

test("a guest from afar sees first names, and only by the invitation's link", async ({
  device,
  server,
}) => {
  const port = await freePort();
  const from = `https://localhost:${port}`;
  await server.kill();
  await server.start("--public-url", from);
  const stopProxy = startProxy(server, port);
  try {
    await expect.poll(() => answers(port)).toBe(true);
    const { id, code } = await openWithRegister(server);
    const options = { from, ignoreHTTPSErrors: true };
    const stranger = await device(`${from}/join#${code}`, options);
    await stranger.getByLabel("Your nickname").fill("Raj");
    await press(stranger, "Join");
    await expect(stranger.getByText("the host's invitation")).toBeVisible();
    await expect(stranger.locator("#names button")).toHaveCount(0);
    const { link } = await server.api(`rooms/${id}/invitation`);
    const guest = await device(link, options);
    await expect(guest.locator("#names button")).toHaveText([
      /^Ann L\.?$/,
      /^Ann S\.?$/,
      "Raj",
    ]);
    await press(guest, "Raj");
    await press(guest, "Someone else");
    await expect(guest.locator("#names button")).toHaveCount(3);
  } finally {
    await stopProxy();
  }
});
