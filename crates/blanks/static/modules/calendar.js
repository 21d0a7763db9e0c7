// A month of a player's daily games.

/** @import { Child } from "./draw.js" */
/** @import { Day, Diary } from "./views.js" */

import { button } from "./dom.js";
import { draw, tag } from "./draw.js";
import { label, writtenDay } from "./labels.js";

/** Any Monday, from which to name the days of the week. */
const A_MONDAY = Date.UTC(2024, 0, 1);
const DAY_MS = 24 * 60 * 60 * 1000;
const WEEK = [0, 1, 2, 3, 4, 5, 6];

/**
 * Draws a month, with the way to the others that the diary spans.
 * @param {Element} place
 * @param {Diary} diary
 * @param {string} today As 2026-03-31.
 * @param {string} [month] As 2026-03.
 */
export function drawCalendar(place, diary, today, month = today.slice(0, 7)) {
  const [year, number] = month.split("-").map(Number);
  const known = [today, ...Object.keys(diary.days)].sort();
  /** @type {(by: number, name: "earlier" | "later", sign: string) => Child} */
  const turn = (by, name, sign) => {
    const other = dateAt(Date.UTC(year, number - 1 + by)).slice(0, 7);
    const isSpanned =
      other >= known[0].slice(0, 7) && other <= known[known.length - 1];
    return button(sign, () => drawCalendar(place, diary, today, other), {
      class: "small",
      "aria-label": label(`${name}-month`),
      disabled: !isSpanned,
    });
  };
  const name = writtenDay(`${month}-01`, { month: "long", year: "numeric" });
  const weekday = (/** @type {number} */ day) => {
    const date = dateAt(A_MONDAY + day * DAY_MS);
    return tag(
      "th",
      { scope: "col" },
      writtenDay(date, { weekday: "narrow" }),
    );
  };
  const cell = (/** @type {string} */ date) => {
    if (!date.startsWith(month)) return tag("td");
    const look = { "aria-current": date === today ? "date" : null };
    return tag(
      "td",
      look,
      String(Number(date.slice(8))),
      marks(diary.days[date]),
    );
  };
  const rows = weeksOf(year, number).map((it) => tag("tr", {}, it.map(cell)));
  draw(
    place,
    { class: "calendar" },
    tag(
      "div",
      { class: "row spread" },
      turn(-1, "earlier", "‹"),
      tag("strong", { "aria-live": "polite" }, name),
      turn(1, "later", "›"),
    ),
    tag(
      "table",
      { "aria-label": name },
      tag("thead", {}, tag("tr", {}, WEEK.map(weekday))),
      tag("tbody", {}, rows),
    ),
    tag("p", { class: "row quiet", "aria-hidden": "true" }, key()),
  );
}

/** @param {number} time */
function dateAt(time) {
  return new Date(time).toISOString().slice(0, 10);
}

/**
 * The dates of each week that a month touches, from its Monday.
 * @param {number} year
 * @param {number} month From 1.
 */
function weeksOf(year, month) {
  const before = (new Date(Date.UTC(year, month - 1)).getUTCDay() + 6) % 7;
  const length = new Date(Date.UTC(year, month, 0)).getUTCDate();
  return Array.from({ length: Math.ceil((before + length) / 7) }, (_, week) =>
    WEEK.map((it) =>
      dateAt(Date.UTC(year, month - 1, 7 * week + it + 1 - before)),
    ),
  );
}

/** @param {Day | undefined} day */
function marks(day) {
  const parts = /** @type {const} */ (["word", "phrase"]);
  const played = parts.filter((part) => typeof day?.[part] === "boolean");
  const all = played.map((part) => mark(part, Boolean(day?.[part])));
  return tag("span", { class: "marks" }, all);
}

/** @type {(part: "word" | "phrase", isSolved: boolean) => Child} */
function mark(part, isSolved) {
  const name = label(isSolved ? `${part}-solved` : `${part}-unsolved`);
  return tag("i", {
    class: [`day-${part}`, isSolved && "solved"],
    role: "img",
    "aria-label": name,
    title: name,
  });
}

function key() {
  return [
    tag("span", {}, mark("word", true), " ", label("word-solved")),
    tag("span", {}, mark("word", false), " ", label("word-unsolved")),
    tag("span", {}, mark("phrase", true), " ", label("phrase-solved")),
  ];
}
