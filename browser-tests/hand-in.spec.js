// Results that the teacher enters: homework's codes, and a test on paper.

import { expect, press, test } from "./fixtures.js";
import { expectAccessible } from "./steps-rig.js";
import { scores, termRow } from "./week-rig.js";

const WORDS = ["knee", "rabbit", "lamb"];
const TWENTY =
  `accident actual address answer appear arrive believe bicycle breath
  build business calendar caught centre century certain circle complete consider
  continue`.split(/\s+/);
const SURNAMES = ["Reed", "Lind", "Okafor", "Chaudhary-Williams", "Ng"];
const THIRTY = ["Ada", "Bo", "Cy", "Dev", "Eve", "Fay"]
  .flatMap((first) => SURNAMES.map((last) => `${first} ${last}`))
  .sort();

const field = (host, name) => host.getByLabel(name, { exact: true });
const cell = (host, name) => host.getByRole("button", { name, exact: true });

function saveList(server, name, words) {
  const clues = words.map((word, place) => [word, `Number ${place}`]);
  const settings = { name, teaching: { in_order: true } };
  return server.saveList(Object.fromEntries(clues), settings);
}

async function addRegister(server, names = ["Ada Reed", "Bo Lind", "Cy Ng"]) {
  const request = { name: "Year 3", names: names.join("\n") };
  return (await server.api("registers", request)).id;
}

/** Sends a test home, and gives the way for a pupil to take it. */
async function send(server, name, words = WORDS, method = "POST") {
  return sendSaved(server, await saveList(server, name, words), words, method);
}

async function sendSaved(server, id, words, method = "POST") {
  const path = `lists/${id}/homework`;
  const { sealed: list } = await (method === "POST"
    ? server.api(path, { steps: "test" })
    : server.api(`${path}?steps=test`));
  return async (name, answers = words) => {
    let view = await server.api("homework", { list });
    for (const text of answers) {
      const { turn, progress } = view;
      const order = { command: "guess", text, turn };
      view = await server.api("homework", { list, name, progress, order });
    }
    const { code, receipt } = view.hand_in;
    return { code, message: `${name}\n${code}\n${receipt}` };
  };
}

async function openGrid(host, server, names, words) {
  const list = await saveList(server, "Week 1", words);
  const register = await addRegister(server, names);
  const query = `from=paper&list=${list}&day=2026-03-06`;
  await host.goto(`/hand-in?${query}#${register}`);
  await expect(host.getByRole("grid")).toBeVisible();
}

const settled = (host) =>
  expect(host.locator("#grid")).toHaveAttribute("aria-busy", "false");

test("with no register, the page leads to making one", async ({ host }) => {
  await host.goto("/hand-in");
  await expect(host.getByText("First, your pupils")).toBeVisible();
  await expectAccessible(host);
  await press(host, "New register");
  await expect(host.getByLabel("Pupils, one")).toBeVisible();
});

test("codes are typed down the register, and a refusal loses nothing", async ({
  host,
  server,
}) => {
  const older = await send(server, "Week 1", ["gnat"]);
  const take = await send(server, "Week 2");
  const ada = await take("Ada", ["knee", "rabit", "lamb"]);
  const [bo, cy] = [await take("Bo"), await older("Cy")];
  await addRegister(server);
  await host.reload();
  await press(host, "Enter results: Year 3");
  await field(host, "Ada Reed").focus();
  const slip = bo.code.slice(1);
  await host.keyboard.type(`${ada.code}\n${slip}\n${cy.code}\n`);
  await expect(field(host, "Cy Ng")).toHaveAccessibleDescription(/“Week 1/);
  await expect(field(host, "Bo Lind")).toHaveAccessibleDescription(/a slip/);
  await expect(field(host, "Bo Lind")).toHaveValue(slip);
  await expect(scores(host)).toHaveText(["2 of 3", "Not in", "Not in"]);
  await expectAccessible(host);

  await field(host, "Bo Lind").fill(bo.code.replace("-", "").toLowerCase());
  await host.keyboard.press("Tab");
  await expect(host.locator("#owing")).toHaveText(
    "2 of 3 have a result. Not yet: Cy Ng.",
  );
  await expect(field(host, "Bo Lind")).toHaveAccessibleDescription("");
  await host.getByLabel("Which homework").selectOption({ index: 1 });
  await expect(scores(host)).toHaveText(["Not in", "Not in", "Not in"]);
  await expect(field(host, "Ada Reed")).toHaveValue("");
  await field(host, "Cy Ng").press("Enter");
  await expect(scores(host).last()).toHaveText("1 of 1");
  await host.reload();
  await expect(scores(host)).toHaveText(["Not in", "Not in", "1 of 1"]);
  await host.setViewportSize({ width: 320, height: 600 });
  await host.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(host);
});

