// One game on the screen: figure, clue, board, news and keys.

/** @import { GameCommand, GameView, Label } from "./views.js" */

import { AnswerForm } from "./answer.js";
import { Board } from "./board.js";
import { confirmed } from "./dialogs.js";
import { button, make, showText } from "./dom.js";
import { Figure } from "./figure.js";
import { Input, settle } from "./input.js";
import { Keyboard } from "./keyboard.js";
import { label } from "./labels.js";
import { Unplayed } from "./moves.js";
import { announce, sentence } from "./page.js";
import { Pending } from "./pending.js";
import { Replies } from "./replies.js";
import { Score } from "./score.js";
import { endingMood, headline, speech } from "./speech.js";

/** How long an ending is safe from Enter, so that everyone sees the answer. */
const ENDING_MS = 1500;
/** The same for each of the computer's guesses, against a second Enter. */
const GUESS_MS = 400;
/** With more cells than this, the figure and the keys give way to the board. */
const LONG_BOARD = 40;

/** Draws games into an element, and passes on whatever is typed, unjudged. */
export class GameScreen {
  /** For the page's own buttons while a game goes on. */
  aids = make("div", { class: "row aids" });
  /** For the page's own buttons once it is over. Enter presses the first. */
  afterwards = make("div", { class: "row afterwards" });
  /** Holds the clue, and whatever the page adds to it. */
  prompt = make("div", { class: "prompt" });

  #root;
  #send;
  #input;
  #board = new Board();
  #figure = new Figure();
  #score = new Score();
  #keyboard = new Keyboard((key) => this.#press(key));
  #answer = new AnswerForm((text) => this.#guess(text));
  #pending = new Pending(this.#keyboard);
  #replies = new Replies(
    (command) => this.send(command),
    () => this.#drawBoard(),
  );
  #category = make("p", { class: "chip", dir: "auto" });
  #clue = make("p", { class: "clue", dir: "auto" });
  #askClue = button(label("clue"), () => this.send({ command: "clue" }));
  #news = make("p", { class: "news" });
  #meaning = make("p", { class: "meaning" });
  #controls = make("div", { class: "controls" });
  /** @type {GameView | undefined} */
  #last;

  /**
   * @param {HTMLElement} root
   * @param {(command: GameCommand) => Promise<void>} send
   */
  constructor(root, send) {
    this.#root = root;
    this.#send = send;
    this.aids.append(this.#askClue);
    this.prompt.append(this.#category, this.#clue);
    this.#controls.append(
      this.#keyboard.element,
      make("div", { class: "row" }, this.#answer.element, this.aids),
    );
    const puzzle = [
      this.prompt,
      this.#board.element,
      this.#news,
      this.#meaning,
      this.#pending.element,
      this.#replies.element,
    ];
    root.append(
      this.#figure.element,
      this.#score.element,
      make("div", { class: "puzzle" }, ...puzzle),
      this.#controls,
      this.afterwards,
    );
    this.#input = new Input(root, (text) => {
      if (!this.#controls.hidden) this.#press(text);
    });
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
      const isLate = this.#last?.ending && command.command === "guess";
      if (isLate || error instanceof Unplayed) return false;
      this.#say(sentence(error), "refusal");
      announce(sentence(error));
      return false;
    }
  }

  /**
   * A button that ends the game, once its question has been answered.
   * @param {Label} name
   * @param {Label} question
   * @param {Label} yes
   */
  giveUpButton(name, question, yes) {
    return button(label(name), async () => {
      const isMeant = await confirmed(label(question), label(yes));
      if (isMeant) this.send({ command: "give_up" });
    });
  }

  /**
   * Draws a game, after the page has updated its own buttons.
   * @param {GameView} game
   * @param {string} [aside] More for a screen reader to say.
   */
  draw(game, aside) {
    const last = this.#last;
    if (JSON.stringify(game) === JSON.stringify(last)) return;
    this.#last = game;
    this.#root.hidden = false;
    this.#root.dataset.status = game.status;
    this.#figure.draw(game.figure);
    this.#root.classList.toggle("figureless", !game.figure);
    this.#root.classList.toggle("long-board", game.tiles.length > LONG_BOARD);
    this.#drawPuzzle(game);
    this.#score.draw(game);
    this.#drawControls(game, last);
    const missed = game.wrong.length > (last ?? game).wrong.length;
    const mood = game.hint ? "hint" : missed ? "miss" : "";
    this.#say(headline(game), game.ending ? endingMood(game) : mood);
    announce(...speech(game, last), aside);
  }

  /** @param {string} key It is a guess, unless the game is one of spelling. */
  #press(key) {
    const { spelling, language } = this.#last ?? {};
    if (spelling) this.#answer.type(key.toLocaleLowerCase(language ?? "en"));
    else this.#guess(key);
  }

  /** @param {string} text */
  #guess(text) {
    return this.send({ command: "guess", text });
  }

  /** @param {GameView} game */
  #drawPuzzle(game) {
    showText(this.#category, game.category);
    showText(this.#clue, game.meaning ? null : game.clue);
    showText(this.#meaning, game.meaning);
    this.#clue.classList.toggle(
      "picture",
      !/[\p{L}\d]/u.test(game.clue ?? ""),
    );
    this.#replies.draw(game.reverse);
    this.#drawBoard();
    this.#keyboard.draw(game.keys, game.right_to_left);
    for (const { element } of [this.#board, this.#keyboard]) {
      element.lang = game.language ?? "";
    }
  }

  #drawBoard() {
    if (this.#last) this.#board.draw(this.#last, this.#replies.marking);
  }

  /**
   * @param {GameView} game
   * @param {GameView | undefined} last
   */
  #drawControls(game, last) {
    const over = game.status !== "playing";
    this.#controls.hidden = over || Boolean(game.reverse);
    this.afterwards.hidden = !over;
    this.#askClue.hidden = !game.clue_waiting;
    this.#answer.draw(game.spelling);
    this.#controls.classList.toggle("spelling", game.spelling);
    this.#input.composes =
      !this.#controls.hidden &&
      !game.spelling &&
      this.#keyboard.needsComposing;
    const isSameGame =
      last?.status === game.status && last.guesses <= game.guesses;
    const wanted = this.#replies.wanted();
    if (isSameGame && !game.reverse) return;
    this.#answer.clear();
    if (wanted) this.#input.offer(wanted, wanted.enter && last && GUESS_MS);
    else if (!over)
      this.#input.offer(game.spelling ? this.#answer.wanted() : {});
    else {
      const next = this.afterwards.querySelector(":scope > :not([hidden])");
      const enter = next instanceof HTMLElement ? next : undefined;
      this.#input.offer({ enter }, last && ENDING_MS);
    }
    if (last) settle(this.#root);
  }

  /**
   * @param {string} text
   * @param {string} mood
   */
  #say(text, mood) {
    this.#news.textContent = text;
    this.#news.dataset.mood = mood;
  }
}
