// Seeded keys and clicks on each game page. Every move that is sent must be the
// one that the screen offered for that input.

import { expect, join, openClass, press, test, WORDS } from "./fixtures.js";
import { openShow, takeSeat } from "./show-rig.js";

const STEPS = 150;
const KEYS = [
  ..."qoukaetz12",
  "Enter",
  "Enter",
  "Enter",
  "Enter",
  "Tab",
  "ArrowRight",
  "Escape",
];
const PAUSES_MS = [1, 1, 100, 500, 5000];
const TARGETS = `.board, .squares, .answer input, .moves input, #mute, #undo, #right, #wrong, .takes-keys button, #confirm button`;

/** The command of each button that sends one, by what it says. */
const BUTTONS = {
  "✓ Right": "judge",
  "✗ Wrong": "judge",
  "Next word": "next",
  "Not there": "places",
  "Play again": "next",
  "Skip the wait": "skip",
  "Take back": "take_back",
  "Tell me": "name",
  "Turn a tile": "skip",
  "Yes, give up": "give_up",
  "Yes, pass": "pass",
  "Yes, show it": "give_up",
  "Yes, spin": "final_spin",
  "Play it": "secret",
  Guess: "guess",
  Solve: "solve",
  There: "places",
  Undo: "undo",
};

/** Runs in the page: notes what it sends, and says what it offers. */
function spy(buttons) {
  const { fetch } = globalThis;
  const state = { sent: [], busy: 0 };
  globalThis.fetch = async (url, request) => {
    if (request?.method === "POST") state.sent.push(JSON.parse(request.body));
    state.busy += 1;
    const reply = await fetch(url, request);
    await reply.clone().text();
    state.busy -= 1;
    return reply;
  };
  state.moveOf = (element) => {
    if (!element?.matches("button")) return null;
    const name = element.textContent;
    if (element.matches(".key")) return `letter ${name}`;
    if (element.matches(".buzzers *")) return `buzz ${element.dataset.seat}`;
    return buttons[name] ?? name.toLowerCase();
  };
  state.offerFor = (key) => {
    const inDialog = document.querySelector("dialog[open] :focus");
    if (key === "Enter") {
      const named = inDialog?.form?.querySelector("button") ?? inDialog;
      return state.moveOf(named ?? document.querySelector("[data-enter]"));
    }
    const isText = document.activeElement.matches("input:not(.catcher)");
    if (key.length > 1 || isText || inDialog) return null;
    const buzzer = document.querySelector(`[aria-keyshortcuts="${key}"]`);
    return buzzer ? state.moveOf(buzzer) : `letter ${key.toUpperCase()}`;
  };
  // A view may arrive at any moment, so the offer is read as the input lands.
  const note = (type, offer) =>
    addEventListener(
      type,
      (event) => {
        if (event.isTrusted) state.offered ??= offer(event) ?? "";
      },
      true,
    );
  note("keydown", ({ key }) => state.offerFor(key));
  note("click", ({ target }) => state.moveOf(target.closest("button")));
  globalThis.spy = state;
}

/** A command in the terms of `moveOf`, with every name that it may have. */
function namesOf({ command, text, for: seat }) {
  if (command === "buzz") return [`buzz ${seat}`];
  const letter = `letter ${text?.toUpperCase()}`;
  return (
    {
      guess: [letter, "guess"],
      call: [letter],
      take_back: ["take_back", "undo"],
    }[command] ?? [command]
  );
}

function chance(seed) {
  let state = seed;
  return (choices) => {
    state = (state * 48_271) % 2_147_483_647;
    return choices[state % choices.length];
  };
}

/** Clicks something that is on show. */
async function click(page, pick) {
  const spots = await page.evaluate((targets) => {
    const spot = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const at = [x + width / 2, y + height / 2];
      const hit = document.elementFromPoint(...at);
      if (!width || !element.contains(hit)) return [];
      return { at, move: globalThis.spy.moveOf(hit.closest("button")) };
    };
    return [...document.querySelectorAll(targets)].flatMap(spot);
  }, TARGETS);
  const isKey = pick([true, false]);
  const some = spots.filter((it) => /^letter/.test(it.move) === isKey);
  const spot = pick(some.length ? some : spots);
  if (spot) await page.mouse.click(...spot.at);
}

