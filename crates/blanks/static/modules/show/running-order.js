// The set-up's running order: each part of the show, with its phrase on its
// board. Once the host has seen it, it is what is played.

/** @import { Attributes, FieldEvent, Tag } from "../draw.js" */
/** @import { Placed, PlannedPart, ShowPlan, Slot } from "../views.js" */

import { button, option } from "../dom.js";
import { draw, tag } from "../draw.js";
import { sentence } from "../page.js";
import { wall } from "./wall.js";

/** @type {Record<Slot, string>} */
const SLOTS = {
  toss_up: "Toss-up",
  round: "Round",
  bonus: "Bonus",
  spare: "Tie-break",
};
const NEW_PART = { text: "A new phrase", category: null };

/** The parts of a show, for the host to change. */
export class RunningOrder {
  /** @type {Placed[] | undefined} */
  parts;
  /** Whether it has changes that drawing it again would lose. */
  isEdited = false;
  /** @type {ShowPlan | undefined} */
  #plan;
  #trouble = "";
  #asked = 0;
  #place;
  #ask;
  #changed;

  /**
   * @param {HTMLElement} place
   * @param {(parts?: Placed[]) => Promise<ShowPlan>} ask
   * @param {() => void} changed Must have it drawn.
   */
  constructor(place, ask, changed) {
    this.#place = place;
    this.#ask = ask;
    this.#changed = changed;
  }

  draw() {
    const rows = this.parts?.map((part, place) => this.#row(part, place));
    draw(
      this.#place,
      {},
      tag("ol", { class: "running-order" }, rows),
      tag("p", { class: "error", role: "alert" }, this.#trouble),
    );
  }

  /** Forgets the order, so that the list decides again. */
  clear() {
    this.parts = undefined;
    this.isEdited = false;
    this.#asked += 1;
    this.#changed();
  }

  /** Has the order checked and laid out, or drawn if there is none. */
  async plan() {
    const asked = ++this.#asked;
    try {
      const plan = await this.#ask(this.parts);
      if (asked !== this.#asked) return;
      this.#plan = plan;
      this.parts = plan.parts.map(placed);
      this.#trouble = "";
    } catch (error) {
      if (asked !== this.#asked) return;
      this.#trouble = sentence(error);
    }
    this.#changed();
  }

  /** Adds a round, with an unused phrase if the list has one. */
  async add() {
    const added = this.#plan?.reserve.pop() ?? NEW_PART;
    await this.#edit((parts) => parts.push({ ...added, slot: "round" }));
    const slots = this.parts?.map((it) => it.slot) ?? [];
    this.#selectPhrase(slots.lastIndexOf("round"));
  }

  /** @param {(parts: Placed[]) => unknown} change */
  #edit(change) {
    this.parts ??= [];
    change(this.parts);
    this.isEdited = true;
    this.#changed();
    return this.plan();
  }

  /** @type {(place: number, change: Partial<Placed>) => unknown} */
  #put(place, change) {
    return this.#edit((parts) => Object.assign(parts[place], change));
  }

  /** @param {number} place */
  #swap(place) {
    const other = this.#plan?.reserve.pop();
    if (other)
      this.#put(place, { text: other.text, category: other.category });
    else this.#selectPhrase(place);
  }

  /**
   * Two phrases change places, and the places stay what they were.
   * @param {number} from
   * @param {"up" | "down"} way
   */
  #move(from, way) {
    const to = way === "up" ? from - 1 : from + 1;
    if (!this.parts?.[to]) return;
    this.#edit((parts) => {
      const moved = parts[from];
      parts[from] = { ...parts[to], slot: moved.slot };
      parts[to] = { ...moved, slot: parts[to].slot };
    });
    const row = this.#place.querySelectorAll("li")[to];
    row.querySelectorAll("button")[way === "up" ? 0 : 1].focus();
  }

  /** @param {number} place */
  #selectPhrase(place) {
    const row = this.#place.querySelectorAll("li")[place];
    row?.querySelector("input")?.focus();
    row?.querySelector("input")?.select();
  }

  /** @type {(part: Placed, place: number) => Tag} */
  #row(part, place) {
    const planned = this.#plan?.parts[place];
    /** @type {(key: keyof Placed, name: string) => Attributes} */
    const field = (key, name) => ({
      "aria-label": `${name} of part ${place + 1}`,
      value: part[key],
      onchange: (/** @type {FieldEvent} */ { target }) =>
        this.#put(place, { [key]: target.value }),
    });
    const slots = Object.entries(SLOTS).map(([it, name]) => option(name, it));
    const kind = tag("select", field("slot", "Kind"), slots);
    const fields = tag(
      "div",
      { class: "stack" },
      textField(field("text", "Phrase"), "Phrase"),
      textField(field("category", "Category"), "Category"),
      tag("div", { class: "row" }, kind, this.#tools(place)),
    );
    const board =
      planned && wall({ ...planned, category: null }, planned.text);
    return tag("li", {}, tag("h2", {}, planned?.title), board, fields);
  }

  /** @param {number} place */
  #tools(place) {
    const part = `part ${place + 1}`;
    const named = (/** @type {string} */ name) => ({ "aria-label": name });
    const swap = () => this.#swap(place);
    const drop = () => this.#edit((parts) => parts.splice(place, 1));
    return [
      button("↑", () => this.#move(place, "up"), named(`Move ${part} up`)),
      button("↓", () => this.#move(place, "down"), named(`Move ${part} down`)),
      button("Swap", swap, named(`Swap ${part} for another phrase`)),
      button("×", drop, { ...named(`Drop ${part}`), class: "remove" }),
    ];
  }
}

/** @param {PlannedPart} part */
function placed({ slot, text, category }) {
  return { slot, text, category };
}

/** @type {(field: Attributes, placeholder: string) => Tag} */
function textField(field, placeholder) {
  // Enter takes the change, and must not open the stage.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    event.target?.dispatchEvent(new Event("change"));
  };
  return tag("input", { ...field, dir: "auto", placeholder, onkeydown });
}
