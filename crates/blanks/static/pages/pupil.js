// A pupil's own words. The part of the address after # is their seat's key.

/** @import { PupilView } from "../modules/views.js" */

import { find } from "../modules/dom.js";
import { followRoom } from "../modules/language.js";
import { lessonScreen } from "../modules/lesson.js";
import { Line } from "../modules/line.js";
import { giveUp, start, subject } from "../modules/page.js";
import { watch } from "../modules/transport.js";

const path = `seats/${subject()}`;
const line = new Line(path, draw);
const drawLesson = lessonScreen((command) => line.send(command));

start(async () => {
  await line.refresh();
  watch(path, (/** @type {PupilView} */ pupil) => line.show(pupil), giveUp);
});

/** @param {PupilView} pupil */
function draw(pupil) {
  find("bdi", "nickname").textContent = pupil.nickname ?? "";
  find("a", "someone-else").href = `/join#${pupil.code}`;
  followRoom(pupil.language);
  drawLesson(pupil);
}
