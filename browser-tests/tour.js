// Every page, in each of its main states: for checks and for screenshots.

import { tourShow } from "./show-tour.js";

const WORDS = {
  otter: "It floats on its back",
  badger: "It digs a sett",
  hedgehog: "It rolls into a prickly ball",
  "red squirrel": "It hides nuts for the winter",
  kingfisher: "A flash of blue by the river",
  dormouse: "It sleeps for half the year",
};
const PUPILS = [
  "Amara",
  "Ben",
  "Chen",
  "Dilys",
  "Emeka",
  "Freya",
  "Gus",
  "Hana",
];

/**
 * Visits each state in turn, as the host, and calls `look` with its name.
 * @param {import("@playwright/test").Page} page
 * @param {import("./server.js").Server} server
 * @param {(name: string) => Promise<unknown>} look
 */
export async function tour(page, server, look) {
  const guide = {
    go: (path) => page.goto(server.origin + path),
    click: (name) => page.getByRole("button", { name, exact: true }).click(),
    async type(letters) {
      await page.locator(".keyboard").waitFor();
      for (const letter of letters) {
        await page.keyboard.press(letter);
        const key = page.locator(".key:not(.untried)");
        await key.filter({ hasText: letter }).waitFor({ state: "attached" });
      }
    },
    async see(name, selector) {
      await page.locator(selector).first().waitFor();
      await look(name);
    },
  };
  await guide.go("/");
  await guide.see("guest", "#enter");
  await guide.go("/nowhere");
  await guide.see("missing", "h1");
  await page.goto(server.link);
  await tourList(page, guide);
  const list = await server.saveList(WORDS, { name: "Wildlife" });
  await tourPlay(server, guide);
  await guide.go("/solver#board=th_+_ar__+__rd&wrong=s");
  await guide.see("solver", "#words button");
  await tourProjector(page, guide, list);
  await tourClass(server, guide, list);
  await tourTerm(page, server, guide, list);
  await tourShow(page, server, look);
  await guide.go("/teach");
  await guide.see("teach", "#rooms a");
  await guide.go("/");
  await guide.see("home", "#days");
  await page.getByText("Your days").click();
  await page.getByText("More games").click();
  await page.getByText("This computer", { exact: true }).click();
  await guide.see("home-unfolded", ".network");
  await guide.click("Challenge a friend");
  await page.getByLabel("Your secret").fill("marmalade");
  await guide.click("Make a link");
  await guide.see("challenge", "dialog .copyable");
}

async function tourList(page, { go, click, see }) {
  await go("/list");
  await see("list-empty", "#paste");
  await click("Dolch, Fry and England's lists");
  await see("spelling-lists", "dialog[open]");
  await click("Cancel");
  const lines = Object.entries(WORDS).map((pair) => pair.join(" - "));
  await page.locator("#paste").fill([...lines, lines[0]].join("\n"));
  await page.getByRole("textbox", { name: "Name" }).fill("Week 4");
  await see("list", "#statistics");
  await page.getByText("Lengths and letters").click();
  await see("list-charts", ".chart li");
  await click("Worksheet");
  await see("worksheet", "dialog[open]");
}

async function tourPlay(server, { go, click, type, see }) {
  const only = (clues, settings) => server.saveList(clues, settings);
  await go(
    `/play?figure=gallows&list=${await only({ lantern: "It lights the way" }, { name: "Evening" })}`,
  );
  await type("enosi");
  await click("Hint");
  await see("play", "[data-mood=hint]");
  await click("Give up");
  await click("Yes, give up");
  await click("Review");
  await see("review", "#turning-point");
  await click("Change game");
  await see("options", "dialog[open]");
  await go("/play?mode=puzzle");
  await type("etas");
  await see("puzzle", ".board");
  await go(
    `/play?list=${await only({ פרפר: "🦋" }, { name: "עברית", language: "he", figure: "flower" })}`,
  );
  await see("right-to-left", ".figure svg");
  await go("/play?mode=daily");
  await click("Give up");
  await click("Yes, give up");
  await see("daily", "#share");
  await go("/play?mode=run");
  await type("ea");
  await see("run", ".figure svg");
}

