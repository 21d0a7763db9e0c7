// What has just happened, what is wanted now, and the time left for it.

/** @import { Visit } from "../visit.js" */
/** @import { Scene } from "./feed.js" */

import { find } from "../dom.js";
import { draw, tag } from "../draw.js";
import { label } from "../labels.js";
import { announce } from "../page.js";

const HURRY_SECONDS = 10;
/** Enough for the summary of five computers' moves. */
const MOST_NEWS = 6;

/** The page's `#caption`. The server decides when time is up. */
export class Caption {
  #place = find("div", "caption");
  #ticker;
  #hurry;
  #seconds = 0;

  /**
   * @param {Visit} visit
   * @param {() => void} [hurry] Called for each of the last seconds.
   */
  constructor(visit, hurry) {
    this.#ticker = visit.timer();
    this.#hurry = hurry;
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { room, latest, spinning } = scene;
    const news = latest.slice(-MOST_NEWS).map((it) => it.text);
    const prompt = spinning ? label("round-and-round") : room.prompt;
    const words = tag(
      "div",
      {},
      tag("p", { class: "latest" }, !spinning && news.join(" ")),
      tag("p", { class: "request" }, prompt),
    );
    this.#ticker.stop();
    draw(this.#place, {}, words, !spinning && this.#clock(scene));
  }

  /**
   * The countdown, if there is one. It has itself drawn again each second.
   * @param {Scene} scene
   */
  #clock(scene) {
    const { open, left_ms, show } = scene.room;
    if (!open || left_ms === null || show.due?.step !== "time_up") return null;
    const gone = show.paused ? 0 : performance.now() - scene.arrived;
    const left = Math.max(0, left_ms - gone);
    const seconds = Math.ceil(left / 1000);
    if (seconds !== this.#seconds) this.#tick(seconds);
    if (left && !show.paused) {
      this.#ticker.start(left % 1000 || 1000, () => this.draw(scene));
    }
    const face = {
      class: ["clock", seconds <= HURRY_SECONDS && "hurry"],
      role: "timer",
      "aria-label": label("seconds-left", { seconds }),
      style: { "--left": left / show.due.after_ms },
    };
    return tag("p", face, seconds);
  }

  /** @param {number} seconds */
  #tick(seconds) {
    this.#seconds = seconds;
    if (seconds === HURRY_SECONDS) announce(label("ten-seconds-left"));
    if (seconds <= HURRY_SECONDS) this.#hurry?.();
  }
}
