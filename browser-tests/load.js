// The load benchmark: node load.js [PUPILS] [SECONDS BETWEEN GUESSES]
//
// Pupils in rooms of 25 play over loopback, while every pupil and teacher holds
// a live stream. A static file is fetched throughout for comparison. Then the
// server is killed, and must come back with every move. It needs Linux.

import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { Server } from "./server.js";

const PUPILS = Number(process.argv[2] ?? 5000);
const PAUSE = Number(process.argv[3] ?? 5);
const ROOMS = Math.ceil(PUPILS / 25);
const SECONDS = 30;
const FILES_A_SECOND = 100;
const MOST_MEGABYTES = 300;
const LETTERS = "eatoinsrlhdcumpgbfywkvxzjq";

const server = await new Server("release").start();
const streams = { open: 0, events: 0 };

/** Makes a request on a device's own connection, and times it. */
function timed(agent, path, body) {
  const headers = { "content-type": "application/json" };
  const options = { agent, headers, method: body ? "POST" : "GET" };
  const began = performance.now();
  return new Promise((resolve, reject) => {
    const sent = request(server.origin + path, options, (response) => {
      const chunks = [];
      response.on("data", (chunk) => chunks.push(chunk));
      response.on("end", () => {
        const [ms, text] = [performance.now() - began, Buffer.concat(chunks)];
        if (response.statusCode === 200) resolve({ ms, text });
        else reject(new Error(`${path}: ${response.statusCode} ${text}`));
      });
    });
    sent.on("error", reject).end(body && JSON.stringify(body));
  });
}

/** Holds a live stream open until the server goes. */
function listen(path, headers = {}) {
  const url = `${server.origin}/api/${path}/events`;
  return new Promise((resolve, reject) => {
    const opened = (response) => {
      streams.open += Number(response.statusCode === 200);
      response.on("data", () => streams.events++).on("error", () => {});
      resolve();
    };
    request(url, { agent: false, headers }, opened).on("error", reject).end();
  });
}

async function seatEveryone() {
  const codes = [];
  for (let room = 0; room < ROOMS; room += 1) {
    const { id, code } = await server.api("rooms", {
      kind: "class",
      list: "animals",
    });
    await listen(`rooms/${id}/stage`, {
      authorization: `Bearer ${server.key}`,
    });
    codes.push(code);
  }
  const pupils = [];
  for (let number = 0; number < PUPILS; number += 1) {
    const agent = new Agent({ keepAlive: true });
    const asked = { code: codes[number % ROOMS], nickname: `Pupil ${number}` };
    const { id } = JSON.parse((await timed(agent, "/api/seats", asked)).text);
    await listen(`seats/${id}`);
    const view = JSON.parse((await timed(agent, `/api/seats/${id}`)).text);
    pupils.push({ id, agent, view });
  }
  return pupils;
}

/** Guesses a letter, having first asked for the next word if need be. */
async function guess(pupil) {
  const send = async (command) => {
    const order = { ...command, turn: pupil.view.turn };
    const { ms, text } = await timed(
      pupil.agent,
      `/api/seats/${pupil.id}`,
      order,
    );
    pupil.view = JSON.parse(text);
    return ms;
  };
  if (pupil.view.game.status !== "playing") await send({ command: "next" });
  const { keys } = pupil.view.game;
  const isUntried = (letter) =>
    keys.some((key) => key.letter === letter && key.state === "untried");
  return send({
    command: "guess",
    text: [...LETTERS.toUpperCase()].find(isUntried),
  });
}

/** Has each actor act once in each pause, spread evenly, and gives all the times. */
async function steadily(actors, pause, act) {
  const start = performance.now();
  const run = async (actor, place) => {
    const times = [];
    for (let second = 0; second < SECONDS; second += pause) {
      const due = start + (second + (pause * place) / actors.length) * 1000;
      await sleep(Math.max(0, due - performance.now()));
      times.push(await act(actor));
    }
    return times;
  };
  return (await Promise.all(actors.map(run))).flat().sort((a, b) => a - b);
}

function peakMegabytes() {
  const status = readFileSync(`/proc/${server.process.pid}/status`, "utf8");
  return (Number(status.match(/VmHWM:\s*(\d+)/)[1]) * 1024) / 1e6;
}

async function countLost(pupils) {
  await server.kill();
  await server.start();
  let lost = 0;
  for (const { id, view } of pupils) {
    lost += Number(!isDeepStrictEqual(await server.api(`seats/${id}`), view));
  }
  return lost;
}

function row(times) {
  const at = (share) =>
    Number(times[Math.floor(times.length * share)].toFixed(2));
  return {
    requests: times.length,
    "median ms": at(0.5),
    "99th percentile ms": at(0.99),
  };
}

try {
  const pupils = await seatEveryone();
  const readers = Array.from(
    { length: FILES_A_SECOND },
    () => new Agent({ keepAlive: true }),
  );
  const read = async (agent) =>
    (await timed(agent, "/static/modules/dom.js")).ms;
  for (const reader of readers) await read(reader);
  const began = performance.now();
  const [guesses, files] = await Promise.all([
    steadily(pupils, PAUSE, guess),
    steadily(readers, 1, read),
  ]);
  const seconds = (performance.now() - began) / 1000;
  const [megabytes, lost] = [peakMegabytes(), await countLost(pupils)];
  console.table({ "A guess": row(guesses), "A static file": row(files) });
  console.log(`${Math.round(guesses.length / seconds)} guesses a second`);
  console.log(`${streams.open} live streams, ${streams.events} events`);
  console.log(`Peak memory: ${megabytes.toFixed(0)} MB`);
  console.log(`Pupils who lost a move to the kill: ${lost}`);
  const isComplete = streams.open === PUPILS + ROOMS;
  process.exitCode = Number(
    lost > 0 || megabytes >= MOST_MEGABYTES || !isComplete,
  );
} finally {
  await server.remove();
}
