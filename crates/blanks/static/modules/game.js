// One game on the screen: figure, clue, board, news and keys.

/** @import { Child } from "./draw.js" */
/** @import { GameCommand, GameView, SpellingAids } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { Anchor } from "./anchor.js";
import { AnswerForm } from "./answer.js";
import { board } from "./board.js";
import { confirmed } from "./dialogs.js";
import { button, find, make } from "./dom.js";
import { draw, tag } from "./draw.js";
import { Figure } from "./figure.js";
import { Input } from "./input.js";
import { Keyboard } from "./keyboard.js";
import { label } from "./labels.js";
import { Unplayed } from "./moves.js";
import { announce, sentence } from "./page.js";
import { Pending } from "./pending.js";
import { replies } from "./replies.js";
import { score } from "./score.js";
import { Sounds } from "./sounds.js";
import { headline, mood, speech, tune } from "./speech.js";
import { keysSuffice, SpellingKeys } from "./spelling-keys.js";

/** How long an ending is safe from Enter, so that everyone sees the answer. */
const ENDING_MS = 1500;
/** The same for each of the computer's guesses, against a second Enter. */
const GUESS_MS = 400;
/** And for a word that is to be looked at before it is covered. */
const LOOKING_MS = 700;
/** With more cells than this, the figure and the keys give way to the board. */
const LONG_BOARD = 40;

/**
 * What takes the keys' place for a moment. Nothing can be typed meanwhile.
 * @typedef {object} Pause
 * @property {string} news
 * @property {Child} control
 * @property {boolean} [isHeld] Whether it lasts until its control is pressed.
 */

/**
 * A game, and what its page adds to it.
 * @typedef {object} Scene
 * @property {number} turn
 * @property {GameView | null} game
 * @property {SpellingAids | null} [spelling]
 * @property {boolean} [isLowerCase]
 * @property {boolean} [isOneTry] Whether it is a word to write, with no board.
 * @property {Pause | false} [pause]
 * @property {Child} [title] What goes above the clue.
 * @property {string} [instruction] What is said until there is other news.
 * @property {Child} [outcome] What goes with its ending.
 * @property {Child} [prompt] What goes with the clue.
 * @property {Child} [aids] Buttons for while the game goes on.
 * @property {Child} [afterwards] Those for its end. Enter presses the first.
 * @property {HTMLElement | null} [onward] What Enter presses if there are none.
 * @property {(string | false)[]} [looks] More classes.
 * @property {string} [aside] More for a screen reader to say.
 */

