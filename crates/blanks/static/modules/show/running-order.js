// The set-up's running order. Until the host edits it, it is only a shuffle of
// the list, and so follows any change to the list.

/** @import { NewShow, Placed, ShowPlan, Slot } from "../views.js" */
/** @import { OrderPart } from "./order-row.js" */

import { button, find } from "../dom.js";
import { draw, tag } from "../draw.js";
import { sentence } from "../page.js";
import { orderRow, SLOTS } from "./order-row.js";

/** @typedef {Pick<NewShow, "order" | "dropped" | "shuffle">} OrderRequest */

/**
 * The order at one moment. `dropped` is there once it has been edited.
 * @typedef {{ parts: OrderPart[], dropped?: string[] }} Version
 */

/** The parts of a show, for the host to change. */
export class RunningOrder {
  /** @type {Version} */
  #now;
  /** @type {{ before: Version, news: string }[]} */
  #edits = [];
  /** @type {Placed[]} */
  #reserve = [];
  #shuffle = newShuffle();
  #news = "";
  #problem = "";
  #asked = 0;
  #ask;
  #changed;

  /**
   * @param {OrderRequest} kept An edited order to go on with, if it has one.
   * @param {(request: OrderRequest) => Promise<ShowPlan>} ask
   * @param {() => void} changed Must have it drawn.
   */
  constructor({ order = [], dropped }, ask, changed) {
    this.#now = { parts: order, dropped };
    this.#ask = ask;
    this.#changed = changed;
  }

  get parts() {
    return this.#now.parts;
  }

