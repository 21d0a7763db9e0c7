// A show's wedges, prices and timers, with what the typing was taken to mean.

/** @import { Settings, SettingsReading, Timers } from "../views.js" */

import { readSettings } from "../api.js";
import { make, showText } from "../dom.js";
import { numeral } from "../labels.js";
import { fieldsOf, fill, unjudged } from "../page.js";
import { Wheel } from "./wheel.js";

/** @type {Record<string, string>} */
const WEDGES = {
  top: "Top",
  bankrupt: "Bankrupt",
  lose_a_turn: "Lose a turn",
};

/** The fields within a form's `details`, and the wheel that they describe. */
export class SettingsFields {
  #form;
  #details;
  #timers;
  #wheel = new Wheel();
  /** @type {Map<string, { field: HTMLElement, note: HTMLElement }>} */
  #amounts = new Map();
  #asked = 0;

  /**
   * @param {HTMLFormElement} form
   * @param {HTMLDetailsElement} details
   * @param {Settings} usual
   */
  constructor(form, details, { timers, ...amounts }) {
    this.#form = form;
    this.#details = details;
    this.#timers = Object.keys(timers);
    const typed = (/** @type {unknown} */ value) =>
      [value]
        .flat()
        .map((it) => WEDGES[String(it)] ?? it)
        .join(", ");
    const usual = Object.entries({ ...amounts, ...timers });
    fill(
      form,
      usual.map(([name, value]) => [name, typed(value)]),
    );
    for (const name of Object.keys(amounts)) this.#addNote(name);
    details.querySelector(".wheel-sample")?.append(this.#wheel.element);
    // A failure here is reported when the settings are wanted.
    const look = () => this.read().catch(() => {});
    for (const type of ["input", "toggle"])
      details.addEventListener(type, look);
    // A field cannot say what is wrong with it while it is folded away.
    details.addEventListener("invalid", () => (details.open = true), true);
  }

  /** Reads the fields, and shows what was made of them. */
  async read() {
    const [field, asked] = [fieldsOf(this.#form), ++this.#asked];
    const typed = [...this.#amounts.keys()].map((it) => [it, field(it)]);
    const reading = await readSettings(Object.fromEntries(typed));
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
      this.#amounts.get(name)?.field.focus();
      throw new Error(why);
    }
    const field = fieldsOf(this.#form);
    const seconds = this.#timers.map((it) => [
      it,
      unjudged(field(it), "number") ?? null,
    ]);
    return {
      ...settings,
      timers: /** @type {Timers} */ (Object.fromEntries(seconds)),
    };
  }

  /** @param {string} name */
  #addNote(name) {
    const field = /** @type {HTMLElement} */ (
      this.#form.elements.namedItem(name)
    );
    const note = make("p", { id: `${name}-note`, hidden: true });
    const both = make("div");
    field.setAttribute("aria-describedby", note.id);
    field.parentElement?.replaceWith(both);
    both.append(field.parentElement ?? "", note);
    this.#amounts.set(name, { field, note });
  }

  /** @param {SettingsReading} reading */
  #draw({ settings, wheel, unclear }) {
    this.#wheel.element.hidden = "wheel" in unclear;
    this.#wheel.draw({ wheel, spin: null });
    const { top, toss_ups, prizes } = settings;
    /** @type {Record<string, number[] | undefined>} */
    const lists = { top, toss_ups, prizes };
    for (const [name, { field, note }] of this.#amounts) {
      const meant = lists[name]?.map((it) => numeral(it)).join(" · ");
      showText(note, unclear[name] ?? meant ?? null);
      note.className = unclear[name] ? "error" : "quiet";
      field.setAttribute("aria-invalid", String(name in unclear));
    }
  }
}
