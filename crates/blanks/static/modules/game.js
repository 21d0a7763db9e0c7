// One game on the screen: figure, clue, board, news and keys.

/** @import { GameCommand, GameView } from "./views.js" */

import { Board } from "./board.js";
import { make, showText } from "./dom.js";
import { Figure } from "./figure.js";
import { Keyboard } from "./keyboard.js";
import { label } from "./labels.js";
import { announce, sentence } from "./page.js";
import { Replies } from "./replies.js";

const DOUBLE_TAP_MS = 400;

/** Draws games into an element, and passes on whatever is typed, unjudged. */
export class GameScreen {
  /** For the page's own buttons while a game goes on. */
  aids = make("div", { class: "row aids" });
  /** For the page's own buttons once it is over. The first gets the focus. */
  afterwards = make("div", { class: "row afterwards" });

  #root;
  #send;
  #board = new Board();
  #figure = new Figure();
  #keyboard = new Keyboard((text) => this.send({ command: "guess", text }));
  #replies = new Replies(
    (command) => this.send(command),
    () => this.#drawBoard(),
  );
  #tally = make("p", { class: "tally" });
  #matches = make("p", { class: "matches" });
  #wrong = make("p", { class: "wrong" });
  #category = make("p", { class: "chip", dir: "auto" });
  #clue = make("p", { class: "clue", dir: "auto" });
  #news = make("p", { class: "news" });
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
    const score = [this.#tally, this.#matches, this.#wrong];
    const prompt = make(
      "div",
      { class: "prompt" },
      this.#category,
      this.#clue,
    );
    this.#controls.append(
      this.#keyboard.element,
      make("div", { class: "row" }, this.#answerForm(), this.aids),
    );
    // A held Enter must not run on from one button to the next.
    root.addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    });
    root.append(
      this.#figure.element,
      make("div", { class: "score" }, ...score),
      make(
        "div",
        { class: "puzzle" },
        prompt,
        this.#board.element,
        this.#news,
        this.#replies.element,
      ),
      this.#controls,
      this.afterwards,
    );
  }

  /**
   * Sends a command, and shows the reason if it is refused.
   * @param {GameCommand} command
   */
  send(command) {
    return this.#send(command).catch((error) => {
      // A key that was pressed as the game ended must not hide the ending.
      if (this.#last?.ending && command.command === "guess") return;
      this.#say(sentence(error), "refusal");
      announce(sentence(error));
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
    this.#drawPuzzle(game);
    this.#drawScore(game);
    this.#drawControls(game, last);
    const missed = game.wrong.length > (last ?? game).wrong.length;
    const mood = game.hint ? "hint" : missed ? "miss" : "";
    this.#say(headline(game), game.ending ? endingMood(game) : mood);
    announce(...speech(game, last), aside);
  }

  /** @param {GameView} game */
  #drawPuzzle(game) {
    showText(this.#category, game.category);
    showText(this.#clue, game.clue);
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

  /** @param {GameView} game */
  #drawScore(game) {
    const pip = (/** @type {string} */ kind) => make("i", { class: kind });
    const left = game.misses_left ?? 0;
    const pips = Array.from({ length: left + game.misses }, (_, place) =>
      pip(place < left ? "left" : "spent"),
    );
    this.#tally.replaceChildren(
      game.figure ? make("span", { class: "pips" }, ...pips) : "",
      game.tally,
    );
    showText(this.#matches, game.ending ? null : game.matches);
    const wrong = game.wrong.flatMap((it) => [" ", make("bdi", {}, it)]);
    this.#wrong.replaceChildren(wrong.length ? label("not") : "", ...wrong);
  }

  /**
   * @param {GameView} game
   * @param {GameView | undefined} last
   */
  #drawControls(game, last) {
    const over = game.status !== "playing";
    this.#controls.hidden = over || Boolean(game.reverse);
    this.afterwards.hidden = !over;
    if (this.#replies.focus()) return;
    if (!last || over === (last.status !== "playing")) return;
    this.#root.classList.add("settling");
    setTimeout(() => this.#root.classList.remove("settling"), DOUBLE_TAP_MS);
    const next = this.afterwards.querySelector(":scope > :not([hidden])");
    if (!over) this.#keyboard.focus();
    else if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  /**
   * @param {string} text
   * @param {string} mood
   */
  #say(text, mood) {
    this.#news.textContent = text;
    this.#news.dataset.mood = mood;
  }

  /** For whole answers, and for letters that take several keys to type. */
  #answerForm() {
    const input = make("input", {
      "aria-label": label("letter-or-answer"),
      placeholder: label("know-the-answer"),
      dir: "auto",
      autocomplete: "off",
      autocapitalize: "off",
      autocorrect: "off",
      spellcheck: "false",
    });
    const form = make("form", { class: "answer" }, input);
    form.append(make("button", {}, label("guess")));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.send({ command: "guess", text: input.value });
      input.value = "";
    });
    return form;
  }
}

/**
 * What is said under the board.
 * @param {GameView} game
 */
function headline({ reverse, ending, hint, news }) {
  if (reverse?.prompt) return `${reverse.prompt} ${label("tap-places")}`;
  return reverse?.verdict ?? ending ?? hint ?? news ?? label("pick-a-letter");
}

/**
 * A game's status is the guesser's, and in reverse that is the computer.
 * @param {GameView} game
 */
function endingMood({ status, reverse }) {
  return (status === "won") === !reverse ? "won" : "lost";
}

/**
 * What has changed, for someone who cannot see it.
 * @param {GameView} game
 * @param {GameView | undefined} last
 */
function speech(game, last) {
  if (game.reverse) return [headline(game), !game.ending && game.spoken];
  if (game.ending) return last?.ending === game.ending ? [] : [game.ending];
  if (game.hint && game.hint !== last?.hint) return [game.hint];
  const isNew = !last || game.guesses === 0;
  const missed = game.misses > (last ?? game).misses;
  return [
    game.guesses !== last?.guesses && game.news,
    isNew && game.category && label("category", { category: game.category }),
    (isNew || game.clue !== last.clue) &&
      game.clue &&
      label("clue-is", { clue: game.clue }),
    missed ? game.figure?.description : game.spoken,
    (isNew || missed) && label("tally", { tally: game.tally }),
  ];
}
