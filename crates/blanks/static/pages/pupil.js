// A pupil's own words. The part of the address after # is their seat's key.

/** @import { PupilView } from "../modules/views.js" */

import { button, find } from "../modules/dom.js";
import { GameScreen } from "../modules/game.js";
import { label } from "../modules/labels.js";
import { Line } from "../modules/line.js";
import { announce, giveUp, start, subject } from "../modules/page.js";
import { watch } from "../modules/transport.js";

const path = `seats/${subject()}`;
const line = new Line(path, draw);
const screen = new GameScreen(find("div", "game"), (it) => line.send(it));
const next = button(
  label("next-word"),
  () => screen.send({ command: "next" }),
  {
    class: "primary large",
  },
);

start(async () => {
  screen.afterwards.append(next);
  await line.refresh();
  watch(path, (/** @type {PupilView} */ pupil) => line.show(pupil), giveUp);
});

/** @param {PupilView} pupil */
function draw({ nickname, size, solved, again, finished, summary, game }) {
  const verdict = label(finished ? "well-done" : "class-ended");
  find("bdi", "nickname").textContent = nickname ?? "";
  find("p", "again").hidden = !again || game?.status !== "playing";
  find("span", "solved").textContent = label("solved", { solved, size });
  find("progress", "progress").value = solved / size;
  find("section", "finish").hidden = !finished && game !== null;
  find("h2", "verdict").textContent = verdict;
  find("p", "summary").textContent = summary;
  find("div", "game").hidden = !game;
  next.hidden = finished;
  if (game) screen.draw(game, finished ? `${verdict} ${summary}` : "");
  else announce(verdict, summary);
}
