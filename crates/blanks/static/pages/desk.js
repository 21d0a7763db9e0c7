// The host's private page for a show: the answer, and every control.

/** @import { Announcement, ShowRoomView } from "../modules/views.js" */

import { deleteRoom } from "../modules/api.js";
import { confirmed } from "../modules/dialogs.js";
import { button, find, make, showText } from "../modules/dom.js";
import { numeral } from "../modules/labels.js";
import { guarded, start, subject } from "../modules/page.js";
import { Caption } from "../modules/show/caption.js";
import { Controls } from "../modules/show/controls.js";
import { Feed } from "../modules/show/feed.js";
import { hostButtons } from "../modules/show/hosting.js";
import { puzzleChanges } from "../modules/show/replacing.js";
import { Wall } from "../modules/show/wall.js";

const path = `rooms/${subject()}`;
const feed = new Feed(path, { draw });
const [caption, wall] = [new Caption(), new Wall()];
const controls = new Controls(feed.send);
const drawHostButtons = hostButtons(find("div", "tools"), feed.send);
const drawPuzzleChanges = puzzleChanges(subject());

/**
 * How to draw each seat's row. Rows are kept, so that typing is not lost.
 * @type {((room: ShowRoomView) => void)[]}
 */
const rows = [];

start(async () => {
  find("div", "play").append(wall.element, caption.element, controls.element);
  find("a", "stage").href = `/stage#${subject()}`;
  find("button", "start").onclick = () => feed.send({ command: "start" });
  for (const id of ["right", "wrong"]) {
    find("button", id).onclick = () =>
      feed.send({ command: "judge", right: id === "right" });
  }
  find("button", "end").onclick = async () => {
    if (await confirmed("End the show for everyone?", "Yes, end it"))
      feed.send({ command: "close" });
  };
  find("button", "delete").onclick = guarded(deleteShow);
  feed.follow();
});

async function deleteShow() {
  const question = "Delete this show, with its scores?";
  if (!(await confirmed(question, "Yes, delete it"))) return;
  await deleteRoom(subject());
  location.replace("/");
}

/**
 * @param {ShowRoomView} room
 * @param {Announcement[]} news
 */
function draw(room, news) {
  const { open, started, show } = room;
  const prize = show.prize && `The envelope holds ${numeral(show.prize)}.`;
  document.querySelector("main")?.removeAttribute("hidden");
  find("span", "title").textContent = show.title;
  find("h2", "answer").textContent = show.answer ?? "not up yet";
  showText(find("p", "prize"), prize || null);
  find("div", "judge").hidden = !open || !show.host_actions.includes("judge");
  find("bdi", "judged").textContent = show.seats[show.on_turn ?? 0].name;
  showText(
    find("p", "undone"),
    show.undone ? `Taken back: ${show.undone}` : null,
  );
  find("button", "start").hidden = !open || started;
  find("button", "end").hidden = !open;
  find("button", "delete").hidden = open;
  controls.element.hidden = !open || !started || show.winner !== null;
  wall.draw(room);
  caption.draw(room, news);
  drawHostButtons(room);
  drawPuzzleChanges(room);
  controls.draw(room);
  for (const seat of show.seats.keys()) {
    rows[seat] ??= makeRow(seat, show.seats[seat].name);
    rows[seat](room);
  }
  const log = show.announcements.map(({ text }) => make("li", {}, text));
  find("ol", "log").replaceChildren(...log.reverse());
}

/**
 * Adds a seat's row, and gives the way to draw it.
 * @param {number} seat
 * @param {string} name
 */
function makeRow(seat, name) {
  const phones = make("span", { class: "row" });
  const detail = make("p", { class: "quiet" });
  const { form, total } = correction(seat, name);
  const who = make("div", {}, make("bdi", {}, name), detail);
  find("ul", "seats").append(
    make("li", { "data-seat": seat }, who, form, phones),
  );
  return (/** @type {ShowRoomView} */ { open, started, teams, show }) => {
    const player = show.seats[seat];
    const team = teams[seat].join(", ");
    const device = team ? `Phone: ${team}` : "No phone";
    const how = player.computer ? "Computer" : device;
    detail.textContent = `${how} · ${numeral(player.round)} this round`;
    drawRemovers(phones, name, open ? teams[seat] : []);
    const canCorrect =
      open && started && show.host_actions.includes("correct");
    for (const it of form.elements)
      it.toggleAttribute("disabled", !canCorrect);
    if (total.defaultValue === String(player.total)) return;
    total.defaultValue = String(player.total);
    form.reset();
  };
}

/**
 * Offers to take each phone off a seat.
 * @param {HTMLElement} place
 * @param {string} name
 * @param {string[]} team
 */
function drawRemovers(place, name, team) {
  if (place.dataset.team === JSON.stringify(team)) return;
  place.dataset.team = JSON.stringify(team);
  const remover = (/** @type {string} */ nickname) => {
    const remove = () => feed.send({ command: "remove", nickname });
    const label = { "aria-label": `Free the seat of ${name}` };
    return team.length > 1
      ? button(`Remove ${nickname}`, remove)
      : button("Free the seat", remove, label);
  };
  place.replaceChildren(...team.map(remover));
}

/**
 * @param {number} seat
 * @param {string} name
 */
function correction(seat, name) {
  const total = make("input", {
    type: "number",
    min: 0,
    max: Number.MAX_SAFE_INTEGER,
    required: true,
    "aria-label": `Banked by ${name}`,
  });
  const label = { "aria-label": `Correct the score of ${name}` };
  const form = make("form", {}, total, make("button", label, "Correct"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    feed.send({ command: "correct", seat, total: total.valueAsNumber });
  });
  return { form, total };
}
