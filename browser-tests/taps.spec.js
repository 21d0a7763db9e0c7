// A double tap is one move, and quick play is still play.

import { expectRows, paste } from "./editor-rig.js";
import { doubleTap, finger, middleOf } from "./finger.js";
import { test as base, expect, press, type } from "./fixtures.js";
import {
  key,
  openShow,
  PHONE,
  PHRASES,
  playAsRed,
  podium,
  remote,
  request,
} from "./show-rig.js";

const test = base.extend({
  phone: ({ device, server }, use) => device(server.link, PHONE).then(use),
  tablet: ({ device, server }, use) =>
    device(server.link, { hasTouch: true }).then(use),
});

const says = (place, text) => () => expect(place).toContainText(text);
const shows = (place) => () => expect(place).toBeVisible();
const tried = (page) => page.locator(".key:not(.untried)");

async function play(page, server, word, at = "/play") {
  await page.goto(`${at}?list=${await server.saveList({ [word]: "A clue" })}`);
}

test("the hinted key plays one letter", async ({ phone, server }) => {
  const words = { badge: null, cabin: null, mouse: null, tiger: null };
  await phone.setViewportSize({ width: 320, height: 568 });
  await phone.goto(`/play?list=${await server.saveList(words)}`);
  await press(phone, "Hint");
  await expect(phone.locator(".news")).toContainText("Try");
  const [, letter] = (await phone.locator(".news").textContent()).match(
    /Try (.)/,
  );
  await phone.evaluate(() => scrollTo(0, 0));
  const folded = () => expect(phone.locator(".news")).not.toContainText("Try");
  await doubleTap(key(phone, letter), folded);
  await expect(tried(phone)).toHaveText([letter]);
});

test("Play again guesses nothing in the next game", async ({
  phone,
  server,
}) => {
  await play(phone, server, "id");
  const { x } = await middleOf(key(phone, "C"));
  await type(phone, "id");
  const at = { ...(await middleOf(key(phone, "Play again"))), x };
  const begun = async () => {
    await expect(phone.locator("[data-status=playing]")).toBeVisible();
    expect(await phone.evaluate(isKeyAt, at)).toBe(true);
  };
  await doubleTap(key(phone, "Play again"), begun, at);
  await expect(tried(phone)).toHaveCount(0);
});

for (const letter of "HM") {
  test(`a phone's ${letter} neither passes nor buys a vowel @server`, async ({
    phone,
    server,
  }) => {
    await playAsRed(phone, server);
    await press(phone, "Spin");
    await expect(request(phone)).toContainText("call a consonant");
    const called = says(request(phone), "Red, spin, buy a vowel");
    await doubleTap(key(phone, letter), called);
    await called();
    await expect(tried(phone)).toHaveText([letter]);
    await expect(phone.locator("#trouble")).toBeEmpty();
    await expect(phone.getByLabel("Your answer")).not.toBeFocused();
  });
}

test("Play as Red takes no other seat @server", async ({ phone, server }) => {
  const { code } = await openShow(server, ["Red", "Gold", "Blue"]);
  const { id } = await server.api("seats", { code, nickname: "Ann" });
  await phone.goto(`/podium#${id}`);
  const seated = says(phone.getByRole("heading", { level: 1 }), "Red");
  const red = key(phone, "Play as Red");
  const { x, y } = await middleOf(red);
  await doubleTap(red, seated, { x, y: y - 15 });
  await seated();
});

test("Start the show judges nothing", async ({ tablet, server }) => {
  const { id } = await openShow(server, ["Red", "Blue"]);
  await tablet.goto(`/desk#${id}`);
  const started = says(request(tablet), "Red, spin");
  await doubleTap(key(tablet, "Start the show"), started);
  await started();
});

test("Rematch pauses nothing", async ({ tablet, server }) => {
  const { id } = await openShow(server, ["Red", "Blue"]);
  const order = remote(server, id);
  await order("start");
  await order("judge", { right: true });
  await tablet.goto(`/desk#${id}`);
  await doubleTap(key(tablet, "Rematch"), says(request(tablet), "Coming up"));
  await expect(key(tablet, "Pause")).toBeVisible();
  await expect(tablet.getByRole("dialog")).toHaveCount(0);
});

