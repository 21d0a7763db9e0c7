// In a game, every key does what the player meant, and none goes unanswered.

import {
  confirm,
  expect,
  press,
  pressInMoreGames,
  stopClock,
  test,
  type,
} from "./fixtures.js";

const news = (page) => page.locator(".news");
const wrong = (page) => page.locator(".wrong");
const pending = (page) => page.locator(".pending");
const field = (page) => page.getByLabel("A letter or the whole answer");

async function play(page, server, word, { at = "/play", ...settings } = {}) {
  const list = await server.saveList({ [word]: "A clue" }, settings);
  await page.goto(`${at}?list=${list}`);
  if (at === "/projector") await press(page, "Start");
  await expect(page.locator("[data-status=playing]")).toBeVisible();
}

for (const [at, next] of [
  ["/play", "Play again"],
  ["/projector", "Next word"],
]) {
  test(`Enter after a letter skips no answer and guesses nothing, at ${at}`, async ({
    host,
    server,
  }) => {
    await host.clock.install();
    await play(host, server, "ox", { at });
    await stopClock(host);
    await type(host, "ox");
    await expect(news(host)).toContainText("You won!");
    await host.keyboard.press("Enter");
    await host.clock.runFor(2000);
    await expect(host.locator("[data-enter]")).toHaveText(next);
    await expect(host.locator(".board")).toHaveText("OX");
    await host.keyboard.press("Enter");
    await type(host, "e\nz");
    await expect(wrong(host)).toHaveText("Not E Z");
  });
}

test("a click leaves Enter nothing to press again", async ({
  host,
  server,
}) => {
  await play(host, server, "ox");
  await press(host, "Give up");
  await press(host, "Cancel");
  await press(host, "Z");
  await type(host, "\n q");
  await expect(wrong(host)).toHaveText("Not Z Q");
  await expect(host.getByRole("alertdialog")).toHaveCount(0);
});

test("neither two taps nor two Enters give a game up", async ({
  host,
  server,
}) => {
  await play(host, server, "ox");
  const giveUp = host.getByRole("button", { name: "Give up", exact: true });
  await giveUp.dblclick();
  await host.keyboard.press("Escape");
  await giveUp.press("Enter");
  await host.keyboard.press("Enter");
  await type(host, "z");
  await expect(wrong(host)).toHaveText("Not Z");
  await confirm(host, "Give up");
  await expect(news(host)).toHaveText("The word was OX.");
});

test("a question can be asked again as soon as it is closed", async ({
  host,
  server,
}) => {
  await play(host, server, "ox");
  const giveUp = host.getByRole("button", { name: "Give up", exact: true });
  await giveUp.click();
  await giveUp.evaluate((button) => {
    document.querySelector("#confirm").close();
    button.click();
  });
  await press(host, "Yes, give up");
  await expect(news(host)).toHaveText("The word was OX.");
});

test("the projector takes back a guess, and the answer", async ({
  host,
  server,
}) => {
  await play(host, server, "ox", { at: "/projector" });
  await type(host, "zq");
  await expect(wrong(host)).toHaveText("Not Z Q");
  await confirm(host, "Show the answer");
  await expect(host.locator(".board")).toHaveText("OX");
  await press(host, "Undo");
  await expect(host.locator(".board")).toHaveText("");
  await press(host, "Undo");
  await expect(wrong(host)).toHaveText("Not Z");
});

test("an answer of the wrong length is kept, until the next word", async ({
  host,
  server,
}) => {
  await play(host, server, "quokka");
  await field(host).fill("quoka");
  await host.keyboard.press("Enter");
  await expect(news(host)).toContainText("has 6 letters, and that has 5");
  await expect(field(host)).toHaveValue("quoka");
  await confirm(host, "Give up");
  await press(host, "Play again");
  await expect(field(host)).toBeVisible();
  await expect(field(host)).toHaveValue("");
});

test("Option letters and input methods guess, and shortcuts do not", async ({
  host,
  server,
}) => {
  await play(host, server, "øl", { language: "nb" });
  const devtools = await host.context().newCDPSession(host);
  const withOption = (key) =>
    devtools.send("Input.dispatchKeyEvent", {
      type: "keyDown",
      key,
      modifiers: 1,
    });
  await withOption("d");
  await withOption("å");
  await expect(wrong(host)).toHaveText("Not Å");

  await play(host, server, "がっこう", { language: "ja" });
  await press(host, "あ");
  for (const text of ["t", "ts", "つ"]) {
    const caret = { selectionStart: text.length, selectionEnd: text.length };
    await devtools.send("Input.imeSetComposition", { text, ...caret });
  }
  await devtools.send("Input.insertText", { text: "つ" });
  await expect(host.locator(".board")).toHaveText("っ");
  await expect(wrong(host)).toHaveText("Not あ");
});

