// The wall of tiles, with its category.

/** @import { ShowView, Square } from "../views.js" */

import { tag } from "../draw.js";

/** The most time that turning tiles may take, and the most for each. */
const TURNING_SECONDS = 1;
const TILE_SECONDS = 0.25;
/** A category with more characters than this may need a second line. */
const SHORT_CATEGORY = 40;

/**
 * A wall whose new letters light up and turn, one after another.
 * @param {Pick<ShowView, "rows" | "category" | "right_to_left">} show
 * @param {string} spoken
 */
export function wall({ rows, category, right_to_left }, spoken) {
  const moments = turningMoments(rows);
  const squares = rows.flat().map((it, place) => tile(it, moments.get(place)));
  const isWordy = (category?.length ?? 0) > SHORT_CATEGORY;
  const style = { "--columns": rows[0]?.length, "--rows": rows.length };
  const dir = right_to_left ? "rtl" : "ltr";
  const picture = { class: "squares", role: "img", "aria-label": spoken, dir };
  return tag(
    "div",
    { class: ["wall", isWordy && "wordy"], style },
    tag("div", picture, squares),
    category && tag("p", { class: "category", dir: "auto" }, category),
  );
}

/**
 * When each of the latest move's tiles turns, in seconds, by its place.
 * @param {Square[][]} rows
 */
export function turningMoments(rows) {
  const fresh = rows
    .flat()
    .flatMap((it, place) => (it.kind === "shown" && it.fresh ? place : []));
  const gap = Math.min(TILE_SECONDS, TURNING_SECONDS / fresh.length);
  return new Map(fresh.map((place, number) => [place, number * gap]));
}

/**
 * @param {Square} square
 * @param {number} [moment] When it turns, if it does.
 */
function tile(square, moment) {
  const style = { "--delay": `${moment}s` };
  const turning = moment !== undefined && { class: "turning", style };
  const text = square.kind === "shown" && square.text;
  return tag("span", { "data-kind": square.kind, ...turning }, text);
}
