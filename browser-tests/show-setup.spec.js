// The form that sets up a show.

import { expect, press, test } from "./fixtures.js";
import { PHRASES, podium } from "./show-rig.js";

test("a seat is removed, and the others keep what was typed", async ({
  host,
}) => {
  await host.goto("/show");
  await host.getByLabel("Name for seat 2").fill("Raj");
  await press(host, "Remove seat 1");
  await expect(host.getByLabel("Name for seat 1")).toHaveValue("Raj");
  await press(host, "Add a seat");
  await expect(host.getByLabel("Name for seat 3")).toBeFocused();
  await host.getByLabel("Name for seat 3").fill("Kim");
  await host.keyboard.press("Enter");
  await expect(host.locator(".podiums .name")).toHaveText([
    "Raj",
    "Medium Bot",
    "Kim",
  ]);
});

test("the form waits for a list, whose settings would undo a tick @server", async ({
  host,
  server,
}) => {
  const held = [];
  await host.goto(`/show?list=${await server.saveList(PHRASES)}`);
  await expect(host.getByLabel("Name for seat 1")).toBeVisible();
  await host.route("**/api/lists", (route) => held.push(route), { times: 1 });
  await host.reload();
  await expect.poll(() => held.length).toBe(1);
  const inOrder = host.getByLabel("Play the whole list in order");
  await expect(inOrder).toBeHidden();
  await held[0].continue();
  await inOrder.check();
  await expect(host.locator("#how-many")).toBeHidden();
});

test("set-up reads what people type, or says what is unclear", async ({
  host,
}) => {
  await host.goto("/show");
  await host.getByText("Wedges, prices and timers").click();
  await host
    .getByLabel("Wedges, clockwise")
    .fill("£500, Bankrupt,Lose a turn");
  await expect(host.locator(".wheel .disc")).toHaveText(
    /^\W*500\W*Bankrupt\W*Lose a Turn\W*$/,
  );
  const tossUps = host.getByLabel("Opening toss-ups");
  await tossUps.fill("3000,4000");
  await expect(tossUps).toHaveAccessibleDescription("3,000 · 4,000");
  await tossUps.fill("500,600");
  await press(host, "Open the stage");
  await expect(tossUps).toBeFocused();
  await expect(tossUps).toHaveAccessibleDescription(/one amount or several/);
});

test("the set-up says at its field that a name is too long", async ({
  host,
}) => {
  await host.goto("/show");
  const name = host.getByLabel("Name for seat 2");
  await name.fill("Wolverhampton Wanderers");
  await expect(name).toHaveAccessibleDescription(/too long/);
  await press(host, "Open the stage");
  await expect(name).toBeFocused();
  await name.fill("Wolverhampton Wolves");
  await expect(name).toHaveAccessibleDescription("");
  await press(host, "Open the stage");
  await expect(podium(host, 1)).toContainText("Wolverhampton Wolves");
});
