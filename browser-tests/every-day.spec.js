// What brings a player back: the day, a run, their language, and the sounds.

import {
  confirm,
  countNotes,
  expect,
  join,
  openClass,
  press,
  secretOn,
  test,
  type,
  WORDS,
} from "./fixtures.js";

/** The daily games of the first two days of 2026. */
const FIRST = { word: "mansion", phrase: "Chips and salsa" };
const SECOND = { word: "escapade" };

const card = (page, name) => page.getByRole("link", { name });

async function on(page, day) {
  await page.clock.setSystemTime(new Date(`2026-01-${day}T12:00`));
  await page.goto("/");
}

async function answer(page, text) {
  await page.locator(".answer input").fill(text);
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-status=won]")).toBeVisible();
}

async function playTwoDays(page) {
  await on(page, "01");
  await card(page, "Daily word").click();
  await type(page, "z");
  await answer(page, FIRST.word);
  await expect(page.locator(".par")).toHaveText(
    "1 miss. Par was 1, and you matched it.",
  );
  await press(page, "Daily phrase");
  await answer(page, FIRST.phrase);
  const site = page.url().match(/^(http.*)#\//)?.[1] ?? "";
  await expect(page.locator("#result")).toHaveText(
    `Blanks 2026-01-01 Word: 1 miss, par 1 ❌✅ Phrase: 1 guess, par 5 ✅ Streak: 1 day ${site}`,
  );
  await press(page, "More games");
  await expect(card(page, "Daily phrase")).toContainText("1 guess, par 5");

  await on(page, "02");
  await expect(page.locator("#streak")).toHaveText("Streak: 1 day");
  await expect(card(page, "Daily word")).toContainText("One word a day");
  await card(page, "Daily word").click();
  await answer(page, SECOND.word);
  await expect(page.locator("#result")).toContainText("Streak: 2 days");
  const marks = page
    .getByRole("table", { name: "January 2026" })
    .getByRole("img");
  await expect(marks).toHaveCount(3);
  await expect(marks.nth(1)).toHaveAccessibleName("Phrase solved");
}

test("the day has a word, a phrase, one result and a calendar", ({ host }) =>
  playTwoDays(host));

test("a visitor has all of that too, and none of it is the host's @server", async ({
  device,
  server,
}) => {
  await playTwoDays(await device("/"));
  expect((await server.api("history")).played).toBe(0);
});

test("the calendar turns back to the first month that was played", async ({
  host,
}) => {
  await on(host, "01");
  await card(host, "Daily word").click();
  await confirm(host, "Give up");
  await expect(host.locator("#share")).toBeVisible();
  await host.clock.setSystemTime(new Date("2026-02-10T12:00"));
  await host.goto("/");
  await host.getByText("Your days").click();
  await press(host, "Earlier month");
  const first = host.locator("#calendar tbody tr").first().locator("td");
  await expect(first).toHaveText(["", "", "", "1", "2", "3", "4"]);
  await expect(first.getByRole("img")).toHaveAccessibleName("Word not solved");
  await expect(host.getByLabel("Earlier month")).toBeDisabled();
});

for (const who of ["host", "visitor @server"]) {
  test(`a run is left, resumed, ended and then to be beaten, by a ${who}`, async ({
    host,
    device,
  }) => {
    const page = who === "host" ? host : await device("/");
    // The first word is tried letter by letter, which twelve misses may not last.
    do {
      await page.goto("/");
      await card(page, /^Run/).click();
      await expect(page.locator(".prompt")).toHaveText(/^Word 1 · Par \d$/);
      await type(page, "eirnatoslcdupmghybfvwkxzjq");
      await expect(page.locator(".par")).toBeVisible();
    } while (!(await page.locator("[data-status=won]").count()));
    const left = await page.locator(".pips .left").count();
    await page.goto("/");
    await expect(card(page, /^Run/)).toContainText("Go on from word 2.");
    await card(page, /^Run/).click();
    await expect(page.locator(".prompt")).toContainText("Word 2");
    await expect(page.locator(".figure .part:not(.gone)")).toHaveCount(left);
    await expect(page.getByRole("button", { name: "Hint" })).toHaveCount(0);
    await confirm(page, "End the run");
    await expect(page.locator(".run-news")).toContainText("your best yet");
    await press(page, "New run");
    await expect(page.locator(".prompt")).toContainText("Best 1");
  });
}

test("a Spanish phone plays in Spanish, and is told what is in English", async ({
  device,
}) => {
  const page = await device("/play?mode=daily", { locale: "es-MX" });
  await expect(page.locator(".board")).toHaveAttribute("lang", "es");
  await expect(page.locator("#fallback")).toBeHidden();
  await page.locator("#page-language").selectOption("fr");
  await expect(page.locator(".board")).toHaveAttribute("lang", "fr");
  await page.locator("#page-language").selectOption("es");
  await expect(page.locator(".board")).toHaveAttribute("lang", "es");
  await page.goto("/play?list=animals");
  await expect(page.locator("#title")).toHaveText("Animales");
  await expect(page.locator("#fallback")).toContainText("inglés");
});

async function listen(page) {
  await expect(page.locator(".keyboard")).toBeVisible();
  return countNotes(page);
}

async function notesFor(page, letter, heard) {
  await press(page, letter);
  await expect(
    page.locator(".key:not(.untried)", { hasText: letter }),
  ).toBeVisible();
  return heard();
}

test("a hit, a miss and a win each have a sound, and a mute is remembered", async ({
  host,
  server,
}) => {
  await host.goto(`/play?list=${await server.saveList({ ox: null })}`);
  const heard = await listen(host);
  expect(await notesFor(host, "O", heard)).toBe(1);
  expect(await notesFor(host, "Z", heard)).toBe(2);
  await press(host, "X");
  await press(host, "Play again");
  expect(await heard()).toBeGreaterThan(2);
  await press(host, "Mute");
  await host.reload();
  expect(await notesFor(host, "O", await listen(host))).toBe(0);
});

test("a class's device starts silent, whatever it was last time @server", async ({
  device,
  server,
}) => {
  const { code } = await openClass(server);
  const pupil = await join(await device(`/join#${code}`), "Ann");
  expect(Object.keys(WORDS)).toContain(await secretOn(pupil));
  const heard = await listen(pupil);
  expect(await notesFor(pupil, "Z", heard)).toBe(0);
  await press(pupil, "Mute");
  expect(await notesFor(pupil, "X", heard)).toBe(2);
  await pupil.reload();
  expect(await notesFor(pupil, "J", await listen(pupil))).toBe(0);
});

test("a miss shakes the board, unless motion is reduced", async ({
  host,
  server,
}) => {
  await host.goto(`/play?list=${await server.saveList({ ox: null })}`);
  await type(host, "z");
  await expect(host.locator(".board")).toHaveCSS("animation-name", "shake");
  await host.emulateMedia({ reducedMotion: "reduce" });
  await expect(host.locator(".board")).toHaveCSS("animation-name", "none");
});

test("the home page leads with playing, and has one door each for a teacher and a host", async ({
  host,
}) => {
  await host.goto("/");
  await expect(host.locator("#teach")).toBeVisible();
  const controls = host.locator("main :is(a, button, input, summary):visible");
  await expect(controls).toHaveText([
    /Daily word/,
    /Daily phrase/,
    /Run/,
    /Hangman/,
    "More games",
    /Teach/,
    /Blanks Show/,
    "This computer",
  ]);
});
