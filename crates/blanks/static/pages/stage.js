// The show's stage. It is never sent an answer that is in play, so it is safe
// on a television. Seats that have no phone play here.

/** @import { Announcement, ShowRoomView } from "../modules/views.js" */

import { openDialog } from "../modules/dialogs.js";
import { find } from "../modules/dom.js";
import { guarded, start, subject } from "../modules/page.js";
import { drawInvitation } from "../modules/rooms.js";
import { Caption } from "../modules/show/caption.js";
import { Controls } from "../modules/show/controls.js";
import { Feed } from "../modules/show/feed.js";
import { drawFinale } from "../modules/show/finale.js";
import { hostButtons } from "../modules/show/hosting.js";
import { drawPodiums } from "../modules/show/podiums.js";
import { Sounds } from "../modules/show/sounds.js";
import { Wall } from "../modules/show/wall.js";
import { Wheel } from "../modules/show/wheel.js";

const path = `rooms/${subject()}`;
const feed = new Feed(path, { draw, spin });
const sounds = new Sounds(find("button", "mute"));
const caption = new Caption(() => sounds.play("hurry"));
const controls = new Controls(feed.send);
const drawHostButtons = hostButtons(find("div", "tools"), feed.send);
const [wheel, wall] = [new Wheel(), new Wall()];

start(async () => {
  await drawInvitation(find("section", "invitation"), subject());
  find("div", "wheel").append(wheel.element);
  find("div", "wall").append(wall.element);
  find("div", "set").after(caption.element);
  find("ul", "podiums").after(controls.element);
  find("a", "desk").href = `/desk#${subject()}`;
  find("button", "start").onclick = () => feed.send({ command: "start" });
  find("button", "invite").onclick = guarded(inviteLatecomers);
  find("button", "full-screen").hidden = !document.fullscreenEnabled;
  find("button", "full-screen").onclick = guarded(toggleFullScreen);
  feed.follow(`${path}/stage`);
});

async function inviteLatecomers() {
  await drawInvitation(find("div", "late-invitation"), subject());
  openDialog("late");
}

function toggleFullScreen() {
  return document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
}

/**
 * @param {ShowRoomView} room
 * @param {Announcement[]} news
 */
function draw(room, news) {
  const { open, started, show } = room;
  const isWaiting = open && !started;
  find("main", "studio").hidden = false;
  find("main", "studio").classList.toggle(
    "all-on-phones",
    !room.free_seats.length,
  );
  find("h1", "title").textContent = show.title;
  find("b", "code").textContent = room.code;
  find("button", "invite").hidden = !open || !started;
  find("a", "again").hidden = open && show.winner === null;
  find("div", "lobby").hidden = !isWaiting;
  find("div", "wall").hidden = isWaiting;
  caption.element.hidden = isWaiting;
  controls.element.hidden = !open || !started || show.winner !== null;
  wheel.draw(show);
  caption.draw(room, news);
  drawHostButtons(room);
  controls.draw(room);
  drawPodiums(find("ul", "podiums"), room);
  find("div", "set").classList.toggle("won", show.winner !== null);
  drawFinale(find("section", "finale"), show);
  for (const moment of wall.draw(room)) sounds.play("tile", moment);
  const cue = news.filter(({ kind }) => kind !== "note").at(-1);
  if (cue) sounds.play(cue.kind);
  if (cue) find("div", "set").dataset.cue = cue.kind;
}

/** @param {ShowRoomView} room */
function spin({ show, spin_ms }) {
  caption.spin();
  controls.spin();
  delete find("div", "set").dataset.cue;
  for (const moment of wheel.spin(show, spin_ms)) sounds.play("peg", moment);
}
