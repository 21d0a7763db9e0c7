// Homework's short codes, typed down the register.

/** @import { FieldEvent } from "../draw.js" */
/** @import { HandInPupil } from "../views.js" */
/** @import { Tray } from "./tray.js" */

import { button, find } from "../dom.js";
import { draw, tag } from "../draw.js";
import { guarded, sentence } from "../page.js";
import { scoreOf } from "./tray.js";

/**
 * What is in a pupil's field, and what has come of it.
 * @typedef {object} Entry
 * @property {string} text
 * @property {"typed" | "sent" | "counted" | "refused"} state
 * @property {string} [why] The refusal.
 */

/** @type {Record<string, number>} How many rows each key goes down. */
const ROWS = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

export class Codes {
  #tray;
  /** @type {Map<string, Entry>} By the pupils' keys. */
  #entries = new Map();

  /** @param {Tray} tray */
  constructor(tray) {
    this.#tray = tray;
  }

  get hasUncounted() {
    const all = [...this.#entries.values()];
    return all.some(({ text, state }) => text.trim() && state !== "counted");
  }

  /** A code that was refused stays, as it may be for the work chosen next. */
  forgetCounted() {
    for (const [id, { text, state }] of this.#entries) {
      if (state === "counted") this.#entries.delete(id);
      else this.#entries.set(id, { text, state: "typed" });
    }
  }

  draw() {
    const { view } = this.#tray;
    if (!view) return;
    draw(find("p", "owing"), {}, view.summary);
    const rows = view.pupils.map((pupil) => this.#row(pupil));
    draw(find("ol", "code-rows"), {}, rows);
  }

  /** @param {HandInPupil} pupil */
  #row(pupil) {
    const { id, name, result } = pupil;
    const clear = guarded(async () => {
      await this.#tray.replace(pupil, { command: "clear", pupil: id });
      this.#entries.delete(id);
      this.draw();
      find("input", `code-${id}`).focus();
    });
    const naming = { class: "small", "aria-label": `Clear: ${name}` };
    const why = { id: `why-${id}`, class: "error", role: "alert" };
    return tag(
      "li",
      { key: id, class: !result && "owing" },
      tag("label", { for: `code-${id}` }, tag("bdi", {}, name)),
      this.#field(pupil),
      tag("span", { class: "out-of" }, result ? scoreOf(result) : "Not in"),
      result ? button("Clear", clear, naming) : tag("span", {}),
      tag("p", why, this.#entries.get(id)?.why),
    );
  }

  /** @param {HandInPupil} pupil */
  #field(pupil) {
    const { id } = pupil;
    const entry = this.#entries.get(id);
    return tag("input", {
      id: `code-${id}`,
      value: entry?.text ?? "",
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      enterkeyhint: "next",
      "aria-invalid": entry?.state === "refused" && "true",
      "aria-describedby": `why-${id}`,
      oninput: (/** @type {FieldEvent} */ { target }) => {
        const text = target.value;
        const why = text ? entry?.why : undefined;
        this.#entries.set(id, { text, state: "typed", why });
        this.draw();
      },
      onchange: () => this.#count(pupil),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (!(event.key in ROWS) || event.isComposing) return;
        event.preventDefault();
        this.#count(pupil);
        this.#moveFrom(id, event.shiftKey ? -1 : ROWS[event.key]);
      },
    });
  }

  /** @type {(id: string, rows: number) => void} */
  #moveFrom(id, rows) {
    const fields = [...find("ol", "code-rows").querySelectorAll("input")];
    const next = fields[fields.indexOf(find("input", `code-${id}`)) + rows];
    next?.focus();
    next?.select();
  }

  /** @param {HandInPupil} pupil */
  async #count(pupil) {
    const { id } = pupil;
    const entry = this.#entries.get(id);
    if (entry?.state !== "typed" || !entry.text.trim()) return;
    entry.state = "sent";
    try {
      await this.#tray.replace(
        pupil,
        { command: "enter", pupil: id, text: entry.text },
        () => this.#entries.delete(id),
      );
      Object.assign(entry, { state: "counted", why: undefined });
    } catch (error) {
      Object.assign(entry, { state: "refused", why: sentence(error) });
    }
    this.draw();
  }
}
