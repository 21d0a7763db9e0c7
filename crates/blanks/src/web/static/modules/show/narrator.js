// The show in words, for a screen reader.

/** @import { Tile } from "../views.js" */
/** @import { Announcement, ShowRoom } from "./views.js" */

import { spoken } from "../board.js";
import { announce } from "../page.js";

/**
 * What a room is waiting for.
 * @param {ShowRoom} room
 */
export function promptOf({ open, started, show }) {
  if (!open) return "This show has ended.";
  return started ? show.prompt : "Waiting for the host to start.";
}

/**
 * Says what has changed between two views.
 * @param {ShowRoom | undefined} before
 * @param {ShowRoom} room
 * @param {Announcement[]} news
 */
export function narrate(before, room, news) {
  const { cells } = room.show.board;
  if (before && !news.length && promptOf(before) === promptOf(room)) {
    announce(...turned(before.show.board.cells, cells));
    return;
  }
  const isNew = news.some(({ kind }) => kind === "puzzle" || kind === "hit");
  announce(
    ...news.map((it) => it.text),
    isNew && spoken(cells),
    promptOf(room),
  );
}

/**
 * A toss-up leaves no time to read the board out, so this gives only the
 * tiles that have turned, with their places.
 * @param {Tile[]} before
 * @param {Tile[]} cells
 */
function turned(before, cells) {
  let [word, letter] = [1, 0];
  return cells.map(({ kind, text }, place) => {
    if (kind === "space") [word, letter] = [word + 1, 0];
    else if (kind !== "mark") letter += 1;
    const hasTurned = kind === "letter" && before[place]?.kind === "blank";
    return hasTurned && `${text}: word ${word}, letter ${letter}.`;
  });
}
