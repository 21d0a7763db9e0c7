// While someone plays, the controls stay where they are, and nothing covers them.

import { test as base, expect, join, openClass, press } from "./fixtures.js";
import { key, openShow, playAsRed, remote, request } from "./show-rig.js";

const SCREENS = {
  "320x568": [320, 568, "100%"],
  "667x375": [667, 375, "100%"],
  "320x568 with large text": [320, 568, "200%"],
  "667x375 with large text": [667, 375, "200%"],
};
const NEEDED = ".key, .answer input, .moves input, .tally, .spin";

const test = base.extend({
  /** Opens a touch screen of a size, with a root font size. */
  handheld: ({ device, server }, use) =>
    use(async ([width, height, fontSize]) => {
      const viewport = { width, height };
      const options = { viewport, hasTouch: true, reducedMotion: "reduce" };
      const page = await device(server.link, options);
      await page.addInitScript((size) => {
        addEventListener("DOMContentLoaded", () => {
          document.documentElement.style.fontSize = size;
        });
      }, fontSize);
      return page;
    }),
});

/** Runs in the page: scrolls through it, and says what is wrong on the way. */
function faultsIn(selector) {
  const faults = new Set();
  const needed = [...document.querySelectorAll(selector)].filter(
    (it) => it.offsetWidth,
  );
  const floating = [...document.querySelectorAll("body *")].filter((it) => {
    const { position, opacity } = getComputedStyle(it);
    return position !== "static" && opacity !== "0" && it.offsetHeight > 1;
  });
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const start = scrollY;
  for (let y = 0; y < document.body.offsetHeight; y += 50) {
    scrollTo(0, y);
    for (const it of needed) {
      const box = it.getBoundingClientRect();
      const name = it.className || it.localName;
      const covers = (other) =>
        !other.contains(it) && overlap(box, other.getBoundingClientRect());
      const cover = floating.find(covers);
      if (cover) faults.add(`${cover.id || cover.className} covers ${name}`);
      if (box.left < 0 || box.right > innerWidth) faults.add(`${name} is cut`);
      if (it.matches("input") && box.width < 100) faults.add("a tiny field");
    }
  }
  scrollTo(0, start);
  if (needed.length < 26) faults.add("no keys");
  if (document.documentElement.scrollWidth > innerWidth)
    faults.add("too wide");
  return [...faults];
}

async function expectClear(page) {
  expect(await page.evaluate(faultsIn, NEEDED)).toEqual([]);
}

/** Notes where some controls are, and gives the way to check that they stay. */
async function pin(page, selector) {
  const places = () =>
    page.locator(selector).evaluateAll((all) =>
      all.flatMap((it) => {
        const { x, y } = it.getBoundingClientRect();
        // A key that has been played sinks, and has not moved for that.
        return [x, y - new DOMMatrix(getComputedStyle(it).transform).f];
      }),
    );
  const before = await places();
  expect(before.length).toBeGreaterThan(0);
  const near = before.map((it) => expect.closeTo(it, -0.5));
  return () => expect.poll(places).toEqual(near);
}

/** Taps a key, and checks that no control has moved once that is answered. */
async function tapInPlace(page, letter, place, answer) {
  await key(page, letter).scrollIntoViewIfNeeded();
  const stayed = await pin(page, ".takes-keys :is(button, form input)");
  await key(page, letter).tap();
  await expect(place).toContainText(answer);
  await stayed();
}

for (const [name, size] of Object.entries(SCREENS)) {
  test(`play with a hint at ${name}`, async ({ handheld, server }) => {
    const page = await handheld(size);
    const news = page.locator(".news");
    await page.goto(
      `/play?list=${await server.saveList({ quokka: "A clue" })}`,
    );
    await press(page, "Hint");
    await expect(news).toContainText("Try");
    await expect(news).toBeInViewport();
    await expectClear(page);
    await tapInPlace(page, "B", news, "no B");
  });

  test(`a pupil's game at ${name} @server`, async ({ handheld, server }) => {
    const page = await handheld(size);
    await page.goto(`/join#${(await openClass(server)).code}`);
    await join(page, "Pia");
    for (const miss of "BCDF") {
      await tapInPlace(page, miss, page.locator(".news"), `no ${miss}`);
    }
    await expectClear(page);
  });

  test(`a homework's spelling at ${name}`, async ({ handheld, server }) => {
    const page = await handheld(size);
    const words = { believe: "To think that it is true" };
    const list = await server.saveList(words, { rules: "spelling" });
    const { sealed } = await server.api(
      `lists/${list}/homework?steps=practise`,
    );
    await page.goto(`/homework?list=${sealed}`);
    await page.getByLabel("Your name").fill("Mary Ann");
    await press(page, "Start");
    await page.getByLabel("Your spelling").fill("beleive");
    await tapInPlace(page, "Check", page.locator(".news"), "Not quite");
    await expectClear(page);
  });

  test(`a show's phone at ${name} @server`, async ({ handheld, server }) => {
    const page = await handheld(size);
    await playAsRed(page, server);
    await press(page, "Spin");
    await expect(request(page)).toContainText("call a consonant");
    await tapInPlace(page, "T", request(page), "buy a vowel");
    await page.keyboard.type("b\n");
    await expect(page.locator("#trouble")).toContainText("Please spin");
    await expectClear(page);
  });
}

test("a hint and a clue move nothing on a screen with room to spare", async ({
  handheld,
  server,
}) => {
  const page = await handheld([412, 1000, "100%"]);
  const list = await server.saveList({ quokka: "It seems to smile" });
  await page.goto(`/play?list=${list}&clues=ask`);
  await tapInPlace(page, "Hint", page.locator(".news"), "Try");
  await tapInPlace(page, "Clue", page.locator(".clue"), "smile");
  await tapInPlace(page, "K", page.locator(".news"), "twice");
});

test("the desk's controls stay through a turn, a pause and an undo", async ({
  host,
  server,
}) => {
  const list = await server.saveList({ "Sea otter at home": "Sea" });
  const { id } = await openShow(server, ["Red", "Bartholomew"], { list });
  const order = remote(server, id);
  await order("start");
  await host.setViewportSize({ width: 1024, height: 768 });
  await host.goto(`/desk#${id}`);
  await expect(request(host)).toContainText("Red, spin");
  const stayed = await pin(
    host,
    ":is(#judge, #tools, .keyboard, #seats) button",
  );
  for (const [command, prompt, fields] of [
    ["spin", "call a consonant"],
    ["call", "buy a vowel", { text: "t" }],
    ["pass", "Bartholomew, spin"],
    ["undo", "Red, spin"],
    ["pause", /paused/i],
  ]) {
    await order(command, fields);
    await expect(request(host)).toContainText(prompt);
    await stayed();
  }
});

test("the scrolling that a hint needed ends with its game", async ({
  handheld,
  server,
}) => {
  const page = await handheld([412, 800, "100%"]);
  await page.goto(`/play?list=${await server.saveList({ ox: "A clue" })}`);
  await tapInPlace(page, "Hint", page.locator(".news"), "Try");
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await page.getByRole("textbox").fill("ox");
  await press(page, "Guess");
  await expect(page.locator(".news")).toContainText("You won");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
