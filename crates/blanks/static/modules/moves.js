// Telling the player about a move that is waiting, or was not played.

/** @import { GameCommand, Label, RoomOrder } from "./views.js" */

import { label } from "./labels.js";

/**
 * The label of each command's button. A secret is named, and never quoted.
 * @type {Record<string, Label>}
 */
const NAMES = {
  buzz: "buzz",
  clue: "clue",
  give_up: "give-up",
  hint: "hint",
  next: "next-word",
  pass: "pass",
  redo: "redo",
  retype: "your-secret",
  review: "review",
  secret: "your-secret",
  spin: "spin",
  take_back: "take-back",
};

/**
 * Some commands, as their player knows them.
 * @param {(GameCommand | RoomOrder)[]} commands
 */
export function named(...commands) {
  const name = (/** @type {GameCommand | RoomOrder} */ it) => {
    if (it.command in NAMES) return label(NAMES[it.command]);
    // The marks keep a right-to-left text from reordering its neighbours.
    return "text" in it && it.text
      ? `\u2068${it.text.toUpperCase()}\u2069`
      : label("your-move");
  };
  return commands.map(name).join(", ");
}

/** A command that came too late, as the game had moved on elsewhere. */
export class Unplayed extends Error {
  /** @param {(GameCommand | RoomOrder)[]} commands */
  constructor(...commands) {
    super(label("not-played", { moves: named(...commands) }));
  }
}
