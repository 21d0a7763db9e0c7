// What a game says: under its board, and to a screen reader.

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
 * A game's status is the guesser's, and in reverse that is the computer.
 * @param {GameView} game
 */
export function endingMood({ status, reverse }) {
  return (status === "won") === !reverse ? "won" : "lost";
}

/**
 * What has changed, for someone who cannot see it.
 * @param {GameView} game
 * @param {GameView | undefined} last
 */
export function speech(game, last) {
  if (game.reverse) return [headline(game), !game.ending && game.spoken];
  if (game.ending)
    return last?.ending === game.ending ? [] : [game.ending, game.meaning];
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
