// Putting a list before a pupil, whose device has stand-ins for voices.

import { join, press } from "./fixtures.js";

/**
 * Runs in the page: gives it these voices, and notes what they say. One that
 * `needsTap` drops speech in silence until some is asked for in a tap, as iOS
 * does.
 */
export function lendVoices({ voices = [], needsTap = false }) {
  globalThis.said = [];
  globalThis.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  let isLocked = needsTap;
  let speaking = false;
  const speak = ({ text, voice, lang, rate, onstart }) => {
    if (["click", "keydown"].includes(globalThis.event?.type))
      isLocked = false;
    if (isLocked || !text) return;
    globalThis.said.push([text, voice?.name ?? lang, rate]);
    speaking = true;
    queueMicrotask(() => {
      onstart();
      speaking = false;
    });
  };
  Object.assign(speechSynthesis, { getVoices: () => voices, speak });
  Object.defineProperty(speechSynthesis, "speaking", {
    get: () => speaking,
    configurable: true,
  });
}

/** The address of a list's homework, which is practice unless it says. */
export async function homeworkAddress(server, list, choice = {}) {
  const query = new URLSearchParams({ steps: "practise", ...choice });
  const { sealed } = await server.api(`lists/${list}/homework?${query}`);
  return `/homework?list=${sealed}`;
}

/** Opens a list as homework, and gives a name. */
export async function giveHomework({ host, server }, list, speech, choice) {
  await host.addInitScript(lendVoices, speech);
  await host.goto(await homeworkAddress(server, list, choice));
  await host.getByLabel("Your name").fill("Ann");
  await press(host, "Start");
}

/** Puts a list before a pupil, in the way that this server or file has. */
export async function give({ host, server, isOneFile }, list, speech = {}) {
  if (isOneFile) return giveHomework({ host, server }, list, speech);
  await host.addInitScript(lendVoices, speech);
  const { code } = await server.api("rooms", { kind: "class", list });
  await host.goto(`/join#${code}`);
  await join(host, "Ann");
}

/** Puts a Spell-it list before a pupil, in its own order. */
export async function giveSpellings(
  place,
  words,
  { teaching, ...more } = {},
  speech = {},
) {
  const settings = {
    rules: "spelling",
    teaching: { in_order: true, ...teaching },
    ...more,
  };
  await give(place, await place.server.saveList(words, settings), speech);
}