test("a thread is counted, and its doubts are asked one by one", async ({
  host,
  server,
}) => {
  const take = await send(server, "Week 1");
  const thread = [
    (await take("Ada", ["nee", "rabbit", "lamb"])).message,
    (await take("Superstar", ["nee", "rabit", "lamb"])).message,
    (await take("Ada")).message,
    (await take("Grandad")).message,
    "Cy: BCDF-GHJK",
  ];
  await host.goto(`/hand-in#${await addRegister(server)}`);
  await host.getByLabel("A whole thread").fill(thread.join("\nThanks!\n"));
  await press(host, "Find the results");
  const question = host.locator("#question section");
  await expect(question).toContainText("1 of 4Whose is “Superstar”");
  await expect(question).toBeFocused();
  await expectAccessible(host);
  await host.getByLabel("Whose it is").selectOption({ label: "Bo Lind" });
  await press(host, "Count it");
  await expect(question).toContainText("Ada Reed has 2 already");
  await press(host, "Replace their result");
  await expect(host.locator("#put-back")).toContainText(
    "Ada Reed: 2 of 3 is replaced by 3 of 3.",
  );
  await expect(question).toContainText("Grandad");
  await press(host, "Leave it out");
  await expect(question).toContainText("slip of the pen");
  await press(host, "Go on without it");
  await expect(host.locator("#told")).toContainText("All are checked.");
  await expect(scores(host)).toHaveText(["3 of 3", "1 of 3", "Not in"]);
  await press(host, "Put it back");
  await expect(scores(host).first()).toHaveText("2 of 3");
});

test("a cleared result comes back whole, and its page is not a class's", async ({
  host,
  server,
}) => {
  const take = await send(server, "Week 1");
  const { message } = await take("Ada", ["nee", "rabbit", "lamb"]);
  await host.goto(`/hand-in#${await addRegister(server)}`);
  await host.getByLabel("A whole thread").fill(message);
  await press(host, "Find the results");
  await press(host, "Clear: Ada Reed");
  await expect(host.locator("#put-back p")).toHaveText(
    "Ada Reed: 2 of 3 is cleared.",
  );
  await expect(scores(host).first()).toHaveText("Not in");
  await expectAccessible(host);
  await press(host, "Put it back");
  await press(host, "Hardest words");
  await expect(host.locator("#typed")).toContainText(/kneenee1Ada Reed/i);
  await expect(host.locator("#pupils thead")).toHaveText(
    "PupilRightOut ofWords missed",
  );
  await expect(host.locator("main :is(a, button):visible")).toHaveText([
    "Enter results",
    "The term",
    "Delete",
    "Words as CSV",
    "Pupils as CSV",
  ]);
  await expectAccessible(host);
  await press(host, "The term");
  await expect(termRow(host, "Bo Lind").locator("td").last()).toHaveText(
    "Not in",
  );
  await send(server, "Week 2", ["gnat"]);
  await press(host, "Enter results: Week 1 (homework: test)");
  await expect(scores(host).first()).toHaveText("2 of 3");
});

test("a list that is reused the next week is another homework", async ({
  host,
  server,
}) => {
  const list = await saveList(server, "Spellings", WORDS);
  const early = await sendSaved(server, list, WORDS);
  const entries = [{ text: "gnat", clue: "A small fly" }];
  await server.api(`lists/${list}`, { name: "Spellings", entries }, "PUT");
  const late = await sendSaved(server, list, ["gnat"]);
  await host.goto(`/hand-in#${await addRegister(server)}`);
  for (const [index, take, score] of [
    [0, late, "1 of 1"],
    [1, early, "3 of 3"],
  ]) {
    await host.getByLabel("Which homework").selectOption({ index });
    await expect(scores(host)).toHaveText(["Not in", "Not in", "Not in"]);
    await field(host, "Bo Lind").fill((await take("Bo")).code);
    await host.keyboard.press("Enter");
    await expect(scores(host)).toHaveText(["Not in", score, "Not in"]);
    await host.reload();
    await expect(scores(host)).toHaveText(["Not in", score, "Not in"]);
  }
});

