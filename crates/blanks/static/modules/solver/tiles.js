// The solver's board, whose tiles can be chosen and then filled, and its keys.

/** @import { Tag } from "../draw.js" */
/** @import { Draft } from "./draft.js" */

import { wordsOf } from "../board.js";
import { button, find } from "../dom.js";
import { tag } from "../draw.js";
import { key, rowLengths } from "../keyboard.js";
import { label } from "../labels.js";
import { drawToolbar } from "../toolbar.js";

/**
 * @param {Draft} draft
 * @param {string} dir
 * @param {(cell: number) => void} toggle
 */
export function drawTiles({ cells, pencilled, chosen }, dir, toggle) {
  /** @type {(cell: number, word: number, place: number) => Tag} */
  const tile = (cell, word, place) => {
    const it = cells[cell];
    const text = "text" in it ? it.text : pencilled[cell];
    const said = text || label("solver-tile-blank");
    return button(text, () => toggle(cell), {
      class: ["tile", it.kind],
      "aria-label": label("solver-tile", { word, place, text: said }),
      "aria-pressed": String(chosen.has(cell)),
    });
  };
  const words = wordsOf(cells);
  const runs = words.map((word, number) => {
    const tiles = word.map((cell, at) => tile(cell, number + 1, at + 1));
    return tag("span", { class: "word" }, tiles);
  });
  const longest = Math.max(...words.map((it) => it.length));
  const style = { "--across": Math.max(longest, cells.length / 2.4, 1) };
  drawToolbar(find("div", "tiles"), { dir, style }, runs);
}

/**
 * Unlike a game's keys, each can be pressed again: to put its letter on
 * another tile, or to take back a miss.
 * @param {Draft} draft
 * @param {string} dir
 * @param {string[]} letters
 */
export function drawKeys(draft, dir, letters) {
  const isFilling = draft.chosen.size > 0;
  const shown = draft.cells.map((it) => "letter" in it && it.letter);
  const keys = letters.map((letter) => {
    const unmissed = shown.includes(letter) ? "hit" : "untried";
    const state = draft.missed.includes(letter) ? "miss" : unmissed;
    return key({ letter, state }, () =>
      isFilling ? draft.fill(letter) : draft.toggleMiss(letter),
    );
  });
  const eraser = button("_", () => draft.fill("_"), {
    class: "key",
    "aria-label": label("solver-blank-out"),
    "aria-disabled": String(!isFilling),
  });
  const style = rowLengths(keys.length + 1);
  drawToolbar(find("div", "keys"), { dir, style }, keys, eraser);
}
