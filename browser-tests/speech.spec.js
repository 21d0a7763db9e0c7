// A lesson's voice, with stand-ins that behave as each browser's voices do.

import { expect, press, test } from "./fixtures.js";
import { give, giveHomework, giveSpellings } from "./lesson-rig.js";

const SPOKEN = { teaching: { spoken: true } };

const said = (page) => page.evaluate(() => globalThis.said);
const words = async (page) => (await said(page)).map(([text]) => text);
const hear = (page) => page.getByRole("button", { name: "Hear it" });

/** Local voices, each named after its tag. */
const local = (...tags) =>
  tags.map((lang) => ({ name: `voice ${lang}`, lang, localService: true }));

/** WebKit's are all the default, and a novelty may come first. */
const WEBKIT = local("en-AU", "en-US", "en-GB", "fr-CA", "fr-FR").map(
  (voice) => ({ ...voice, default: true }),
);
const IOS = { voices: WEBKIT, needsTap: true };
const FIREFOX = local(
  "",
  "x-odd",
  "deu-DEU-f00",
  "eng-IN-f000",
  "eng-US-f000",
);
const WITH_DEFAULT = [
  ...local("en-GB"),
  { ...local("en-AU")[0], default: true },
];

test("a word that a voice says is not shown, unless the voice fails", async ({
  host,
  server,
  isOneFile,
}) => {
  const voices = [{ lang: "en-GB", localService: true }];
  const settings = { teaching: { spoken: true } };
  await giveSpellings(
    { host, server, isOneFile },
    { because: null },
    settings,
    { voices },
  );
  await expect(host.getByLabel("Your spelling")).toBeFocused();
  await expect(host.locator(".glimpse, .look-again")).toHaveCount(0);
  await host.evaluate(() => {
    speechSynthesis.speak = (it) => it.onerror({ error: "synthesis-failed" });
  });
  await press(host, "Hear it");
  await expect(host.locator(".glimpse")).toHaveText("because");
});

test("a word is spoken by a local voice, again and slower", async ({
  host,
  server,
  isOneFile,
}) => {
  const teaching = { spoken: true, support: { read_clue: true } };
  const list = await server.saveList(
    { Fuchs: "Er ist rot" },
    { language: "de", teaching },
  );
  await give({ host, server, isOneFile }, list, {
    voices: [
      { name: "remote", lang: "de-DE", localService: false, default: true },
      { name: "English", lang: "en-GB", localService: true },
      { name: "local", lang: "de_AT", localService: true },
    ],
  });
  for (const name of ["Z", "Hear it", "Slower", "Read the clue"])
    await press(host, name);
  await expect(host.locator(".wrong")).toHaveText("Not Z");
  const [word, clue] = ["Fuchs", "Er ist rot"].map((it) => [it, "local", 0.9]);
  expect(await host.evaluate(() => globalThis.said)).toEqual([
    word,
    clue,
    word,
    ["Fuchs", "local", 0.5],
    clue,
  ]);
});

test("a device with no local voice says so, and still plays", async ({
  host,
  server,
  isOneFile,
}) => {
  const list = await server.saveList(
    { ox: null },
    { teaching: { spoken: true } },
  );
  await give({ host, server, isOneFile }, list, {
    voices: [{ lang: "en-US", localService: false }],
  });
  await expect(host.locator(".voice")).toContainText("no voice for English");
  await expect(host.getByRole("button", { name: "Hear it" })).toBeHidden();
  await host.keyboard.type("ox");
  await expect(host.locator(".news")).toContainText("You won");
  expect(await host.evaluate(() => globalThis.said)).toEqual([]);
});

for (const [rule, voices, locale, language, speaker] of [
  ["WebKit is told only the viewer's accent", WEBKIT, "en-GB", "en", "en-GB"],
  ["WebKit is told only the usual accent", WEBKIT, "en-CA", "fr", "fr-FR"],
  ["a real default is used", WITH_DEFAULT, "en-GB", "en", "voice en-AU"],
  ["eng-US-f000 is American", FIREFOX, "en-US", "en", "voice eng-US-f000"],
  ["deu-DEU-f00 is German", FIREFOX, "en-US", "de", "voice deu-DEU-f00"],
  ["en_gb is British", local("en_us", "en_gb"), "en-GB", "en", "voice en_gb"],
  ["no finds nb", local("sv-SE", "nb-NO"), "en-GB", "no", "voice nb-NO"],
  ["nb finds nor", local("nor-NO-f000"), "en-GB", "nb", "voice nor-NO-f000"],
  ["he finds iw", local("iw_IL"), "en-GB", "he", "voice iw_IL"],
]) {
  test(`in choosing a voice, ${rule}`, async ({
    device,
    server,
    isOneFile,
  }) => {
    const host = await device(server.link, { locale });
    const place = { host, server, isOneFile };
    await giveSpellings(
      place,
      { taxi: "1" },
      { ...SPOKEN, language },
      { voices },
    );
    await expect.poll(() => said(host)).toEqual([["taxi", speaker, 0.9]]);
    await expect(hear(host)).not.toHaveClass(/primary/);
  });
}

for (const [how, act] of [
  ["Hear it", (page) => hear(page).click()],
  ["a key on the screen", (page) => press(page, "Z")],
  ["a real key", (page) => page.keyboard.press("z")],
]) {
  test(`a word that iOS dropped is said once, at ${how} @server`, async ({
    host,
    server,
  }) => {
    await giveSpellings(
      { host, server },
      { ox: null, hen: null },
      SPOKEN,
      IOS,
    );
    await expect(hear(host)).toHaveClass(/primary/);
    await expect(host.locator(".glimpse")).toHaveCount(0);
    expect(await words(host)).toEqual([]);
    await act(host);
    await expect(hear(host)).not.toHaveClass(/primary/);
    await host.getByLabel("Your spelling").fill("ox");
    await press(host, "Check");
    await press(host, "Next word");
    await expect.poll(() => words(host)).toEqual(["ox", "hen"]);
  });
}

test("on iOS, Next word after a reload lets that word be said", async ({
  host,
  server,
  isOneFile,
}) => {
  const place = { host, server, isOneFile };
  await giveSpellings(place, { ox: null, hen: null }, SPOKEN, IOS);
  await host.getByLabel("Your spelling").fill("ox");
  await press(host, "Check");
  await expect(host.locator(".news")).toContainText("That is right");
  await host.reload();
  await press(host, "Next word");
  await expect.poll(() => words(host)).toEqual(["hen"]);
});

test("on iOS, giving a name lets homework's first word be said", async ({
  host,
  server,
}) => {
  const list = await server.saveList({ ox: null }, SPOKEN);
  await giveHomework({ host, server }, list, IOS);
  await expect.poll(() => words(host)).toEqual(["ox"]);
});
