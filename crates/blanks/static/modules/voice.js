// A lesson's words and clues, spoken by a voice that is on this device.

/** @import { Child } from "./draw.js" */
/** @import { Speech } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { button, make } from "./dom.js";
import { draw, tag } from "./draw.js";
import { label, languageName, pageLanguage } from "./labels.js";

const RATES = { usual: 0.9, slower: 0.5 };
/** After one of these, a press of the button still makes the voice speak. */
const PASSING_ERRORS = ["canceled", "interrupted", "not-allowed"];

/** @type {SpeechSynthesis | undefined} Some browsers have none. */
const synthesis = globalThis.speechSynthesis;

/** Speaks each game once, and offers to again. */
export class Voice {
  element = make("div");
  /** @type {Speech | null} */
  #speech = null;
  /** The number of the last game that was spoken unasked. */
  #spoken = 0;
  /** @type {SpeechSynthesisVoice | null | undefined} */
  #voice;
  /** Whether the last thing that it was to say came to nothing. */
  #hasFailed = false;
  #changed;

  /**
   * @param {Visit} visit
   * @param {() => void} changed Hears that it should be drawn again.
   */
  constructor(visit, changed) {
    this.#changed = () => visit.signal.aborted || changed();
    if (!synthesis) return;
    // Voices are found some time after the page has begun. Safari 15 takes no
    // listener for that but this one.
    synthesis.onvoiceschanged = this.#changed;
    visit.onLeaving(() => {
      synthesis.onvoiceschanged = null;
      synthesis.cancel();
    });
  }

  /** Whether the pupil really hears the word. */
  get saysTheWord() {
    return Boolean(this.#voice && this.#speech?.word) && !this.#hasFailed;
  }

  /** @param {Speech | null} speech */
  draw(speech) {
    this.#speech = speech;
    const language = speech?.language ?? pageLanguage();
    const voice = speech && voiceFor(language);
    this.#voice = voice;
    const lack = label("no-voice", { language: languageName(language) });
    const note = { class: "notice", role: "status", hidden: Boolean(voice) };
    draw(
      this.element,
      { class: "row voice", hidden: !speech },
      voice && this.#buttons(voice, speech),
      tag("p", note, speech && !voice && lack),
    );
    if (!speech) this.#spoken = 0;
    if (!voice || speech.number === this.#spoken) return;
    this.#spoken = speech.number;
    this.#hasFailed = false;
    this.#say(voice, [speech.word, speech.clue]);
  }

  /** @type {(voice: SpeechSynthesisVoice, speech: Speech) => Child} */
  #buttons(voice, { word, clue }) {
    const slowly = () => this.#say(voice, [word], RATES.slower);
    return [
      word && button(label("hear"), () => this.#say(voice, [word])),
      word && button(label("slower"), slowly),
      clue && button(label("read-clue"), () => this.#say(voice, [clue])),
    ];
  }

  /**
   * @param {SpeechSynthesisVoice} voice
   * @param {(string | null)[]} texts
   */
  #say(voice, texts, rate = RATES.usual) {
    const onerror = (/** @type {SpeechSynthesisErrorEvent} */ { error }) => {
      if (PASSING_ERRORS.includes(error)) return;
      this.#hasFailed = true;
      this.#changed();
    };
    synthesis?.cancel();
    for (const text of texts) {
      if (!text) continue;
      const utterance = new SpeechSynthesisUtterance(text);
      synthesis?.speak(
        Object.assign(utterance, { voice, lang: voice.lang, rate, onerror }),
      );
    }
  }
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
