// The set-up's running order: each part of the show, with its phrase on its
// board. Once the host has seen it, it is what is played.

/** @import { NewShow, Placed, PlannedPart, Slot } from "../views.js" */

import { planShow } from "../api.js";
import { button, make } from "../dom.js";
import { sentence } from "../page.js";
import { Wall } from "./wall.js";

/** @type {Record<Slot, string>} */
const SLOTS = {
  toss_up: "Toss-up",
  round: "Round",
  bonus: "Bonus",
  spare: "Tie-break",
};

/** The parts of a show, for the host to change. */
export class RunningOrder {
  #list = make("ol", { class: "running-order" });
  #trouble = make("p", { class: "error", role: "alert" });
  element = make("div", { class: "stack" }, this.#list, this.#trouble);
  /** @type {Placed[] | undefined} */
  parts;
  /** Whether it has changes that drawing it again would lose. */
  isEdited = false;
  /** @type {Placed[]} */
  #reserve = [];
  /** @type {Row[]} */
  #rows = [];
  #asked = 0;
  #request;
  #changed;

  /**
   * @param {() => Promise<NewShow>} request
   * @param {() => void} changed
   */
  constructor(request, changed) {
    this.#request = request;
    this.#changed = changed;
  }

  /** Forgets the order, so that the list decides again. */
  clear() {
    this.parts = undefined;
    this.isEdited = false;
    this.#asked += 1;
    this.#drawFields();
  }

  /** Has the order checked and laid out, or drawn if there is none. */
  async plan() {
    const asked = ++this.#asked;
    try {
      const plan = await this.#ask();
      if (asked !== this.#asked) return;
      this.parts = plan.parts.map(({ slot, text, category }) => ({
        slot,
        text,
        category,
      }));
      this.#reserve = plan.reserve;
      this.#drawFields();
      for (const [place, part] of plan.parts.entries())
        this.#rows[place].drawBoard(part);
      this.#trouble.textContent = "";
    } catch (error) {
      if (asked === this.#asked) this.#trouble.textContent = sentence(error);
    }
  }

  /** The order as a list, which is still to be named. */
  async asList() {
    return (await this.#ask()).list;
  }

  async #ask() {
    return planShow({ ...(await this.#request()), order: this.parts });
  }

  /** Adds a round, with an unused phrase if the list has one. */
  async add() {
    const added = this.#reserve.pop() ?? {
      text: "A new phrase",
      category: null,
    };
    await this.#edit((parts) => parts.push({ ...added, slot: "round" }));
    const rounds = this.#rows.filter(
      (_, it) => this.parts?.[it].slot === "round",
    );
    rounds.at(-1)?.select();
  }

  /** @param {(parts: Placed[]) => unknown} change */
  #edit(change) {
    this.parts ??= [];
    change(this.parts);
    this.isEdited = true;
    this.#drawFields();
    return this.plan();
  }

  /** Rows are kept, so that the focus is not lost. */
  #drawFields() {
    const parts = this.parts ?? [];
    for (const row of this.#rows.splice(parts.length)) row.element.remove();
    parts.forEach((part, place) => {
      this.#rows[place] ??= this.#addRow(place);
      this.#rows[place].drawFields(part);
    });
    this.#changed();
  }

  /** @param {number} place */
  #addRow(place) {
    const put = (/** @type {Partial<Placed>} */ part) =>
      this.#edit((parts) => Object.assign(parts[place], part));
    const row = new Row(place + 1, put, {
      up: () => this.#exchange(place, place - 1, "up"),
      down: () => this.#exchange(place, place + 1, "down"),
      swap: () => {
        const other = this.#reserve.pop();
        if (other) put({ text: other.text, category: other.category });
        else row.select();
      },
      drop: () => this.#edit((parts) => parts.splice(place, 1)),
    });
    this.#list.append(row.element);
    return row;
  }

  /**
   * Two phrases change places, and the places stay what they were.
   * @param {number} from
   * @param {number} to
   * @param {"up" | "down"} way
   */
  #exchange(from, to, way) {
    if (!this.#rows[to]) return;
    this.#edit((parts) => {
      const [one, other] = [parts[from], parts[to]];
      parts[from] = { ...other, slot: one.slot };
      parts[to] = { ...one, slot: other.slot };
    });
    this.#rows[to].tools[way].focus();
  }
}

/** One part: its board, its fields and its tools. */
class Row {
  #title = make("h2");
  #wall = new Wall();
  #fields = {
    slot: make(
      "select",
      {},
      ...Object.entries(SLOTS).map(([slot, name]) => new Option(name, slot)),
    ),
    text: make("input", { dir: "auto", placeholder: "Phrase" }),
    category: make("input", { dir: "auto", placeholder: "Category" }),
  };
  /** @type {Partial<Placed>} */
  #drawn = {};

  /**
   * @param {number} number
   * @param {(part: Partial<Placed>) => void} put
   * @param {Record<"up" | "down" | "swap" | "drop", () => void>} actions
   */
  constructor(number, put, { up, down, swap, drop }) {
    const names = { slot: "Kind", text: "Phrase", category: "Category" };
    for (const key of /** @type {const} */ (["slot", "text", "category"])) {
      const field = this.#fields[key];
      field.setAttribute("aria-label", `${names[key]} of part ${number}`);
      field.onchange = () => put({ [key]: field.value });
      // Enter takes the change, and must not open the stage.
      field.onkeydown = (event) => {
        if (event.key !== "Enter" || key === "slot") return;
        event.preventDefault();
        put({ [key]: field.value });
      };
    }
    this.tools = {
      up: button("↑", up, { "aria-label": `Move part ${number} up` }),
      down: button("↓", down, { "aria-label": `Move part ${number} down` }),
      swap: button("Swap", swap, {
        "aria-label": `Swap part ${number} for another phrase`,
      }),
      drop: button("×", drop, {
        "aria-label": `Drop part ${number}`,
        class: "remove",
      }),
    };
    const { slot, text, category } = this.#fields;
    const tools = make(
      "div",
      { class: "row" },
      slot,
      ...Object.values(this.tools),
    );
    this.element = make(
      "li",
      {},
      this.#title,
      this.#wall.element,
      make("div", { class: "stack" }, text, category, tools),
    );
  }

  /**
   * Leaves alone a field whose value has not changed, as it may be in use.
   * @param {Placed} part
   */
  drawFields(part) {
    for (const key of /** @type {const} */ (["slot", "text", "category"])) {
      if (part[key] !== this.#drawn[key])
        this.#fields[key].value = part[key] ?? "";
    }
    this.#drawn = { ...part };
  }

  /** @param {PlannedPart} part */
  drawBoard({ title, text, rows, right_to_left }) {
    this.#title.textContent = title;
    this.#wall.draw({
      spoken: text,
      show: { rows, category: null, right_to_left },
    });
  }

  select() {
    this.#fields.text.focus();
    this.#fields.text.select();
  }
}
