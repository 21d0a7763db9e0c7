// A pupil's words, one after another: in a class, or as homework.

/** @import { Child } from "./draw.js" */
/** @import { GameCommand, LessonView } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { button, find } from "./dom.js";
import { draw, tag } from "./draw.js";
import { GameScreen } from "./game.js";
import { Glimpse } from "./glimpse.js";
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
  let redraw = () => {};
  const voice = new Voice(visit, () => redraw());
  const glimpse = new Glimpse(visit, () => redraw());
  const next = button(
    label("next-word"),
    () => screen.send({ command: "next" }),
    { class: "primary large" },
  );
  /** @type {(lesson: LessonView, aside: string) => void} */
  const drawGame = (
    { turn, game, speech, spelling, support, finished },
    aside,
  ) => {
    voice.draw(speech);
    glimpse.follow(spelling, voice.saysTheWord);
    screen.draw({
      turn,
      game,
      spelling,
      isLowerCase: support.lower_case,
      prompt: [game && glimpse.prompt(game), voice.element],
      pause: glimpse.isShowing && {
        news: label("look-carefully"),
        control: glimpse.coverButton(),
      },
      afterwards: !finished && next,
      looks: [support.lower_case && "lower-case", support.wide && "wide"],
      aside: aside || glimpse.sentence,
    });
  };
  return (lesson, title, onward) => {
    const { finished, summary, game } = lesson;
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
    redraw = () => drawGame(lesson, finished ? `${verdict} ${summary}` : "");
    redraw();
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
