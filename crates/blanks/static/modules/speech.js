// What a game says: under its board, in sounds, and to a screen reader.

/** @import { GameView } from "./views.js" */

import { label } from "./labels.js";

/**
 * What is said under the board.
 * @param {GameView} game
 */
export function headline({ reverse, ending, hint, news, spelling }) {
  if (reverse?.prompt) return `${reverse.prompt} ${label("tap-places")}`;
  const opening = label(spelling ? "spell-it" : "pick-a-letter");
  return reverse?.verdict ?? ending ?? hint ?? news ?? opening;
}

/**
 * How the headline looks.
 * @param {GameView} game
 * @param {GameView | null} last
 */
export function mood(game, last) {
  if (game.ending) return game.player_won ? "won" : "lost";
  if (game.hint) return "hint";
  const wrong = (/** @type {GameView} */ it) =>
    it.wrong_letters.length + it.wrong_answers.length;
  return last && wrong(game) > wrong(last) ? "miss" : "";
}

/**
 * The name of the sound for what has just happened, if it has one.
 * @param {GameView} game
 * @param {GameView | null} last
 */
export function tune(game, last) {
  if (!last || last.ending) return "";
  if (game.beat_par) return "winner";
  if (game.ending) return game.player_won ? "solved" : "unsolved";
  if (game.guesses <= last.guesses) return "";
  return game.misses > last.misses ? "miss" : "tile";
}

/**
 * What has changed, for someone who cannot see it.
 * @param {GameView} game
 * @param {GameView | null} last
 */
export function speech(game, last) {
  if (game.reverse) return [headline(game), !game.ending && game.spoken];
  if (game.ending) {
    const said = [game.ending, game.par, game.run_news, game.meaning];
    return last?.ending === game.ending ? [] : said;
  }
  if (game.hint && game.hint !== last?.hint) return [game.hint];
  const isNew = !last || game.guesses === 0;
  const missed = game.misses > (last ?? game).misses;
  return [
    (game.guesses !== last?.guesses || game.news !== last.news) && game.news,
    isNew && game.leg && label("tally", { tally: game.leg }),
    isNew && game.category && label("category", { category: game.category }),
    (isNew || game.clue !== last.clue) &&
      game.clue &&
      label("clue-is", { clue: game.clue }),
    missed ? game.figure?.description : game.spoken,
    (isNew || missed) && label("tally", { tally: game.tally }),
  ];
}
