// Homework by file, by link and through a school's site.

import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { strFromU8, unzipSync } from "fflate";
import {
  test as base,
  confirm,
  expect,
  press,
  secretOn,
  WORDS,
} from "./fixtures.js";
import { PAGE } from "./one-file.js";

const HOSTILE = "</script><!-- <b>&amp; $& 1";
const SCORM = new URL(
  "../node_modules/scorm-again/dist/scorm12.js",
  import.meta.url,
);

const test = base.extend({
  /** A static host of whatever is put in its `files`. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  site: async ({}, use) => {
    const files = { "/blanks.html": readFileSync(PAGE) };
    const site = createServer(({ url }, reply) => {
      const kind = url.endsWith(".js") ? "text/javascript" : "text/html";
      reply.writeHead(files[url] ? 200 : 404, { "content-type": kind });
      reply.end(files[url]);
    });
    await once(site.listen(0, "127.0.0.1"), "listening");
    await use({ files, origin: `http://127.0.0.1:${site.address().port}` });
    site.close().closeAllConnections();
  },
});

async function sendHome(host, server, words = WORDS) {
  await host.goto(`/list#${await server.saveList(words, { name: HOSTILE })}`);
  await press(host, "Send home");
}

async function download(host, name) {
  const saved = host.waitForEvent("download");
  await press(host, name);
  return readFileSync(await (await saved).path());
}

/** Guesses each letter with the keys on the screen. */
async function tap(page, letters) {
  for (const letter of new Set(letters.toUpperCase().replace(" ", ""))) {
    await press(page, letter);
  }
}

/** Wins the word on the screen, or else loses it, and gives it. */
async function playWord(page, isWon = true) {
  const word = await secretOn(page);
  await tap(page, isWon ? word : "bcdfjz");
  await expect(page.locator("[data-status=playing]")).toBeHidden();
  return word;
}

async function winRest(page, count) {
  const met = [];
  while (met.length < count) {
    await press(page, "Next word");
    met.push(await playWord(page));
  }
  return met;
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
  await expect(pupil.getByRole("heading", { level: 1 })).toHaveText(HOSTILE);
  const missed = await playWord(pupil, false);
  await pupil.reload();
  expect((await winRest(pupil, 3)).at(-1)).toBe(missed);
  await press(pupil, "See your summary");
  await pupil.keyboard.type("Ann");
  await expect(pupil.locator("#report div")).toHaveText([
    HOSTILE,
    "Ann",
    "Solved: 3 of 3",
    "At the first try: 2 of 3",
    `To practise: ${missed}`,
  ]);
  await press(pupil, "Copy the summary");
  await expect(pupil.getByRole("button", { name: "Copied" })).toBeVisible();
  await pupil.emulateMedia({ reducedMotion: "reduce" });
  const axe = new AxeBuilder({ page: pupil }).options({ preload: false });
  expect((await axe.setLegacyMode().analyze()).violations).toEqual([]);
  await confirm(pupil, "Start again");
  await expect(pupil.getByText("0 of 3 solved")).toBeVisible();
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

/** Launches the package as a school's site does, with what it has kept. */
async function launch(school, kept = {}) {
  await school.evaluate((cmi) => {
    window.API = new window.Scorm12API({ logLevel: 5 });
    window.API.loadFromJSON(cmi);
    window.ended = new Promise((end) => window.API.on("LMSFinish", end));
    document.querySelector("iframe").src = "index.html";
  }, kept);
  return school.frameLocator("iframe");
}

/** Leaves the package, and gives what the site was told. */
function leave(school) {
  return school.evaluate(async () => {
    document.querySelector("iframe").src = "about:blank";
    await window.ended;
    return window.API.renderCMIToJSONObject().cmi;
  });
}

test("a SCORM package reports its score, and resumes", async ({
  host,
  server,
  device,
  site,
}) => {
  await sendHome(host, server);
  const zip = unzipSync(await download(host, "Download for Moodle"));
  Object.assign(site.files, {
    "/index.html": zip["index.html"],
    "/scorm.js": readFileSync(SCORM),
    "/": '<script src="scorm.js"></script><iframe width="1000" height="700">',
  });
  const school = await device(`${site.origin}/`, { from: site.origin });
  const manifest = await school.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, "text/xml");
    const launched = xml.querySelector("resource").getAttribute("href");
    return [xml.querySelector("item title").textContent, launched];
  }, strFromU8(zip["imsmanifest.xml"]));
  expect(manifest).toEqual([HOSTILE, "index.html"]);
  const frame = await launch(school);
  await playWord(frame, false);
  await winRest(frame, 1);
  const { core, suspend_data } = await leave(school);
  expect(core).toMatchObject({
    lesson_status: "incomplete",
    exit: "suspend",
    score: { raw: "33" },
  });
  await launch(school, { suspend_data });
  await expect(frame.getByText("1 of 3 solved")).toBeVisible();
  await winRest(frame, 2);
  await expect(frame.locator("#unsaved")).toBeHidden();
  expect((await leave(school)).core).toMatchObject({
    lesson_status: "completed",
    score: { raw: "66", max: "100" },
  });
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
  await tap(pupil, "b");
  await expect(pupil.locator(".key.miss")).toHaveText("B");
  await pupil.locator("#page-language").selectOption("en");
  await expect(pupil.locator(".wrong")).toHaveText("Not B");
  await pupil.keyboard.press("c");
  await expect(pupil.locator(".tally")).toHaveText("4 misses left");
});
