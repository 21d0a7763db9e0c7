// How a game stands: the misses left, the matches, and what was wrong.

/** @import { GameView } from "./views.js" */

import { make, showText } from "./dom.js";
import { label } from "./labels.js";

/** The figures beside a game. */
export class Score {
  #tally = make("p", { class: "tally" });
  #matches = make("p", { class: "matches" });
  #letters = make("p", { class: "wrong" });
  #answers = make("ul", {
    class: "wrong-answers",
    "aria-label": label("wrong-answers"),
  });
  element = make(
    "div",
    { class: "score" },
    this.#tally,
    this.#matches,
    this.#letters,
    this.#answers,
  );

  /** @param {GameView} game */
  draw(game) {
    this.#drawTally(game);
    showText(this.#matches, game.ending ? null : game.matches);
    const answers = game.wrong_answers;
    const letters = game.wrong
      .filter((it) => !answers.includes(it))
      .flatMap((it) => [" ", make("bdi", {}, it)]);
    this.#letters.replaceChildren(
      letters.length ? label("not") : "",
      ...letters,
    );
    this.#answers.hidden = !answers.length;
    this.#answers.replaceChildren(
      ...answers.map((it) => make("li", { dir: "auto" }, it)),
    );
  }

  /** @param {GameView} game */
  #drawTally({ misses_left, misses, figure, tally }) {
    const left = misses_left ?? 0;
    const pips = Array.from({ length: left + misses }, (_, place) =>
      make("i", { class: place < left ? "left" : "spent" }),
    );
    this.#tally.replaceChildren(
      figure ? make("span", { class: "pips" }, ...pips) : "",
      tally,
    );
  }
}
