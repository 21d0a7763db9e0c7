// A lesson's words and clues, spoken by a voice that is on this device.

/** @import { Child } from "./draw.js" */
/** @import { Speech } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { button, make } from "./dom.js";
import { draw, tag } from "./draw.js";
import { label, languageName, pageLanguage } from "./labels.js";

const RATES = { usual: 0.9, slower: 0.5 };

/** @type {SpeechSynthesis | undefined} Some browsers have none. */
const synthesis = globalThis.speechSynthesis;

/** Speaks each game once, and offers to again. */
export class Voice {
  element = make("div");
  /** @type {Speech | null} */
  #speech = null;
  /** The number of the last game that was spoken unasked. */
  #spoken = 0;

  /** @param {Visit} visit */
  constructor(visit) {
    if (!synthesis) return;
    // Voices are found some time after the page has begun. Safari 15 takes no
    // listener for that but this one.
    synthesis.onvoiceschanged = () => this.draw(this.#speech);
    visit.onLeaving(() => {
      synthesis.onvoiceschanged = null;
      synthesis.cancel();
    });
  }

  /** @param {Speech | null} speech */
  draw(speech) {
    this.#speech = speech;
    const language = speech?.language ?? pageLanguage();
    const voice = speech && voiceFor(language);
    const lack = label("no-voice", { language: languageName(language) });
    const note = { class: "notice", role: "status", hidden: Boolean(voice) };
    draw(
      this.element,
      { class: "row voice", hidden: !speech },
      voice && buttons(voice, speech),
      tag("p", note, speech && !voice && lack),
    );
    if (!speech) this.#spoken = 0;
    if (!voice || speech.number === this.#spoken) return;
    this.#spoken = speech.number;
    say(voice, [speech.word, speech.clue]);
  }
}

/** @type {(voice: SpeechSynthesisVoice, speech: Speech) => Child} */
function buttons(voice, { word, clue }) {
  return [
    word && button(label("hear"), () => say(voice, [word])),
    word && button(label("slower"), () => say(voice, [word], RATES.slower)),
    clue && button(label("read-clue"), () => say(voice, [clue])),
  ];
}

/**
 * A voice that is not local would send the word to a stranger's server. Of
 * those that are, the viewer's own accent comes first.
 * @param {string} language
 * @returns {SpeechSynthesisVoice | undefined}
 */
function voiceFor(language) {
  const base = (/** @type {string} */ code) => code.split(/[-_]/)[0];
  const voices = (synthesis?.getVoices() ?? []).filter(
    (it) => it.localService && base(it.lang) === base(language),
  );
  const isOwn = (/** @type {SpeechSynthesisVoice} */ it) =>
    navigator.languages.includes(it.lang.replace("_", "-"));
  return voices.find((it) => it.default) ?? voices.find(isOwn) ?? voices[0];
}

/**
 * @param {SpeechSynthesisVoice} voice
 * @param {(string | null)[]} texts
 */
function say(voice, texts, rate = RATES.usual) {
  synthesis?.cancel();
  for (const text of texts) {
    if (!text) continue;
    const utterance = new SpeechSynthesisUtterance(text);
    synthesis?.speak(
      Object.assign(utterance, { voice, lang: voice.lang, rate }),
    );
  }
}
