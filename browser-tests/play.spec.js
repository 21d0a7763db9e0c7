import { expect, press, pressInMoreGames, test, type } from "./fixtures.js";

const board = (page) => page.locator(".board");
const speech = (page) => page.getByRole("log");

async function play(host, server, word, settings) {
  const list = await server.saveList({ [word]: "A clue" }, settings);
  await host.goto(`/play?list=${list}`);
}

test("a solo game is played, reloaded, won and reviewed", async ({
  host,
  server,
}) => {
  await play(host, server, "quokka");
  await press(host, "K");
  await expect(speech(host)).toHaveText(
    "Yes, K appears twice. 6 letters: blank, blank, blank, K, K, blank.",
  );
  await type(host, "z");
  await expect(speech(host)).toHaveText(/no Z\. .*balloon.* 5 misses left\./);
  await expect(host.locator(".figure .part:not(.gone)")).toHaveCount(5);
  await host.reload();
  await expect(
    host.getByRole("button", { name: "Z, not there" }),
  ).toBeDisabled();
  await press(host, "Hint");
  await expect(speech(host)).toHaveText(/^Try /);
  await type(host, "quoa");
  await expect(speech(host)).toHaveText(
    "You won! The word was QUOKKA. 1 miss. Par was 1, but you had help.",
  );
  await press(host, "Review");
  await expect(host.locator("#turning-point")).toBeVisible();
  await host.getByText("Your guesses beside").click();
  await expect(host.getByRole("row")).toHaveCount(7);
  await host.goto("/");
  await host.getByText("Your days").click();
  await expect(host.getByText("You have won 1 of 1 game.")).toBeVisible();
});

test("a game needs only Tab, the arrows and Enter", async ({
  host,
  server,
}) => {
  await play(host, server, "ab");
  await expect(board(host)).toBeVisible();
  const keys = async (...names) => {
    for (const name of names) await host.keyboard.press(name);
  };
  await keys("Tab", "Enter", "ArrowRight", "Enter");
  await expect(host.getByRole("button", { name: "Play again" })).toBeFocused();
  await keys("Enter");
  await expect(host.locator("[data-status=playing]")).toBeVisible();
  await keys("Tab");
  await expect(
    host.getByRole("button", { name: "B", exact: true }),
  ).toBeFocused();
});

test("a move disturbs no tile, figure or half-typed answer", async ({
  host,
  server,
}) => {
  await play(host, server, "quokka");
  await press(host, "Q");
  await expect(board(host)).toHaveText("Q");
  await expect(host.locator(".figure svg")).toBeVisible();
  const parts = await host.locator(".tile, .part, .key").elementHandles();
  await host.getByRole("textbox").fill("quo");
  await press(host, "Z");
  await expect(host.locator(".figure .part:not(.gone)")).toHaveCount(5);
  await expect(host.getByRole("textbox")).toHaveValue("quo");
  const gone = (all) => all.filter((it) => !it.isConnected).length;
  expect(await host.evaluate(gone, parts)).toBe(0);
});

test("a double tap and a stale tab cost nothing", async ({ host, server }) => {
  await play(host, server, "quokka");
  await expect(board(host)).toBeVisible();
  const stale = await host.context().newPage();
  await stale.goto(host.url());
  await expect(board(stale)).toBeVisible();
  await host.getByRole("button", { name: "Z", exact: true }).dblclick();
  await expect(host.locator(".wrong")).toHaveText("Not Z");
  await press(stale, "X");
  await expect(stale.locator(".wrong")).toHaveText("Not Z");
  await expect(stale.locator(".tally")).toHaveText("5 misses left");
});

test("each game on the home page starts, and can be changed", async ({
  device,
}) => {
  const guest = await device("/");
  for (const name of [
    "Hangman",
    "Phrase puzzle",
    "Daily word",
    "Daily phrase",
    "Run",
    "Evil hangman",
  ]) {
    await guest.goto("/");
    await guest.getByText("More games").click();
    await guest.getByText(name, { exact: true }).click();
    await type(guest, "e");
    await expect(guest.locator(".news")).toHaveText(/E appears|no E/);
    await expect(guest.getByRole("heading", { level: 1 })).toContainText(name);
  }
  await press(guest, "Change game");
  await guest.getByRole("combobox", { name: "Game" }).selectOption("hangman");
  await guest.getByLabel("Words from").selectOption("Birds");
  await guest.getByLabel("Show clues").selectOption("When I ask");
  await press(guest, "Play");
  await press(guest, "Clue");
  await expect(speech(guest)).toHaveText(/Clue: /);
});

test("a friend plays a challenge from its link", async ({ device }) => {
  const setter = await device("/");
  await pressInMoreGames(setter, "Challenge a friend");
  await setter.getByLabel("Your secret").fill("Crème brûlée");
  await press(setter, "Make a link");
  const link = await setter.locator("dialog .copyable").textContent();
  const friend = await device(link);
  await type(friend, "e");
  await expect(board(friend)).toHaveText("ÈEÉE");
  await friend.goto(link);
  await expect(board(friend)).toHaveText("ÈEÉE");
  await friend.getByRole("textbox").fill("creme brulee");
  await press(friend, "Guess");
  await expect(speech(friend)).toHaveText(/You won/);
});

test("a Hebrew board runs from right to left", async ({ host, server }) => {
  await play(host, server, "שלום", { language: "he" });
  await press(host, "ש");
  const found = await host.locator(".tile.letter").boundingBox();
  const blank = await host.locator(".tile.blank").first().boundingBox();
  expect(found.x).toBeGreaterThan(blank.x);
});

test("an ending breaks its line between its sentences", async ({
  host,
  server,
}) => {
  await host.setViewportSize({ width: 390, height: 760 });
  await play(host, server, "hippopotamus");
  await type(host, "bcdefg");
  const first = await host.locator(".news > :first-child").boundingBox();
  const rest = host.locator(".news > :last-child");
  await expect(rest).toHaveText("The word was HIPPOPOTAMUS.");
  expect((await rest.boundingBox()).y).toBeGreaterThan(first.y);
});

test("tiles move unless motion is reduced", async ({ host, server }) => {
  await play(host, server, "quokka");
  await type(host, "q");
  const [tile, part] = [
    host.locator(".tile.letter"),
    host.locator(".part").first(),
  ];
  await expect(tile).toHaveCSS("animation-name", "turn");
  await host.emulateMedia({ reducedMotion: "reduce" });
  await expect(tile).toHaveCSS("animation-name", "none");
  await expect(part).toHaveCSS("transition-duration", "0s");
});

test("teams take turns at a projector, on a secret typed unseen", async ({
  host,
}) => {
  await press(host, "Projector");
  const secret = host.getByLabel("start with a secret");
  await expect(secret).toHaveCSS("-webkit-text-security", "disc");
  await secret.fill("quokka");
  await host.getByRole("combobox", { name: "Teams" }).selectOption("2");
  await press(host, "Start");
  await type(host, "k");
  await expect(host.locator("[aria-current]")).toHaveText("Whales 0");
  expect(await host.content()).not.toMatch(/quokka/i);
  await type(host, "quoaz");
  await expect(host.locator("#teams li")).toHaveText(["Foxes 7", "Whales 2"]);
  await host.reload();
  await expect(board(host)).toHaveText("QUOKKA");
  await press(host, "Next word");
  await expect(board(host)).toHaveText("");
});
