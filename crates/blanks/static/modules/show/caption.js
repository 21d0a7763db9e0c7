// What has just happened, what is wanted now, and the time left for it.

/** @import { Announcement, ShowRoomView } from "../views.js" */

import { make } from "../dom.js";
import { label } from "../labels.js";
import { announce } from "../page.js";

const HURRY_SECONDS = 10;
/** Enough for the summary of five computers' moves. */
const MOST_NEWS = 6;

/** Two lines of words, and a countdown. The server decides when time is up. */
export class Caption {
  #news = make("p", { class: "latest" });
  #prompt = make("p", { class: "request" });
  #clock = make("p", { class: "clock", role: "timer", hidden: true });
  element = make(
    "div",
    { class: "caption" },
    make("div", {}, this.#news, this.#prompt),
    this.#clock,
  );
  #ticker = 0;
  #hurry;

  /** @param {() => void} [hurry] Called for each of the last seconds. */
  constructor(hurry) {
    this.#hurry = hurry;
  }

  /**
   * @param {ShowRoomView} room
   * @param {Announcement[]} news
   */
  draw(room, news) {
    const { announcements, due, paused } = room.show;
    const said = news.length
      ? news.slice(-MOST_NEWS)
      : announcements.slice(-1);
    if (news.length || !this.#news.textContent) {
      this.#news.textContent = said.map((it) => it.text).join(" ");
    }
    this.#prompt.textContent = room.prompt;
    clearTimeout(this.#ticker);
    this.#clock.hidden = !room.open || due?.step !== "time_up";
    if (!due || this.#clock.hidden) return;
    const end = performance.now() + (room.left_ms ?? 0);
    this.#count(end, due.after_ms);
    if (paused) clearTimeout(this.#ticker);
  }

  /** Says that the wheel is turning, and nothing of where it will stop. */
  spin() {
    clearTimeout(this.#ticker);
    this.#clock.hidden = true;
    this.#news.textContent = "";
    this.#prompt.textContent = label("round-and-round");
  }

  /**
   * @param {number} end
   * @param {number} whole
   */
  #count(end, whole) {
    const left = Math.max(0, end - performance.now());
    const seconds = Math.ceil(left / 1000);
    const isHurried = seconds <= HURRY_SECONDS;
    if (String(seconds) !== this.#clock.textContent) {
      if (seconds === HURRY_SECONDS) announce(label("ten-seconds-left"));
      if (isHurried) this.#hurry?.();
    }
    this.#clock.textContent = String(seconds);
    this.#clock.setAttribute("aria-label", label("seconds-left", { seconds }));
    this.#clock.classList.toggle("hurry", isHurried);
    this.#clock.style.setProperty("--left", String(left / whole));
    if (!left) return;
    this.#ticker = setTimeout(() => this.#count(end, whole), left % 1000);
  }
}
