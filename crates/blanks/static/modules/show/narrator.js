// The show in words, for a screen reader.

/** @import { Cell } from "../views.js" */
/** @import { Scene } from "./feed.js" */

import { label } from "../labels.js";
import { announce } from "../page.js";

/**
 * Says what has changed since the scene before.
 * @param {Scene} scene
 */
export function narrate({ before, room, news, spinning }) {
  if (spinning) return announce(label("wheel-spinning"));
  if (before && !news.length && before.prompt === room.prompt) {
    return announce(...turned(before.show.board.cells, room.show.board.cells));
  }
  const isNew = news.some(({ kind }) => kind === "puzzle" || kind === "hit");
  announce(...news.map((it) => it.text), isNew && room.spoken, room.prompt);
}

/**
 * A toss-up leaves no time to read the board out, so this gives only the
 * tiles that have turned, with their places.
 * @param {Cell[]} before
 * @param {Cell[]} cells
 */
function turned(before, cells) {
  let word = 1;
  let letter = 0;
  return cells.map((cell, place) => {
    if (cell.kind === "space") {
      word += 1;
      letter = 0;
    } else if (cell.kind !== "mark") letter += 1;
    if (cell.kind !== "letter" || before[place]?.kind !== "blank") return null;
    return label("tile-turned", { letter: cell.text, word, place: letter });
  });
}
