// A host can put right a slip of their own, and what a restart has done.

import { writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { expect, join, openClass, press, test, type } from "./fixtures.js";
import { key, openShow, request, takeSeat } from "./show-rig.js";

const ASKING = "cannot join since Blanks restarted";
const scores = (page) => page.locator("#teams li");
const lanSwitch = (page) => page.getByRole("switch", { name: "Let other" });

async function project(page, server, secret) {
  const teams = ["Red", "Blue"];
  const game = { mode: "projector", secret, clue: "It swims", teams };
  await page.goto(`/projector#${(await server.api("sittings", game)).id}`);
}

/** Restarts a server that remembers other devices in a room, from long ago. */
async function lockOut(server, room) {
  await server.kill();
  const kept = { is_switched_off: false, rooms: [room.id] };
  writeFileSync(joinPath(server.home, "sharing.json"), JSON.stringify(kept));
  await server.start();
}

test("a mistyped secret is retyped unseen, and scores nothing", async ({
  host,
  server,
}) => {
  await project(host, server, "ottter");
  await type(host, "t");
  await expect(scores(host)).toHaveText(["Red 3", "Blue 0"]);
  await press(host, "Retype the secret");
  await expect(host.getByRole("dialog")).toContainText("starts again");
  await host.getByLabel("stays unseen").fill("otter");
  await press(host, "Play it");
  await expect(scores(host)).toHaveText(["Red 0", "Blue 0"]);
  await expect(host.locator(".clue")).toHaveText("It swims");
  expect(await host.content()).not.toMatch(/ott+er/i);
  await type(host, "oter");
  await expect(scores(host)).toHaveText(["Red 2", "Blue 6"]);

  await press(host, "Type a secret");
  await expect(host.getByText("starts again")).toBeHidden();
  await host.getByLabel("stays unseen").fill("seal");
  await press(host, "Play it");
  await expect(host.locator(".board")).toHaveText("");
  await expect(scores(host)).toHaveText(["Red 2", "Blue 6"]);
});

test("the projector says what Undo took back, and Redo brings it back", async ({
  host,
  server,
}) => {
  await project(host, server, "otter");
  await type(host, "t");
  await expect(key(host, "Redo")).toBeDisabled();
  await press(host, "Undo");
  await expect(host.locator(".news")).toHaveText("Taken back: T");
  await expect(host.locator("#speech")).toContainText("Taken back: T");
  await press(host, "Redo");
  await expect(scores(host)).toHaveText(["Red 2", "Blue 0"]);
  await expect(key(host, "Redo")).toBeDisabled();
});

test("the desk redoes a judgement that it took back", async ({
  host,
  server,
}) => {
  await host.goto(`/desk#${(await openShow(server, ["Red", "Blue"])).id}`);
  await press(host, "Start the show");
  await press(host, "✗ Wrong");
  await expect(host.locator("#judged")).toHaveText("Blue");
  await press(host, "Undo");
  await expect(host.locator("#undone")).toContainText("Taken back");
  await expect(host.locator("#judged")).toHaveText("Red");
  await press(host, "Redo");
  await expect(host.locator("#judged")).toHaveText("Blue");
});

test("the teacher's page reaches the oldest scoreboard", async ({
  host,
  server,
}) => {
  for (const name of "ABCDEFG") {
    await server.api("sittings", { mode: "projector", teams: [name, "Z"] });
  }
  await host.reload();
  const games = host.locator("#projectors li");
  await expect(games).toHaveCount(5);
  await press(host, "Show older games");
  await expect(games).toHaveCount(7);
  await expect(key(host, "Show older games")).toBeHidden();
  await games.last().getByRole("link").click();
  await expect(scores(host)).toHaveText(["A 0", "Z 0"]);
});

test("a show's open pages ask to let its phones in, and stop its clock", async ({
  host,
  device,
  server,
}) => {
  const timed = { no_timers: false, settings: { timers: { turn: 600 } } };
  const room = await openShow(server, ["Red", "Blue"], timed);
  const phone = await takeSeat(await device("/"), room.code, "Red");
  const desk = await device(server.link);
  await desk.goto(`/desk#${room.id}`);
  await host.goto(`/stage#${room.id}`);
  await press(host, "Start the show");
  await expect(host.getByRole("timer")).toBeVisible();
  await lockOut(server, room);
  for (const page of [host, desk, phone]) {
    await expect(request(page)).toContainText("Waiting for the phones");
    await expect(page.getByRole("timer")).toBeHidden();
    await expect(page.getByText(ASKING)).toHaveCount(page === phone ? 0 : 1);
  }
  await press(desk, "Let other devices join");
  await expect(host.getByText(ASKING)).toBeHidden();
  await expect(host.getByRole("timer")).toBeVisible();
  expect((await server.api("network")).lan).toBe(true);
});

test("a class's open page asks too, and its switch tells the truth", async ({
  host,
  device,
  server,
}) => {
  const room = await openClass(server);
  await join(await device(`/join#${room.code}`), "Ann");
  await host.goto(`/class#${room.id}`);
  await lanSwitch(host).check();
  await expect(host.getByText("only this computer")).toBeHidden();
  await lockOut(server, room);
  await expect(host.getByText(ASKING)).toBeVisible();
  await expect(lanSwitch(host)).not.toBeChecked();
  await press(host, "Let other devices join");
  await expect(host.getByText(ASKING)).toBeHidden();
  await expect(lanSwitch(host)).toBeChecked();
});

test("the home page says when sharing has resumed", async ({ host }) => {
  const address = "http://172.20.10.2:1";
  const json = { lan: true, resumed: true, addresses: [address], address };
  await host.route("**/api/network", (route) => route.fulfill({ json }));
  await host.goto("/");
  await expect(host.getByText("so they can join again")).toBeVisible();
});
