// A player's phone. The part of the address after # is its key to the room.

/** @import { Scene } from "../modules/show/feed.js" */
/** @import { ShowRoomView, ShowView } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */

import { Anchor } from "../modules/anchor.js";
import { button, find, showText } from "../modules/dom.js";
import { draw, tag } from "../modules/draw.js";
import { label } from "../modules/labels.js";
import { Caption } from "../modules/show/caption.js";
import { Controls } from "../modules/show/controls.js";
import { Feed } from "../modules/show/feed.js";
import { finale } from "../modules/show/finale.js";
import { drawPodiums } from "../modules/show/podiums.js";
import { wall } from "../modules/show/wall.js";

/** @param {Visit} visit */
export async function mount(visit) {
  const feed = new Feed(visit, `seats/${visit.subject}`, drawPhone);
  const caption = new Caption(visit);
  const controls = new Controls(visit, feed.send);
  const anchor = new Anchor(visit);
  // Here a refusal is beside the controls, and covers nothing.
  find("div", "above").append(find("p", "trouble"));

  /** @param {Scene} scene */
  function drawPhone(scene) {
    const { room, spinning } = scene;
    const { started, show, spoken } = room;
    const state = { hidden: false, class: spinning && "spinning" };
    draw(find("main", "handset"), state);
    draw(
      find("div", "top"),
      {},
      badge(show),
      seating(room, feed),
      finale(show),
      started && wall(show, spoken),
    );
    caption.draw(scene);
    controls.draw(scene);
    showText(find("p", "used"), usedLetters(show));
    drawPodiums(find("ul", "podiums"), room);
    anchor.hold(inUse(room));
  }

  await feed.follow({ waitsForWheel: true });
}

/** @param {ShowRoomView} room Gives the controls that this phone needs now. */
function inUse({ player, buzzers }) {
  if (player !== null || buzzers.length) return find("section", "controls");
  return /** @type {HTMLElement | null} */ (document.querySelector("#seats"));
}

/** @param {ShowView} show */
function badge({ you, seats, title }) {
  const name = you === null ? label("in-the-audience") : seats[you].name;
  return tag(
    "div",
    { class: "badge", "data-seat": String(you) },
    tag("h1", {}, tag("bdi", {}, name)),
    tag("p", { id: "title" }, title),
  );
}

/**
 * The called letters, for a player who cannot see the stage.
 * @param {ShowView} show
 */
function usedLetters({ keys, answer }) {
  const used = keys.filter((it) => it.used && !answer);
  const letters = used.map((it) => it.letter).join(" ");
  return letters && label("used-letters", { letters });
}

/**
 * Offers each person's seat: to take if it is free, or else to share. This
 * phone's own keeps its place among them.
 * @param {ShowRoomView} room
 * @param {Feed} feed
 */
function seating({ open, started, show, teams }, feed) {
  const isSeated = show.you !== null;
  const choices = show.seats.flatMap(({ computer, name }, seat) => {
    if (computer) return [];
    const disabled = seat === show.you;
    const team = !disabled && teams[seat].length > 0;
    const text = label(team ? "join-team" : "play-as", { name });
    const sit = () => feed.send({ command: "sit", seat, team });
    return button(text, sit, { key: seat, "data-seat": seat, disabled });
  });
  const hasChoice = choices.some((it) => !it.attributes.disabled);
  if (!open || !hasChoice || (started && isSeated)) return null;
  return tag(
    "section",
    { id: "seating", class: "card stack" },
    tag("h2", {}, label(isSeated ? "wrong-seat" : "take-a-seat")),
    tag("p", { class: "quiet" }, label("how-to-sit")),
    tag("div", { id: "seats", class: "stack" }, choices),
  );
}