/** Draws games, and passes on whatever is typed, unjudged. */
export class GameScreen {
  #root = find("div", "game");
  #send;
  #input;
  #anchor;
  #figure;
  #pending;
  #sounds;
  #mute = make("button", {
    type: "button",
    class: "mute",
    "aria-label": label("mute"),
  });
  #keyboard = new Keyboard((key) => this.#press(key));
  #spellingKeys = new SpellingKeys((text) => this.#press(text));
  #answer = new AnswerForm((text) => this.#guess(text));
  /** Whether a word's one try is on its way. */
  #isTrying = false;
  /** @type {Scene} */
  #scene = { turn: -1, game: null };
  /** @type {GameView | null} The game as it was before this turn. */
  #before = null;
  #refusal = "";
  /** A used Clue button stays, so that its neighbours do not shift. */
  #hasClueButton = false;
  /** @type {Set<number>} The places of the computer's letter. */
  #marked = new Set();

  /**
   * @param {Visit} visit
   * @param {(command: GameCommand) => Promise<void>} send
   * @param {{ isInClass?: boolean }} [where]
   */
  constructor(visit, send, { isInClass } = {}) {
    this.#send = send;
    this.#input = new Input(visit, this.#root, (text) => this.#press(text));
    this.#anchor = new Anchor(visit);
    this.#figure = new Figure(visit);
    this.#sounds = new Sounds(visit, this.#mute, isInClass);
    this.#pending = new Pending(visit, () => this.#redraw());
  }

  /**
   * Sends a command, and says whether it was played. If not, it shows why.
   * @param {GameCommand} command
   */
  async send(command) {
    try {
      await this.#pending.during(command, this.#send(command));
      return true;
    } catch (error) {
      // A key that was pressed as the game ended must not hide the ending.
      const isLate = this.#scene.game?.ending && command.command === "guess";
      if (isLate || error instanceof Unplayed) return false;
      this.#refusal = sentence(error);
      this.#redraw();
      announce(this.#refusal);
      return false;
    }
  }

  /**
   * A word's one try must never reach the next word, by being sent twice or by
   * coming back to the field. Says whether the field can let go of the text.
   * @param {string} text
   */
  async #guess(text) {
    const { isOneTry, turn } = this.#scene;
    if (!isOneTry) return this.send({ command: "guess", text });
    if (this.#isTrying) return true;
    this.#isTrying = true;
    await this.send({ command: "guess", text });
    this.#isTrying = false;
    return this.#scene.turn !== turn;
  }

  /**
   * Describes a button that asks, and ends the game.
   * @param {"give-up" | "end-run" | "show-the-answer" | "skip-word"} name
   */
  giveUpButton(name) {
    return button(label(name), async () => {
      if (this.#isTrying) return;
      const { turn, isOneTry } = this.#scene;
      const question = label(`${name}-question`);
      const isMeant = await confirmed(question, label(`${name}-yes`));
      const isLate = isOneTry && turn !== this.#scene.turn;
      if (!isMeant || isLate) return;
      this.#isTrying = Boolean(isOneTry);
      await this.send({ command: "give_up" });
      this.#isTrying = false;
    });
  }

  /** @param {Scene} scene Only a new turn is announced, or moves the focus. */
  draw(scene) {
    const { game, turn, aside } = scene;
    const last = this.#scene;
    this.#scene = scene;
    this.#figure.draw(game?.figure ?? null);
    if (!game || (last.game && turn === last.turn)) {
      this.#redraw();
      if (game && !scene.pause !== !last.pause) this.#begin(game, 0);
      return;
    }
    this.#before = last.game;
    this.#refusal = "";
    this.#marked.clear();
    this.#redraw();
    this.#invite(game, last.game);
    if (!scene.isOneTry) this.#sounds.play(tune(game, last.game));
    const isAsked = scene.isOneTry && !game.ending;
    announce(...(isAsked ? [] : speech(game, last.game)), aside);
    if (game.hint && game.hint !== last.game?.hint) this.#showHint();
  }

  /** The button may be far below it. The anchor has its say first. */
  #showHint() {
    const puzzle = this.#root.querySelector(".puzzle");
    queueMicrotask(() => puzzle?.scrollIntoView({ block: "nearest" }));
  }

  #redraw() {
    const { game, isOneTry, afterwards, looks = [] } = this.#scene;
    if (!game) return void draw(this.#root, { hidden: true });
    const isLong = game.tiles.length > LONG_BOARD;
    const isOver = game.status !== "playing";
    this.#hasClueButton =
      !isOver && (this.#hasClueButton || game.clue_waiting);
    draw(
      this.#root,
      {
        class: [
          isOneTry ? "one-try" : !game.figure && "figureless",
          isLong && "long-board",
          ...looks,
        ],
        "data-status": game.status,
        "data-shake": shake(game, this.#before),
        hidden: false,
      },
      this.#input.catcher,
      this.#figure.element,
      !isOneTry && score(game),
      this.#puzzle(game),
      takesKeys(game) && this.#controls(game),
      isOver &&
        afterwards &&
        tag("div", { class: "row afterwards" }, afterwards),
    );
    this.#anchor.hold(
      isOver ? null : this.#root.querySelector(".controls, .replies"),
    );
    this.#input.composes =
      takesKeys(game) && !game.spelling && this.#keyboard.needsComposing;
  }

  /** @param {GameView} game */
  #puzzle(game) {
    const { reverse, meaning } = game;
    const { pause, isOneTry, title, prompt, instruction, outcome } =
      this.#scene;
    const news = pause
      ? pause.news
      : this.#refusal || instruction || headline(game);
    const look =
      this.#refusal && !pause ? "refusal" : mood(game, this.#before);
    const marked = this.#marked;
    const toggle = (/** @type {number} */ place) => {
      if (!marked.delete(place)) marked.add(place);
      this.#redraw();
    };
    const letter = reverse?.guess;
    return tag(
      "div",
      { class: "puzzle" },
      tag("div", { class: "prompt" }, title, clue(game), prompt),
      !isOneTry &&
        board(game, letter ? { letter, marked, toggle } : undefined),
      tag(
        "p",
        { class: "news", "data-mood": look },
        news === game.ending ? sentences(news) : news,
      ),
      outcome,
      standing(game),
      meaning && tag("p", { class: "meaning" }, meaning),
      tag("p", { class: "pending", role: "status" }, this.#pending.sentence),
      reverse && replies(reverse, [...marked], (it) => this.send(it)),
    );
  }

  /** @param {GameView} game */
  #controls(game) {
    const { spelling, clue_waiting } = game;
    const { pause } = this.#scene;
    this.#answer.draw(spelling, keysSuffice(game, this.#scene.spelling));
    const aids = tag(
      "div",
      { class: "row aids" },
      this.#hasClueButton &&
        button(label("clue"), () => this.send({ command: "clue" }), {
          disabled: !clue_waiting,
        }),
      this.#scene.aids,
      !spelling && this.#mute,
    );
    return tag(
      "div",
      { class: ["controls", spelling && "spelling", pause && "paused"] },
      this.#keys(game),
      tag("div", { class: "row" }, this.#answer.element, aids),
      // There the aids are above the keys, which must stay in view.
      spelling && !this.#scene.isOneTry && this.#mute,
      pause && tag("div", { class: "pause" }, pause.control),
    );
  }

  /** @param {GameView} game */
  #keys(game) {
    const { spelling, isLowerCase = false } = this.#scene;
    if (game.spelling) {
      this.#spellingKeys.draw(game, spelling, isLowerCase);
      return this.#spellingKeys.element;
    }
    this.#keyboard.draw(game.keys, {
      rightToLeft: game.right_to_left,
      language: game.language,
      waiting: this.#pending.guesses,
    });
    return this.#keyboard.element;
  }

  /** @param {string} text It is a guess, unless the game is one of spelling. */
  #press(text) {
    const { game, pause } = this.#scene;
    if (!game || !takesKeys(game) || pause) return;
    if (!game.spelling) this.send({ command: "guess", text });
    else this.#answer.type(text);
  }

  /**
   * Says where typing and Enter go, if something new is wanted of the player.
   * @param {GameView} game
   * @param {GameView | null} last
   */
  #invite(game, last) {
    if (this.#scene.isOneTry && takesKeys(game)) {
      return this.#begin(game, last && this.#scene.pause ? LOOKING_MS : 0);
    }
    const goesOn =
      last?.status === game.status && last.guesses <= game.guesses;
    if (goesOn && !game.reverse) return;
    const hushMs = game.reverse?.guess ? GUESS_MS : ENDING_MS;
    const isHushed = last && !takesKeys(game) && !game.reverse?.wants_name;
    this.#begin(game, isHushed ? hushMs : 0);
  }

  /** @type {(game: GameView, hushMs: number) => void} */
  #begin(game, hushMs) {
    this.#answer.field.value = "";
    this.#spellingKeys.release();
    this.#input.offer(this.#offer(game), hushMs);
  }

  /** @param {GameView} game */
  #offer(game) {
    /** @type {(selector: string) => HTMLElement | undefined} */
    const part = (selector) => this.#root.querySelector(selector) ?? undefined;
    if (game.reverse?.wants_name) return { field: part(".replies input") };
    if (game.reverse?.guess) return { enter: part(".replies .primary") };
    const { pause, onward } = this.#scene;
    if (game.status !== "playing") {
      return { enter: part(".afterwards > *") ?? onward ?? undefined };
    }
    if (!game.spelling) return {};
    // Enter does not end a brief pause, as it may be the second of two.
    if (pause) return pause.isHeld ? { enter: part(".pause > *") } : {};
    // A touch screen's keyboard would cover the game's own keys.
    const isTouch = matchMedia("(pointer: coarse)").matches;
    const isCovering = isTouch && !keysSuffice(game, this.#scene.spelling);
    const field = isCovering ? undefined : this.#answer.field;
    return { field, enter: part(".answer .primary") };
  }
}

