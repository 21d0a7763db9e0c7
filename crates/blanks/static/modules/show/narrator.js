// The show in words, for a screen reader.

/** @import { Announcement, Cell, ShowRoomView } from "../views.js" */

import { label } from "../labels.js";
import { announce } from "../page.js";

/**
 * Says what has changed between two views.
 * @param {ShowRoomView | undefined} before
 * @param {ShowRoomView} room
 * @param {Announcement[]} news
 */
export function narrate(before, room, news) {
  const { cells } = room.show.board;
  if (before && !news.length && before.prompt === room.prompt) {
    announce(...turned(before.show.board.cells, cells));
    return;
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
  let [word, letter] = [1, 0];
  return cells.map((cell, place) => {
    if (cell.kind === "space") [word, letter] = [word + 1, 0];
    else if (cell.kind !== "mark") letter += 1;
    if (cell.kind !== "letter" || before[place]?.kind !== "blank") return null;
    return label("tile-turned", { letter: cell.text, word, place: letter });
  });
}