test("a homework from another computer is named by its list and steps", async ({
  host,
  server,
}) => {
  const take = await send(server, "Week 1", WORDS, "GET");
  await send(server, "Week 2", ["gnat"]);
  await host.goto(`/hand-in#${await addRegister(server)}`);
  await host.getByLabel("Which homework").selectOption({ index: 1 });
  await host.getByLabel("Word list").selectOption({ label: "Week 1" });
  await host.getByLabel("Its steps").selectOption("test");
  await field(host, "Bo Lind").fill((await take("Bo")).code);
  await host.keyboard.press("Enter");
  await expect(scores(host)).toHaveText(["Not in", "3 of 3", "Not in"]);
});

test("thirty pupils by twenty words fit a laptop, and go by keyboard", async ({
  host,
  server,
}) => {
  await host.setViewportSize({ width: 1280, height: 650 });
  await openGrid(host, server, THIRTY, TWENTY);
  const spare = (it) => it.clientWidth - it.scrollWidth;
  expect(await host.locator("#grid").evaluate(spare)).toBe(0);
  await host.locator("#grid [tabindex='0']").focus();
  const [right, next] = ["ArrowRight", "Enter"];
  const keys = [" ", next, right, " ", next, right, right, " ", "End", " "];
  for (const key of keys) await host.keyboard.press(key);
  await expect(host.locator("#marked")).toHaveText(
    "2 marked, 1 absent, 27 to go",
  );
  for (const _ of THIRTY) await host.keyboard.press("ArrowDown");
  const last = cell(host, `Missed continue: ${THIRTY.at(-1)}`);
  await expect(last).toBeFocused();
  await expect(last).toBeInViewport();
  await expect(host.locator(".asked").last()).toBeInViewport({ ratio: 1 });
  await expectAccessible(host);
  await settled(host);
  await host.reload();
  await expect(host.locator("#grid td.out-of:not(:empty)")).toHaveText([
    "20 of 20",
    "18 of 20",
  ]);
  await expect(host.locator("#grid .absent th")).toHaveText(THIRTY[1]);
  await host.setViewportSize({ width: 320, height: 600 });
  await host.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(host);
});

test("quick taps are all kept in order, through a lost connection @server", async ({
  host,
  server,
}) => {
  await openGrid(host, server, undefined, WORDS);
  const centre = async (name) => {
    const box = await cell(host, name).boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const [knee, rabbit, lamb, below] = await Promise.all([
    ...WORDS.map((word) => centre(`Missed ${word}: Ada Reed`)),
    centre("Missed lamb: Bo Lind"),
  ]);
  const sent = [];
  let reconnect;
  const isBack = new Promise((resolve) => {
    reconnect = resolve;
  });
  await host.route("**/results", async (route) => {
    sent.push(route.request().postDataJSON().missed);
    await isBack;
    await (sent.length === 1 ? route.abort() : route.continue());
  });
  for (const place of [knee, rabbit, knee, lamb, below]) {
    await host.mouse.click(...place);
  }
  const outOf = host.locator("#grid td.out-of");
  await expect(outOf).toHaveText(["1 of 3", "2 of 3", ""]);
  reconnect();
  await settled(host);
  expect(sent).toEqual([[0], [0], [0, 1], [1], [1, 2], [2]]);
  await host.reload();
  await expect(outOf).toHaveText(["1 of 3", "2 of 3", ""]);
});

test("a mark that is overwritten comes back, and another day points to it", async ({
  host,
  server,
}) => {
  await openGrid(host, server, undefined, WORDS);
  const ada = host.locator("#grid td.out-of").first();
  await press(host, "Missed lamb: Ada Reed");
  for (const [slip, fate] of [
    ["Absent", "cleared"],
    ["All right", "replaced by all right"],
  ]) {
    await press(host, `${slip}: Ada Reed`);
    await expect(host.locator("#put-back p")).toHaveText(
      `Ada Reed: 2 of 3 is ${fate}.`,
    );
    await press(host, "Put it back");
    await expect(host.locator("#put-back")).toBeEmpty();
    await expect(ada).toHaveText("2 of 3");
  }
  await host.getByLabel("Day of the test").fill("2026-03-09");
  await expect(ada).toBeEmpty();
  await press(host, "6 Mar");
  await expect(ada).toHaveText("2 of 3");
});