/** @param {GameView} game */
function takesKeys({ status, reverse }) {
  return status === "playing" && !reverse;
}

/**
 * Parts an ending's first sentence from the rest, so that a line breaks there.
 * @param {string} ending Nothing is parted within an answer's direction marks.
 */
function sentences(ending) {
  const [, first, rest] = /^([^\u2068]+?[.!]) (.+)$/.exec(ending) ?? [];
  return rest ? [tag("span", {}, first), " ", tag("span", {}, rest)] : ending;
}

/** @param {GameView} game */
function standing({ par, beat_par, run_news }) {
  return [
    par && tag("p", { class: ["par", beat_par && "beaten"] }, par),
    run_news && tag("p", { class: "run-news" }, run_news),
  ];
}

/**
 * One of two names in turn, so that each miss starts its motion afresh.
 * @param {GameView} game
 * @param {GameView | null} last
 */
function shake(game, last) {
  const hasMissed = last && !game.reverse && game.misses > last.misses;
  return hasMissed ? ["even", "odd"][game.misses % 2] : null;
}

/** @param {GameView} game */
function clue({ leg, category, clue, meaning }) {
  const isPicture = !/[\p{L}\d]/u.test(clue ?? "");
  const look = { class: ["clue", isPicture && "picture"], dir: "auto" };
  return [
    leg && tag("p", { class: "chip" }, leg),
    category && tag("p", { class: "chip", dir: "auto" }, category),
    clue && !meaning && tag("p", look, clue),
  ];
}
