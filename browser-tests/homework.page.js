// Homework by file and by link, and whose it is.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { confirm, expect, press, secretOn, WORDS } from "./fixtures.js";
import {
  download,
  HOSTILE,
  OLD_LIST,
  playWord,
  sayName,
  sendHome,
  tap,
  test,
  winRest,
} from "./homework-rig.js";
import { expectAccessible } from "./steps-rig.js";

const DATE = /^\p{L}+ \d+, \d{4}$/u;
/** The code and the receipt. */
const HAND_IN = [/^\w{4}-\w{4}$/, /^1\.\S+z$/];

/** What version 1 stored after a word and a half of `OLD_LIST`. */
const OLD_RECORD = [
  "blanks homework 18d53605",
  "1.eNpNzbEKgzAQBuB3uTmDYi3FsZiCUBwcukiGUs8ixCTE2FYk794LlCbb_Zfv_uygR6ggPw1lccxKYPDWdlig6jMRZkWTsytSmKdlMShd3LjN4ECxzxic-ZU3Nw4i7FerqKJgYOR9m9STTM76HWb9Qvrt1yTDC2n8UCdcOt60NeVRryq07uH6QZ7aJTqHNqjkADz7mzwxXTRdag6JaaNpU1Mmpo6mBi-8EP4LgAZc3Qz",
];

/** Opens a hosted page's link to a list, on a device of its own. */
async function openLink({ server, device, site }, list) {
  const address = `${site.origin}/blanks.html`;
  const { link } = await server.api(
    `lists/${list}/homework?steps=practise&address=${address}`,
  );
  return device(link, { from: site.origin });
}

test("a file plays from the disk with the network off @both", async ({
  host,
  server,
  device,
}, info) => {
  await sendHome(host, server);
  const saved = host.waitForEvent("download");
  await press(host, "Download a file");
  const path = info.outputPath("homework.html");
  await (await saved).saveAs(path);
  const source = readFileSync(path, "utf8");
  expect(source.length).toBeLessThan(2_500_000);
  expect(source).not.toMatch(/quokka|narwhal|one tusk/i);
  const pupil = await device(pathToFileURL(path).href, {
    offline: true,
    from: "file:",
  });
  await expect(pupil.getByLabel("Your name")).toBeFocused();
  await expectAccessible(pupil);
  await sayName(pupil, "Ann");
  await expect(pupil.getByRole("heading", { level: 1 })).toHaveText(HOSTILE);
  const missed = await playWord(pupil, false);
  await pupil.reload();
  expect((await winRest(pupil, 3)).at(-1)).toBe(missed);
  await press(pupil, "Hand it in");
  await expect(pupil.locator("#report div")).toHaveText([
    HOSTILE,
    "Ann",
    DATE,
    "Solved: 3 of 3",
    "At the first try: 2 of 3",
    `To practise: ${missed}`,
    ...HAND_IN,
  ]);
  await press(pupil, "Copy the summary");
  await expect(pupil.getByRole("button", { name: "Copied" })).toBeVisible();
  await expectAccessible(pupil);
  await confirm(pupil, "Start again");
  await expect(pupil.getByText("0 of 3 solved")).toBeVisible();
  await playWord(pupil);
  await pupil.reload();
  await expect(pupil.locator("#report div")).toHaveText([
    HOSTILE,
    "Ann",
    /^Attempt 1 · .*\d{4}$/,
    "Solved: 3 of 3",
    "At the first try: 2 of 3",
    `To practise: ${missed}`,
    /^Attempt 2 · .*\d{4}$/,
    "Solved: 1 of 3",
    "At the first try: 1 of 3",
    ...HAND_IN,
  ]);
});

test("a link plays on a hosted page, and a bad one says why @both", async ({
  host,
  server,
  device,
  site,
}) => {
  await sendHome(host, server, { quokka: HOSTILE });
  await host
    .getByLabel("Address of the page")
    .fill(`${site.origin}/blanks.html`);
  await press(host, "Make a link");
  await expect(host.getByRole("img", { name: /QR/ })).toBeVisible();
  const link = await host.locator("#homework-link a").textContent();
  const pupil = await device(link, { from: site.origin });
  await sayName(pupil, "Ann");
  await expect(pupil.locator(".clue")).toHaveText(HOSTILE);
  await tap(pupil, "quoka");
  await expect(
    pupil.getByRole("heading", { name: "Well done!" }),
  ).toBeVisible();
  for (const [bad, why] of [
    [link.slice(0, -20), "has been cut off"],
    [link.replace("list=1.", "list=2."), "a later version"],
    [link.replace(/list=.*/, "list=hello"), "nothing that Blanks can play"],
  ]) {
    await pupil.goto(bad);
    await expect(pupil.locator("main").getByRole("alert")).toContainText(why);
  }
});

