// A pupil's words, one after another: in a class, or as homework.

/** @import { Child } from "./draw.js" */
/** @import { GameCommand, LessonView } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { button, find } from "./dom.js";
import { draw, tag } from "./draw.js";
import { GameScreen } from "./game.js";
import { label } from "./labels.js";
import { announce } from "./page.js";
import { Voice } from "./voice.js";

/**
 * Gives the way to draw a lesson, under a title and with a way on at its end.
 * @param {Visit} visit
 * @param {(command: GameCommand) => Promise<void>} send
 * @returns {(lesson: LessonView, title?: string, onward?: Child) => void}
 */
export function lessonScreen(visit, send) {
  const screen = new GameScreen(visit, send);
  const voice = new Voice(visit);
  const next = button(
    label("next-word"),
    () => screen.send({ command: "next" }),
    { class: "primary large" },
  );
  return (lesson, title, onward) => {
    const { turn, finished, summary, support, game } = lesson;
    const verdict = label(finished ? "well-done" : "class-ended");
    const words = tag(
      "div",
      {},
      tag("h2", {}, verdict),
      tag("p", {}, summary),
    );
    const goesOn = !finished && game !== null;
    draw(find("div", "heading"), {}, heading(lesson, title));
    draw(find("section", "finish"), { hidden: goesOn }, words, onward);
    voice.draw(lesson.speech);
    screen.draw({
      turn,
      game,
      prompt: voice.element,
      afterwards: !finished && next,
      looks: [support.lower_case && "lower-case", support.wide && "wide"],
      aside: finished ? `${verdict} ${summary}` : "",
    });
    if (!game) announce(verdict, summary);
  };
}

/** @type {(lesson: LessonView, title?: string) => Child} */
function heading({ size, solved, again, game }, title) {
  const isAgain = again && game?.status === "playing";
  const count = tag(
    "span",
    { id: "solved" },
    label("solved", { solved, size }),
  );
  const bar = tag("progress", { value: solved / size });
  return [
    tag("h1", {}, tag("bdi", {}, title)),
    isAgain && tag("p", { class: "chip" }, label("another-try")),
    tag("label", { class: "progress" }, count, " ", bar),
  ];
}
