// In the one file the window outlives each page, which must leave nothing.

import { expect, press, test, type, WORDS } from "./fixtures.js";
import { openShow } from "./show-rig.js";

/** Goes to a page with no fresh load, as a link does. */
async function moveTo(page, address) {
  await page.evaluate((address) => {
    document.body.dataset.page = "left";
    location.hash = address;
  }, address);
  await expect(page.locator("[data-page=left]")).toHaveCount(0);
}

/** The types of event that the window and the document are listening for. */
async function listeners(page) {
  const tools = await page.context().newCDPSession(page);
  const { result } = await tools.send("Runtime.evaluate", {
    expression: `[window, document].flatMap((it) =>
      Object.values(getEventListeners(it)).flat().map(({ type }) => type))`,
    includeCommandLineAPI: true,
    returnByValue: true,
  });
  return result.value.sort();
}

test("no page leaves a listener behind", async ({ host, server }) => {
  const list = await server.saveList(WORDS);
  const { id } = await openShow(server, ["Ann", "Raj"]);
  const readyWhen = {
    "/": "#teach",
    "/teach": "#lists a",
    [`/list#${list}`]: ".entries li",
    [`/play?list=${list}`]: ".keyboard",
    "/solver": ".keyboard",
    "/show": "#players li",
    [`/stage#${id}`]: ".podiums li",
    [`/desk#${id}`]: "#seats li",
  };
  await moveTo(host, "/nowhere");
  await expect(host.getByRole("heading")).toBeVisible();
  const before = await listeners(host);
  expect(before).toContain("hashchange");
  for (const [address, selector] of Object.entries(readyWhen)) {
    await moveTo(host, address);
    await expect(host.locator(selector).first()).toBeAttached();
    await moveTo(host, "/nowhere");
    expect(await listeners(host), address).toEqual(before);
  }
});

test("a game that was left hears no keys", async ({ host, server }) => {
  await moveTo(host, `/play?list=${await server.saveList({ quokka: null })}`);
  await type(host, "k");
  await expect(host.locator(".board")).toHaveText("KK");
  await moveTo(host, "/nowhere");
  await host.keyboard.type("q");
  await host.goBack();
  await type(host, "a");
  await expect(host.locator(".board")).toHaveText("KKA");
});

test("a show that was left neither moves on nor is drawn", async ({
  host,
  server,
}) => {
  const { id } = await openShow(server, ["Ann", "Raj"], {
    quick: false,
    no_timers: false,
    settings: { toss_ups: [1000], timers: { reveal: 1 } },
  });
  const turn = async () => (await server.api(`rooms/${id}`)).turn;
  await moveTo(host, `/stage#${id}`);
  await press(host, "Start the show");
  await expect(host.locator(".wall [data-kind=shown]").first()).toBeVisible();
  const stage = await host.locator("body").elementHandle();
  await moveTo(host, "/nowhere");
  const drawn = await stage.textContent();
  const left = await turn();
  // Two more tiles would have turned by then.
  await host.waitForTimeout(2500);
  expect(await turn()).toBe(left);
  await server.api(`rooms/${id}`, { command: "pause", turn: left });
  await host.waitForTimeout(500);
  expect(await stage.textContent()).toBe(drawn);
  await host.goBack();
  await expect(host.getByRole("button", { name: "Resume" })).toBeVisible();
});

test("a link that a page draws opens in a new tab", async ({
  host,
  server,
}) => {
  await server.saveList(WORDS, { name: "Week 4" });
  await host.reload();
  const opened = host.context().waitForEvent("page");
  await host.locator("#lists a").click({ button: "middle" });
  const name = (await opened).getByRole("textbox", { name: "Name" });
  await expect(name).toHaveValue("Week 4");
});
