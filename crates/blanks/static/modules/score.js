// How a game stands: the misses left, the matches, and what was wrong.

/** @import { GameView } from "./views.js" */

import { tag } from "./draw.js";
import { label } from "./labels.js";

/** @param {GameView} game Describes the figures beside it. */
export function score(game) {
  const letters = game.wrong_letters.map((it) => [" ", tag("bdi", {}, it)]);
  const answers = game.wrong_answers.map((it) =>
    tag("li", { dir: "auto" }, it),
  );
  const list = {
    class: "wrong-answers",
    "aria-label": label("wrong-answers"),
  };
  const matches = !game.ending && game.matches;
  return tag(
    "div",
    { class: "score" },
    tag("p", { class: "tally" }, game.figure && pips(game), game.tally),
    matches && tag("p", { class: "matches" }, matches),
    tag("p", { class: "wrong" }, letters.length > 0 && label("not"), letters),
    answers.length > 0 && tag("ul", list, answers),
  );
}

/** @param {GameView} game */
function pips({ misses_left, misses }) {
  const left = misses_left ?? 0;
  const all = Array.from({ length: left + misses }, (_, place) =>
    tag("i", { class: place < left ? "left" : "spent" }),
  );
  return tag("span", { class: "pips" }, all);
}
