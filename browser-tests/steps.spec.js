// Learn, practise and test, as a pupil has them at home and in class.

import { doubleTap } from "./finger.js";
import { confirm, expect, join, press, test } from "./fixtures.js";
import { giveHomework, homeworkAddress, lendVoices } from "./lesson-rig.js";
import {
  expectAccessible,
  saveWeek,
  spell,
  VOICES,
  WEEK,
  work,
} from "./steps-rig.js";

const WORDS = Object.keys(WEEK);
const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true };

const said = (page) => page.evaluate(() => globalThis.said.map((it) => it[0]));
const step = (page) => page.locator("[aria-current=step]");
const stars = (page, count) =>
  expect(page.locator("#star-count")).toHaveAccessibleName(`Stars: ${count}`);

/** Gives Ann some steps of a week's words, and gives the list's key. */
async function atHome(
  host,
  server,
  steps,
  { words, speech = {}, ...more } = {},
) {
  const list = await saveWeek(server, words);
  await giveHomework({ host, server }, list, speech, { steps, ...more });
  return list;
}

/** Opens a class's test with Ann in it. */
async function inClass({ server, device }, prompt, words) {
  const list = await saveWeek(server, words);
  const room = await server.api("rooms", {
    kind: "class",
    list,
    step: "test",
    prompt,
  });
  const ann = await device("/join");
  await ann.addInitScript(lendVoices, {});
  await ann.goto("about:blank");
  await ann.goto(`/join#${room.code}`);
  return { room, ann: await join(ann, "Ann") };
}

test("Learn shows, says and covers a word, and shows where a try differs", async ({
  host,
  server,
}) => {
  await atHome(host, server, "learn", { speech: VOICES });
  await expect(host.locator(".card-word")).toHaveText("because");
  await expect(host.locator(".card-sentence mark")).toHaveText("Because");
  await expect
    .poll(() => said(host))
    .toEqual(["because", "because it rained, we ran."]);
  await expectAccessible(host);
  await expect(host.getByRole("button", { name: "Cover it" })).toBeFocused();
  await host.keyboard.type("bec\n");
  await expect(host.getByLabel("Your spelling")).toBeFocused();
  await expect(host.getByLabel("Your spelling")).toHaveValue("");
  await expect(host.locator("body")).not.toContainText(/because/i);
  await expectAccessible(host);
  await host.keyboard.type("bec");
  await press(host, "Look again");
  await press(host, "Cover it");
  await expect(host.getByLabel("Your spelling")).toHaveValue("");
  await spell(host, "becos");
  await expect(host.locator(".difference s")).toHaveText(["o"]);
  await expect(host.locator(".difference mark")).toHaveText(["au", "e"]);
  await expect(host.locator("#speech")).toContainText(
    "Missing: a, u, e. Not needed: o.",
  );
  await expectAccessible(host);
  await press(host, "Next word");
  await expect(host.locator(".card-sentence")).toHaveText(
    "Sam is my best friend.",
  );
  await work(host, "learn", ["friend", "because"]);
  await expect(host.locator("#finish")).toContainText("Words learnt: 2 of 2");
});

test("a held Enter goes on from a word, and does not cover the next", async ({
  host,
  server,
}) => {
  await atHome(host, server, "learn");
  await expect(host.locator(".card-word")).toBeVisible();
  await expect(host.getByText("no voice")).toBeHidden();
  await work(host, "learn", ["because"]);
  await expect(host.getByRole("button", { name: "Next word" })).toBeFocused();
  await host.keyboard.down("Enter");
  await expect(host.getByRole("button", { name: "Cover it" })).toBeFocused();
  await host.keyboard.down("Enter");
  await expect(host.locator(".card-word")).toHaveText("friend");
});

test("Spell it ends by showing where the last try differs", async ({
  host,
  server,
}) => {
  await atHome(host, server, "practise");
  for (const text of ["becos", "becaus", "becuase"]) await spell(host, text);
  await expect(host.locator(".difference bdi")).toHaveText([
    "becuase",
    "because",
  ]);
  await expect(host.locator("#steps")).toBeHidden();
  await expectAccessible(host);
});

