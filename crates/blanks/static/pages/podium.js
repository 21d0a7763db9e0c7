// A player's phone. The part of the address after # is its key to the room.

/** @import { Announcement, ShowRoomView } from "../modules/views.js" */

import { button, find, showText } from "../modules/dom.js";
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
  drawUsed(room);
  wall.draw(room);
  caption.draw(room, news);
  controls.draw(room);
  drawPodiums(find("ul", "podiums"), room);
  drawFinale(find("section", "finale"), show);
}

/**
 * Lists the called letters, for a player who cannot see the stage.
 * @param {ShowRoomView} room
 */
function drawUsed({ show }) {
  const used = show.keys.filter((it) => it.used && !show.answer);
  const letters = used.map((it) => it.letter).join(" ");
  showText(find("p", "used"), letters && label("used-letters", { letters }));
}

/**
 * Offers each person's seat: to take if it is free, or else to share.
 * @param {ShowRoomView} room
 */
function drawSeating({ open, started, show, teams }) {
  const isSeated = show.you !== null;
  const choices = show.seats
    .map((it, seat) => ({ ...it, seat, team: teams[seat].length > 0 }))
    .filter(({ computer, seat }) => !computer && seat !== show.you);
  find("section", "seating").hidden =
    !open || !choices.length || (started && isSeated);
  find("h2", "seating-title").textContent = label(
    isSeated ? "wrong-seat" : "take-a-seat",
  );
  find("p", "how-to-sit").hidden = isSeated;
  const seats = find("div", "seats");
  const offer = choices.map(({ seat, team }) => [seat, team]).join();
  if (seats.dataset.offer === offer) return;
  seats.dataset.offer = offer;
  const buttons = choices.map(({ name, seat, team }) =>
    button(
      label(team ? "join-team" : "play-as", { name }),
      () => feed.send({ command: "sit", seat, team }),
      { "data-seat": String(seat) },
    ),
  );
  seats.replaceChildren(...buttons);
}
