// A pupil's words, one after another: in a class, or as homework.

/** @import { GameCommand, LessonView } from "./views.js" */

import { button, find } from "./dom.js";
import { GameScreen } from "./game.js";
import { label } from "./labels.js";
import { announce } from "./page.js";

/**
 * Adds the game to a page, and gives the way to draw it and the progress.
 * @param {(command: GameCommand) => Promise<void>} send
 */
export function lessonScreen(send) {
  const screen = new GameScreen(find("div", "game"), send);
  const next = button(
    label("next-word"),
    () => screen.send({ command: "next" }),
    { class: "primary large" },
  );
  screen.afterwards.append(next);
  return (/** @type {LessonView} */ lesson) => {
    const { finished, summary, game } = lesson;
    const verdict = label(finished ? "well-done" : "class-ended");
    drawProgress(lesson, verdict);
    find("div", "game").hidden = !game;
    next.hidden = finished;
    if (game) screen.draw(game, finished ? `${verdict} ${summary}` : "");
    else announce(verdict, summary);
  };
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