test("taps in an outage are shown waiting, and outlive a lost reply @server", async ({
  host,
  server,
}) => {
  await play(host, server, "quokka");
  let isFirst = true;
  await host.route("**/api/sittings/*", async (route) => {
    // The first arrives, but its reply does not.
    if (isFirst) await route.fetch();
    isFirst = false;
    await route.abort();
  });
  await type(host, "zxk");
  await expect(pending(host)).toHaveText(/Waiting.*Z.*X.*K/);
  await expect(host.locator("[data-waiting]")).toHaveText(["K", "X", "Z"]);
  await host.unrouteAll({ behavior: "wait" });
  await expect(host.locator(".board")).toHaveText("KK");
  await expect(wrong(host)).toHaveText("Not Z X");
  await expect(pending(host)).toBeEmpty();
});

test("an older tab says what it did not play, and keeps a secret @server", async ({
  host,
  server,
}) => {
  await play(host, server, "ox", { at: "/projector" });
  const older = await host.context().newPage();
  await older.goto(host.url());
  await expect(older.locator(".board")).toBeVisible();
  await type(host, "ox");
  await expect(news(host)).toContainText("You won!");
  await type(older, "z");
  await expect(pending(older)).toHaveText(/not played: .Z/);
  await press(host, "Next word");
  await expect(host.locator(".board")).toHaveText("");
  await press(older, "Type a secret");
  await older.getByLabel("The secret, which").fill("quokka");
  await press(older, "Play it");
  await expect(older.getByRole("dialog")).toContainText(
    "not played: your secret",
  );
  await press(older, "Play it");
  await expect(older.locator(".tile")).toHaveCount(6);
});

test("a dialog keeps neither an old error nor an old link", async ({
  host,
}) => {
  const make = async (secret) => {
    await host.getByLabel("Your secret").fill(secret);
    await press(host, "Make a link");
  };
  await pressInMoreGames(host, "Challenge a friend");
  await make("otter");
  await expect(host.locator("dialog .copyable")).toBeVisible();
  await make("123");
  await expect(host.getByRole("dialog")).toContainText("no letters");
  await expect(host.locator("dialog .copyable")).toHaveCount(0);
  await press(host, "Close");
  await press(host, "Challenge a friend");
  await expect(host.getByRole("dialog")).not.toContainText("no letters");
});

test("Back finds the teams and the show as they were set", async ({
  host,
}) => {
  await press(host, "Projector");
  await host.getByRole("combobox", { name: "Teams" }).selectOption("3");
  await host.getByLabel("Team 3").fill("Otters");
  await host.getByLabel("start with a secret").fill("quokka");
  await press(host, "Start");
  await expect(host.locator(".board")).toBeVisible();
  await host.goBack();
  await expect(host.getByLabel("Team 3")).toHaveValue("Otters");
  await expect(host.getByLabel("start with a secret")).toHaveValue("");

  await host.goto("/show");
  await expect(host.getByLabel("Name for seat 1")).toBeVisible();
  await press(host, "Add a seat");
  await host.getByLabel("Name for seat 4").fill("Raj");
  await host.getByLabel("No time limits").check();
  await press(host, "Open the stage");
  await expect(host.locator("#start")).toBeVisible();
  await host.goBack();
  await expect(host.getByLabel("Name for seat 4")).toHaveValue("Raj");
  await expect(host.getByLabel("Who is in seat 3")).toHaveValue("bot:medium");
  await expect(host.getByLabel("No time limits")).toBeChecked();
});

test("a finished game's address starts a friend's own game", async ({
  host,
  device,
}) => {
  await pressInMoreGames(host, "Challenge a friend");
  await host.getByLabel("Your secret").fill("quokka");
  await press(host, "Make a link");
  const link = await host.locator("dialog .copyable").textContent();
  for (const address of [
    "/play?mode=daily",
    link.slice(link.lastIndexOf("/play?")),
  ]) {
    await host.goto(address);
    await confirm(host, "Give up");
    await expect(news(host)).toContainText("The word was");
    await host.reload();
    await expect(news(host)).toContainText("The word was");
    const friend = await device(host.url());
    await expect(news(friend)).toHaveText("Pick a letter.");
  }
});
