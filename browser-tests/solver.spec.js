// The solver's page.

import AxeBuilder from "@axe-core/playwright";
import {
  expect,
  openClass,
  press,
  pressInMoreGames,
  test,
  WORDS,
} from "./fixtures.js";

const HATS = ["bat", "cat", "hat", "hut", "hoot"];
const PHRASES = ["red deer", "red wine", "big deer", "old boot"];

const board = (page) => page.getByLabel("The board, with");
const wrong = (page) => page.getByLabel("Wrong letters");
const answers = (page) => page.locator("#answers bdi");
const tiles = (page) => page.locator("#tiles .tile");
const word = (page, number) =>
  page.getByRole("group", { name: `Word ${number}` });
const key = (page, letter) =>
  page.locator("#keys").getByText(letter, { exact: true });
const allowed = (page) =>
  page.getByRole("switch", { name: "Allow the solver" });

/** Opens the solver on a saved list of these entries. */
async function solverOn(page, server, entries, settings = {}) {
  const clues = Object.fromEntries(entries.map((it) => [it, null]));
  const list = await server.saveList(clues, { name: "Mine", ...settings });
  await page.goto(`/solver#list=${list}`);
  await page.locator("#keys button").first().waitFor();
  await expect(page.getByLabel("Words from")).toHaveValue(list);
}

function signal() {
  const made = {};
  made.promise = new Promise((resolve) => {
    made.resolve = resolve;
  });
  return made;
}

/** Holds back the reply about one board, until `release` is called. */
async function holdReply(page, text) {
  const [asked, released, done] = [signal(), signal(), signal()];
  await page.route("**/api/solver", async (route) => {
    if (route.request().postDataJSON().board !== text) return route.continue();
    const response = await route.fetch();
    asked.resolve();
    await released.promise;
    await route.fulfill({ response });
    done.resolve();
  });
  const release = () => released.resolve() ?? done.promise;
  return { asked: asked.promise, release };
}

test("the home page leads to the solver, which answers as you type", async ({
  host,
}) => {
  await pressInMoreGames(host, "Stuck on a puzzle? Ask the solver");
  await board(host).pressSequentially("or?n?e");
  await expect(answers(host).first()).toHaveText("ORANGE");
  await expect(tiles(host)).toHaveText(["O", "R", "", "N", "", "E"]);
  await host.getByLabel("Words from").selectOption("animals");
  await board(host).fill("_ E _ R _");
  await expect(answers(host)).toHaveText(["ZEBRA"]);
});

test("it gives chances, the best letter with its reason, and a chart", async ({
  host,
  server,
}) => {
  await solverOn(host, server, HATS);
  await board(host).fill("__t");
  await wrong(host).fill("c");
  await expect(host.locator("#answers li")).toHaveText(
    ["BAT", "HAT", "HUT"].map((it) => `${it} 33%`),
  );
  await expect(host.locator("#guess")).toHaveText("A");
  await expect(host.locator("#reason")).toContainText("in 2 of the 3 answers");
  await expect(host.locator("#chances b")).toHaveText([..."AHBU"]);
  await expect(host.locator(".solver-best")).toHaveText("A: 67%");
  await expect(host.getByRole("log")).toHaveText("Try A. BAT 33%");
  await host.getByLabel("Misses allowed").fill("2");
  await expect(host.locator("#reason")).not.toContainText("sure to win");
});

test("a board can be tapped out, mended and cleared", async ({
  host,
  server,
}) => {
  await solverOn(host, server, HATS);
  for (let taps = 0; taps < 4; taps += 1) await press(host, "+ Blank");
  await tiles(host).nth(1).click();
  await tiles(host).nth(2).click();
  await key(host, "O").click();
  await expect(board(host)).toHaveValue("_OO_");
  await expect(answers(host)).toHaveText(["HOOT"]);
  await tiles(host).nth(1).click();
  await press(host, "Remove");
  await tiles(host).nth(1).click();
  await press(host, "Blank out");
  await key(host, "A").click();
  await expect(answers(host)).toHaveText(["HUT"]);
  await expect(wrong(host)).toHaveValue("A");
  await press(host, "A, not there");
  await expect(answers(host)).toHaveCount(4);
  await press(host, "New board");
  await expect(tiles(host)).toHaveCount(0);
  await expect(host.locator("#findings")).toBeHidden();
});

