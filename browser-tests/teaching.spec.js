// Spelling and support: in a class, and as homework in the one file.

import { expect, join, press, test } from "./fixtures.js";
import { give, giveSpellings } from "./lesson-rig.js";

const tiles = (page) =>
  page
    .locator(".tile")
    .evaluateAll((all) => all.map((it) => it.textContent || "_").join(""));

test("in Spell it, only whole words count and right letters stay", async ({
  host,
  server,
  isOneFile,
}) => {
  await host.goto("/list");
  await host.getByLabel("Paste your words").fill("believe");
  await host.getByText("Spelling, speech and support").click();
  await host.getByRole("combobox", { name: "Game" }).selectOption("spelling");
  await press(host, "Save");
  await expect(host.getByText("Saved.")).toBeVisible();
  await host.reload();
  await expect(host.getByRole("combobox", { name: "Game" })).toHaveValue(
    "spelling",
  );
  await give({ host, server, isOneFile }, (await server.api("lists"))[0].id);

  await expect(host.getByLabel("Your spelling")).toBeFocused();
  await host.keyboard.type("e\n");
  await expect(host.locator(".news")).toHaveText(
    "Please type the whole word.",
  );
  await host.keyboard.type("beleive\n\n");
  await expect(host.locator(".tally")).toHaveText("2 tries left");
  expect(await tiles(host)).toBe("BEL__VE");
  for (const name of [..."BELX", "Delete a letter", ..."IEV"])
    await press(host, name);
  await host.locator(".board").click();
  await host.keyboard.type("e\n");
  await expect(host.locator(".news")).toContainText("That is right");
  if (!isOneFile)
    await host.goto(`/results#${(await server.api("rooms"))[0].id}`);
  await expect(host.locator(isOneFile ? "#report" : "#typed")).toContainText(
    "BELEIVE",
  );
});

async function pressAll(page, names) {
  for (const name of names) await press(page, name);
}

test("the keys type marks, accents and digits, with no remark on capitals", async ({
  host,
  server,
  isOneFile,
}) => {
  const words = { "L'Été-là 2": "1", Fuß: "2" };
  await giveSpellings({ host, server, isOneFile }, words);
  const field = host.getByLabel("Your spelling");
  await expect(field).toHaveAttribute("inputmode", "none");
  await expect(field).toHaveAttribute("autocorrect", "off");
  await pressAll(host, [
    "L",
    "Apostrophe",
    ..."ÉTÉ",
    "Hyphen",
    ..."LÀ",
    "Space",
    "2",
    "Check",
  ]);
  await expect(host.locator(".news")).toContainText("That is right");
  await expect(host.locator(".news")).not.toContainText("capital");
  await press(host, "Next word");
  await pressAll(host, [..."FUß", "Check"]);
  await expect(host.locator(".news")).toContainText("That is right");
  await expect(host.locator(".news")).not.toContainText("capital");
});

test("a real keyboard types marks and case, and a missing capital is pointed out", async ({
  host,
  server,
  isOneFile,
}) => {
  await giveSpellings({ host, server, isOneFile }, { "New Year's": "1" });
  await expect(host.getByLabel("Your spelling")).toBeFocused();
  await host.keyboard.type("New Years\n");
  await expect(host.locator(".news")).toContainText("Check the apostrophes");
  await host.getByRole("button", { name: "A", exact: true }).focus();
  await host.keyboard.type("New year's");
  await expect(host.getByLabel("Your spelling")).toHaveValue("New year's");
  await host.keyboard.press("Enter");
  await expect(host.locator(".news")).toContainText(
    /That is right.*with a capital: New Year's/,
  );
});

test("when capitals count, the keys are small and Shift makes one capital", async ({
  host,
  server,
  isOneFile,
}) => {
  const settings = { language: "tr", teaching: { capitals: true } };
  await giveSpellings({ host, server, isOneFile }, { İzmir: "1" }, settings);
  await pressAll(host, [..."izmir", "Check"]);
  await expect(host.locator(".news")).toContainText("needs a capital");
  await pressAll(host, ["Shift, for a capital", ..."İzmir"]);
  await expect(host.getByLabel("Your spelling")).toHaveValue("İzmir");
  await press(host, "Check");
  await expect(host.locator(".news")).toContainText("That is right");
});

for (const [language, word, keys] of [
  ["ko", "닭과 읽어요", "ㄷㅏㄹㄱㄱㅘ ㅇㅣㄹㄱㅇㅓㅇㅛ"],
  ["ko", "빨리 없이", "ㅃㅏㄹㄹㅣ ㅇㅓㅂㅅㅇㅣ"],
  ["ko", "달걀나무", "ㄷㅏㄹㄱㅑㄹㄴㅏㅁㅜ"],
  ["hi", "स्कूल पेड़", "स्कूल पेड़"],
  ["th", "น้ำแข็ง", "น้ำแข็ง"],
]) {
  test(`the keys write ${word}, so a phone's keyboard stays away`, async ({
    device,
    server,
    isOneFile,
  }) => {
    const viewport = { width: 320, height: 568 };
    const host = await device(server.link, { viewport, hasTouch: true });
    const place = { host, server, isOneFile };
    await giveSpellings(place, { [word]: "1" }, { language });
    const field = host.getByLabel("Your spelling");
    await expect(field).toHaveAttribute("inputmode", "none");
    const names = [...keys].map((it) => it.replace(/\p{M}/u, "◌$&"));
    await pressAll(
      host,
      names.map((it) => it.trim() || "Space"),
    );
    await expect(field).toHaveValue(word);
    await press(host, "Check");
    await expect(host.locator(".news")).toContainText("That is right");
  });
}

