// A show's wedges, prices and timers, with what the typing was taken to mean.

/** @import { Tag } from "../draw.js" */
/** @import { Settings, SettingsReading, Timers } from "../views.js" */
/** @import { Visit } from "../visit.js" */

import { find } from "../dom.js";
import { draw, tag } from "../draw.js";
import { numeral } from "../labels.js";
import { fieldsOf, fill, unjudged } from "../page.js";
import { Wheel } from "./wheel.js";

/** @typedef {Exclude<keyof Settings, "timers">} Amount */

/** @type {Record<string, string>} */
const WEDGES = {
  top: "Top",
  bankrupt: "Bankrupt",
  lose_a_turn: "Lose a turn",
};
/** @type {[Amount, string][]} */
const LISTS = [
  ["wheel", "Wedges, clockwise"],
  ["top", "Top wedge in each round"],
  ["toss_ups", "Opening toss-ups"],
  ["prizes", "Bonus prizes"],
];
/** @type {[Amount, string][]} */
const PRICES = [
  ["vowel_price", "Price of a vowel"],
  ["minimum_win", "Least for solving"],
  ["tie_break", "Tie-break"],
  ["final_spin_extra", "Final spin adds"],
];

/** The set-up's folded fields, and the wheel that they describe. */
export class SettingsFields {
  #form = find("form", "setup");
  #details = find("details", "settings");
  #wheel = new Wheel();
  #asked = 0;
  #api;
  #usual;

  /**
   * @param {Visit} visit
   * @param {Settings} usual
   */
  constructor({ api }, usual) {
    const details = this.#details;
    this.#api = api;
    this.#usual = usual;
    fill(this.#form, Object.entries(usual.timers));
    this.#draw();
    // A failure here is reported when the settings are wanted.
    details.oninput = details.ontoggle = () => this.read().catch(() => {});
    // A field cannot say what is wrong with it while it is folded away.
    details.addEventListener("invalid", () => (details.open = true), true);
  }

  /** Reads the fields, and shows what was made of them. */
  async read() {
    const asked = ++this.#asked;
    const field = fieldsOf(this.#form);
    const typed = [...LISTS, ...PRICES].map(([name]) => [name, field(name)]);
    const reading = await this.#api.readSettings(Object.fromEntries(typed));
    if (asked === this.#asked) this.#draw(reading);
    return reading;
  }

  /**
   * The settings to play with. It fails at the first field that is unclear.
   * @returns {Promise<Settings>}
   */
  async settings() {
    const { settings, unclear } = await this.read();
    for (const [name, why] of Object.entries(unclear)) {
      this.#details.open = true;
      document.getElementsByName(name)[0]?.focus();
      throw new Error(why);
    }
    const field = fieldsOf(this.#form);
    const seconds = Object.keys(settings.timers).map((it) => [
      it,
      unjudged(field(it), "number") ?? null,
    ]);
    const timers = /** @type {Timers} */ (Object.fromEntries(seconds));
    return { ...settings, timers };
  }

  /** @param {SettingsReading} [reading] */
  #draw(reading) {
    const field = (/** @type {[Amount, string]} */ [name, title]) =>
      amountField(name, title, this.#usual, reading);
    const hasWheel = reading && !reading.unclear.wheel;
    if (hasWheel) this.#wheel.draw({ wheel: reading.wheel, spin: null });
    draw(
      find("div", "amounts"),
      {},
      tag("div", { class: "wheel-sample" }, hasWheel && this.#wheel.element),
      LISTS.map(field),
      tag("div", { class: "fields" }, PRICES.map(field)),
    );
  }
}

/** @type {(name: Amount, title: string, usual: Settings, reading?: SettingsReading) => Tag} */
function amountField(name, title, usual, reading) {
  const why = reading?.unclear[name];
  const meant = name !== "wheel" && reading?.settings[name];
  const isList = Array.isArray(meant);
  const note = why ?? (isList && meant.map((it) => numeral(it)).join(" · "));
  const id = `${name}-note`;
  const typed = [usual[name]].flat().map((it) => WEDGES[it] ?? it);
  const field = {
    name,
    value: typed.join(", "),
    inputmode: !Array.isArray(usual[name]) && "numeric",
    "aria-describedby": id,
    "aria-invalid": String(Boolean(why)),
  };
  const control =
    name === "wheel"
      ? tag("textarea", { ...field, rows: 4, spellcheck: "false" })
      : tag("input", field);
  return tag(
    "div",
    {},
    tag("label", {}, title, control),
    tag("p", { id, class: why ? "error" : "quiet", hidden: !note }, note),
  );
}
