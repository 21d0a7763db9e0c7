// The wall of tiles, with its category.

/** @import { ShowView, Square } from "../views.js" */

import { make, showText } from "../dom.js";

/** The most time that turning tiles may take, and the most for each. */
const TURNING_SECONDS = 1;
const TILE_SECONDS = 0.25;
/** A category with more characters than this may need a second line. */
const SHORT_CATEGORY = 40;

/** A wall whose new letters light up and turn, one after another. */
export class Wall {
  #squares = make("div", { class: "squares", role: "img" });
  #category = make("p", { class: "category", dir: "auto" });
  element = make("div", { class: "wall" }, this.#squares, this.#category);

  /**
   * Draws the board, and gives the moments, in seconds, at which tiles turn.
   * @param {{ spoken: string, show: Pick<ShowView, "rows" | "category" | "right_to_left"> }} room
   */
  draw({ spoken, show: { rows, category, right_to_left } }) {
    const squares = rows.flat();
    if (squares.length !== this.#squares.childElementCount) this.#lay(rows);
    this.#squares.dir = right_to_left ? "rtl" : "ltr";
    this.#squares.setAttribute("aria-label", spoken);
    showText(this.#category, category);
    const isWordy = (category?.length ?? 0) > SHORT_CATEGORY;
    this.element.classList.toggle("wordy", isWordy);
    const cells = [...this.#squares.querySelectorAll("span")];
    const turning = cells.filter(
      (cell, place) =>
        cell.dataset.kind === "blank" && squares[place].kind === "shown",
    );
    cells.forEach((cell, place) => {
      paint(cell, squares[place]);
    });
    const gap = Math.min(TILE_SECONDS, TURNING_SECONDS / turning.length);
    return turning.map((cell, place) => {
      cell.style.setProperty("--delay", `${place * gap}s`);
      cell.className = "turning";
      return place * gap;
    });
  }

  /** @param {Square[][]} rows */
  #lay(rows) {
    this.#squares.replaceChildren(...rows.flat().map(() => make("span")));
    this.element.style.setProperty("--columns", String(rows[0].length));
    this.element.style.setProperty("--rows", String(rows.length));
  }
}

/**
 * @param {HTMLElement} cell
 * @param {Square} square
 */
function paint(cell, square) {
  const [kind, text] = [square.kind, "text" in square ? square.text : ""];
  if (cell.dataset.kind === kind && cell.textContent === text) return;
  cell.dataset.kind = kind;
  cell.textContent = text;
  cell.className = "";
}
