// A pupil's words, one after another: in a class, or as homework.

/** @import { Child } from "./draw.js" */
/** @import { Stars } from "./stars.js" */
/** @import { GameCommand, HomeworkView, LessonStep, PupilView } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { Asking } from "./asking.js";
import { misspelling, spokenDifference } from "./difference.js";
import { button, find } from "./dom.js";
import { draw, tag } from "./draw.js";
import { GameScreen } from "./game.js";
import { label } from "./labels.js";
import { drawEnd, endOf } from "./lesson-end.js";
import { announce, guarded } from "./page.js";
import { drawStars, starCount } from "./stars.js";

const PRIMARY = { class: "primary large" };

/** @typedef {PupilView | HomeworkView} Lesson */

/**
 * What a page has around its lesson.
 * @typedef {object} Setting
 * @property {string | undefined} title
 * @property {Stars} stars
 * @property {LessonStep[]} [steps] Those that the lesson is one of.
 * @property {Child} [handIn] The way on from the end of the last.
 * @property {boolean} [canWait] Whether the next can be left for another day.
 */

/**
 * Gives the way to draw a lesson.
 * @param {Visit} visit
 * @param {(command: GameCommand) => Promise<void>} send
 * @param {{ isInClass?: boolean }} [where]
 * @returns {(lesson: Lesson, setting: Setting) => void}
 */
export function lessonScreen(visit, send, where) {
  const screen = new GameScreen(visit, send, where);
  let redraw = () => {};
  let lastEnd = "";
  const asking = new Asking(visit, screen, () => redraw());
  const goOn = guarded(() => send({ command: "next" }));
  return (lesson, setting) => {
    const { step, onward, game } = lesson;
    const isNewStep = onward && onward !== step;
    const way = isNewStep
      ? label("next-step", { step: label(`step-${onward}`) })
      : label("next-word");
    draw(find("div", "heading"), {}, heading(lesson, setting));
    drawEnd(
      lesson,
      onward ? button(way, goOn, PRIMARY) : setting.handIn,
      isNewStep && setting.canWait && label("stop-here"),
    );
    drawStars(setting.stars);
    redraw = () => drawGame(screen, asking, lesson);
    redraw();
    const end = endOf(lesson).join(" ");
    if (!game && end !== lastEnd) announce(end);
    lastEnd = end;
  };
}

/** @type {(screen: GameScreen, asking: Asking, lesson: Lesson) => void} */
function drawGame(screen, asking, lesson) {
  const { turn, game, spelling, support, finished, difference } = lesson;
  const next = () => screen.send({ command: "next" });
  const asked = asking.scene(lesson);
  const asides = [asked.aside, difference && spokenDifference(difference)];
  screen.draw({
    turn,
    game,
    spelling,
    isLowerCase: support.lower_case,
    outcome: difference && misspelling(difference, game?.language),
    afterwards: !finished && button(label("next-word"), next, PRIMARY),
    onward: lesson.onward && find("section", "finish").querySelector("button"),
    looks: [support.lower_case && "lower-case", support.wide && "wide"],
    ...asked,
    aside: [...asides, ...endOf(lesson)].filter(Boolean).join(" "),
  });
}

/** @type {(lesson: Lesson, setting: Setting) => Child} */
function heading(lesson, { title, stars, steps = [lesson.step] }) {
  const { step, size, done, again, game } = lesson;
  const isAgain = again && game?.status === "playing";
  const count =
    step === "practise"
      ? label("solved", { solved: done, size })
      : label("done-so-far", { done, size });
  const progress = tag(
    "label",
    { class: "progress" },
    tag("span", { id: "solved" }, count),
    " ",
    tag("progress", { value: done / size }),
  );
  return [
    tag("h1", {}, tag("bdi", {}, title)),
    stepsOf(lesson, steps),
    isAgain && tag("p", { class: "chip" }, label("another-try")),
    tag("div", { class: "row" }, progress, starCount(stars)),
  ];
}

/**
 * Practice by itself is just a game, and needs no name.
 * @type {(lesson: Lesson, steps: LessonStep[]) => Child}
 */
function stepsOf({ step, finished }, steps) {
  if (steps.join() === "practise") return null;
  const here = steps.indexOf(step);
  const items = steps.map((it, place) => {
    const name = label(`step-${it}`);
    const isDone = place < here || (place === here && finished);
    const state = {
      class: isDone && "done",
      "aria-current": place === here && "step",
      "aria-label": isDone && label("step-done", { step: name }),
    };
    return tag("li", state, name);
  });
  return tag("ol", { id: "steps", "aria-label": label("steps") }, items);
}