  /** Whether it has changes that drawing it again would lose. */
  get isEdited() {
    return Boolean(this.#now.dropped);
  }

  /** @returns {OrderRequest} What asks for the order that is on screen. */
  get request() {
    const order = this.isEdited ? this.parts.map(placed) : undefined;
    return { order, dropped: this.#now.dropped, shuffle: this.#shuffle };
  }

  draw() {
    const rows = this.parts.map((part, place) => orderRow(this, part, place));
    const words = tag(
      "div",
      {},
      tag("p", { id: "order-news", role: "status" }, this.#news),
      tag("p", { class: "error", role: "alert" }, this.#problem),
    );
    const undo = button("Undo", () => this.#undo(), {
      id: "undo-edit",
      "aria-disabled": String(!this.#edits.length),
    });
    draw(
      find("div", "parts"),
      {},
      tag("ol", { class: "running-order" }, rows),
      tag("div", { class: "order-foot" }, words, undo),
    );
  }

  /** Forgets the order, so that the list decides again. */
  clear() {
    this.#edits = [];
    this.#reserve = [];
    this.#shuffle = newShuffle();
    this.#asked += 1;
    this.#show({ parts: [] }, "");
  }

  /** Has the order checked and laid out, or drawn if it is not edited. */
  async plan() {
    const asked = ++this.#asked;
    const { parts, reserve, problem } = await this.#ask(this.request).catch(
      (error) => ({
        parts: this.isEdited ? this.parts : [],
        reserve: [],
        problem: sentence(error),
      }),
    );
    if (asked !== this.#asked) return;
    this.#reserve = reserve;
    this.#problem = problem ?? "";
    this.#show({ ...this.#now, parts }, this.#news);
  }

  /** Adds a round, with an unused phrase if the list has one. */
  async add() {
    const { text = "", category = null } = this.#reserve.pop() ?? {};
    /** @type {Placed} */
    const added = { slot: "round", text, category };
    await this.#edit([...this.parts, added], "Added a round.");
    this.#selectPhrase(this.parts.map((it) => it.slot).lastIndexOf("round"));
  }

  /** @type {(place: number, key: "text" | "category", typed: string) => void} */
  retype(place, key, typed) {
    const part = this.parts[place];
    if (typed === (part[key] ?? "")) return;
    const news = `Changed ${quoted(part[key])} to ${quoted(typed)}.`;
    this.#put(place, { [key]: typed }, news);
  }

  /**
   * Makes a part the last of another kind, and says if that displaces one.
   * @param {number} place
   * @param {Slot} slot
   */
  async recast(place, slot) {
    const { text } = this.parts[place];
    const asked = [...this.#without(place), { ...this.parts[place], slot }];
    await this.#edit(asked, `Moved ${quoted(text)} to ${SLOTS[slot]}.`);
    const moved = this.parts.findIndex(sameAs({ text, slot }));
    this.#row(moved)?.querySelector("select")?.focus();
    const other = this.parts.find((it) => !asked.some(sameAs(it)));
    if (!other) return;
    const news = `${quoted(other.text)} is now ${other.title}.`;
    this.#show(this.#now, `${this.#news} ${news}`);
  }

  /** @param {number} place */
  swap(place) {
    const other = this.#reserve.pop();
    if (!other) {
      this.#show(this.#now, "The list has no other phrase. Please type one.");
      return this.#selectPhrase(place);
    }
    const { text, category } = other;
    const old = quoted(this.parts[place].text);
    this.#put(
      place,
      { text, category },
      `Swapped ${old} for ${quoted(text)}.`,
    );
  }

  /**
   * Two phrases change places, and the places stay what they were.
   * @param {number} from
   * @param {"up" | "down"} way
   */
  move(from, way) {
    const to = way === "up" ? from - 1 : from + 1;
    const parts = [...this.parts];
    const [moved, other] = [parts[from], parts[to]];
    if (!other) return;
    parts[from] = { ...other, slot: moved.slot, title: moved.title };
    parts[to] = { ...moved, slot: other.slot, title: other.title };
    this.#edit(parts, `Moved ${quoted(moved.text)} ${way}.`);
    this.#row(to)?.querySelectorAll("button")[way === "up" ? 0 : 1].focus();
  }

  /** @param {number} place */
  drop(place) {
    const news = `Dropped ${quoted(this.parts[place].text)}.`;
    this.#edit(this.#without(place), news);
    // Left where it was, the focus would be on the next part's ×.
    find("button", "undo-edit").focus();
  }

  #undo() {
    const edit = this.#edits.pop();
    if (!edit) return;
    this.#show(edit.before, `Taken back: ${edit.news}`);
    this.plan();
  }

  /** @type {(place: number, change: Partial<Placed>, news: string) => void} */
  #put(place, change, news) {
    const parts = [...this.parts];
    parts[place] = { ...parts[place], ...change };
    this.#edit(parts, news);
  }

  /** @type {(parts: OrderPart[], news: string) => Promise<void>} */
  #edit(parts, news) {
    const before = this.#now;
    const kept = new Set(parts.map((it) => it.text));
    const texts = before.parts.map((it) => it.text);
    const gone = texts.filter((it) => it && !kept.has(it));
    this.#edits.push({ before, news });
    this.#show({ parts, dropped: [...(before.dropped ?? []), ...gone] }, news);
    return this.plan();
  }

  /** @type {(version: Version, news: string) => void} */
  #show(version, news) {
    this.#now = version;
    this.#news = news;
    this.#changed();
  }

  /** @param {number} place */
  #without(place) {
    return this.parts.filter((_, it) => it !== place);
  }

  /** @type {(place: number) => HTMLElement | undefined} */
  #row(place) {
    return find("div", "parts").querySelectorAll("li")[place];
  }

  /** @param {number} place */
  #selectPhrase(place) {
    const field = this.#row(place)?.querySelector("input");
    field?.focus();
    field?.select();
  }
}

function newShuffle() {
  return Math.floor(Math.random() * 2 ** 32);
}

/** @param {Placed} part */
function placed({ slot, text, category }) {
  return { slot, text, category };
}

/** @type {(one: Pick<Placed, "text" | "slot">) => (other: Placed) => boolean} */
function sameAs(one) {
  return (other) => one.text === other.text && one.slot === other.slot;
}

/** @param {string | null} text */
function quoted(text) {
  return text ? `“${text}”` : "a blank";
}
