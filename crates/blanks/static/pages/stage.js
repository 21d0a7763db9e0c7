// The show's stage. It is never sent an answer that is in play, so it is safe
// on a television. Seats that have no phone play here.

/** @import { Scene } from "../modules/show/feed.js" */
/** @import { Announcement, ShowRoomView } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */

import { openDialog } from "../modules/dialogs.js";
import { find } from "../modules/dom.js";
import { draw, tag } from "../modules/draw.js";
import { guarded } from "../modules/page.js";
import { invite } from "../modules/rooms.js";
import { Caption } from "../modules/show/caption.js";
import { Controls } from "../modules/show/controls.js";
import { Feed } from "../modules/show/feed.js";
import { finale } from "../modules/show/finale.js";
import { Hosting } from "../modules/show/hosting.js";
import { drawPodiums } from "../modules/show/podiums.js";
import { setUpFor } from "../modules/show/seat-rows.js";
import { turningMoments, wall } from "../modules/show/wall.js";
import { Wheel } from "../modules/show/wheel.js";
import { Sounds } from "../modules/sounds.js";

/** @param {Visit} visit */
export async function mount(visit) {
  const path = `rooms/${visit.subject}`;
  const feed = new Feed(visit, path, drawStage);
  const sounds = new Sounds(visit, find("button", "mute"));
  const caption = new Caption(visit, () => sounds.play("hurry"));
  const controls = new Controls(visit, feed.send);
  const hosting = new Hosting(visit, feed.send);
  const wheel = new Wheel();
  const lobby = find("div", "lobby");
  const drawInvitations = await offerInvitations(visit);

  /** @param {Scene} scene */
  function drawStage(scene) {
    const { room, spinning } = scene;
    drawFrame(visit, scene);
    drawInvitations(room);
    draw(find("div", "hosting"), {}, hosting.buttons(room));
    wheel.draw(room.show, Boolean(spinning));
    drawSet(scene, wheel, lobby);
    caption.draw(scene);
    drawPodiums(find("ul", "podiums"), room);
    controls.draw(scene);
    if (!spinning) hosting.follow(room);
    perform(scene, wheel, sounds);
  }

  find("a", "desk").href = visit.link(`/desk#${visit.subject}`);
  find("button", "start").onclick = () => feed.send({ command: "start" });
  draw(find("button", "full-screen"), {
    hidden: !document.fullscreenEnabled,
    onclick: guarded(toggleFullScreen),
  });
  await feed.follow({ path: `${path}/stage`, waitsForWheel: true });
}

/**
 * The lobby's invitation, and one that is fetched afresh for latecomers. It
 * gives the way to draw them.
 * @param {Visit} visit
 */
async function offerInvitations(visit) {
  const drawEarly = await invite(visit, find("section", "invitation"));
  /** @type {typeof drawEarly | undefined} */
  let drawLate;
  return (/** @type {ShowRoomView} */ room) => {
    const onclick = guarded(async () => {
      drawLate = await invite(visit, find("div", "late-invitation"));
      drawLate(room);
      openDialog("late");
    });
    const hidden = !room.open || !room.started;
    draw(find("button", "invite"), { hidden, onclick });
    drawEarly(room);
    drawLate?.(room);
  };
}

function toggleFullScreen() {
  return document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
}

/** @type {(visit: Visit, scene: Scene) => void} */
function drawFrame(visit, { room, spinning }) {
  const { open, started, free_seats, code, show } = room;
  const states = [
    open && !started && "waiting",
    spinning && "spinning",
    !free_seats.length && "all-on-phones",
  ];
  draw(find("main", "studio"), { hidden: false, class: states });
  draw(find("h1", "title"), {}, show.title);
  draw(find("b", "code"), {}, code);
  draw(find("a", "again"), {
    hidden: open && show.winner === null,
    href: visit.link(setUpFor(show.seats)),
  });
}

/** @type {(scene: Scene, wheel: Wheel, lobby: HTMLElement) => void} */
function drawSet({ room, latest, spinning }, wheel, lobby) {
  const { open, started, show, spoken } = room;
  const cue = !spinning && cueIn(latest);
  draw(
    find("div", "set"),
    { class: show.winner !== null && "won", "data-cue": cue },
    finale(show) ?? tag("div", { class: "wheel-stand" }, wheel.element),
    open && !started
      ? lobby
      : tag("div", { class: "wall-stand" }, wall(show, spoken)),
  );
}

/**
 * Starts the motion and the sounds with which a scene opens.
 * @type {(scene: Scene, wheel: Wheel, sounds: Sounds) => void}
 */
function perform({ room, before, news, spinning }, wheel, sounds) {
  const pegs = spinning ? wheel.spin(spinning.show, spinning.spin_ms) : [];
  for (const moment of pegs) sounds.play("peg", moment);
  const squares = before?.show.rows.flat() ?? [];
  for (const [place, moment] of turningMoments(room.show.rows)) {
    if (squares[place]?.kind === "blank") sounds.play("tile", moment);
  }
  const cue = cueIn(news);
  if (cue) sounds.play(cue);
}

/** @param {Announcement[]} news */
function cueIn(news) {
  return news.filter(({ kind }) => kind !== "note").at(-1)?.kind;
}