test("neither Back nor a damaged link leads from homework to the home page", async ({
  device,
  site,
}) => {
  const hosted = `${site.origin}/blanks.html`;
  const page = await device(hosted, { from: site.origin });
  await expect(page.locator(".page-home")).toBeVisible();
  await page.evaluate((list) => {
    location.hash = `/homework?list=${list}`;
  }, OLD_LIST);
  await expect(page.getByText("Who is playing?")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/#\/homework/);
  await expect(page.getByText("Who is playing?")).toBeVisible();
  for (const [ending, text] of [
    [`%2Fhomework%3Flist%3D${OLD_LIST}`, "Who is playing?"],
    ["/homewo", "Please ask for it again"],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${hosted}#${ending}`);
    await expect(page.getByText(text)).toBeVisible();
    await expect(page.locator("a[href]")).toHaveCount(0);
  }
});

test("a homework file changes language, and keeps its place", async ({
  host,
  device,
  server,
}, info) => {
  await sendHome(host, server);
  const path = info.outputPath("homework.html");
  writeFileSync(path, await download(host, "Download a file"));
  const pupil = await device(pathToFileURL(path).href, { locale: "ar" });
  await expect(pupil.locator("html")).toHaveAttribute("dir", "rtl");
  await sayName(pupil, "Ann");
  await tap(pupil, "b");
  await expect(pupil.locator(".key.miss")).toHaveText("B");
  await pupil.locator("#page-language").selectOption("en");
  await expect(pupil.locator(".wrong")).toHaveText("Not B");
  await pupil.keyboard.press("c");
  await expect(pupil.locator(".tally")).toHaveText("4 misses left");
});

test("each child has their own work, however they write their name", async ({
  host,
  server,
  device,
  site,
}) => {
  await host.locator("main").waitFor();
  const page = await openLink(
    { server, device, site },
    await server.saveList(WORDS),
  );
  await sayName(page, " \u200b ");
  await expect(page.getByText("Please type your name.")).toBeVisible();
  await sayName(page, " Mary  Ann ");
  await playWord(page);
  await press(page, "Not Mary Ann?");
  await sayName(page, "Raj");
  await expect(page.locator("#solved")).toHaveText("0 of 3 solved");
  await press(page, "Not Raj?");
  await sayName(page, "MARYANN");
  await expect(page.locator("#solved")).toHaveText("1 of 3 solved");
  await press(page, "Not Mary Ann?");
  await expect(page.locator("#known button")).toHaveText(["Mary Ann", "Raj"]);
  await page.getByRole("button", { name: "Raj" }).dblclick();
  await expect(page.locator("#player bdi")).toHaveText("Raj");
  await expect(page.locator("#solved")).toHaveText("0 of 3 solved");
});

test("a second tab asks again, and neither undoes the other", async ({
  host,
  server,
  device,
  site,
}) => {
  await host.locator("main").waitFor();
  const first = await openLink(
    { server, device, site },
    await server.saveList(WORDS),
  );
  await sayName(first, "Ann");
  await secretOn(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await press(second, "Ann");
  await playWord(second);
  await second.getByText("How it has gone").click();
  await confirm(second, "Start again");
  await playWord(second);
  await winRest(second, 1);
  await first.keyboard.press("z");
  await expect(first.locator("#solved")).toHaveText("2 of 3 solved");
  await expect(first.locator("#report .attempt")).toHaveCount(2);
});

test("an edit to the list keeps a child's work", async ({
  host,
  server,
  device,
  site,
}) => {
  const list = await server.saveList(WORDS);
  const page = await openLink({ server, device, site }, list);
  await sayName(page, "Ann");
  await playWord(page);
  await host.goto(`/list#${list}`);
  await host.locator("[name=name]").fill("Corrected");
  await press(host, "Save");
  await expect(host.getByText("Saved.")).toBeVisible();
  const { sealed } = await server.api(`lists/${list}/homework?steps=practise`);
  await page.goto(`${site.origin}/blanks.html#/homework?list=${sealed}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(
    "Corrected",
  );
  await expect(page.locator("#solved")).toHaveText("1 of 3 solved");
});

test("a browser that keeps nothing says so, and still tells children apart", async ({
  host,
  server,
  device,
  site,
}) => {
  await host.locator("main").waitFor();
  const page = await openLink(
    { server, device, site },
    await server.saveList(WORDS),
  );
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("It is full.", "QuotaExceededError");
    };
  });
  await page.reload();
  await sayName(page, "Ann");
  await playWord(page);
  await expect(page.locator("#unsaved")).toContainText("not keeping");
  await press(page, "Not Ann?");
  await sayName(page, "Raj");
  await expect(page.locator("#solved")).toHaveText("0 of 3 solved");
  await press(page, "Not Raj?");
  await press(page, "Ann");
  await expect(page.locator("#solved")).toHaveText("1 of 3 solved");
});

test("work from version 1 goes to the child who says that it is theirs", async ({
  device,
  site,
}) => {
  const page = await device(`${site.origin}/blanks.html`, {
    from: site.origin,
  });
  await page.evaluate((it) => localStorage.setItem(...it), OLD_RECORD);
  await page.goto(`${site.origin}/blanks.html#/homework?list=${OLD_LIST}`);
  await sayName(page, "Raj");
  await press(page, "No, that was someone else");
  await expect(page.locator("#solved")).toHaveText("0 of 2 solved");
  await press(page, "Not Raj?");
  await sayName(page, "Ann");
  await press(page, "Yes, that is me");
  await expect(page.locator("#solved")).toHaveText("1 of 2 solved");
  await expect(page.locator(".tally")).toHaveText("2 tries left");
  await page.keyboard.type("friend\n");
  await expect(page.locator("#report div")).toContainText([
    "At the first try: 0 of 2",
    "Typed for believe: BELEIVE",
    "Typed for friend: FREIND",
  ]);
  await press(page, "Not Ann?");
  await sayName(page, "Zoe");
  await expect(page.locator("#solved")).toHaveText("0 of 2 solved");
});

test("a preview asks no name and keeps nothing @both", async ({
  host,
  server,
}) => {
  const list = await server.saveList(WORDS);
  const { sealed } = await server.api(`lists/${list}/homework?steps=practise`);
  await host.goto(`/homework?list=${sealed}&preview`);
  await expect(host.getByText("This is a preview")).toBeVisible();
  await playWord(host);
  const stored = () => Object.keys({ ...localStorage, ...sessionStorage });
  expect((await host.evaluate(stored)).join()).not.toMatch(/homework|child/);
  await host.reload();
  await expect(host.locator("#solved")).toHaveText("0 of 3 solved");
});
