// A list's entries, as rows that can be edited in place.

/** @import { EntryForms, ListCheck, ListEntry, Problem } from "./views.js" */

import { button, counted, make } from "./dom.js";

/** How many more rows are drawn at a time, so that a long list stays quick. */
const PAGE = 100;

/** The rows of a list. It reports each edit, and judges none. */
export class Entries {
  /** @type {ListEntry[]} */
  all = [];
  #rows = make("ol", { class: "entries" });
  #more = button("", () => this.#showMore());
  #swap = button("Swap words and clues", () => this.#swapSides());
  #categorise = button("Add categories", () => this.#showCategories());
  #prune = button("", () => this.#removeRepeats());
  #shown = PAGE;
  #hasCategories = false;
  #hasRounds = false;
  /** @type {Map<number, Problem>} */
  #problems = new Map();
  /** @type {Map<number, EntryForms>} */
  #forms = new Map();
  #edited;

  /**
   * @param {HTMLElement} root
   * @param {() => void} edited
   */
  constructor(root, edited) {
    this.#edited = edited;
    const add = button("Add a word", () => this.#add());
    const actions = [add, this.#swap, this.#categorise, this.#more];
    root.append(
      make("div", { class: "row" }, this.#prune),
      this.#rows,
      make("div", { class: "row" }, ...actions),
    );
    this.replace([]);
  }

  /** @param {ListEntry[]} entries */
  replace(entries) {
    this.all = entries;
    this.#problems.clear();
    this.#forms.clear();
    this.#prune.hidden = true;
    this.#hasCategories ||= entries.some((entry) => entry.category);
    this.#hasRounds = entries.some((entry) => entry.round);
    this.#draw();
  }

  /**
   * Marks the rows that have problems, however far down they are, and those
   * that have several forms.
   * @param {ListCheck} check
   */
  mark({ problems, forms }) {
    this.#problems = new Map(problems.map((it) => [it.entry, it]));
    this.#forms = new Map(forms.map((it) => [it.entry, it]));
    const repeats = problems.filter((it) => it.repeats).length;
    this.#prune.textContent = `Remove ${counted(repeats, "duplicate", "duplicates")}`;
    this.#prune.hidden = repeats === 0;
    const rows = [...this.#rows.querySelectorAll("li")];
    const drawn = new Set(rows.map((row) => row.value - 1));
    if (this.#faulty().some((place) => !drawn.has(place))) this.#draw();
    else for (const row of rows) this.#flag(row);
  }

  /** Goes to the first row that needs fixing, if one does. */
  showProblem() {
    this.#focus(this.#faulty()[0]);
  }

  #faulty() {
    return [...this.#problems.keys()].slice(0, PAGE);
  }

  #draw() {
    const faulty = new Set(this.#faulty());
    const isWanted = (/** @type {number} */ place) =>
      place < this.#shown ||
      place === this.all.length - 1 ||
      faulty.has(place);
    const places = [...this.all.keys()].filter(isWanted);
    this.#rows.replaceChildren(...places.map((place) => this.#row(place)));
    const rest = this.all.length - places.length;
    this.#more.textContent = `Show more (${counted(rest, "is", "are")} hidden)`;
    this.#more.hidden = rest === 0;
    this.#swap.hidden = !this.all.some((entry) => entry.clue);
    this.#categorise.hidden = this.#hasCategories || !this.all.length;
  }

  /** @param {number} place */
  #row(place) {
    const number = place + 1;
    const fields = make(
      "div",
      { class: "parts" },
      this.#field(place, "text", "Word"),
      this.#field(place, "clue", "Clue"),
      this.#hasCategories && this.#field(place, "category", "Category"),
      this.#hasRounds && this.#field(place, "round", "Round"),
    );
    const row = make(
      "li",
      { value: number },
      make("span", { class: "number", "aria-hidden": "true" }, String(number)),
      fields,
      this.#tools(place),
      make("p", { class: "error", id: `problem-${number}` }),
      this.#formsSwitch(place),
    );
    this.#flag(row);
    return row;
  }

  /** @param {number} place */
  #tools(place) {
    const number = place + 1;
    const mover = (/** @type {"up" | "down"} */ way, sign = "") => {
      const to = place + (way === "up" ? -1 : 1);
      const names = { "aria-label": `Move word ${number} ${way}`, class: way };
      const made = button(sign, () => this.#move(place, to, way), names);
      made.disabled = !(to in this.all);
      return made;
    };
    const label = { "aria-label": `Remove word ${number}`, class: "remove" };
    const remove = button("×", () => this.#remove(place), label);
    const tools = [mover("up", "↑"), mover("down", "↓"), remove];
    return make("div", { class: "tools" }, ...tools);
  }

  /**
   * @param {number} place
   * @param {"text" | "clue" | "category" | "round"} part
   * @param {string} name
   */
  #field(place, part, name) {
    const entry = this.all[place];
    const input = make("input", {
      "data-part": part,
      value: entry[part] ?? null,
      dir: "auto",
      placeholder: name,
      autocapitalize: "off",
      "aria-label": `${name} ${place + 1}`,
      "aria-describedby": `problem-${place + 1}`,
    });
    input.addEventListener("input", () => {
      entry[part] = input.value;
      this.#edited();
    });
    return input;
  }

  /** @param {number} place */
  #formsSwitch(place) {
    const entry = this.all[place];
    const box = make("input", { type: "checkbox", checked: !entry.literal });
    box.addEventListener("change", () => {
      entry.literal = !box.checked;
      this.#edited();
    });
    return make("label", { class: "forms row" }, box, make("span"));
  }

  /** @param {HTMLLIElement} row */
  #flag(row) {
    const problem = this.#problems.get(row.value - 1)?.message;
    row
      .querySelector("input")
      ?.setAttribute("aria-invalid", String(!!problem));
    row.querySelector(".error")?.replaceChildren(problem ?? "");
    const forms = this.#forms.get(row.value - 1);
    row.querySelector(".forms")?.toggleAttribute("hidden", !forms);
    row.querySelector(".forms span")?.replaceChildren(forms?.message ?? "");
  }

  /**
   * @param {ListEntry[]} entries
   * @param {number} place The row to go to.
   * @param {string} [control]
   */
  #edit(entries, place, control) {
    this.replace(entries);
    this.#focus(Math.min(place, entries.length - 1), control);
    this.#edited();
  }

  #add() {
    const category = this.all.at(-1)?.category ?? null;
    const blank = { text: "", clue: null, category };
    this.#edit([...this.all, blank], this.all.length);
  }