test("tapped words of one letter stay apart", async ({ host, server }) => {
  await solverOn(host, server, ["я и", "да"]);
  await press(host, "+ Word");
  await press(host, "+ Word");
  await expect(answers(host)).toHaveText(["Я И"]);
  await press(host, "Remove");
  await expect(board(host)).toHaveValue("_");
});

test("the real keyboard works wherever the focus was left", async ({
  host,
  server,
}) => {
  await solverOn(host, server, HATS);
  await press(host, "New board");
  await host.keyboard.type("h__");
  await host.keyboard.press("Enter");
  await host.keyboard.press("Enter");
  await expect(answers(host)).toHaveText(["HAT", "HUT"]);
  await tiles(host).first().focus();
  for (const name of ["ArrowRight", "Space", "u"]) {
    await host.keyboard.press(name);
  }
  await expect(answers(host)).toHaveText(["HUT"]);
  await expect(tiles(host).nth(1)).toBeFocused();
  await host.keyboard.press("Enter");
  await host.keyboard.press("Backspace");
  await expect(board(host)).toHaveValue("H__");
});

test("choosing a word's candidate fixes it, until it is let go", async ({
  host,
  server,
}) => {
  await solverOn(host, server, PHRASES);
  await board(host).fill("___ ____");
  const red = word(host, 1).getByRole("button", { name: /^RED/ });
  await red.click();
  await expect(answers(host)).toHaveText(["RED DEER", "RED WINE"]);
  await expect(red).toHaveAttribute("aria-pressed", "true");
  await expect(red).toBeFocused();
  await expect(tiles(host).first()).toHaveText("R");
  await red.click();
  await expect(answers(host)).toHaveCount(4);
  await red.click();
  await wrong(host).fill("r");
  await expect(answers(host)).toHaveText(["OLD BOOT"]);
});

test("reloading, going back and a second tab keep the question", async ({
  host,
  server,
}) => {
  await solverOn(host, server, PHRASES);
  await board(host).fill("___ ____");
  await wrong(host).fill("w");
  await word(host, 2).getByRole("button", { name: "DEER" }).click();
  await expect(host).toHaveURL(/fixed=DEER/);
  const isAsLeft = async (page) => {
    await expect(answers(page)).toHaveText(["RED DEER", "BIG DEER"]);
    await expect(wrong(page)).toHaveValue("w");
    await expect(page.locator("#list :checked")).toHaveText("Mine");
  };
  await host.reload();
  await isAsLeft(host);
  await press(host, "Blanks: home");
  await host.getByText("More games").waitFor();
  await host.goBack();
  await isAsLeft(host);
  const second = await host.context().newPage();
  await second.goto(host.url());
  await isAsLeft(second);
});

test("a contradictory or huge board is explained, and loses nothing", async ({
  host,
  server,
}) => {
  await solverOn(host, server, HATS);
  const problem = host.locator("#problem");
  await board(host).fill("h_t");
  await wrong(host).fill("t");
  await expect(problem).toContainText("T is on the board and among the wrong");
  await expect(host.locator("#findings")).toBeHidden();
  await key(host, "T").click();
  await expect(answers(host)).toHaveText(["HAT", "HUT"]);
  await board(host).fill("_".repeat(300));
  await expect(problem).toContainText("at most 200 characters");
  await press(host, "+ Blank");
  await expect(board(host)).toHaveValue("_".repeat(300));
  await board(host).fill("<b>_</b>");
  await expect(tiles(host)).toHaveCount(8);
  await expect(problem).toBeEmpty();
});

