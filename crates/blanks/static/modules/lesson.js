// A pupil's words, one after another: in a class, or as homework.

/** @import { GameCommand, LessonView } from "./views.js" */

import { button, find, make } from "./dom.js";
import { GameScreen } from "./game.js";
import { label } from "./labels.js";
import { announce } from "./page.js";
import { Voice } from "./voice.js";

/**
 * Adds the game to a page, and gives the way to draw it and the progress.
 * @param {(command: GameCommand) => Promise<void>} send
 */
export function lessonScreen(send) {
  addProgress();
  const screen = new GameScreen(find("div", "game"), send);
  const next = button(
    label("next-word"),
    () => screen.send({ command: "next" }),
    { class: "primary large" },
  );
  const voice = new Voice();
  screen.afterwards.append(next);
  screen.prompt.append(voice.element);
  return (/** @type {LessonView} */ lesson) => {
    const { finished, summary, support, game } = lesson;
    const verdict = label(finished ? "well-done" : "class-ended");
    drawProgress(lesson, verdict);
    find("div", "game").hidden = !game;
    find("div", "game").classList.toggle("lower-case", support.lower_case);
    find("div", "game").classList.toggle("wide", support.wide);
    voice.draw(lesson.speech);
    next.hidden = finished;
    if (game) screen.draw(game, finished ? `${verdict} ${summary}` : "");
    else announce(verdict, summary);
  };
}

/** Adds the progress beside the heading, and the verdict above the game. */
function addProgress() {
  const again = make(
    "p",
    { id: "again", class: "chip", hidden: true },
    label("another-try"),
  );
  const bar = make("progress", { id: "progress", value: 0 });
  const progress = make(
    "label",
    { class: "progress" },
    make("span", { id: "solved" }),
    " ",
    bar,
  );
  document.querySelector("h1")?.after(again, progress);
  const words = make(
    "div",
    {},
    make("h2", { id: "verdict" }),
    make("p", { id: "summary" }),
  );
  const banner = { id: "finish", class: "card banner", hidden: true };
  find("div", "game").before(make("section", banner, words));
}

/**
 * @param {LessonView} lesson
 * @param {string} verdict
 */
function drawProgress(
  { size, solved, again, finished, summary, game },
  verdict,
) {
  find("p", "again").hidden = !again || game?.status !== "playing";
  find("span", "solved").textContent = label("solved", { solved, size });
  find("progress", "progress").value = solved / size;
  find("section", "finish").hidden = !finished && game !== null;
  find("h2", "verdict").textContent = verdict;
  find("p", "summary").textContent = summary;
}