  /** @param {number} place */
  #remove(place) {
    const others = this.all.filter((_, other) => other !== place);
    this.#edit(others, place, ".remove");
  }

  #removeRepeats() {
    const isKept = (/** @type {ListEntry} */ _, place = 0) =>
      !this.#problems.get(place)?.repeats;
    this.#edit(this.all.filter(isKept), 0, ".remove");
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {string} way
   */
  #move(from, to, way) {
    const moved = [...this.all];
    [moved[from], moved[to]] = [moved[to], moved[from]];
    this.#shown = Math.max(this.#shown, to + 1);
    this.#edit(moved, to, `.${way}:enabled`);
  }

  /** For a vocabulary list that was written the other way round. */
  #swapSides() {
    for (const entry of this.all) {
      if (entry.clue) [entry.text, entry.clue] = [entry.clue, entry.text];
    }
    this.replace(this.all);
    this.#edited();
  }

  #showCategories() {
    this.#hasCategories = true;
    this.#draw();
    this.#focus(0, "[data-part=category]");
  }

  #showMore() {
    this.#shown += PAGE;
    this.#draw();
    this.#focus(this.#shown - PAGE);
  }

  /**
   * @param {number} place
   * @param {string} control
   */
  #focus(place, control = "input") {
    const row = this.#rows.querySelector(`li[value="${place + 1}"]`);
    const found =
      row?.querySelector(control) ?? row?.querySelector("button:enabled");
    if (found instanceof HTMLElement) found.focus();
  }
}
