// A lesson's words and clues, spoken by a voice that is on this device.

/** @import { Speech } from "./views.js" */

import { button, make, showText } from "./dom.js";
import { label, language, languageName } from "./labels.js";

const RATES = { usual: 0.9, slower: 0.5 };

/** @type {SpeechSynthesis | undefined} Some browsers have none. */
const synthesis = globalThis.speechSynthesis;

/** Speaks each game once, and offers to again. */
export class Voice {
  #word = [
    button(label("hear"), () => this.#say([this.#speech?.word])),
    button(label("slower"), () =>
      this.#say([this.#speech?.word], RATES.slower),
    ),
  ];
  #clue = button(label("read-clue"), () => this.#say([this.#speech?.clue]));
  #note = make("p", { class: "notice", role: "status" });
  element = make(
    "div",
    { class: "row voice", hidden: true },
    ...this.#word,
    this.#clue,
    this.#note,
  );
  /** @type {Speech | null} */
  #speech = null;
  /** The number of the last game that was spoken unasked. */
  #spoken = 0;

  constructor() {
    // A browser finds its voices some time after the page has begun.
    if (synthesis) synthesis.onvoiceschanged = () => this.draw(this.#speech);
  }

  /** @param {Speech | null} speech */
  draw(speech) {
    this.#speech = speech;
    this.element.hidden = !speech;
    if (!speech) {
      this.#spoken = 0;
      return;
    }
    const voice = this.#voice();
    for (const it of this.#word) it.hidden = !voice || !speech.word;
    this.#clue.hidden = !voice || !speech.clue;
    const gaps = { language: languageName(speech.language ?? language) };
    showText(this.#note, voice ? null : label("no-voice", gaps));
    if (!voice || speech.number === this.#spoken) return;
    this.#spoken = speech.number;
    this.#say([speech.word, speech.clue]);
  }

  /**
   * A voice that is not local would send the word to a stranger's server. Of
   * those that are, the viewer's own accent comes first.
   */
  #voice() {
    const base = (/** @type {string} */ tag) => tag.split(/[-_]/)[0];
    const wanted = base(this.#speech?.language ?? language);
    const voices = (synthesis?.getVoices() ?? []).filter(
      (it) => it.localService && base(it.lang) === wanted,
    );
    const isOwn = (/** @type {SpeechSynthesisVoice} */ it) =>
      navigator.languages.includes(it.lang.replace("_", "-"));
    return voices.find((it) => it.default) ?? voices.find(isOwn) ?? voices[0];
  }

  /** @param {(string | null | undefined)[]} texts */
  #say(texts, rate = RATES.usual) {
    const voice = this.#voice();
    synthesis?.cancel();
    for (const text of texts) {
      if (!text || !voice) continue;
      const utterance = new SpeechSynthesisUtterance(text);
      synthesis?.speak(
        Object.assign(utterance, { voice, lang: voice.lang, rate }),
      );
    }
  }
}