async function tourProjector(page, { go, click, type, see }, list) {
  await go(`/projector?list=${list}`);
  await page.getByRole("combobox", { name: "Teams" }).selectOption("3");
  await see("projector-setup", "#team-names input");
  await click("Start");
  await click("Show the answer");
  await click("Yes, show it");
  await see("projector-answer", ".unfound");
  await click("Type a secret");
  await page.getByLabel("The secret, which").fill("red squirrel");
  await page.getByLabel("A clue").fill(WORDS["red squirrel"]);
  await click("Play it");
  await type("earts");
  await see("projector", ".figure svg");
}

async function tourClass(server, { go, click, type, see }, list) {
  const { id, code } = await server.api("rooms", { kind: "class", list });
  for (const [place, nickname] of PUPILS.entries()) {
    // The last two share a tablet.
    const device = place >= PUPILS.length - 2 ? "7".repeat(32) : undefined;
    const seat = await server.api("seats", { code, nickname, device });
    await playAhead(server, `seats/${seat.id}`, 2 + ((place * 5) % 7));
  }
  await go(`/class#${id}`);
  await see("class", ".pupils li");
  await go(`/results#${id}`);
  await see("results", "#pupils table");
  await go(`/join#${code}`);
  await see("join", "#nickname");
  const seat = await server.api("seats", { code, nickname: "Idris" });
  await go(`/pupil#${seat.id}`);
  await type("erz");
  await see("pupil", ".figure svg");
  await go(`/class#${id}`);
  await click("Close the door");
  await see("class-shut", "#shut");
}

async function tourTerm(page, server, { go, click, see }, list) {
  await go("/term");
  await see("register", "#new");
  const sheet = "Name\tClass\nAda Reed\t4B\nAda Marsh\t4B\nBo Lind\t4B";
  await page.getByLabel("Pupils, one").fill(sheet);
  await click("Check the names");
  await see("register-names", "dialog table");
  const names = { name: "Year 4", names: PUPILS.join("\n") };
  const { id: register } = await server.api("registers", names);
  const open = (list) =>
    server.api("rooms", { kind: "class", list, register });
  for (const week of [0, 1, 2]) {
    const { id, code } = await open(list);
    for (const [place, nickname] of PUPILS.entries()) {
      if ((place + week) % 5 === 4) continue;
      const seat = await server.api("seats", { code, nickname });
      await playAhead(server, `seats/${seat.id}`, 6 - ((place + week) % 4));
    }
    await server.api(`rooms/${id}`, { command: "close" });
  }
  const teaching = { spoken: true, support: { letters: "first" } };
  const spelling = { name: "Week 5", rules: "spelling", teaching };
  const words = await server.saveList({ believe: null }, spelling);
  const { id, code } = await open(words);
  await go(`/join#${code}`);
  await see("join-register", "#names button");
  await click("Amara");
  await page.getByLabel("Your spelling").fill("beleive");
  await click("Check");
  await see("spelling", ".wrong-answers li");
  await server.api("seats", { code, nickname: "Ben" });
  await go(`/join#${code}`);
  await click("Ben");
  await see("join-in-use", "dialog[open]");
  await click("Yes, that is me");
  await see("join-waiting", "dialog[open] b");
  await go(`/results#${id}`);
  await see("results-spelling", ".claims button");
  await click("Reassign: Ben");
  await see("reassign", "dialog select");
  await click("Cancel");
  const support = { letters: "first" };
  await server.api(`registers/${register}`, {
    command: "support",
    pupil: "Dilys",
    support,
  });
  await go(`/term#${register}`);
  await see("term", "#pupils table");
  await click("Amara");
  await see("term-pupil", "dialog[open]");
  await click("Support");
  await see("support", "dialog .support");
  await go(`/list#${words}`);
  await see("list-teaching", "#teaching[open]");
  await click("Suggest clues");
  await see("suggested-clues", ".suggestions");
}

/** Plays a pupil's first games, giving up on the longest words at first. */
async function playAhead(server, path, games) {
  let view = await server.api(path);
  const send = async (command) => {
    view = await server.api(path, { ...command, turn: view.turn });
  };
  for (let game = 0; game < games; game += 1) {
    const text = Object.keys(WORDS).find((it) => WORDS[it] === view.game.clue);
    const misses = "zxvjy".slice(0, (text.length + games) % 5);
    for (const miss of misses) await send({ command: "guess", text: miss });
    const isHard = !view.again && text.length + games > 13;
    await send(isHard ? { command: "give_up" } : { command: "guess", text });
    if (view.solved === view.size) return;
    await send({ command: "next" });
  }
}