test("the running order's × drops one phrase", async ({ tablet, server }) => {
  await tablet.setViewportSize({ width: 1280, height: 2400 });
  await tablet.goto(`/show?list=${await server.saveList(PHRASES)}`);
  await tablet.getByLabel("Play the whole list in order").check();
  await tablet.getByText("Running order (shows").click();
  const parts = (count) => () =>
    expect(tablet.getByLabel(/^Phrase of part/)).toHaveCount(count);
  await parts(4)();
  // The first change adds a note above the rows, which then keep their places.
  await press(tablet, "Drop part 4");
  await parts(3)();
  await doubleTap(key(tablet, "Drop part 1"), parts(2));
  await parts(2)();
});

test("the editor's × removes one word", async ({ tablet }) => {
  await paste(tablet, "ash\nelm\nfir");
  const removed = () => expectRows(tablet, ["elm", "fir"]);
  await doubleTap(key(tablet, "Remove word 1"), removed);
  await removed();
});

test("the projector's Undo takes back one move", async ({
  tablet,
  server,
}) => {
  await play(tablet, server, "ox", "/projector");
  await press(tablet, "Start");
  await type(tablet, "zq");
  await expect(tried(tablet)).toHaveCount(2);
  const undone = () => expect(tablet.locator(".wrong")).toHaveText("Not Z");
  await doubleTap(tablet.locator("#undo"), undone);
  await undone();
});

test("Cancel presses no key behind its dialog", async ({ phone, server }) => {
  await play(phone, server, "ox");
  await press(phone, "Give up");
  const at = await middleOf(key(phone, "Cancel"));
  const closed = async () => {
    await expect(phone.getByRole("alertdialog")).toHaveCount(0);
    expect(await phone.evaluate(isKeyAt, at)).toBe(true);
  };
  await doubleTap(key(phone, "Cancel"), closed);
  await expect(tried(phone)).toHaveCount(0);
});

test("a link presses no key on the page that it opens", async ({ phone }) => {
  const link = phone.getByText("Daily word", { exact: true });
  const home = phone.url();
  await link.click();
  const at = await middleOf(key(phone, "J"));
  await phone.goto(home);
  await link.evaluate(
    (it, { y }) => scrollBy(0, it.getBoundingClientRect().top - y),
    at,
  );
  const opened = async () => {
    await shows(phone.locator(".keyboard"))();
    expect(await phone.evaluate(isKeyAt, at)).toBe(true);
  };
  await doubleTap(link, opened, at);
  await expect(tried(phone)).toHaveCount(0);
});

/** Runs in the page. */
function isKeyAt({ x, y }) {
  return document.elementFromPoint(x, y).matches(".key");
}

/** Taps each of these buttons, 300 ms after the one before. */
async function tapQuickly(page, names) {
  const points = [];
  for (const name of names) points.push(await middleOf(key(page, name)));
  const tap = await finger(page);
  for (const point of points) await tap(point);
}

test("neighbouring keys can be tapped quickly", async ({ device, server }) => {
  const viewport = { width: 320, height: 568 };
  const small = await device(server.link, { ...PHONE, viewport });
  await play(small, server, "quokka");
  await tapQuickly(small, "ABCJ");
  await expect(tried(small)).toHaveText([..."ABCJ"]);
});

test("a spelling takes a key twice, and Backspace again and again", async ({
  tablet,
  server,
}) => {
  const list = await server.saveList(
    { hill: "A slope" },
    { rules: "spelling" },
  );
  const { sealed } = await server.api(`lists/${list}/homework?steps=practise`);
  await tablet.setViewportSize({ width: 800, height: 1000 });
  await tablet.goto(`/homework?list=${sealed}&preview`);
  const eraser = "Delete a letter";
  await tapQuickly(tablet, [..."HISSS", eraser, eraser, eraser, ..."LL"]);
  await expect(tablet.getByLabel("Your spelling")).toHaveValue("HILL");
});

test("a finger that drums has the buzzer as soon as it opens", async ({
  tablet,
  server,
}) => {
  const { id } = await openShow(server, ["Red", "Blue"], { quick: false });
  const order = remote(server, id);
  await order("start");
  await tablet.goto(`/stage#${id}`);
  const buzzer = key(tablet, "Buzz: Blue 2");
  const at = await middleOf(buzzer);
  await order("pause");
  await expect(buzzer).toBeHidden();
  const opened = () => order("resume").then(shows(buzzer));
  await doubleTap(buzzer, opened, at);
  await expect(podium(tablet, 1)).toContainText("To play");
});

test("the real keyboard is never too quick", async ({ tablet }) => {
  await paste(tablet, "ash\nelm\nfir\noak");
  await press(tablet, "Remove word 1");
  await tablet.keyboard.press("Enter");
  await tablet.keyboard.press("Enter");
  await expectRows(tablet, ["oak"]);
});
