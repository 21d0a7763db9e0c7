// A list's entries, as rows that can be edited in place.

/** @import { ListEntry, Problem } from "./views.js" */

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
  #shown = PAGE;
  /** @type {Map<number, string>} */
  #problems = new Map();
  #edited;

  /**
   * @param {HTMLElement} root
   * @param {() => void} edited
   */
  constructor(root, edited) {
    this.#edited = edited;
    const add = button("Add a word", () => this.#add());
    root.append(
      this.#rows,
      make("div", { class: "row" }, add, this.#swap, this.#more),
    );
    this.#draw();
  }

  /** @param {ListEntry[]} entries */
  replace(entries) {
    this.all = entries;
    this.#problems.clear();
    this.#draw();
  }

  /**
   * Marks the rows that have problems, however far down they are.
   * @param {Problem[]} problems
   */
  mark(problems) {
    const first = problems.slice(0, PAGE);
    this.#problems = new Map(first.map((it) => [it.entry, it.message]));
    const rows = [...this.#rows.querySelectorAll("li")];
    const drawn = new Set(rows.map((row) => row.value - 1));
    if (first.some((it) => !drawn.has(it.entry))) this.#draw();
    else for (const row of rows) this.#flag(row);
  }

  #draw() {
    const isWanted = (/** @type {number} */ place) =>
      place < this.#shown ||
      place === this.all.length - 1 ||
      this.#problems.has(place);
    const places = [...this.all.keys()].filter(isWanted);
    this.#rows.replaceChildren(...places.map((place) => this.#row(place)));
    const rest = this.all.length - places.length;
    this.#more.textContent = `Show more (${counted(rest, "is", "are")} hidden)`;
    this.#more.hidden = rest === 0;
    this.#swap.hidden = !this.all.some((entry) => entry.clue);
  }

  /** @param {number} place */
  #row(place) {
    const number = place + 1;
    const label = { "aria-label": `Remove word ${number}`, class: "remove" };
    const row = make(
      "li",
      { value: number },
      make("span", { class: "number", "aria-hidden": "true" }, String(number)),
      this.#field(place, "text", "Word"),
      this.#field(place, "clue", "Clue"),
      button("×", () => this.#remove(place), label),
      make("p", { class: "error", id: `problem-${number}` }),
    );
    this.#flag(row);
    return row;
  }

  /**
   * @param {number} place
   * @param {"text" | "clue"} part
   * @param {string} name
   */
  #field(place, part, name) {
    const entry = this.all[place];
    const input = make("input", {
      "data-part": part,
      value: entry[part],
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

  /** @param {HTMLLIElement} row */
  #flag(row) {
    const problem = this.#problems.get(row.value - 1);
    row
      .querySelector("input")
      ?.setAttribute("aria-invalid", String(!!problem));
    row.querySelector(".error")?.replaceChildren(problem ?? "");
  }

  #add() {
    this.replace([...this.all, { text: "", clue: null, category: null }]);
    this.#focus(this.all.length - 1);
    this.#edited();
  }

  /** @param {number} place */
  #remove(place) {
    this.replace(this.all.filter((_, other) => other !== place));
    this.#focus(Math.min(place, this.all.length - 1));
    this.#edited();
  }

  /** For a vocabulary list that was written the other way round. */
  #swapSides() {
    const swapped = (/** @type {ListEntry} */ entry) =>
      entry.clue ? { ...entry, text: entry.clue, clue: entry.text } : entry;
    this.replace(this.all.map(swapped));
    this.#edited();
  }

  #showMore() {
    this.#shown += PAGE;
    this.#draw();
    this.#focus(this.#shown - PAGE);
  }

  /** @param {number} place */
  #focus(place) {
    const row = this.#rows.querySelector(`li[value="${place + 1}"]`);
    row?.querySelector("input")?.focus();
  }
}