/** Lets some time pass, and gives the commands that were sent meanwhile. */
async function sentDuring(page, ms) {
  for (const step of [ms, 1]) {
    await page.clock.runFor(step);
    await expect
      .poll(() => page.evaluate(() => globalThis.spy.busy), { intervals: [5] })
      .toBe(0);
  }
  return page.evaluate(() => globalThis.spy.sent.splice(0));
}

async function rampage(page, seed, nudge) {
  const pick = chance(seed);
  const made = [];
  let hasSteered = false;
  await page.setViewportSize({ width: 1280, height: 1400 });
  await page.clock.install();
  await page.addInitScript(spy, BUTTONS);
  await page.reload();
  await expect(page.locator(".takes-keys")).toBeVisible();
  // A letter typed there would choose another language, and a new page.
  await page
    .locator("footer")
    .evaluate((it) => it.toggleAttribute("hidden", true));
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await sentDuring(page, 1);
  for (let step = 0; step < STEPS; step++) {
    const key = pick([pick(KEYS), pick(KEYS), null]);
    await page.evaluate(() => delete globalThis.spy.offered);
    if (!key) await click(page, pick);
    const isWaiting = await page.locator("[data-waiting]").count();
    const isLink = await page.evaluate(() =>
      document.activeElement.matches("a, #change, #end, #invite"),
    );
    if (key && !(isLink && key === "Enter")) await page.keyboard.press(key);
    const offered = await page.evaluate(() => globalThis.spy.offered);
    if (key === "Enter" && !hasSteered && !isWaiting) {
      expect(offered ?? "", `step ${step}`).not.toMatch(/^letter/);
    }
    hasSteered =
      /Tab|Arrow/.test(key) || (hasSteered && /Enter|Escape/.test(key));
    // A letter that stands alone in a show's field is called after a moment.
    const lone = await page
      .locator(".moves input")
      .evaluateAll((it) => it[0]?.value.toUpperCase());
    for (const command of await sentDuring(page, pick(PAUSES_MS))) {
      const names = namesOf(command);
      const isOffered = [offered, `letter ${lone}`].some((it) =>
        names.includes(it),
      );
      expect(
        isOffered,
        `step ${step}: ${key} offered ${offered}, and sent ${names}`,
      ).toBe(true);
      made.push(command.command);
    }
    await nudge?.();
  }
  expect(made.length).toBeGreaterThan(STEPS / 10);
  expect(new Set(made).size).toBeGreaterThan(1);
}

for (const [seed, at] of ["/play", "/projector"].entries()) {
  test(`random input at ${at} @server`, async ({ host, server }) => {
    await host.goto(
      `${at}?list=${await server.saveList(WORDS, { misses: 4 })}`,
    );
    if (at === "/projector") await press(host, "Start");
    await expect(host.locator(".board")).toBeVisible();
    await rampage(host, 101 + seed);
  });
}

test("random input from a pupil @server", async ({ device, server }) => {
  const { code } = await openClass(server);
  await rampage(await join(await device(`/join#${code}`), "Pia"), 103);
});

for (const [seed, at] of ["stage", "desk", "podium"].entries()) {
  test(`random input at the ${at} @server`, async ({ host, server }) => {
    const { id, code } = await openShow(server, ["Ann", "Raj"], {
      list: "phrases",
      rounds: 9,
      quick: at === "podium",
    });
    if (at === "podium") await takeSeat(host, code, "Ann");
    else await host.goto(`/${at}#${id}`);
    await server.api(`rooms/${id}`, { command: "start" });
    // The show goes on whenever this screen has nobody to play for.
    const nudge = async () => {
      const { turn, show, prompt } = await server.api(`rooms/${id}`);
      const isRajs = at === "podium" && show.on_turn === 1;
      const command = isRajs ? "pass" : /Coming up/.test(prompt) && "skip";
      if (command) await server.api(`rooms/${id}`, { command, turn });
    };
    await rampage(host, 104 + seed, nudge);
  });
}
