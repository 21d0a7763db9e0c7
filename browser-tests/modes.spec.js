import {
  confirm,
  expect,
  press,
  pressInMoreGames,
  test,
  type,
  WORDS,
} from "./fixtures.js";

const news = (page) => page.locator(".news");

test("the computer guesses a word whose places are tapped", async ({
  host,
  server,
}) => {
  const list = await server.saveList({ aab: null, aba: null });
  await host.goto(`/play?mode=reverse&list=${list}&misses=1`);
  await host.getByLabel("How many letters").fill("three");
  await press(host, "Start");
  await expect(
    host.getByText("Please give the number of letters"),
  ).toBeVisible();
  await host.getByLabel("How many letters").fill("3");
  await host.keyboard.press("Enter");
  await expect(news(host)).toContainText("I guess A.");
  await press(host, "Place 1");
  await press(host, "There");
  await expect(host.locator(".tile.letter")).toHaveCount(1);
  await press(host, "Take back");
  await expect(news(host)).toContainText("I guess A.");
  await press(host, "Place 2");
  await press(host, "There");
  await expect(host.getByRole("button", { name: "Place 2" })).toBeDisabled();
  await host.reload();
  await press(host, "Not there");
  await expect(news(host)).toHaveText("You won! Your word beat me.");
  await host.keyboard.type("wax\n");
  await expect(news(host)).toHaveText(
    "WAX fits all your replies. Well played!",
  );
  await press(host, "Play again");
  await expect(host.getByLabel("How many letters")).toBeFocused();
});

test("a lost word is practised until it is won", async ({ host, server }) => {
  await host.goto(`/play?list=${await server.saveList({ yak: null })}`);
  await confirm(host, "Give up");
  await expect(news(host)).toContainText("YAK");
  await pressInMoreGames(host, "Practice");
  await type(host, "yak");
  await press(host, "Play again");
  await expect(host.getByText("There is nothing to practise.")).toBeVisible();
});

test("a difficulty is chosen with the other options", async ({
  host,
  server,
}) => {
  const list = await server.saveList({ tea: null, ten: null, zax: null });
  await host.goto(`/play?list=${list}`);
  await expect(host.locator(`option[value="${list}"]`)).toBeAttached();
  await press(host, "Change game");
  await host.getByLabel("Difficulty").selectOption("Hard");
  await press(host, "Play");
  await host.waitForURL(/difficulty=hard.*#./);
  await confirm(host, "Give up");
  // The only one with no A, which a guesser of common letters tries first.
  await expect(news(host)).toHaveText("The word was TEN.");
});

test("the daily word follows the player's date, and counts once without the cookie", async ({
  device,
  server,
}) => {
  const page = await device(server.link, { timezoneId: "Pacific/Auckland" });
  await page.clock.setFixedTime(new Date("2026-12-24T20:00:00Z"));
  await page.goto("/play?mode=daily");
  await confirm(page, "Give up");
  await expect(page.locator("#result")).toContainText("Blanks 2026-12-25");
  await page.context().clearCookies();
  await page.goto("/");
  await page.getByText("Daily word", { exact: true }).click();
  await expect(news(page)).toHaveText("The word was GADGET.");
});

test("the projector takes a saved list's settings, and Teach leads back to it", async ({
  host,
  server,
}) => {
  await server.saveList(WORDS, {
    name: "Week 4",
    misses: 9,
    figure: "snowman",
  });
  await host.reload();
  await press(host, "Projector");
  await host.getByRole("combobox", { name: "Teams" }).selectOption("2");
  await press(host, "Start");
  await type(host, "z");
  await expect(host.locator(".tally")).toHaveText("8 misses left");
  await expect(host.locator(".figure svg")).toHaveAccessibleName(/snowman/);
  await host.goto("/teach");
  await expect(host.locator("#projectors")).toContainText(
    "Foxes 0 · Whales 0",
  );
  await host.locator("#projectors a").click();
  await expect(host.locator(".wrong")).toHaveText("Not Z");
});

test("a mistake in an address or a setting is explained in the page's words", async ({
  host,
}) => {
  await host.goto("/play?mode=nope");
  await expect(host.getByRole("main")).toContainText("There is no such game.");
  await host.goto("/play?misses=2.5");
  await expect(host.getByRole("main")).toContainText("“Misses allowed”");
  await host.goto("/show");
  await expect(host.getByLabel("Name for seat 1")).toBeVisible();
  await host.getByText("Wedges, prices and timers").click();
  await host.getByLabel("Bonus prizes").fill("£500 lots");
  await press(host, "Open the stage");
  await expect(host.locator("#setup > .error")).toContainText("“lots” is not");
});
