// A game, a masked secret, a class, a show's stage and the site, in Firefox and
// WebKit.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { Server } from "./server.js";
import { STILL } from "./show-tour.js";
import { isKept, Site } from "./site.js";
import { Browser, ENGINES } from "./webdriver.js";

const HANG_MS = 600_000;
const WORD = { quokka: "It seems to smile" };

async function playAGame(browser, server) {
  await browser.go(
    `${server.origin}/play?list=${await server.saveList(WORD)}`,
  );
  await browser.guess("z");
  await browser.see(".wrong", "Not Z");
  await (await browser.see(".key", "K")).click();
  await browser.see(".board", "KK");
  await browser.see(".figure svg");
  await browser.picture("play");
  await browser.guess("quoa");
  await browser.see(".news", "You won");
}

async function maskASecret(browser, server) {
  await browser.go(`${server.origin}/projector`);
  const field = await browser.see("#setup .masked");
  const widthOf = async (text) => {
    await field.clear();
    await field.sendKeys(text);
    return field.getProperty("scrollWidth");
  };
  // Only dots make a narrow letter as wide as a broad one.
  const narrow = await widthOf("i".repeat(150));
  assert.equal(await widthOf("m".repeat(150)), narrow);
  assert.ok((await widthOf("quokka")) < narrow);
  await browser.picture("secret");
  await browser.press("Start");
  await browser.guess("k");
  await browser.see(".board", "KK");
  await browser.picture("projector");
  assert.doesNotMatch(await browser.driver.getPageSource(), /quokka/i);
}

async function holdAClass(browser, server) {
  const list = await server.saveList(WORD);
  const { id, code } = await server.api("rooms", { kind: "class", list });
  await browser.go(`${server.origin}/join#${code}`);
  await (await browser.see("#nickname")).sendKeys("Ann");
  await browser.press("Join");
  await browser.guess("quoka");
  await browser.see("h2", "Well done!");
  await browser.go(`${server.origin}/class#${id}`);
  await browser.see("#count", "1 pupil, 1 finished");
  await server.api("seats", { code, nickname: "Bob" });
  await browser.see("#count", "2 pupils, 1 finished");
  await browser.see(".qr svg");
  await browser.picture("class");
}

async function openAStage(browser, server) {
  const show = { kind: "show", list: "phrases", players: ["Ann", "Bob"] };
  const { id } = await server.api("rooms", {
    ...show,
    settings: { timers: STILL },
  });
  await browser.go(`${server.origin}/stage#${id}`);
  await browser.press("Start the show");
  await browser.see(".squares [data-kind=blank]");
  await browser.picture("stage");
}

async function notBeToldOff(browser, server) {
  await browser.go(server.link);
  await browser.go(`${server.origin}/teach`);
  await browser.see(".network", "Let other devices join");
  const notice = await browser.driver.findElement({ id: "too-old" });
  assert.equal(await notice.isDisplayed(), false);
  await browser.picture("teach");
}

async function playTheSiteOffline(browser, site) {
  const { driver } = browser;
  site.caching = "no-store";
  await browser.go(`${site.address}#/play?mode=puzzle`);
  await browser.see(".board .tile");
  const look = () => driver.executeScript(isKept, site.address, site.script);
  await driver.wait(look, HANG_MS);
  await site.remove();
  const game = await driver.getCurrentUrl();
  await browser.go("about:blank");
  await browser.go(game);
  await browser.press("Hint");
  await browser.see("main", "likely");
  await browser.picture("site");
}

for (const engine of Object.keys(ENGINES)) {
  describe(engine, { timeout: HANG_MS }, () => {
    const [browser, server, site] = [new Browser(), new Server(), new Site()];
    before(async () => {
      await Promise.all([server.start(), site.start()]);
      await browser.start(engine);
      await browser.go(server.link);
    });
    after(() => Promise.all([browser.stop(), server.remove(), site.remove()]));
    test("it is not called too old", () => notBeToldOff(browser, server));
    test("a game is won", () => playAGame(browser, server));
    test("a secret is typed as dots", () => maskASecret(browser, server));
    test("a class is held", () => holdAClass(browser, server));
    test("a show begins", () => openAStage(browser, server));
    test("the site plays offline", () => playTheSiteOffline(browser, site));
  });
}
