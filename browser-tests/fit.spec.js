// With long names, large scores and small screens, what matters stays in sight.

import { expect, test } from "./fixtures.js";
import { giveSpellings } from "./lesson-rig.js";
import {
  key,
  openShow,
  playAsRed,
  podium,
  remote,
  takeSeat,
} from "./show-rig.js";

const TEAMS = [
  "Magnificent Mancs",
  "Grandma & Grandkids",
  "Wolverhampton Wolves",
  "Auntie Jo's Army",
  "Quizteama Aguilera",
  "Wanderers",
];
const SMALL = { viewport: { width: 320, height: 568 }, hasTouch: true };
const WHOLLY = { ratio: 1 };

/** Runs in the page: the words in these elements that are broken or cut. */
function spoiledWords(elements) {
  return elements.flatMap((element) => {
    const { left, right } = element.getBoundingClientRect();
    const words = [...element.textContent.matchAll(/\S+/g)];
    const spoiled = words.filter(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(element.firstChild, index);
      range.setEnd(element.firstChild, index + word.length);
      const [box, ...more] = range.getClientRects();
      return more.length || box.left < left || box.right > right;
    });
    return spoiled.map(([word]) => word);
  });
}

async function expectWholeWords(page) {
  const texts = page.locator(".podiums :is(.name, .amount, .banked)");
  await expect(texts).toHaveCount(3 * TEAMS.length);
  expect(await texts.evaluateAll(spoiledWords)).toEqual([]);
}

/** Plays a show to its end, with 104,400 for the second team. */
async function winShow(server, id) {
  const order = remote(server, id);
  await order("start");
  await order("judge", { right: true });
  await order("correct", { seat: 1, total: 104_400 });
  return order;
}

test("a score stays on one line of its podium", async ({ host, server }) => {
  const { id } = await openShow(server, TEAMS);
  const order = await winShow(server, id);
  await host.setViewportSize({ width: 1024, height: 768 });
  await host.goto(`/stage#${id}`);
  await expect(podium(host, 1)).toContainText("104,400");
  await expectWholeWords(host);
  await order("correct", { seat: 1, total: 987_654_321 });
  await expect(podium(host, 1)).toContainText("987,654,321");
  await expectWholeWords(host);
});

test("a phone has six podiums in even rows, with whole words @server", async ({
  device,
  server,
}) => {
  const { id, code } = await openShow(server, TEAMS);
  const phone = await takeSeat(await device("/", SMALL), code, TEAMS[0]);
  const order = remote(server, id);
  await order("start");
  await order("correct", { seat: 1, total: 104_400 });
  await expect(podium(phone, 1)).toContainText("104,400");
  for (const viewport of [SMALL.viewport, { width: 667, height: 375 }]) {
    await phone.setViewportSize(viewport);
    await expectWholeWords(phone);
    const tops = await phone
      .locator(".podiums li")
      .evaluateAll((all) => all.map((it) => it.offsetTop));
    expect(tops.map((it) => tops.indexOf(it))).toEqual([0, 0, 0, 3, 3, 3]);
  }
});

test("a double tap on a show's phone selects only what was typed @server", async ({
  device,
  server,
}) => {
  const phone = await device("/", SMALL);
  await playAsRed(phone, server);
  await podium(phone, 0).locator(".name").dblclick();
  expect(await phone.evaluate(() => String(getSelection()))).toBe("");
  const field = phone.getByLabel("Your answer");
  await field.fill("otter");
  await field.dblclick({ position: { x: 25, y: 20 } });
  expect(
    await field.evaluate((it) => it.selectionEnd - it.selectionStart),
  ).toBe(5);
});

test("a small phone has all of a spelling's keys in view", async ({
  device,
  server,
  isOneFile,
}) => {
  const host = await device(server.link, SMALL);
  await giveSpellings({ host, server, isOneFile }, { coffee: null });
  await expect(key(host, "Look again")).toBeVisible();
  expect(await host.evaluate(() => scrollY)).toBe(0);
  for (const name of ["Look again", "Check", "A", "Z", "Space"])
    await expect(key(host, name)).toBeInViewport(WHOLLY);
});

test("the solver's letter stays in view beside a long note", async ({
  host,
}) => {
  await host.setViewportSize(SMALL.viewport);
  await host.goto("/solver");
  await host.getByLabel("The board, with").fill("o_ce upon a t_me");
  await expect(host.locator(".solver-oversight")).toBeVisible({
    timeout: 60_000,
  });
  await expect(host.locator("#glance b")).toBeInViewport(WHOLLY);
});

test("a finished show has each score beside its name", async ({
  host,
  server,
}) => {
  await winShow(server, (await openShow(server, TEAMS)).id);
  await host.setViewportSize(SMALL.viewport);
  await host.goto("/show");
  await host.locator("#shows").evaluate((it) => {
    it.open = true;
  });
  const rows = host.locator("#show-results ol li");
  await expect(rows).toHaveCount(TEAMS.length);
  await expect(rows.first()).toHaveText("Grandma & Grandkids 104,400");
  await rows.last().scrollIntoViewIfNeeded();
  const drops = await rows.evaluateAll((all) =>
    all.map((it) => it.lastChild.offsetTop - it.firstChild.offsetTop),
  );
  expect(drops).toEqual(TEAMS.map(() => 0));
});
