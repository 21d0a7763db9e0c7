// At a show, every key does what its player meant, and is that player's.

import { confirm, expect, press, stopClock, test } from "./fixtures.js";
import { key, openShow, podium, remote, request, solve } from "./show-rig.js";
import { STILL } from "./show-tour.js";

const PHRASE = "Sea otter at home";
const trouble = (page) => page.locator("#trouble");
const answer = (page) => page.getByLabel("Your answer");
const money = (page, seat) => podium(page, seat).locator(".amount");

/** Starts a show of one phrase, and gives the way to command it from afar. */
async function begin(
  page,
  server,
  { at = "stage", players = ["Ann", "Raj"], ...more } = {},
) {
  const others = ["Sea otter at sea", "Sea otter at rest"];
  const phrases = more.quick === false ? [PHRASE, ...others] : [PHRASE];
  const list = await server.saveList(
    Object.fromEntries(phrases.map((it) => [it, "Sea"])),
  );
  const { id } = await openShow(server, players, { list, ...more });
  await page.clock.install();
  await page.goto(`/${at}#${id}`);
  await press(page, "Start the show");
  await expect(page.locator(".category")).toBeVisible();
  await stopClock(page);
  return remote(server, id);
}

/** Lets the page's time pass until its prompt says something. */
function waitFor(page, prompt) {
  return expect(async () => {
    await page.clock.runFor(500);
    await expect(request(page)).toContainText(prompt, { timeout: 100 });
  }).toPass({ intervals: [0] });
}

async function spinAndCall(page, letter) {
  await page.keyboard.press("Enter");
  await waitFor(page, "call a consonant");
  await page.keyboard.press(letter);
  await waitFor(page, "buy a vowel");
}

test("Enter spins after a vowel, a click on the board, or Mute", async ({
  host,
  server,
}) => {
  await begin(host, server);
  await spinAndCall(host, "t");
  await host.keyboard.type("e\n");
  await expect(money(host, 0)).toHaveText("1,250");
  await spinAndCall(host, "s");
  await host.locator(".squares").click();
  await spinAndCall(host, "h");
  await press(host, "Mute");
  await spinAndCall(host, "m");
  await expect(money(host, 0)).toHaveText("2,750");
});

test("an answer begun without Tab buys nothing, even from a vowel", async ({
  host,
  server,
}) => {
  await begin(host, server);
  await spinAndCall(host, "t");
  await host.keyboard.type("a sea");
  await host.clock.runFor(2000);
  await expect(answer(host)).toHaveValue("a sea");
  await host.keyboard.press("Escape");
  await host.keyboard.type(`${PHRASE}\n`);
  await waitFor(host, "end of the show");
  await expect(host.locator(".finale")).toContainText("1,500");
});

for (const gap of [0, 5000]) {
  test(`with ${gap} ms between keys, only Enter buys A`, async ({
    host,
    server,
  }) => {
    const typeSo = async (text) => {
      for (const letter of text) {
        await host.keyboard.type(letter);
        await host.clock.runFor(gap);
      }
    };
    await begin(host, server);
    await spinAndCall(host, "t");
    await typeSo("an apple a day");
    await expect(answer(host)).toHaveValue("an apple a day");
    await expect(money(host, 0)).toHaveText("1,500");
    await host.keyboard.press("Escape");
    await typeSo("a");
    await expect(host.locator("[data-enter]")).toHaveText("A");
    await typeSo("\n");
    await expect(money(host, 0)).toHaveText("1,250");
  });
}

test("an answer that is begun as the turn comes loses no letter", async ({
  host,
  server,
}) => {
  const order = await begin(host, server);
  await order("pass");
  await expect(request(host)).toContainText("Raj, spin");
  await host.keyboard.type("an apple a day");
  await expect(answer(host)).toHaveValue("an apple a day");
});

test("a cut-off answer leaves the buzzers working", async ({
  host,
  server,
}) => {
  const order = await begin(host, server, { quick: false });
  await host.keyboard.press("1");
  await expect(answer(host)).toBeFocused();
  await host.keyboard.type("sea");
  await order("judge", { right: false });
  await expect(host.locator("[data-enter]")).toHaveText("Cancel");
  await host.keyboard.press("2");
  await expect(request(host)).toHaveText("Raj, what is your answer?");
  await expect(answer(host)).toHaveValue("");
});

test("a consonant typed too soon is explained, and Enter still spins", async ({
  host,
  server,
}) => {
  await begin(host, server);
  await host.keyboard.type("t\n");
  await expect(trouble(host)).toContainText("Please spin before");
  await spinAndCall(host, "t");
  await expect(money(host, 0)).toHaveText("1,500");
});

