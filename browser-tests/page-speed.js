// Times the one-file page beside the program: `npm run bench:page`, after
// `cargo build --release` and `scripts/build_page.sh`, on Linux.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { OneFile, PAGE } from "./one-file.js";
import { Server } from "./server.js";

const RUNS = 5;
const SLOWDOWN = 4;
/** Each gets a hint on its empty board, and after each of these guesses. */
const [SECRETS, GUESSES] = [["jazz", "orange", "keyboard"], "ea"];

process.env.RAYON_NUM_THREADS = "1";
const browser = await chromium.launch(launchOptions);
const system = await browser.newBrowserCDPSession();

/** Chromium slows no worker, so this runs the worker's code on the page. */
function withoutWorker() {
  const { createObjectURL } = URL;
  let source;
  URL.createObjectURL = (blob) => {
    source ??= blob.text();
    return createObjectURL(blob);
  };
  window.Worker = class {
    #inside = source.then((code) => {
      const self = {};
      const reply = (data) => this.onmessage({ data });
      new Function("self", "postMessage", code)(self, reply);
      return self;
    });
    postMessage(data) {
      this.#inside.then((self) => self.onmessage({ data }));
    }
  };
}

function noteFirstBoard() {
  window.firstBoard = new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.querySelector(".board .tile")) resolve(performance.now());
    }).observe(document, { childList: true, subtree: true });
  });
}

/** Milliseconds from opening an address to its board, in a new profile. */
async function firstBoard(address, prepare) {
  const page = await browser.newPage();
  await page.addInitScript(noteFirstBoard);
  if (prepare) await page.addInitScript(prepare);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.goto(address, { timeout: 0 });
  const ms = await page.evaluate(() => window.firstBoard);
  await page.close();
  return ms;
}

/** The processor time that a server has used, in milliseconds. */
function serverTime({ process }) {
  const fields = readFileSync(`/proc/${process.pid}/stat`, "utf8").split(" ");
  return 10 * (Number(fields[13]) + Number(fields[14]));
}

/** The same for all of the browser's processes. */
async function browserTime() {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, it) => sum + 1000 * it.cpuTime, 0);
}

/** The mean milliseconds of a hint by a clock, and the letters hinted. */
async function hints(host, clock) {
  const [times, said] = [[], []];
  for (const secret of SECRETS) {
    const { id: challenge } = await host.api("challenges?address=", {
      secret,
    });
    let view = await host.api("sittings", { mode: "challenge", challenge });
    const send = async (order) => {
      view = await host.api(`sittings/${view.id}`, {
        ...order,
        turn: view.turn,
      });
    };
    for (const text of ["", ...GUESSES]) {
      if (text) await send({ command: "guess", text });
      const began = await clock();
      await send({ command: "hint" });
      times.push((await clock()) - began);
      said.push(view.game.hint.split(".")[0]);
    }
  }
  const ms = times.reduce((sum, it) => sum + it) / times.length;
  return { ms, said: said.join() };
}

async function run() {
  const [server, file] = [await new Server("release").start(), new OneFile()];
  const play = "/play?mode=hangman";
  const times = {
    "First board, served": await firstBoard(server.origin + play),
    "First board, file": await firstBoard(`${PAGE}#${play}`),
    "First board, file, engine slowed too": await firstBoard(
      `${PAGE}#${play}`,
      withoutWorker,
    ),
  };
  file.adopt(await browser.newPage());
  await file.page.goto("/");
  const [native, wasm] = [
    await hints(server, () => serverTime(server)),
    await hints(file, browserTime),
  ];
  await Promise.all([file.page.close(), server.remove()]);
  if (native.said !== wasm.said) throw new Error("The hints differ.");
  return { ...times, "Hint, served": native.ms, "Hint, file": wasm.ms };
}

const runs = [];
while (runs.length < RUNS) runs.push(await run());
await browser.close();

const median = (values) => values.sort((a, b) => a - b)[RUNS >> 1];
const row = (name) => {
  const baseline = `${name.split(",")[0]}, served`;
  const ms = runs.map((it) => Math.round(it[name]));
  const ratio = median(runs.map((it) => it[name] / it[baseline]));
  return [
    name,
    {
      "median ms": median(ms),
      least: ms[0],
      most: ms.at(-1),
      ratio: Number(ratio.toFixed(2)),
    },
  ];
};
console.table(Object.fromEntries(Object.keys(runs[0]).map(row)));
