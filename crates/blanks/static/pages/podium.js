// A player's phone. The part of the address after # is its key to the room.

/** @import { Announcement, ShowRoomView } from "../modules/views.js" */

import { button, find } from "../modules/dom.js";
import { label } from "../modules/labels.js";
import { start, subject } from "../modules/page.js";
import { Caption } from "../modules/show/caption.js";
import { Controls } from "../modules/show/controls.js";
import { Feed } from "../modules/show/feed.js";
import { drawFinale } from "../modules/show/finale.js";
import { drawPodiums } from "../modules/show/podiums.js";
import { Wall } from "../modules/show/wall.js";

const [caption, wall] = [new Caption(), new Wall()];
const feed = new Feed(`seats/${subject()}`, {
  draw,
  spin() {
    caption.spin();
    controls.spin();
  },
});
const controls = new Controls(feed.send);

start(async () => {
  find("div", "wall").append(wall.element);
  find("div", "wall").after(caption.element, controls.element);
  feed.follow();
});

/**
 * @param {ShowRoomView} room
 * @param {Announcement[]} news
 */
function draw(room, news) {
  const { open, started, show } = room;
  const { you, winner } = show;
  document.querySelector("main")?.removeAttribute("hidden");
  find("div", "badge").dataset.seat = String(you);
  find("bdi", "name").textContent =
    you === null ? label("in-the-audience") : show.seats[you].name;
  find("p", "title").textContent = show.title;
  find("div", "wall").hidden = !started;
  controls.element.hidden =
    !open || !started || you === null || winner !== null;
  drawSeating(room);
  wall.draw(room);
  caption.draw(room, news);
  controls.draw(room);
  drawPodiums(find("ul", "podiums"), room);
  drawFinale(find("section", "finale"), show);
}

/**
 * Offers the free seats.
 * @param {ShowRoomView} room
 */
function drawSeating(room) {
  const { open, started, show } = room;
  const isSeated = show.you !== null;
  const free = room.free_seats;
  find("section", "seating").hidden =
    !open || !free.length || (started && isSeated);
  find("h2", "seating-title").textContent = label(
    isSeated ? "wrong-seat" : "take-a-seat",
  );
  const seats = find("div", "seats");
  if (seats.dataset.free === free.join()) return;
  seats.dataset.free = free.join();
  const choice = (/** @type {number} */ seat) =>
    button(
      label("play-as", { name: show.seats[seat].name }),
      () => feed.send({ command: "sit", seat }),
      { "data-seat": String(seat) },
    );
  seats.replaceChildren(...free.map(choice));
}
