// A pupil's own words. The part of the address after # is their seat's key.

/** @import { PupilView, StarRow } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */

import { find } from "../modules/dom.js";
import { draw } from "../modules/draw.js";
import { followRoom } from "../modules/language.js";
import { lessonScreen } from "../modules/lesson.js";
import { Line } from "../modules/line.js";

/** @param {Visit} visit */
export async function mount(visit) {
  const path = `seats/${visit.subject}`;
  const drawLesson = lessonScreen(visit, (command) => line.send(command), {
    isInClass: true,
  });
  /** @type {StarRow[]} A pupil can work without them. */
  const earlier = await visit.api.ask("GET", `${path}/stars`).catch(() => []);
  /** @type {Line<PupilView>} */
  const line = new Line(visit.api, path, (pupil) => {
    const href = visit.link(`/join#${pupil.code}`);
    draw(find("a", "someone-else"), { href });
    followRoom(visit, pupil.language);
    const stars = { earlier, now: pupil.stars };
    drawLesson(pupil, { title: pupil.nickname, stars });
  });
  await line.refresh();
  await visit.api.watch(path, line.show.bind(line));
}
