// Seeded keys and clicks on each game page. Every move that is sent must be the
// one that the screen offered for that input. On every page there are double
// taps too, whose second half must do nothing new.

import {
  expect,
  join,
  openClass,
  press,
  stopClock,
  test,
  WORDS,
} from "./fixtures.js";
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
const DOUBLE_TAP_MS = 300;
/** Long enough for the next tap to be no part of a double one. */
const LOOKING_MS = 1000;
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
  // The clock is to be stopped, so this takes the real one's frames.
  const { fetch, requestAnimationFrame } = globalThis;
  const state = { sent: [], busy: 0, asked: 0 };
  globalThis.fetch = async (url, request) => {
    const isJson = typeof request?.body === "string";
    if (isJson) state.sent.push(JSON.parse(request.body));
    state.busy += 1;
    state.asked += 1;
    try {
      const reply = await fetch(url, request);
      await reply.clone().text();
      return reply;
    } finally {
      state.busy -= 1;
    }
  };
  addEventListener("beforeunload", () => {
    state.isLeaving = true;
  });
  state.isQuiet = async () => {
    const { asked, busy } = state;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    return asked > 0 && asked === state.asked && !busy && !state.isLeaving;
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
  // The document hears only of the clicks that the page is to act on.
  const controls = "button, a[href], summary, label, input, select, textarea";
  const repeating =
    ".key, .tile, input, textarea, .buzzers *, .answer *, .solver-tools *";
  const hear = ({ target, isTrusted, detail }) => {
    const control = isTrusted && detail && target.closest(controls);
    if (!control) return;
    const isAgain = control === state.pressed && control.matches(repeating);
    if (!isAgain) globalThis.notePress(control.outerHTML);
    state.pressed = control;
    state.hasPressed = true;
  };
  document.addEventListener("click", hear, true);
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

/** Spies on a page's documents, and gives a list of what is newly pressed. */
async function watch(page) {
  const presses = [];
  await page.exposeFunction("notePress", (it) => presses.push(it));
  await page.addInitScript(spy, BUTTONS);
  await page.clock.install();
  await page.reload();
  return presses;
}

/** The middle of something that is on show, if anything is. */
async function spotOn(page, targets, pick) {
  const spots = await page.evaluate((targets) => {
    const spot = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const at = [x + width / 2, y + height / 2];
      const hit = document.elementFromPoint(...at);
      if (!width || !element.contains(hit)) return [];
      const isControl = Boolean(hit.closest("button, input"));
      const move = globalThis.spy.moveOf(hit.closest("button"));
      return { at, isControl, move };
    };
    return [...document.querySelectorAll(targets)].flatMap(spot);
  }, targets);
  const isKey = pick([true, false]);
  const some = spots.filter((it) => /^letter/.test(it.move) === isKey);
  return pick(some.length ? some : spots);
}

