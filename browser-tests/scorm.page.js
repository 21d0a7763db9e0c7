// Homework through a school's site: scorm-again's, and a stand-in for Moodle.

import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, press } from "./fixtures.js";
import {
  test as base,
  download,
  HOSTILE,
  playWord,
  sendHome,
  winRest,
} from "./homework-rig.js";
import { installMoodle } from "./moodle.js";

const SCORM = new URL(
  "../node_modules/scorm-again/dist/scorm12.js",
  import.meta.url,
);
const SPELLINGS = { "it's": "1", "a lot": "2", élève: "3" };
const STATUS = "cmi.core.lesson_status";
const SCORE = "cmi.core.score.raw";

const test = base.extend({
  /** A Moodle that has a package of `SPELLINGS`, in their order. */
  moodle: async ({ host, server, device, site }, use) => {
    const upload = async (words) => {
      const settings = { rules: "spelling", teaching: { in_order: true } };
      await host.goto(`/list#${await server.saveList(words, settings)}`);
      await press(host, "Send home");
      await host.getByRole("radio", { name: /^Practise/ }).check();
      const zip = unzipSync(await download(host, "Download for Moodle"));
      site.files["/index.html"] = zip["index.html"];
    };
    await upload(SPELLINGS);
    site.files["/"] = '<iframe width="1000" height="700"></iframe>';
    const page = await device(`${site.origin}/`, { from: site.origin });
    await page.evaluate(installMoodle);
    const frame = page.frameLocator("iframe");
    const get = (part) => page.evaluate((it) => window.moodle[it], part);
    await use({
      page,
      frame,
      upload,
      get,
      set: (it) =>
        page.evaluate((it) => void Object.assign(window.moodle, it), it),
      launch: (how) => page.evaluate((it) => window.moodle.launch(it), how),
      leave: () => page.evaluate(() => window.moodle.leave()),
      grade: () => get("stored").then((it) => [it[STATUS], it[SCORE]]),
      /** Makes these tries, going on to the next word when it must. */
      async spell(...tries) {
        for (const text of tries) {
          const game = frame.locator("#game[data-status]");
          if ((await game.getAttribute("data-status")) !== "playing") {
            await press(frame, "Next word");
          }
          await frame.getByLabel("Your spelling").fill(text);
          const before = await game.textContent();
          await frame.getByLabel("Your spelling").press("Enter");
          await expect(game).not.toHaveText(before);
        }
      },
    });
    expect(await get("refused")).toEqual([]);
  },
});

/** Each interaction's id, answer, response and result. */
async function interactions(moodle) {
  const stored = await moodle.get("stored");
  const parts = [
    "id",
    "correct_responses.0.pattern",
    "student_response",
    "result",
  ];
  return Object.keys(stored)
    .filter((it) => it.endsWith(".id"))
    .map((id) => parts.map((it) => stored[id.replace(/id$/, it)]));
}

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
  expect(manifest).toEqual([`${HOSTILE} - practise`, "index.html"]);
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

test("a change of language keeps the session, and no name is asked", async ({
  moodle,
}) => {
  const { frame } = moodle;
  await moodle.launch();
  await moodle.spell("it's");
  await frame.locator("#page-language").selectOption("fr");
  await expect(frame.locator("html")).toHaveAttribute("lang", "fr");
  await frame.locator("#page-language").selectOption("en");
  await expect(frame.locator("#solved")).toHaveText("1 of 3 solved");
  await moodle.spell("a lot", "élève");
  await expect(frame.locator("#report")).toContainText("Ann Lee");
  expect(await moodle.grade()).toEqual(["completed", 100]);
});

test("nothing is written before a move, or in review or browse mode", async ({
  moodle,
}) => {
  await moodle.launch();
  await expect(moodle.frame.getByLabel("Your spelling")).toBeVisible();
  await moodle.leave();
  for (const mode of ["browse", "review"]) {
    await moodle.launch({ mode });
    await moodle.spell("it's");
    await expect(moodle.frame.locator("#unsaved")).toContainText(
      "not counted",
    );
    await moodle.leave();
  }
  expect(await moodle.get("history")).toEqual([]);
});

test("a corrected package never lowers a status or a score", async ({
  moodle,
}) => {
  await moodle.launch();
  await moodle.spell("its", "it's", "a lot", "élève");
  await moodle.leave();
  await moodle.upload({ other: "1", words: "2" });
  for (const mode of ["review", "normal"]) {
    await moodle.launch({ mode });
    await moodle.spell("udder");
    await moodle.leave();
    expect(await moodle.grade()).toEqual(["completed", 66]);
  }
});

test("misspellings are reported once each, across sessions", async ({
  moodle,
}) => {
  await moodle.launch();
  await moodle.spell("its", "i'ts", "it's");
  await moodle.leave();
  await moodle.launch();
  await moodle.spell("a lot", "eleve", "élève");
  expect(await interactions(moodle)).toEqual([
    ["1_it_s", "it's", "ITS, I'TS", "wrong"],
    ["2_a_lot", "a lot", "a lot", "correct"],
    ["3_eleve", "élève", "ELEVE", "wrong"],
  ]);
});

test("a last word that is played offline arrives with the network", async ({
  moodle,
}) => {
  await moodle.launch();
  await moodle.spell("it's", "a lot");
  await moodle.page.context().setOffline(true);
  await moodle.spell("élève");
  await expect(moodle.frame.locator("#unsaved")).toContainText("offline");
  expect(await moodle.grade()).toEqual(["incomplete", 66]);
  await moodle.page.context().setOffline(false);
  await expect.poll(moodle.grade).toEqual(["completed", 100]);
  await expect(moodle.frame.locator("#unsaved")).toBeHidden();
});

test("a commit that is lost unnoticed is made good at the end", async ({
  moodle,
}) => {
  await moodle.launch();
  await moodle.spell("it's");
  await moodle.set({ isCutOff: true });
  await moodle.spell("a lot", "eleve");
  await moodle.set({ isCutOff: false });
  await moodle.spell("élève");
  expect(await moodle.grade()).toEqual(["completed", 66]);
  expect((await interactions(moodle)).map((it) => it[2])).toEqual([
    "it's",
    "a lot",
    "ELEVE",
  ]);
});

test("an ending that is lost unnoticed is sent again, and at the next launch", async ({
  moodle,
}) => {
  await moodle.launch();
  await moodle.spell("it's", "a lot");
  await moodle.set({ isCutOff: true });
  await moodle.spell("élève");
  await moodle.set({ isCutOff: false });
  await expect
    .poll(moodle.grade, { timeout: 20_000 })
    .toEqual(["incomplete", 100]);
  await moodle.leave();
  await moodle.launch();
  await expect.poll(moodle.grade).toEqual(["completed", 100]);
});

test("this device's copy is for its own pupil and attempt", async ({
  moodle,
}) => {
  const solved = moodle.frame.locator("#solved");
  await moodle.set({ isCutOff: true });
  await moodle.launch();
  await moodle.spell("it's");
  await moodle.leave();
  await moodle.set({ isCutOff: false });
  await moodle.launch({ id: "raj", name: "Rao, Raj" });
  await expect(solved).toHaveText("0 of 3 solved");
  await moodle.leave();
  await moodle.launch();
  await press(moodle.frame, "Carry on as Ann Lee");
  await expect.poll(moodle.grade).toEqual(["incomplete", 33]);
  await moodle.leave();
  await moodle.set({ stored: {} });
  await moodle.launch();
  await press(moodle.frame, "Start again");
  await expect(solved).toHaveText("0 of 3 solved");
  expect(await moodle.get("stored")).toEqual({});
});