test("three steps lead to a code, with a rest and a brother between", async ({
  device,
  server,
}) => {
  const page = await device(server.link, { ...PHONE, colorScheme: "dark" });
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => Object.assign(globalThis, { text });
  });
  await atHome(page, server, "all", { speech: VOICES });
  await press(page, "Cover it");
  await expect(
    page.getByRole("button", { name: "Z", exact: true }),
  ).toBeInViewport();
  await spell(page, "because");
  await press(page, "Next word");
  await work(page, "learn", ["friend"]);
  await expect(page.locator("#finish")).toContainText("You can stop here");
  await expect(page.getByText("Next: Practise")).toBeInViewport();
  await expectAccessible(page);
  await press(page, "Not Ann?");
  await page.getByLabel("Your name").fill("Raj");
  await press(page, "Start");
  await expect(page.locator("#solved")).toHaveText("0 of 2 done");
  await stars(page, 0);
  await press(page, "Not Raj?");
  await press(page, "Ann");
  await press(page, "Next: Practise");
  await expect(step(page)).toHaveText("Practise");
  await page.reload();
  await work(page, "practise", WORDS);
  await expect(page.getByText("Next: Test")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(step(page)).toHaveText("Test");
  await expect(page.locator(".tile, .tally, #book-code:visible")).toHaveCount(
    0,
  );
  await expectAccessible(page);
  await spell(page, "becos");
  await spell(page, "friend");
  await expect(page.locator("#marked li")).toHaveText([
    /becos/,
    "Right friend",
  ]);
  await stars(page, 2);
  await press(page, "Hand it in");
  const code = page.locator("#book-code");
  await expect(code).toHaveText(/^\w{4}-\w{4}$/);
  await expect(code).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await press(page, "Share");
  const text = await page.evaluate(() => globalThis.text);
  expect(text).toMatch(/\nAnn\n.*\d{4}\n.*Typed for because: BECOS\n/s);
  const written = await code.textContent();
  expect(text.split("\n").slice(-2)).toEqual([
    written,
    expect.stringMatching(/^1\.\S+z$/),
  ]);
  await confirm(page, "Start again");
  await expect(step(page)).toHaveText("Learn");
  await stars(page, 2);
  await expect(code).toHaveText(written);
});

test("stars outlive an attempt and an edit, and grow with each homework", async ({
  host,
  server,
}) => {
  const list = await atHome(host, server, "test");
  await spell(host, "because");
  await stars(host, 0);
  await spell(host, "frend");
  await stars(host, 1);
  await confirm(host, "Start again");
  await spell(host, "becos");
  await spell(host, "friend");
  await stars(host, 2);
  const saved = await server.api(`lists/${list}`);
  const entries = [{ text: "knee", clue: "I hurt my knee." }];
  await server.api(`lists/${list}`, { ...saved, entries }, "PUT");
  await host.goto(await homeworkAddress(server, list, { steps: "test" }));
  await spell(host, "knee");
  await stars(host, 3);
  await atHome(host, server, "learn", { words: { lamb: null } });
  await stars(host, 3);
  await work(host, "learn", ["lamb"]);
  await stars(host, 4);
  await expect(host.locator("#stars li")).toHaveText([/\d.*3$/, "This time1"]);
  await expect(host.locator("#stars .star")).toHaveCount(4);
});

test("no double tap or held Enter spends a test's next word", async ({
  device,
  server,
}) => {
  const page = await device(server.link, { hasTouch: true });
  const words = { ...WEEK, knee: "1", lamb: "2" };
  await atHome(page, server, "test", { words });
  const at = (number) => () =>
    expect(page.locator(".word-number")).toHaveText(`Word ${number}`);
  const named = (name) => page.getByRole("button", { name });
  await page.getByLabel("Your spelling").fill("because");
  await doubleTap(named("Check"), at(2));
  await page.keyboard.type("friend");
  await page.keyboard.down("Enter");
  await at(3)();
  await page.keyboard.type("kn");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await doubleTap(named("Skip"), () => named("Yes, skip it").waitFor());
  await at(3)();
  await doubleTap(named("Yes, skip it"), at(4));
  await expect(page.getByLabel("Your spelling")).toHaveValue("");
  await spell(page, "lamb");
  await expect(page.locator("#marked li")).toHaveText([
    "Right because",
    "Right friend",
    "Skipped knee",
    "Right lamb",
  ]);
});

test("a spoken test at home shows a word briefly if nothing can say it", async ({
  host,
  server,
}) => {
  await atHome(host, server, "test", { words: { knee: null } });
  await expect(host.locator(".glimpse")).toHaveText("knee");
  await press(host, "Cover it");
  await spell(host, "knee");
  await expect(host.locator("#finish")).toContainText("Spelt right: 1 of 1");
});

test("a class's test waits for the teacher, however slow the network @server", async ({
  server,
  device,
}) => {
  const { room, ann } = await inClass({ server, device }, "teacher");
  await expect(ann.locator(".word-number")).toHaveText("Word 1");
  await expect(ann.locator(".news")).toContainText("Listen to your teacher");
  await expectAccessible(ann);
  let arrive;
  const delay = new Promise((resolve) => {
    arrive = resolve;
  });
  await ann.route("**/api/seats/*", (route) =>
    delay.then(() => route.continue()),
  );
  await ann.keyboard.type("becos\nbecause\n");
  arrive();
  await expect(ann.locator(".word-number")).toHaveText("Word 2");
  await spell(ann, "friend");
  await expect(ann.locator("#finish")).toContainText("Wait for your teacher");
  await expect(ann.locator("main")).not.toContainText(/because|friend/i);
  await stars(ann, 0);
  await expectAccessible(ann);
  await server.api(`rooms/${room.id}`, { command: "close" });
  await expect(ann.locator("#marked li")).toHaveText([
    /becos/,
    "Right friend",
  ]);
  await expect(ann.locator("#speech")).toContainText("Spelt right: 1 of 2");
  await stars(ann, 1);
  await expectAccessible(ann);
});