/** Taps a place again, which must press nothing new. */
async function tapAgain(page, { at }, presses) {
  presses.length = 0;
  await page.mouse.click(...at);
  await page.clock.runFor(1);
  expect(presses, "a second tap").toEqual([]);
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
  let doubles = 0;
  await page.setViewportSize({ width: 1280, height: 1400 });
  const presses = await watch(page);
  await expect(page.locator(".takes-keys")).toBeVisible();
  // A letter typed there would choose another language, and a new page.
  await page
    .locator("footer")
    .evaluate((it) => it.toggleAttribute("hidden", true));
  await stopClock(page);
  await sentDuring(page, 1);
  for (let step = 0; step < STEPS; step++) {
    const key = pick([pick(KEYS), pick(KEYS), null]);
    await page.evaluate(() => {
      delete globalThis.spy.offered;
      delete globalThis.spy.hasPressed;
    });
    const spot = !key && (await spotOn(page, TARGETS, pick));
    const isDouble = spot?.isControl && pick([true, false]);
    if (isDouble) await page.clock.runFor(LOOKING_MS);
    if (spot) await page.mouse.click(...spot.at);
    // Enter calls a letter that stands alone in a show's field.
    const [typed] = await page
      .locator(".moves input")
      .evaluateAll((all) => all.map((it) => it.value.toUpperCase()));
    const isLink = await page.evaluate(() =>
      document.activeElement.matches("a, #change, #end, #invite"),
    );
    if (key && !(isLink && key === "Enter")) await page.keyboard.press(key);
    const offered = await page.evaluate(() => globalThis.spy.offered);
    if (key === "Enter" && !hasSteered && offered !== `letter ${typed}`) {
      expect(offered ?? "", `step ${step}`).not.toMatch(/^letter/);
    }
    hasSteered =
      /Tab|Arrow/.test(key) || (hasSteered && /Enter|Escape/.test(key));
    const pause = isDouble ? DOUBLE_TAP_MS : pick(PAUSES_MS);
    for (const command of await sentDuring(page, pause)) {
      expect(namesOf(command), `step ${step}: ${key}`).toContain(offered);
      made.push(command.command);
    }
    // A tap on something disabled begins no double tap, even if a view then
    // enables it.
    if (isDouble && (await page.evaluate(() => globalThis.spy.hasPressed))) {
      doubles += 1;
      await tapAgain(page, spot, presses);
      expect(await sentDuring(page, 1), `step ${step}, again`).toEqual([]);
    }
    await nudge?.();
  }
  expect(made.length).toBeGreaterThan(STEPS / 10);
  expect(new Set(made).size).toBeGreaterThan(1);
  expect(doubles).toBeGreaterThan(0);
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

const DOUBLE_TAPS = 6;
/** All but what opens a port, another window or the system's own dialog. */
const BUTTONS_AND_LINKS = `:is(button, a[href], summary):not(.network *, [target], #print, #confirm .primary)`;

/** Has a pupil join a class, and gives the key of its room. */
async function classWithPupil(server) {
  const { id, code } = await openClass(server);
  await server.api("seats", { code, nickname: "Pia" });
  return id;
}

const openRegister = (server) =>
  server.api("registers", { name: "4B", names: "Ann\nBen\nCai" });

/** The other pages, and how to find an address of each. */
const PAGES = {
  home: () => "/",
  teach: () => "/teach",
  solver: () => "/solver#board=__",
  show: () => "/show",
  list: async (server) => `/list#${await server.saveList(WORDS)}`,
  term: async (server) => `/term#${(await openRegister(server)).id}`,
  join: async (server) => {
    const register = (await openRegister(server)).id;
    const list = await server.saveList(WORDS);
    const room = await server.api("rooms", { kind: "class", list, register });
    return `/join#${room.code}`;
  },
  class: async (server) => `/class#${await classWithPupil(server)}`,
  results: async (server) => `/results#${await classWithPupil(server)}`,
  homework: async (server) => {
    const list = await server.saveList(WORDS);
    const { sealed } = await server.api(
      `lists/${list}/homework?steps=practise`,
    );
    return `/homework?list=${sealed}&preview`;
  },
  "hand-in": async (server) => {
    const list = await server.saveList(WORDS);
    const { id } = await openRegister(server);
    return `/hand-in?from=paper&list=${list}#${id}`;
  },
};

/** Waits until a page, or the one that it has led to, asks for nothing more. */
function untilQuiet(page) {
  const isQuiet = () => globalThis.spy.isQuiet();
  const look = async () => expect(await page.evaluate(isQuiet)).toBe(true);
  return expect(look).toPass({ intervals: [10], timeout: 20_000 });
}

for (const [seed, [name, addressOn]] of Object.entries(PAGES).entries()) {
  test(`random double taps on the ${name} page @server`, async ({
    host,
    server,
  }) => {
    const pick = chance(107 + seed);
    const address = await addressOn(server);
    await host.setViewportSize({ width: 800, height: 1400 });
    await host.goto(address);
    const presses = await watch(host);
    await untilQuiet(host);
    await stopClock(host);
    for (let taps = 0; taps < DOUBLE_TAPS; taps++) {
      if (!(await host.locator(`.page-${name}`).count()))
        await host.goto(address);
      await untilQuiet(host);
      await host.clock.runFor(LOOKING_MS);
      await untilQuiet(host);
      const spot = await spotOn(host, BUTTONS_AND_LINKS, pick);
      await host.mouse.click(...spot.at);
      await untilQuiet(host);
      await host.clock.runFor(DOUBLE_TAP_MS);
      await tapAgain(host, spot, presses);
    }
  });
}
