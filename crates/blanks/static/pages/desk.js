// The host's private page for a show: the answer, and every control.

/** @import { Child, Tag } from "../modules/draw.js" */
/** @import { Scene } from "../modules/show/feed.js" */
/** @import { ShowRoomView } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */

import { confirmed } from "../modules/dialogs.js";
import { button, find, showText } from "../modules/dom.js";
import { draw, tag } from "../modules/draw.js";
import { numeral } from "../modules/labels.js";
import { guarded } from "../modules/page.js";
import { Caption } from "../modules/show/caption.js";
import { Controls } from "../modules/show/controls.js";
import { Feed } from "../modules/show/feed.js";
import { Hosting } from "../modules/show/hosting.js";
import { askForPuzzle } from "../modules/show/replacing.js";
import { wall } from "../modules/show/wall.js";

/** @param {Visit} visit */
export async function mount(visit) {
  const feed = new Feed(visit, `rooms/${visit.subject}`, drawDesk);
  const caption = new Caption(visit);
  const controls = new Controls(visit, feed.send);
  const hosting = new Hosting(visit, feed.send);

  /** @param {Scene} scene */
  function drawDesk(scene) {
    const { room } = scene;
    const { show, spoken } = room;
    const seats = show.seats.map((_, seat) => seatRow(room, seat, feed));
    const log = show.announcements.map((it) =>
      tag("li", { key: it.number }, it.text),
    );
    drawTop(room);
    draw(
      find("div", "tools"),
      {},
      hosting.buttons(room),
      replacer(visit, room),
    );
    draw(find("div", "wall"), {}, wall(show, spoken));
    drawComing(visit, room);
    draw(find("ul", "seats"), {}, seats);
    draw(find("ol", "log"), {}, log.reverse());
    caption.draw(scene);
    controls.draw(scene);
    hosting.follow(room);
  }

  find("a", "stage").href = visit.link(`/stage#${visit.subject}`);
  find("button", "start").onclick = () => feed.send({ command: "start" });
  for (const id of ["right", "wrong"]) {
    find("button", id).onclick = () =>
      feed.send({ command: "judge", right: id === "right" });
  }
  find("button", "end").onclick = async () => {
    if (await confirmed("End the show for everyone?", "Yes, end it"))
      feed.send({ command: "close" });
  };
  find("button", "delete").onclick = guarded(() => deleteShow(visit));
  await feed.follow({ waitsForWheel: false });
}

/** @param {Visit} visit */
async function deleteShow(visit) {
  const question = "Delete this show for good, with its scores?";
  if (!(await confirmed(question, "Yes, delete it"))) return;
  await visit.api.deleteRoom(visit.subject);
  visit.go("/show", "replace");
}

/** @param {ShowRoomView} room */
function drawTop({ open, started, show }) {
  const prize = show.prize && `The envelope holds ${numeral(show.prize)}.`;
  const mayJudge = open && show.host_actions.includes("judge");
  draw(find("main", "desk"), { hidden: false });
  draw(find("span", "title"), {}, show.title);
  draw(find("h2", "answer"), {}, show.answer ?? "not up yet");
  showText(find("p", "prize"), prize || null);
  draw(find("div", "judge"), { hidden: !open || !started });
  for (const id of ["right", "wrong"]) {
    draw(find("button", id), { "aria-disabled": String(!mayJudge) });
  }
  const judged = mayJudge && show.on_turn !== null && show.seats[show.on_turn];
  const name = judged && tag("bdi", { id: "judged" }, judged.name);
  draw(find("p", "judging"), {}, name && ["Judge ", name, ":"]);
  draw(find("p", "undone"), {}, show.undone && `Taken back: ${show.undone}`);
  draw(find("button", "start"), { hidden: !open || started });
  draw(find("button", "end"), { hidden: !open });
  draw(find("button", "delete"), { hidden: open });
}

/** @type {(visit: Visit, room: ShowRoomView) => Child} */
function replacer(visit, { open, turn, show }) {
  const isUp = show.host_actions.includes("replace");
  const replace = () => askForPuzzle(visit, { next: false, turn });
  return open && isUp && button("Replace this puzzle", replace);
}

/** @type {(visit: Visit, room: ShowRoomView) => void} */
function drawComing(visit, { open, turn, show: { coming } }) {
  const text = tag("b", { dir: "auto" }, coming?.text);
  draw(
    find("section", "coming"),
    { hidden: !open || !coming },
    tag("h2", {}, "Next: ", coming?.title),
    tag("p", {}, text, " ", tag("bdi", { class: "quiet" }, coming?.category)),
    button("Replace the next puzzle", () =>
      askForPuzzle(visit, { next: true, turn }),
    ),
  );
}

/** @type {(room: ShowRoomView, seat: number, feed: Feed) => Tag} */
function seatRow(room, seat, feed) {
  const { name, computer, round } = room.show.seats[seat];
  const team = room.teams[seat];
  const device = team.length ? `Phone: ${team.join(", ")}` : "No phone";
  const how = `${computer ? "Computer" : device} · ${numeral(round)} this round`;
  const removers = team.map((nickname) => {
    const remove = async () => {
      const question = `Take the phone of ${nickname} out of the show? The seat keeps its money, and they can join again.`;
      if (await confirmed(question, "Yes, take it out"))
        feed.send({ command: "remove", nickname });
    };
    const naming = { key: nickname, "aria-label": `Free the seat of ${name}` };
    return team.length > 1
      ? button(`Remove ${nickname}`, remove, { key: nickname })
      : button("Free the seat", remove, naming);
  });
  return tag(
    "li",
    { "data-seat": seat },
    tag("div", {}, tag("bdi", {}, name), tag("p", { class: "quiet" }, how)),
    correction(room, seat, feed),
    tag("span", { class: "row" }, room.open && removers),
  );
}

/** @type {(room: ShowRoomView, seat: number, feed: Feed) => Tag} */
function correction({ open, started, show }, seat, feed) {
  const { name, total } = show.seats[seat];
  const disabled = !(open && started && show.host_actions.includes("correct"));
  const field = tag("input", {
    type: "number",
    name: "total",
    min: 0,
    max: Number.MAX_SAFE_INTEGER,
    required: true,
    "aria-label": `Banked by ${name}`,
    value: total,
    disabled,
  });
  const onsubmit = (
    /** @type {Event & { target: HTMLFormElement }} */ event,
  ) => {
    event.preventDefault();
    const typed = event.target.total.valueAsNumber;
    feed.send({ command: "correct", seat, total: typed });
  };
  const submit = { "aria-label": `Correct the score of ${name}`, disabled };
  return tag("form", { onsubmit }, field, tag("button", submit, "Correct"));
}
