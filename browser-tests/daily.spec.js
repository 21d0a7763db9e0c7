// The daily word, in a tab that is left open overnight.

import { confirm, expect, press, test, type } from "./fixtures.js";

const EVENING = new Date("2026-12-24T10:00:00Z");
const MORNING = new Date("2026-12-24T19:00:00Z");
const TODAY = "Daily word · December 25";

const offer = (page) => page.getByRole("button", { name: /^Daily word/ });

/** Opens an address at 11 at night, where the date changes before UTC's. */
async function lateAt(address, { device, server }) {
  const page = await device(server.link, { timezoneId: "Pacific/Auckland" });
  await page.clock.install({ time: EVENING });
  await page.goto(address);
  return page;
}

async function lookAgain(page, time) {
  await page.clock.setSystemTime(time);
  await page.evaluate(() =>
    document.dispatchEvent(new Event("visibilitychange")),
  );
}

async function expectGameOf(page, date) {
  await confirm(page, "Give up");
  await expect(page.locator("#result")).toContainText(`Blanks ${date}`);
}

test("a finished game offers today's word when it is next looked at", async ({
  device,
  server,
}) => {
  const page = await lateAt("/play?mode=daily", { device, server });
  await expectGameOf(page, "2026-12-24");
  await lookAgain(page, EVENING);
  await expect(offer(page)).toHaveCount(0);
  await lookAgain(page, MORNING);
  await expect(offer(page)).toBeVisible();
  await press(page, TODAY);
  await expectGameOf(page, "2026-12-25");
  await expect(offer(page)).toHaveCount(0);
});

test("an unfinished game is kept beside the offer, through a reload", async ({
  device,
  server,
}) => {
  const page = await lateAt("/play?mode=daily", { device, server });
  await type(page, "q");
  await expect(page.locator(".wrong")).toHaveText("Not Q");
  await page.clock.fastForward("02:00:00");
  await expect(offer(page)).toHaveText(TODAY);
  await page.reload();
  await expect(page.locator(".wrong")).toHaveText("Not Q");
  await expectGameOf(page, "2026-12-24");
  await press(page, TODAY);
  await expectGameOf(page, "2026-12-25");
});

test("a home page that was left open leads to today's word", async ({
  device,
  server,
}) => {
  const page = await lateAt("/play?mode=daily&figure=flower", {
    device,
    server,
  });
  await expectGameOf(page, "2026-12-24");
  await press(page, "Blanks: home");
  const daily = page.getByRole("link", { name: "Daily word" });
  await daily.waitFor();
  await lookAgain(page, MORNING);
  await daily.click();
  await expectGameOf(page, "2026-12-25");
});
