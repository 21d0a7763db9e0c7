// A pupil's own words. The part of the address after # is their seat's key.

/** @import { Pupil } from "../modules/views.js" */

import { button, counted, find } from "../modules/dom.js";
import { GameScreen } from "../modules/game.js";
import { announce, giveUp, start, subject } from "../modules/page.js";
import { Line, watch } from "../modules/transport.js";

const path = `seats/${subject()}`;
const line = new Line(path, draw);
const screen = new GameScreen(find("div", "game"), (it) => line.send(it));
const next = button("Next word", () => screen.send({ command: "next" }), {
  class: "primary large",
});

start(async () => {
  screen.afterwards.append(next);
  await line.refresh();
  watch(path, (/** @type {Pupil} */ pupil) => line.show(pupil), giveUp);
});

/** @param {Pupil} pupil */
function draw({ nickname, size, solved, again, game }) {
  const done = solved === size;
  const tally = `You solved ${solved} of ${counted(size, "word", "words")}.`;
  const verdict = done ? "Well done!" : "This class has ended";
  find("bdi", "nickname").textContent = nickname;
  find("p", "again").hidden = !again || game?.status !== "playing";
  find("span", "solved").textContent = `${solved} of ${size} solved`;
  find("progress", "progress").value = solved / size;
  find("section", "finish").hidden = !done && game !== null;
  find("h2", "verdict").textContent = verdict;
  find("p", "summary").textContent = tally;
  find("div", "game").hidden = !game;
  next.hidden = done;
  if (game) screen.draw(game, done ? `${verdict} ${tally}` : "");
  else announce(verdict, tally);
}
