// Says which rows were last taken out of a list, and offers to put them back.

/** @import { ListEntry } from "./views.js" */

import { button, counted, find } from "./dom.js";
import { draw, tag } from "./draw.js";

/** @typedef {{ entry: ListEntry, place: number }} Row */

/** Every removal since the page was opened, to be reversed last first. */
export class DroppedRows {
  /** @type {Row[][]} */
  #removals = [];
  #putBack;

  /** @param {(rows: Row[]) => void} putBack They are in the list's order. */
  constructor(putBack) {
    this.#putBack = putBack;
  }

  /** @param {Row[]} rows Those that were taken out at one stroke. */
  add(rows) {
    const written = rows.filter(({ entry }) => entry.text || entry.clue);
    if (written.length) this.#removals.push(written);
    this.#draw();
  }

  #draw() {
    const rows = this.#removals.at(-1);
    const undo = () => {
      this.#putBack(this.#removals.pop() ?? []);
      this.#draw();
    };
    draw(
      find("p", "dropped"),
      {},
      rows && [
        tag("span", {}, "Removed ", named(rows), ". "),
        button("Put back", undo, { class: "small" }),
      ],
    );
  }
}

/** @param {Row[]} rows */
function named(rows) {
  const [{ entry }] = rows;
  const first = ["“", tag("bdi", {}, entry.text || entry.clue), "”"];
  const others = counted(rows.length - 1, "other", "others");
  return [first, rows.length > 1 && ` and ${others}`];
}
