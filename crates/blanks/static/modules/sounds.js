// The sounds of the show and the games, all synthesised here.

/** @import { Visit } from "./visit.js" */

import { draw } from "./draw.js";
import { memory } from "./memory.js";

/**
 * A voice, the seconds between notes, how long each rings, and the notes as
 * semitones above middle C.
 * @typedef {[OscillatorType, number, number, number[]]} Tune
 */

/** @type {Record<string, Tune>} */
const TUNES = {
  puzzle: ["triangle", 0.09, 0.5, [2, 9, 14, 16, 21]],
  spin: ["triangle", 0.08, 0.3, [14, 21]],
  bankrupt: ["sawtooth", 0.2, 0.4, [-2, -5, -9, -14, -21]],
  lose_a_turn: ["square", 0.22, 0.3, [-3, -10]],
  miss: ["sawtooth", 0.02, 0.5, [-17, -16]],
  buzz: ["square", 0.06, 0.14, [16, 21, 16, 21]],
  solved: ["triangle", 0.11, 0.7, [2, 6, 9, 14, 9, 14, 18]],
  unsolved: ["triangle", 0.28, 0.6, [5, 2, -1, -3]],
  winner: ["triangle", 0.16, 1.1, [2, 9, 14, 4, 11, 16, 7, 14, 19, 21, 26]],
  tile: ["sine", 0, 0.6, [26]],
  peg: ["square", 0, 0.025, [11]],
  hurry: ["sine", 0, 0.09, [19]],
};

const MIDDLE_C = 261.63;

/** Plays tunes unless it is muted. */
export class Sounds {
  #context = new AudioContext();
  #output = new GainNode(this.#context);
  /** Whether a touch is waking the context, which takes it a moment. */
  #isWaking = false;
  #muted = false;
  #control;
  #isInClass;

  /**
   * @param {Visit} visit
   * @param {HTMLButtonElement} control The mute button.
   * @param {boolean} [isInClass] Whether to start silent, and to forget.
   */
  constructor(visit, control, isInClass = false) {
    this.#control = control;
    this.#isInClass = isInClass;
    this.#output.connect(this.#context.destination);
    this.#setMuted(isInClass || memory.get("muted") === "true");
    visit.onLeaving(() => this.#context.close());
    // A browser may make no sound until someone has touched the page. A phone
    // also stops it when the tab is hidden, and may then want another touch.
    for (const touch of ["click", "touchend", "keydown"]) {
      visit.listen(window, touch, () => this.#wake(true), { capture: true });
    }
    visit.listen(document, "visibilitychange", () => this.#wake(false));
  }

  /**
   * Plays the tune of this name, if there is one.
   * @param {string} name
   * @param {number} [delay] In seconds.
   */
  play(name, delay = 0) {
    const context = this.#context;
    // Notes given to a sleeping context would all sound when it woke.
    const isAwake = this.#isWaking || context.state === "running";
    if (!isAwake || this.#muted || !(name in TUNES)) return;
    const [type, gap, length, notes] = TUNES[name];
    notes.forEach((note, place) => {
      const at = context.currentTime + delay + place * gap;
      const frequency = MIDDLE_C * 2 ** (note / 12);
      const voice = new OscillatorNode(context, { type, frequency });
      const fade = new GainNode(context, { gain: 0 });
      const isHarsh = type === "square" || type === "sawtooth";
      fade.gain.setValueAtTime(0, at);
      fade.gain.linearRampToValueAtTime(isHarsh ? 0.07 : 0.2, at + 0.005);
      fade.gain.exponentialRampToValueAtTime(0.001, at + length);
      voice.connect(fade).connect(this.#output);
      voice.start(at);
      voice.stop(at + length);
    });
  }

  /** @param {boolean} isTouched */
  async #wake(isTouched) {
    this.#isWaking = isTouched;
    // If it refuses, the next touch asks again.
    if (!document.hidden) await this.#context.resume().catch(() => {});
    this.#isWaking = false;
  }

  /** @param {boolean} muted */
  #setMuted(muted) {
    this.#muted = muted;
    const onclick = () => {
      if (!this.#isInClass) memory.set("muted", String(!muted));
      this.#setMuted(!muted);
    };
    draw(this.#control, { "aria-pressed": String(muted), onclick });
    this.#output.gain.value = muted ? 0 : 1;
  }
}
