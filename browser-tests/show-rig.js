// Small shows for tests to play.

import { expect, press } from "./fixtures.js";
import { STILL } from "./show-tour.js";

/** Phrases in no sentence or script of ours. Each has an N, and no Z. */
export const PHRASES = {
  "Quokkas on unicycles": "Circus",
  "Narwhal juggling plums": "Sea",
  "Pygmy owls knitting": "Wood",
  "Wombat in a gondola": "Canal",
};
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

export const request = (page) => page.locator(".request");
export const podium = (page, seat) =>
  page.locator(`.podiums [data-seat="${seat}"]`);
export const key = (page, name) =>
  page.getByRole("button", { name, exact: true });

/** The answer on a page's board, going by its category. */
export async function answerOn(page) {
  const category = await page.locator(".category").textContent();
  return Object.keys(PHRASES).find((it) => PHRASES[it] === category);
}

export async function solve(page, text) {
  await page.getByLabel("Your answer").fill(text);
  await press(page, "Solve");
}

/** Opens a quick show whose wheel always pays 500, and gives its room. */
export async function openShow(server, players, more = {}) {
  return server.api("rooms", {
    kind: "show",
    list: await server.saveList(PHRASES),
    players,
    rounds: 1,
    quick: true,
    no_timers: true,
    settings: { wheel: [500, 500], toss_ups: [1000], timers: STILL },
    ...more,
  });
}

export async function takeSeat(page, code, name) {
  await page.goto(`/join#${code}`);
  await page.getByLabel("Your nickname").fill(`${name}'s`);
  await press(page, "Join");
  await press(page, `Play as ${name}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  return page;
}

/** Gives the way to command a show from afar, as its host. */
export function remote(server, id) {
  return async (command, fields) => {
    const { turn } = await server.api(`rooms/${id}`);
    await server.api(`rooms/${id}`, { command, turn, ...fields });
  };
}

/** Starts a show of one phrase, with Red's phone on a page and Red to play. */
export async function playAsRed(page, server) {
  const list = await server.saveList({ "Sea otter at home": "Sea" });
  const { id, code } = await openShow(server, ["Red", "Blue"], { list });
  await takeSeat(page, code, "Red");
  const order = remote(server, id);
  await order("start");
  await expect(request(page)).toContainText("Red, spin");
  return order;
}
