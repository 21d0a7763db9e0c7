import { readFileSync } from "node:fs";
import {
  confirm,
  expect,
  join,
  openClass,
  press,
  secretOn,
  test,
  type,
  WORDS,
} from "./fixtures.js";

const WRONG = "bcdefi";

/** Works through the words, losing `hard` the first time that it comes. */
async function workThrough(pupil, hard) {
  let [solved, owed] = [0, hard];
  for (;;) {
    const word = await secretOn(pupil);
    const loses = word === owed;
    await type(pupil, loses ? WRONG : word);
    await expect(pupil.locator(".news")).toContainText(
      loses ? "Good try" : "You won",
    );
    if (loses) owed = null;
    else if (++solved === 3) return;
    await press(pupil, "Next word");
  }
}

test("a teacher and three pupils go from pasting to results", async ({
  host,
  device,
}) => {
  await press(host, "New word list");
  const lines = Object.entries(WORDS).map((pair) => pair.join("\t"));
  await host.getByLabel("Paste your words").fill(lines.join("\n"));
  await press(host, "Start a class");
  await press(host, "Start the class");
  await expect(host.getByRole("img", { name: "QR code" })).toBeVisible();
  const code = await host.locator(".code").textContent();

  const typist = await device("/");
  await typist.getByLabel("Room code").fill(code.toLowerCase());
  await press(typist, "Join");
  const ann = await join(typist, "Ann");
  const bob = await join(await device(`/join#${code}`), "Bob");
  const cy = await join(await device(`/join#${code}`), "Cy");
  await workThrough(ann, "narwhal");
  await expect(ann.getByRole("heading", { name: "Well done!" })).toBeVisible();
  await expect(host.getByText("3 pupils, 1 finished")).toBeVisible();
  await workThrough(bob, "narwhal");
  await workThrough(cy, "quokka");
  await expect(host.getByText("3 pupils, 3 finished")).toBeVisible();

  await confirm(host, "End the class");
  await expect(host.locator("#words tbody th")).toHaveText([
    "narwhal",
    "quokka",
    "pygmy owl",
  ]);
  await expect(cy.locator("#game")).toBeHidden();
  const download = host.waitForEvent("download");
  await press(host, "Words as CSV");
  const csv = readFileSync(await (await download).path(), "utf8");
  expect(csv).toContain("\nnarwhal,3,2,4.0\n");
});

test("a restart in mid-game loses nothing, and needs no reload", async ({
  host,
  device,
  server,
}) => {
  const room = await openClass(server);
  await host.goto(`/class#${room.id}`);
  const ann = await join(await device(`/join#${room.code}`), "Ann");
  const word = await secretOn(ann);
  await type(ann, "b");
  await expect(ann.locator(".wrong")).toHaveText("Not B");
  await server.kill();
  await type(ann, "c");
  await expect(ann.getByText("Reconnecting")).toBeVisible();
  await server.start();
  await expect(ann.locator(".wrong")).toHaveText("Not B C");
  await type(ann, word);
  await expect(host.locator("#pupils li")).toContainText("1 of 3");
  await expect(ann.getByText("Reconnecting")).toBeHidden();
});

test("a pupil who closed the page is offered their seat", async ({
  device,
  server,
}) => {
  const { code } = await openClass(server);
  const ann = await join(await device(`/join#${code}`), "Ann");
  await type(ann, "b");
  await expect(ann.locator(".wrong")).toHaveText("Not B");
  await ann.goto(`/join#${code}`);
  await press(ann, "Carry on as Ann");
  await expect(ann.locator(".wrong")).toHaveText("Not B");
});

test("tabs that are out of sight leave connections for the rest", async ({
  host,
  server,
}) => {
  const room = await openClass(server);
  for (let tab = 0; tab < 7; tab += 1) {
    const page = await host.context().newPage();
    await page.goto(`/class#${room.id}`);
    await expect(page.getByRole("heading", { level: 1 })).toContainText(
      room.title,
    );
    // A browser without a window counts every tab as visible.
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
  }
});

test("a closed door keeps newcomers out, and those inside play on", async ({
  host,
  device,
  server,
}) => {
  const room = await openClass(server);
  const ann = await join(await device(`/join#${room.code}`), "Ann");
  await host.goto(`/class#${room.id}`);
  await press(host, "Close the door");
  await expect(host.getByText("nobody new can join")).toBeVisible();
  await expect(host.locator(".same-device")).toHaveCount(0);
  const late = await device(`/join#${room.code}`);
  await late.getByLabel("Your nickname").fill("Bob");
  await press(late, "Join");
  await expect(
    late.getByRole("alert").filter({ hasText: /\S/ }),
  ).toBeVisible();
  await type(ann, "b");
  await expect(ann.locator(".wrong")).toHaveText("Not B");
  await expect(host.locator("#pupils li")).toHaveCount(1);
  await press(host, "Open the door");
  await expect(host.getByText("nobody new can join")).toBeHidden();
  await join(late, "Bob");
});

test("the home page catches up when its tab is seen again", async ({
  host,
  server,
}) => {
  await server.saveList(WORDS, { name: "Older" });
  await host.reload();
  await press(host, "Start a class");
  await host.getByLabel("Words from").selectOption("animals");
  await server.saveList(WORDS, { name: "Newer" });
  await host.evaluate(() =>
    document.dispatchEvent(new Event("visibilitychange")),
  );
  await expect(host.locator("#lists a")).toHaveText(["Newer", "Older"]);
  await expect(host.getByLabel("Words from")).toHaveValue("animals");
});