test("a list that reads from right to left is laid out so", async ({
  host,
  server,
}) => {
  await solverOn(host, server, ["פרפר", "כלב"], { language: "he" });
  await board(host).fill("___");
  await expect(tiles(host)).toHaveCount(3);
  await tiles(host).first().click();
  await key(host, "כ").click();
  await expect(board(host)).toHaveValue("כ__");
  await expect(answers(host)).toHaveText(["כלב"]);
  const [first, second] = await tiles(host).evaluateAll((all) =>
    all.map((tile) => tile.offsetLeft),
  );
  expect(first).toBeGreaterThan(second);
});

test("a reply does not break into an input method's composing", async ({
  host,
  server,
}) => {
  await solverOn(host, server, ["ねこ", "いぬ"], { language: "ja" });
  const keyboard = await host.context().newCDPSession(host);
  const compose = (text) =>
    keyboard.send("Input.imeSetComposition", {
      text,
      selectionStart: 1,
      selectionEnd: 1,
    });
  await board(host).focus();
  await compose("n");
  await expect(tiles(host)).toHaveText(["N"]);
  await compose("ね");
  await keyboard.send("Input.insertText", { text: "ね＿" });
  await expect(board(host)).toHaveValue("ね＿");
  await expect(answers(host)).toHaveText(["ねこ"]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`it fits a ${colorScheme} phone, with no fault for axe-core`, async ({
    host,
    server,
  }) => {
    await host.setViewportSize({ width: 320, height: 600 });
    await host.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const check = async () => {
      await expect(host.locator(".solver-waiting")).toHaveCount(0);
      const axe = new AxeBuilder({ page: host }).options({ preload: false });
      expect((await axe.setLegacyMode().analyze()).violations).toEqual([]);
      const width = () => document.documentElement.scrollWidth;
      expect(await host.evaluate(width)).toBeLessThanOrEqual(320);
    };
    await solverOn(host, server, PHRASES);
    await check();
    await board(host).fill("__d ____!");
    await key(host, "Z").click();
    await word(host, 1).getByRole("button", { name: "RED" }).click();
    await tiles(host).nth(4).click();
    await check();
    await board(host).fill("_".repeat(200));
    await check();
  });
}

for (const width of [320, 375, 1024]) {
  test(`${width} wide, the letter has its own line, and a cut answer is marked`, async ({
    host,
    server,
  }) => {
    const long = "people who live in glass houses should not throw stones";
    await host.setViewportSize({ width, height: 700 });
    await solverOn(host, server, ["dog", "fog", long]);
    const best = host.locator("#glance bdi");
    const box = (selector) => host.locator(selector).boundingBox();
    const isCut = (it) => it.scrollWidth > it.clientWidth;
    const idle = await box(".solver-glance");
    await board(host).fill("_o_");
    await expect(best).toHaveText("DOG");
    const letter = await box("#glance p:first-child");
    expect((await best.boundingBox()).y).toBeGreaterThanOrEqual(
      letter.y + letter.height,
    );
    expect(await best.evaluate(isCut)).toBe(false);

    await board(host).fill(long.replace(/[aeiou]/g, "_"));
    await expect(best).toHaveText(long.toUpperCase());
    expect(await best.evaluate(isCut)).toBe(true);
    await expect(best).toHaveCSS("text-overflow", "ellipsis");
    const [glance, chance] = [
      await box(".solver-glance"),
      await box("#glance .quiet"),
    ];
    expect([glance.width, glance.height]).toEqual([idle.width, idle.height]);
    expect(chance.x + chance.width).toBeLessThan(glance.x + glance.width);
    await expect(answers(host).first()).toHaveText(long.toUpperCase());
    expect(await host.locator("#answers li").first().evaluate(isCut)).toBe(
      false,
    );
  });
}

test("the answers, which do nothing, are not drawn as buttons", async ({
  host,
  server,
}) => {
  await solverOn(host, server, HATS);
  await board(host).fill("__t");
  const row = host.locator("#answers li").first();
  await expect(row).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await expect(row).toHaveCSS("border-radius", "0px");
  await expect(row).toHaveCSS("box-shadow", "none");
});

test("a late reply never replaces a newer one @server", async ({
  host,
  server,
}) => {
  await solverOn(host, server, HATS);
  const { asked, release } = await holdReply(host, "_at");
  await board(host).fill("_at");
  await asked;
  await board(host).fill("h__t");
  await expect(answers(host)).toHaveText(["HOOT"]);
  await release();
  await press(host, "Remove");
  await expect(board(host)).toHaveValue("H__");
  await expect(answers(host)).toHaveText(["HAT", "HUT"]);
});

test("a tap waits until what was typed has been read @server", async ({
  host,
  server,
}) => {
  await solverOn(host, server, HATS);
  const { asked, release } = await holdReply(host, "h??");
  await board(host).fill("h??");
  await asked;
  await press(host, "+ Blank");
  await release();
  await expect(board(host)).toHaveValue("H___");
  await expect(answers(host)).toHaveText(["HOOT"]);
});

test("a lost reply is asked for again @server", async ({ host, server }) => {
  await solverOn(host, server, HATS);
  await host.route("**/api/solver", (route) => route.abort());
  await board(host).fill("_at");
  await expect(host.getByText("Reconnecting")).toBeVisible();
  await board(host).fill("_ut");
  await host.unroute("**/api/solver");
  await expect(answers(host)).toHaveText(["HUT"]);
  await expect(host.getByText("Reconnecting")).toBeHidden();
});

test("a guest cannot search the host's lists, even by link @server", async ({
  device,
  server,
}) => {
  const list = await server.saveList(WORDS, { name: "Test words" });
  const guest = await device(`/solver#board=q____a&list=${list}`);
  await expect(guest.locator("#problem")).toContainText("for the host only");
  await guest.getByLabel("Words from").selectOption("food");
  await expect(guest.locator("#summary")).toContainText("Nothing in the list");
  await expect(guest.locator("body")).not.toContainText(/quokka|Test words/i);
});

test("it is barred while a room is open, unless the host allows it @server", async ({
  host,
  device,
  server,
}) => {
  const room = await openClass(server);
  const guest = await device("/solver#board=ze_ra&list=animals");
  await expect(guest.locator("#problem")).toContainText("solver is off");
  await expect(host.getByText("Only you can use the solver")).toBeVisible();
  await allowed(host).check();
  await expect(host.getByText("can use it too")).toBeVisible();
  await guest.reload();
  await expect(answers(guest)).toHaveText(["ZEBRA"]);
  await host.goto(`/class#${room.id}`);
  await allowed(host).uncheck();
  await expect
    .poll(() => server.api("solver/switch"))
    .toEqual({ during_rooms: false });
  await key(guest, "Q").click();
  await expect(guest.locator("#problem")).toContainText("solver is off");
  await expect(guest.locator("#findings")).toBeHidden();
  await host.goto("/teach");
  await expect(allowed(host)).not.toBeChecked();
  await server.api(`rooms/${room.id}`, { command: "close" });
  await board(guest).press("Enter");
  await expect(answers(guest)).toHaveText(["ZEBRA"]);
  await guest.goto("/");
  await guest.getByLabel("Room code").waitFor();
  await expect(allowed(guest)).toHaveCount(0);
});

test("a switch that could not be turned goes back @server", async ({
  host,
}) => {
  await allowed(host).waitFor();
  await host.route("**/solver/switch", (route) => route.abort());
  await allowed(host).click();
  await expect(host.getByText("cannot be reached")).toBeVisible();
  await expect(allowed(host)).not.toBeChecked();
});
