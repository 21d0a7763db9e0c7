// A lesson's words and clues, spoken by one of the device's voices.

/** @import { Child } from "./draw.js" */
/** @import { Speech } from "./views.js" */
/** @import { Visit } from "./visit.js" */
/** @import { Speaker } from "./voice-choice.js" */

import { button, make } from "./dom.js";
import { draw, tag } from "./draw.js";
import { label, languageName, pageLanguage } from "./labels.js";
import { areWebKits, speakerFor } from "./voice-choice.js";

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
  /** @type {Speaker | null | undefined} */
  #speaker;
  /** Whether the last thing that it was to say came to nothing. */
  #hasFailed = false;
  /** Whether the browser will say nothing until the pupil taps or types. */
  #awaitsTap = false;
  /** Whether it has been seen to speak, or been asked to during a tap. */
  #isAwake = false;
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
    // Some look only once asked, and a word with no voice yet would be shown.
    voices();
    for (const type of ["click", "keydown"]) {
      visit.listen(document, type, () => this.#wake());
    }
    visit.onLeaving(() => {
      synthesis.onvoiceschanged = null;
      synthesis.cancel();
    });
  }

  /** Whether the pupil really hears the word. */
  get saysTheWord() {
    return Boolean(this.#speaker && this.#speech?.word) && !this.#hasFailed;
  }

  /**
   * @param {Speech | null} speech
   * @param {object} [how]
   * @param {boolean} [how.isOptional] Whether a lack of voices can go unsaid.
   * @param {boolean} [how.hasSentence] Whether a word's clue is its sentence.
   * @param {boolean} [how.waits] Whether it speaks only when it is asked to.
   */
  draw(speech, { isOptional, hasSentence, waits } = {}) {
    this.#speech = speech;
    const language = speech?.language ?? pageLanguage();
    const speaker = speech && speakerFor(language, voices());
    this.#speaker = speaker;
    if (!speech) this.#spoken = 0;
    if (!speaker) this.#awaitsTap = false;
    else if (waits) this.#spoken = speech.number;
    else if (speech.number !== this.#spoken) this.#begin(speech);
    const lack = label("no-voice", { language: languageName(language) });
    const note = { class: "notice", role: "status", hidden: Boolean(speaker) };
    draw(
      this.element,
      { class: "row voice", hidden: !speech || (!speaker && isOptional) },
      speaker && this.#buttons(speech, hasSentence),
      tag("p", note, speech && !speaker && lack),
    );
  }

  /** @type {(speech: Speech, hasSentence?: boolean) => Child} */
  #buttons({ word, clue }, hasSentence) {
    const rest = label(word && hasSentence ? "hear-sentence" : "read-clue");
    const first = { class: this.#awaitsTap && "primary" };
    return [
      word && button(label("hear"), () => this.#say([word]), first),
      word && button(label("slower"), () => this.#say([word], RATES.slower)),
      clue && button(rest, () => this.#say([clue]), word ? {} : first),
    ];
  }

  /** @param {Speech} speech */
  #begin({ number, word, clue }) {
    this.#spoken = number;
    this.#hasFailed = false;
    this.#say([word, clue]);
  }

  /**
   * iOS drops all speech, with no event, until some is asked for during a tap.
   * A word comes after its tap has ended, so any tap says what was dropped, or
   * else says nothing, which clears the way for the next word.
   */
  #wake() {
    if (this.#awaitsTap && !this.#hasFailed && this.#speech) {
      this.#begin(this.#speech);
    } else if (!this.#isAwake && areWebKits(voices())) {
      synthesis?.speak(new SpeechSynthesisUtterance(""));
      this.#isAwake = true;
    }
  }

  /** @param {(string | null)[]} texts */
  #say(texts, rate = RATES.usual) {
    if (!synthesis) return;
    const onstart = () => {
      this.#isAwake = true;
      this.#awaitsTap = false;
      this.#changed();
    };
    const onerror = (/** @type {SpeechSynthesisErrorEvent} */ { error }) => {
      if (PASSING_ERRORS.includes(error)) return;
      this.#hasFailed = true;
      this.#changed();
    };
    const settings = { ...this.#speaker, rate, onstart, onerror };
    synthesis.cancel();
    for (const text of texts) {
      if (!text) continue;
      const utterance = new SpeechSynthesisUtterance(text);
      synthesis.speak(Object.assign(utterance, settings));
    }
    this.#isAwake ||= synthesis.speaking || synthesis.pending;
    this.#awaitsTap = !this.#isAwake;
  }
}

function voices() {
  return synthesis?.getVoices() ?? [];
}
