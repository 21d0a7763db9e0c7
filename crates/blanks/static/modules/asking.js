// How each step of a lesson asks for its word.

/** @import { GameScreen, Scene } from "./game.js" */
/** @import { Lesson } from "./lesson.js" */
/** @import { GameView } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { wholeSentence, wordCard } from "./card.js";
import { button } from "./dom.js";
import { tag } from "./draw.js";
import { coverButton, Glimpse } from "./glimpse.js";
import { label } from "./labels.js";
import { announce } from "./page.js";
import { star } from "./stars.js";
import { Voice } from "./voice.js";

/** @typedef {Lesson & { game: GameView }} Playing */

/** Gives the parts of a scene that differ from step to step. */
export class Asking {
  #screen;
  #voice;
  #glimpse;
  #changed;
  /** @type {number | null} The turn at which a card was covered. */
  #covered = null;

  /**
   * @param {Visit} visit
   * @param {GameScreen} screen
   * @param {() => void} changed Hears that it should be drawn again.
   */
  constructor(visit, screen, changed) {
    this.#screen = screen;
    this.#voice = new Voice(visit, changed);
    this.#glimpse = new Glimpse(visit, changed);
    this.#changed = changed;
  }

  /**
   * @param {Lesson} lesson
   * @returns {Partial<Scene>}
   */
  scene(lesson) {
    const { step, game, speech, spelling, card, called } = lesson;
    this.#voice.draw(speech, {
      isOptional: Boolean(card || called),
      hasSentence: step !== "practise",
    });
    this.#glimpse.follow(spelling, this.#voice.saysTheWord);
    if (!card) this.#covered = null;
    return game ? this[step]({ ...lesson, game }) : {};
  }

  /** @type {(lesson: Playing) => Partial<Scene>} */
  learn({ turn, card, game }) {
    if (!card) {
      return { isOneTry: true, prompt: game.player_won && star("new large") };
    }
    const isCovered = this.#covered === turn;
    const look = label("look-then-cover");
    const shown = `${card.word}. ${wholeSentence(card)} ${look}`;
    const cover = () => this.#cover(turn, label("covered"));
    const again = button(label("look-again"), () => this.#cover(null, shown));
    return {
      isOneTry: true,
      game: { ...game, clue: null },
      prompt: [wordCard(card, isCovered, again), this.#voice.element],
      pause: !isCovered && {
        news: look,
        control: coverButton(cover),
        isHeld: true,
      },
      aside: shown,
    };
  }

  /** @type {(lesson: Playing) => Partial<Scene>} */
  practise({ game }) {
    const glimpse = this.#glimpse;
    return {
      prompt: [glimpse.prompt(game), this.#voice.element],
      pause: glimpse.pause,
      aside: glimpse.sentence,
    };
  }

  /** @type {(lesson: Playing) => Partial<Scene>} */
  test(lesson) {
    const { game, called, speech, done } = lesson;
    const isCalled = called !== null && !speech?.word;
    const number = label("word-number", {
      number: isCalled ? called : done + 1,
    });
    const instruction = this.#instruction(lesson);
    const clue = game.clue && label("clue-is", { clue: game.clue });
    const said = [`${number}.`, clue, this.#glimpse.sentence || instruction];
    return {
      ...this.practise(lesson),
      isOneTry: true,
      title: tag("h2", { key: number, class: "word-number" }, number),
      instruction,
      aids: this.#screen.giveUpButton("skip-word"),
      aside: said.filter(Boolean).join(" "),
    };
  }

  /** @param {Playing} lesson */
  #instruction({ called, speech }) {
    if (this.#voice.saysTheWord) return label("test-listen");
    if (called === null) return label("test-type");
    return speech?.word
      ? label("ask-teacher", { number: called })
      : label("test-teacher");
  }

  /** @type {(turn: number | null, news: string) => void} */
  #cover(turn, news) {
    this.#covered = turn;
    this.#changed();
    announce(news);
  }
}
