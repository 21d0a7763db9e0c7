// The form that says whose results are entered, and for which work.

/** @import { Outside, RegisterHeading, Sending } from "../views.js" */
/** @import { Visit } from "../visit.js" */
/** @import { Work } from "./work.js" */

import { offerLists } from "../choices.js";
import { find, make, option } from "../dom.js";
import { draw, tag } from "../draw.js";
import { memory } from "../memory.js";
import { fieldsOf } from "../page.js";
import { STEP_NAMES } from "../step-choice.js";
import { dayOf } from "../term/drawing.js";
import { addressOf, workIn } from "./work.js";

const KINDS = { home: "Homework", paper: "A test on paper" };

export class Chooser {
  #visit;
  #registers;
  #onChoice;
  #form = find("form", "work");
  #lists = make("select", { name: "list" });
  /** @type {Sending[]} */
  #sendings = [];
  #anyList = "";

  /**
   * @param {Visit} visit
   * @param {RegisterHeading[]} registers
   * @param {(work: Work) => Promise<void>} onChoice
   */
  constructor(visit, registers, onChoice) {
    this.#visit = visit;
    this.#registers = registers;
    this.#onChoice = onChoice;
    this.#form.onsubmit = (event) => event.preventDefault();
    this.#form.onchange = ({ target }) => this.#follow(target);
  }

  /** Chooses what the address names, or else what is likeliest. */
  async start() {
    const { api, address, subject } = this.#visit;
    this.#sendings = await api.getSendings();
    await offerLists(this.#visit, this.#lists);
    this.#anyList = this.#lists.value;
    const last = this.#registers.find(
      ({ id }) => id === memory.get("register"),
    );
    const register = subject || (last ?? this.#registers[0]).id;
    const of = this.#workIn((name) => address.searchParams.get(name));
    await this.#choose({ register, of }, this.#placeOf(of));
  }

  /** @param {(name: string) => string | null} field */
  #workIn(field) {
    return workIn(field, this.#sendings, this.#anyList);
  }

  /** @param {Outside} of Gives its place among the sendings, or -1. */
  #placeOf(of) {
    const text = JSON.stringify(of);
    const isIt = (/** @type {Sending} */ it) =>
      JSON.stringify({ ...of, ...it.of }) === text;
    return this.#sendings.findIndex(isIt);
  }

  /** @param {EventTarget | null} changed */
  #follow(changed) {
    // A date that is half typed may be in the year 2.
    if (changed instanceof HTMLInputElement && !changed.validity.valid) return;
    const field = fieldsOf(this.#form);
    const register = field("register") || this.#visit.subject;
    const sent = this.#sendings[Number(field("sent") || -1)]?.of;
    const isKind =
      changed instanceof Element && changed.matches("[name=from]");
    const list = sent?.list ?? this.#lists.value;
    const day = this.#form.checkValidity() ? field("day") : "";
    /** @type {Record<string, string>} */
    const given = { list, day };
    const typed = this.#workIn((name) => given[name] ?? field(name));
    const of = isKind ? typed : (sent ?? typed);
    memory.set("register", register);
    this.#visit.rename(addressOf({ register, of }), null);
    this.#choose({ register, of }, isKind || sent ? this.#placeOf(of) : -1);
  }

  /** @type {(work: Work, place: number) => Promise<void>} */
  #choose(work, place) {
    const { register, of } = work;
    this.#visit.rename(addressOf(work));
    this.#lists.value = of.list;
    const list = tag("label", { key: "list" }, "Word list", this.#lists);
    draw(
      this.#form,
      { hidden: false },
      kindChoice(of.from),
      this.#registers.length > 1 && this.#registerChoice(register),
      of.from === "home" && this.#sendingChoice(place),
      place < 0 && list,
      place < 0 && (of.from === "home" ? stepsChoice(of) : dayChoice(of)),
    );
    return this.#onChoice(work);
  }

  /** @param {string} value */
  #registerChoice(value) {
    const options = this.#registers.map(({ id, name }) => option(name, id));
    const select = tag("select", { name: "register", value }, options);
    return tag("label", {}, "Register", select);
  }

  /** @param {number} value */
  #sendingChoice(value) {
    const options = this.#sendings.map(({ title, day }, place) =>
      option(day ? `${title}, ${dayOf({ day })}` : title, String(place)),
    );
    const other = option("One sent from another computer", "-1");
    const select = tag("select", { name: "sent", value }, options, other);
    return options.length > 0 && tag("label", {}, "Which homework", select);
  }
}

/** @param {string} from */
function kindChoice(from) {
  const choices = Object.entries(KINDS).map(([value, text]) => {
    const field = { type: "radio", name: "from", value };
    const radio = tag("input", { ...field, checked: value === from });
    return tag("label", { class: value === from && "picked" }, radio, text);
  });
  const legend = tag("legend", {}, "Results of");
  return tag("fieldset", {}, legend, tag("div", { class: "picks" }, choices));
}

/** @param {{ steps: string }} homework */
function stepsChoice({ steps: value }) {
  const names = Object.entries(STEP_NAMES);
  const options = names.map(([steps, name]) => option(name, steps));
  const select = tag("select", { name: "steps", value }, options);
  return tag("label", {}, "Its steps", select);
}

/** @param {{ day: string }} test */
function dayChoice({ day: value }) {
  const bounds = { min: "2000-01-01", max: "2999-12-31", required: true };
  const field = tag("input", { name: "day", type: "date", value, ...bounds });
  return tag("label", {}, "Day of the test", field);
}