test("typing on after the turn ends spends nobody's money", async ({
  host,
  server,
}) => {
  const order = await begin(host, server);
  await order("pass");
  await order("spin");
  await order("call", { text: "t" });
  await waitFor(host, "Raj, spin, buy");
  await order("pass");
  await waitFor(host, "Ann, spin");
  await host.clock.runFor(1000);
  await host.keyboard.type("sea ot");
  await order("pass");
  await waitFor(host, "Raj, spin");
  await expect(trouble(host)).toContainText("before Ann finished");
  for (const letter of "ter at home\n\n") {
    await host.keyboard.type(letter);
    await host.clock.runFor(letter === "\n" ? 100 : 5000);
  }
  await host.clock.runFor(5000);
  await expect(request(host)).toContainText("Raj, spin");
  await expect(money(host, 1)).toHaveText("1,500");
  await expect(answer(host)).toHaveValue("");
  await expect(host.locator("[data-enter]")).toHaveText("Spin");
});

test("a second Enter on a wrong toss-up answer buzzes for nobody", async ({
  host,
  server,
}) => {
  await begin(host, server, { quick: false });
  await host.keyboard.press("1");
  await expect(answer(host)).toBeFocused();
  await host.keyboard.type("a wild guess\n");
  await expect(podium(host, 0)).toContainText("Locked out");
  await host.keyboard.press("Enter");
  await host.clock.runFor(5000);
  await host.keyboard.press("Enter");
  await host.keyboard.press("e");
  await expect(trouble(host)).toContainText("not played");
  await expect(request(host)).toHaveText("Buzz when you know it!");
});

test("two quick taps on Wrong cost one turn", async ({ host, server }) => {
  await begin(host, server, { at: "desk", players: ["Ann", "Raj", "Kim"] });
  await press(host, "✗ Wrong");
  await waitFor(host, "Raj, spin");
  await press(host, "✗ Wrong");
  await press(host, "Pause");
  await expect(key(host, "Resume")).toBeVisible();
  await expect(host.locator("#log li", { hasText: "not it" })).toHaveCount(1);
});

test("a letter typed during a spin is not played, and that is said", async ({
  host,
  server,
}) => {
  await begin(host, server);
  await host.keyboard.press("Enter");
  await expect(request(host)).toContainText("Round and round");
  await host.keyboard.press("t");
  await expect(trouble(host)).toHaveText(/still turning.*T/);
  await waitFor(host, "call a consonant");
});

test("a confirmed final spin waits for a move made meanwhile", async ({
  host,
  server,
}) => {
  const order = await begin(host, server, { at: "desk" });
  await host.clock.resume();
  await press(host, "Final spin");
  await order("spin");
  await expect(request(host)).toContainText("call a consonant");
  await press(host, "Yes, spin");
  await expect(trouble(host)).toContainText("after this move");
  await order("call", { text: "z" });
  await expect(request(host)).toContainText("Consonants pay 1,500");
});

test("in the bonus round a pick has no tick yet, and Pass asks first", async ({
  host,
  server,
}) => {
  const settings = { wheel: [500, 500], toss_ups: [1000], timers: STILL };
  const order = await begin(host, server, { quick: false, settings });
  await host.clock.resume();
  await order("buzz", { for: 0 });
  for (const next of ["Round 1", "Bonus"]) {
    await order("judge", { right: true });
    await order("skip");
    await expect(host.locator("#title")).toContainText(next);
  }
  await order("skip");
  await expect(request(host)).toContainText("Ann, pick");
  await press(host, "Z");
  await expect(key(host, "Z, picked")).toBeVisible();
  await confirm(host, "Pass");
  await expect(key(host, "Z, not there")).toBeVisible();
  await key(host, "Pass").dblclick();
  await press(host, "Cancel");
  await solve(host, "a wild guess");
  await expect(host.locator(".latest")).toContainText("not it");
});

test("word of an outage goes when the server is back @server", async ({
  host,
  server,
}) => {
  await begin(host, server);
  await host.clock.resume();
  await server.kill();
  await press(host, "Spin");
  await expect(trouble(host)).toContainText("may not have been played: Spin");
  await host.locator("#invite").click();
  await expect(trouble(host)).toContainText("cannot be reached");
  await server.start();
  await expect(trouble(host)).toBeEmpty();
  await expect(host.locator("#connection")).toBeEmpty();
});

test("a new view leaves the desk's typing, focus and turning tiles alone", async ({
  host,
  server,
}) => {
  const order = await begin(host, server, { at: "desk" });
  const total = host.getByLabel("Banked by Raj");
  await total.fill("12");
  await order("spin");
  await order("call", { text: "t" });
  await expect(host.locator(".turning")).toHaveText(["T", "T", "T"]);
  const tile = await host.locator(".turning").first().elementHandle();
  await order("pause");
  await expect(key(host, "Resume")).toBeVisible();
  expect(await tile.evaluate((it) => it.matches("main .turning"))).toBe(true);
  await expect(total).toBeFocused();
  await expect(total).toHaveValue("12");
  await order("resume");
  await order("correct", { seat: 1, total: 700 });
  await expect(total).toHaveValue("700");
});

test("a tile that turns leaves the focus on the buzzer that has it", async ({
  host,
  server,
}) => {
  const order = await begin(host, server, { quick: false });
  await key(host, "Buzz: Raj 2").focus();
  await order("skip");
  await expect(host.locator("[data-kind=shown]")).not.toHaveCount(0);
  await expect(key(host, "Buzz: Raj 2")).toBeFocused();
});
