// Choosing what pupils do: Send home, Start a class, and a class's test.

import { confirm, expect, join, press, test } from "./fixtures.js";
import { expectAccessible, spell, WEEK } from "./steps-rig.js";

const step = (host, name) =>
  host.getByRole("radio", { name: new RegExp(`^${name}`) }).check();
const prompt = (host) => host.getByLabel("How the test's words are given");

async function saveWeek(host, server, words = WEEK) {
  const settings = { name: "Week 2", teaching: { in_order: true } };
  const list = await server.saveList(words, settings);
  await host.reload();
  return list;
}

/** Makes a register whose one pupil missed "island" last week. */
async function missLastWeek(server) {
  const list = await server.saveList({ island: "Land in the sea" });
  const { id } = await server.api("registers", { name: "3B", names: "Ann" });
  const of = { from: "paper", list, day: "2026-03-06" };
  const order = { of, command: "mark", pupil: "Ann", missed: [0] };
  await server.api(`registers/${id}/results`, order);
}

async function makeLink(host, address) {
  await host.getByLabel("Address of the page").fill(address);
  await press(host, "Make a link");
  await expect(host.locator("#homework-link a")).toContainText(address);
}

test("Send home drops a refusal with its choice, and says what a test is", async ({
  host,
  server,
}) => {
  await saveWeek(host, server, { ...WEEK, knee: null });
  await press(host, "Send home: Week 2");
  await prompt(host).selectOption("clue");
  await host.getByLabel("Address of the page").fill("https://example.org/");
  await press(host, "Make a link");
  const refusals = host.locator("#send-home").getByText("has no clue");
  await expect(refusals).toHaveCount(2);
  await prompt(host).selectOption("spoken");
  await expect(refusals).toHaveCount(0);
  const about = host.locator("#homework-about");
  await expect(about).toContainText("order. Until the test, a missed word");
  await step(host, "Test");
  await expect(about).toContainText("order, with one try at each.");
});

test("Send home offers what its steps need, and keeps only what is sent", async ({
  host,
  server,
}) => {
  await saveWeek(host, server, { ...WEEK, knee: null });
  await press(host, "Send home: Week 2");
  const about = host.locator("#homework-about");
  await expect(host.getByLabel("Words from earlier weeks")).toBeHidden();
  await prompt(host).selectOption("clue");
  await expect(about).toContainText("“knee” has no clue");
  await step(host, "Learn");
  await expect(about).toContainText("look at, cover and write");
  await expect(prompt(host)).toBeHidden();
  await press(host, "Close");
  expect(await server.api("sendings")).toEqual([]);

  await missLastWeek(server);
  await press(host, "Send home: Week 2");
  await host.getByLabel("Words from earlier weeks").selectOption({ index: 1 });
  await step(host, "Test");
  await expect(about).toContainText(/are tested on.*they also have: island/);
  await makeLink(host, "https://school.example/blanks.html");
  await expect(host.locator("#homework-link .notice")).toHaveCount(0);
  await expectAccessible(host);
  await step(host, "Practise");
  await expect(host.locator("#homework-link")).toBeEmpty();
  await press(host, "Enter results");
  await expect(host.locator("[name=sent] option")).toHaveText([
    /^Week 2 \(homework: test\)/,
    "One sent from another computer",
  ]);
  await expect(host.getByLabel("Which homework")).toHaveValue("0");
});

test("Send home warns of a link that would not reach a pupil", async ({
  host,
  server,
}) => {
  await saveWeek(host, server);
  await host.setViewportSize({ width: 320, height: 600 });
  await press(host, "Send home: Week 2");
  const spare = (it) => it.clientWidth - it.scrollWidth;
  expect(await host.locator("#lists").evaluate(spare)).toBe(0);
  for (const [address, warning] of [
    ["http://localhost/blanks.html", "cannot reach localhost"],
    ["https://drive.google.com/file/d/1", "does not run it"],
    [`https://school.example/${"a".repeat(2000)}`, "Classroom refuses"],
  ]) {
    await makeLink(host, address);
    await expect(host.locator("#homework-link .notice")).toContainText(
      warning,
    );
  }
  await expectAccessible(host);
});

test("the editor leads to learning on the projector", async ({
  host,
  server,
}) => {
  await host.goto(`/list#${await saveWeek(host, server)}`);
  await press(host, "Learn on the projector");
  await expect(host.locator(".card-word")).toHaveText("because");
});

test("a class offers what its step and its register need @server", async ({
  host,
  server,
}) => {
  await missLastWeek(server);
  await saveWeek(host, server);
  await press(host, "Start a class");
  await host.getByLabel("Words from").selectOption({ label: "Week 2" });
  await step(host, "Learn");
  await expectAccessible(host);
  await press(host, "Learn on the projector");
  await expect(host.locator(".card-word")).toHaveText("because");

  await host.goto("/teach");
  await press(host, "Start a class: Week 2");
  const revise = host.getByLabel("Add a few words");
  const register = host.getByRole("combobox", { name: "Register" });
  await expect(prompt(host)).toBeHidden();
  await register.selectOption("");
  await expect(revise).toBeHidden();
  await register.selectOption({ label: "3B" });
  await revise.check();
  await step(host, "Test");
  await prompt(host).selectOption("spoken");
  await expectAccessible(host);
  await press(host, "Start the class");
  await press(host, "Words and marks (do not project)");
  await expect(host.locator("#how-given")).toContainText("device says");
  await expect(host.locator("#read-out strong")).toHaveText([
    "because",
    "friend",
    "island",
  ]);
});

test("a test's wall counts answers, and its teacher has the words @server", async ({
  host,
  server,
  device,
}) => {
  const list = await saveWeek(host, server);
  const request = { kind: "class", list, step: "test", prompt: "teacher" };
  const { id, code } = await server.api("rooms", request);
  await host.goto(`/class#${id}`);
  const ann = await join(await device(`/join#${code}`), "Ann");
  await spell(ann, "becos");
  await expect(host.locator("#pupils li")).toContainText("1 of 2 done");
  await expect(host.locator("body")).not.toContainText(/becos|because/i);
  await expectAccessible(host);
  await press(host, "Words and marks (do not project)");
  await expect(host.locator("#read-out li")).toHaveText([
    "1because Because it rained, we ran.1 of 1 answered",
    "2friend Sam is my best friend.0 of 1 answered",
  ]);
  await expect(host.locator("#testing")).toContainText("gives them their");
  await expectAccessible(host);
  await spell(ann, "friend");
  await confirm(host, "End the class");
  await expect(ann.locator("#marked li")).toHaveCount(2);
  await expect(host.locator("#testing")).toBeHidden();
  await expect(host.locator("#words tr")).toHaveText([
    "WordTried byMissed by",
    "because11",
    "friend10",
  ]);
});
