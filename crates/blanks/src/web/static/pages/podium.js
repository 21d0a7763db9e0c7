// A player's phone. The part of the address after # is its key to the room.

/** @import { Announcement, ShowRoom } from "../modules/show/views.js" */

import { button, find } from "../modules/dom.js";
import { start, subject } from "../modules/page.js";
import { Caption } from "../modules/show/caption.js";
import { Controls } from "../modules/show/controls.js";
import { Feed } from "../modules/show/feed.js";
import { drawFinale } from "../modules/show/finale.js";
import { drawPodiums, phoneless } from "../modules/show/podiums.js";
import { Wall } from "../modules/show/wall.js";

const [caption, wall] = [new Caption(), new Wall()];
const feed = new Feed(`seats/${subject()}`, {
  draw,
  spin: () => caption.spin(),
});
const controls = new Controls(feed.send);

start(async () => {
  find("div", "wall").append(wall.element);
  find("div", "wall").after(caption.element, controls.element);
  feed.follow();
});

/**
 * @param {ShowRoom} room
 * @param {Announcement[]} news
 */
function draw(room, news) {
  const { open, started, show } = room;
  const { you, winner } = show;
  document.querySelector("main")?.removeAttribute("hidden");
  find("div", "badge").dataset.seat = String(you);
  find("bdi", "name").textContent =
    you === null ? "In the audience" : show.seats[you].name;
  find("p", "title").textContent = show.title;
  find("div", "wall").hidden = !started;
  controls.element.hidden =
    !open || !started || you === null || winner !== null;
  drawSeating(room);
  wall.draw(show);
  caption.draw(room, news);
  controls.draw(room, you === null ? [] : [you]);
  drawPodiums(find("ul", "podiums"), room);
  drawFinale(find("section", "finale"), show);
}

/**
 * Offers the free seats.
 * @param {ShowRoom} room
 */
function drawSeating(room) {
  const { open, started, show } = room;
  const isSeated = show.you !== null;
  const free = phoneless(room);
  find("section", "seating").hidden =
    !open || !free.length || (started && isSeated);
  find("h2", "seating-title").textContent = isSeated
    ? "Wrong seat? Take another"
    : "Take a seat";
  const seats = find("div", "seats");
  if (seats.dataset.free === free.join()) return;
  seats.dataset.free = free.join();
  const choice = (/** @type {number} */ seat) =>
    button(
      `Play as ${show.seats[seat].name}`,
      () => feed.send({ command: "sit", seat }),
      { "data-seat": String(seat) },
    );
  seats.replaceChildren(...free.map(choice));
}
