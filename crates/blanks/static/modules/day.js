// What a daily game's page has besides: the day's result, its calendar, and
// the way to its other game.

/** @import { SittingView, Today } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { drawCalendar } from "./calendar.js";
import { find } from "./dom.js";
import { draw, tag } from "./draw.js";
import { label } from "./labels.js";
import { copyText, guarded } from "./page.js";
import { askToday } from "./today.js";

/** One of the day's two games. */
export class DayPage {
  #visit;
  #mode;
  #ask;
  /** @type {Today | null} */
  #today = null;
  #date;
  #isOver = false;

  /**
   * @param {Visit} visit
   * @param {{ mode: string, date: string, id: string }} sitting
   */
  constructor(visit, { mode, date, id }) {
    this.#visit = visit;
    this.#mode = mode;
    this.#date = date;
    this.#ask = () => askToday(visit, date, { [mode]: id });
    const copy = find("button", "copy");
    copy.onclick = () => copyText(find("pre", "result"), copy);
  }

  /** Finds out how the day stands, so that an ending need not wait for it. */
  async load() {
    this.#today = await this.#visit.api.insist(this.#ask);
    return this.#today;
  }

  /** Describes the link to the day's other game, unless that is finished. */
  onward() {
    const isWord = this.#mode === "daily";
    const { status } = this.#today?.[isWord ? "phrase" : "word"] ?? {};
    if (status && status !== "playing") return null;
    const mode = isWord ? "daily_phrase" : "daily";
    const href = this.#visit.link(`/play?mode=${mode}&figure=flower`);
    return tag("a", { class: "button primary", href }, label(`mode-${mode}`));
  }

  /** @param {SittingView} sitting */
  draw({ game }) {
    if (this.#isOver || !game?.ending) return;
    this.#isOver = true;
    guarded(async () => {
      const { share, diary } = await this.load();
      if (this.#visit.signal.aborted) return;
      draw(find("section", "share"), { hidden: !share });
      draw(find("pre", "result"), {}, share);
      drawCalendar(find("div", "calendar"), diary, this.#date);
    })();
  }
}