test("the keys do not tell that a word has no vowel sign", async ({
  host,
  server,
  isOneFile,
}) => {
  const place = { host, server, isOneFile };
  await giveSpellings(place, { कमल: "1" }, { language: "hi" });
  await expect(host.getByRole("button", { name: "◌ा" })).toBeVisible();
});

test("a script that the keys cannot write keeps the device's keyboard", async ({
  host,
  server,
  isOneFile,
}) => {
  await giveSpellings({ host, server, isOneFile }, { அம்மா: "1" });
  await expect(host.getByLabel("Your spelling")).toBeVisible();
  await expect(host.getByLabel("Your spelling")).not.toHaveAttribute(
    "inputmode",
  );
  const field = host.getByLabel("Your spelling");
  await expect(field).toHaveAttribute("autocomplete", "off");
  await expect(field).toHaveAttribute("spellcheck", "false");
});

test("a word with no clue is shown, then covered, and can be seen until a try", async ({
  host,
  server,
  isOneFile,
}) => {
  const settings = { teaching: { spoken: true } };
  await giveSpellings(
    { host, server, isOneFile },
    { because: null },
    settings,
  );
  const field = host.getByLabel("Your spelling");
  await expect(host.locator(".glimpse")).toHaveText("because");
  await host.keyboard.type("bec");
  await expect(host.locator(".glimpse")).toBeHidden({ timeout: 9000 });
  await expect(field).toBeFocused();
  await expect(field).toHaveValue("");
  await host.keyboard.type("be");
  await press(host, "Look again");
  await expect(host.locator(".glimpse")).toHaveText("because");
  await expect(field).toBeHidden();
  await press(host, "Cover it");
  await expect(field).toHaveValue("");
  await host.keyboard.type("becos\n");
  await expect(host.locator(".tally")).toHaveText("2 tries left");
  await expect(host.locator(".glimpse, .look-again")).toHaveCount(0);
});

test("a list's support gives letters, misses, fewer words and a plainer look", async ({
  host,
  server,
  isOneFile,
}) => {
  const support = {
    letters: "vowels",
    extra_misses: 2,
    most_words: 1,
    lower_case: true,
    wide: true,
  };
  const list = await server.saveList(
    { σκύλος: "🐕", γάτα: "🐈" },
    { language: "el", teaching: { support } },
  );
  await give({ host, server, isOneFile }, list);
  await expect(host.locator(".tally")).toHaveText("8 misses left");
  await expect(host.locator("#solved")).toHaveText("0 of 1 solved");
  await expect(host.locator(".key").first()).toHaveCSS(
    "text-transform",
    "lowercase",
  );
  await expect(host.locator(".news")).not.toHaveCSS(
    "letter-spacing",
    "normal",
  );
  await press(host, "Σ");
  await expect.poll(() => tiles(host)).toBe("σ_ύ_ος");
});

test("one pupil's support is set from the results, and shown there @server", async ({
  host,
  device,
  server,
}) => {
  const list = await server.saveList({ otter: null, offer: null });
  const { id, code } = await server.api("rooms", { kind: "class", list });
  const ann = await join(await device(`/join#${code}`), "Ann");
  await host.goto(`/results#${id}`);
  await press(host, "Support for Ann: none");
  await host.getByLabel("Words at most").fill("1");
  await press(host, "Save");
  await expect(ann.locator("#solved")).toHaveText("0 of 1 solved");
  await expect(host.locator("#pupils tbody")).toContainText("1 word");
});

test("suggested clues fill only empty ones, once they are accepted", async ({
  host,
}) => {
  const clues = host.locator("[data-part=clue]");
  const written = () => clues.evaluateAll((all) => all.map((it) => it.value));
  await host.goto("/list");
  await host
    .getByLabel("Paste your words")
    .fill("gadget\nbarnacle\nanchor\nzzyzx");
  await clues.nth(2).fill("Mine");
  await press(host, "Suggest clues");
  await press(host, "Cancel");
  expect(await written()).toEqual(["", "", "Mine", ""]);
  await press(host, "Suggest clues");
  await host
    .getByRole("combobox", { name: "barnacle" })
    .selectOption("No clue");
  await press(host, "Use these");
  await expect
    .poll(written)
    .toEqual(["A small, clever tool or machine", "", "Mine", ""]);
});