test("in class, a device with no voice says which word to ask for @server", async ({
  server,
  device,
}) => {
  const { ann } = await inClass({ server, device }, "spoken", { knee: null });
  await expect(ann.locator(".news")).toContainText("teacher to say word 1");
  await expect(ann.locator("main")).not.toContainText("knee");
});

test("a class shows the stars of a register's earlier lessons @server", async ({
  server,
  device,
}) => {
  const register = (await server.api("registers", { names: "Ann\nRaj" })).id;
  const list = await saveWeek(server);
  for (const rows of [["This time2"], [/\d.*2$/, "This time2"]]) {
    const room = await server.api("rooms", {
      kind: "class",
      list,
      register,
      step: "learn",
    });
    const ann = await device(`/join#${room.code}`);
    await press(ann, "Ann");
    await work(ann, "learn", WORDS);
    await expect(ann.locator("#stars li")).toHaveText(rows);
    await stars(ann, 2 * rows.length);
    await server.api(`rooms/${room.id}`, { command: "close" });
  }
});

test("a school's site gets a score and an end only from the last step @server", async ({
  host,
  server,
}) => {
  await host.addInitScript(() => {
    const cmi = {};
    const yes = () => "true";
    const LMSSetValue = (name, value) =>
      yes(Object.assign(cmi, { [name]: value }));
    const LMSGetValue = (name) => cmi[name] ?? "";
    globalThis.API = {
      cmi,
      LMSInitialize: yes,
      LMSCommit: yes,
      LMSFinish: yes,
      LMSSetValue,
      LMSGetValue,
    };
  });
  const told = async () => {
    const cmi = await host.evaluate(() => globalThis.API.cmi);
    const names = [
      "core.lesson_status",
      "core.exit",
      "core.score.raw",
      "interactions.0.student_response",
    ];
    return names.map((it) => cmi[`cmi.${it}`]);
  };
  const unmarked = ["incomplete", "suspend", undefined, undefined];
  await host.goto(
    await homeworkAddress(server, await saveWeek(server), { steps: "all" }),
  );
  await work(host, "learn", ["becos", "friend", "because"]);
  expect(await told()).toEqual(unmarked);
  await press(host, "Next: Practise");
  await work(host, "practise", WORDS);
  expect(await told()).toEqual(unmarked);
  await press(host, "Next: Test");
  await expect(step(host)).toHaveText("Test");
  await spell(host, "becuase");
  expect(await told()).toEqual(unmarked);
  await spell(host, "friend");
  expect(await told()).toEqual(["completed", "", "50", "BECUASE"]);
  await press(host, "See your summary");
  await expect(host.locator("#book-code")).toBeHidden();
});

test("only a teacher's preview of homework links to the home page", async ({
  host,
  server,
}) => {
  const address = await homeworkAddress(server, await saveWeek(server));
  for (const [it, text, links] of [
    [address, "Who is playing?", 0],
    [address.slice(0, -20), "has been cut off", 0],
    [`${address}&preview`, "This is a preview", 1],
  ]) {
    await host.goto(it);
    await expect(host.getByText(text)).toBeVisible();
    await expect(host.locator("a[href]")).toHaveCount(links);
  }
});

test("a clicker steps the projector through a list's cards", async ({
  host,
  server,
}) => {
  await host.addInitScript(lendVoices, VOICES);
  await host.goto(`/cards#${await saveWeek(server)}`);
  const word = host.locator(".card-word");
  await expect(word).toHaveText("because");
  expect((await word.boundingBox()).height).toBeGreaterThan(150);
  expect(await said(host)).toEqual(["because", "Because it rained, we ran."]);
  await expectAccessible(host);
  await host.keyboard.press("PageDown");
  await expect(host.locator("main")).not.toContainText(/because/i);
  await expectAccessible(host);
  await host.keyboard.press("Space");
  await expect(word).toHaveText("because");
  await press(host, "Mute");
  await host.keyboard.press("ArrowRight");
  await expect(word).toHaveText("friend");
  await press(host, "Hear it");
  expect((await said(host)).slice(2)).toEqual(["friend"]);
  await host.reload();
  await expect(host.locator("#place")).toHaveText("2 of 2");
  await host.keyboard.press("PageUp");
  await expect(word).toHaveText("because");
  for (const name of [
    "Next word",
    "Cover it",
    "Show it",
    "Start again",
    "Skip",
    "Back",
  ]) {
    await press(host, name);
  }
  await expect(host.locator("#place")).toHaveText("1 of 2");
});
