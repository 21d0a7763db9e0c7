// A list's entries, as rows that can be edited in place.

/** @import { FieldEvent, Tag } from "./draw.js" */
/** @import { ListCheck, ListEntry, Problem, Remark } from "./views.js" */

import { button, counted, find } from "./dom.js";
import { draw, tag } from "./draw.js";
import { DroppedRows } from "./dropped-rows.js";
import { Twins } from "./twins.js";

/** How many more rows are drawn at a time, so that a long list stays quick. */
const PAGE = 100;
/** A word, a dash between spaces, and a clue. */
const WITH_CLUE = /^(.*?\S)\s+[-–—]\s+(\S.*)$/;

/** The rows of a list. It reports each edit, and judges none. */
export class Entries {
  /** @type {ListEntry[]} Replaced, never reordered, so it can be held on to. */
  all = [];
  #root = find("div", "rows");
  #shown = PAGE;
  /** @type {Set<number>} Rows further down that were faulty, or gone to. */
  #pointedOut = new Set();
  #hasCategories = false;
  #hasRounds = false;
  /** @type {Map<number, Problem>} */
  #problems = new Map();
  /** @type {Map<number, Remark>} */
  #forms = new Map();
  /** @type {Map<number, ListEntry[]>} The words that a row may stand for. */
  #separations = new Map();
  /** @type {Map<number, string>} */
  #doubts = new Map();
  #twins = new Twins();
  #dropped = new DroppedRows((rows) => this.#putBack(rows));
  /** @type {WeakSet<ListEntry>} Rows whose words are meant to have a dash. */
  #dashed = new WeakSet();
  #edited;

  /** @param {() => void} edited */
  constructor(edited) {
    this.#edited = edited;
    this.#draw();
  }

  /** @param {ListEntry[]} entries */
  replace(entries) {
    this.all = entries;
    this.#pointedOut.clear();
    this.#hasCategories ||= entries.some((entry) => entry.category);
    this.#hasRounds = entries.some((entry) => entry.round);
    this.mark({ problems: [], doubts: [], forms: [], separations: [] });
  }

  /** Takes out every row, in a way that can be reversed. */
  empty() {
    this.replace(this.#without(() => true));
  }

  /**
   * Marks the rows that have problems or are in doubt, however far down they
   * are, and those that have several forms or words.
   * @param {Pick<ListCheck, "problems" | "doubts" | "forms" | "separations">} check
   */
  mark({ problems, doubts, forms, separations }) {
    this.#separations = new Map(separations.map((it) => [it.entry, it.rows]));
    this.#problems = new Map(problems.map((it) => [it.entry, it]));
    this.#forms = new Map(forms.map((it) => [it.entry, it]));
    this.#doubts = new Map(doubts.map((it) => [it.entry, it.message]));
    const marked = [...problems, ...doubts].slice(0, PAGE);
    for (const it of marked) this.#pointedOut.add(it.entry);
    this.#draw();
  }

  /** Goes to the first row that needs fixing, if one does. */
  showProblem() {
    const [first] = this.#problems.keys();
    if (first !== undefined) this.#goTo(first);
  }

  #draw() {
    const places = this.#places();
    const repeats = [...this.#problems.values()].filter((it) => it.repeats);
    const prune = `Remove ${counted(repeats.length, "duplicate", "duplicates")}`;
    const pruner = repeats.length > 0 && button(prune, () => this.#prune());
    const rows = places.map((place) => this.#row(place));
    draw(
      this.#root,
      {},
      tag("div", { class: "row" }, pruner, this.#separator()),
      tag("ol", { class: "entries" }, rows),
      tag("div", { class: "row" }, this.#actions(places.length)),
    );
  }

  /** The rows to draw: the first, those pointed out, and the last. */
  #places() {
    const first = this.all.slice(0, this.#shown).keys();
    const places = new Set([
      ...first,
      ...this.#pointedOut,
      this.all.length - 1,
    ]);
    return [...places].filter((it) => it in this.all).sort((a, b) => a - b);
  }

  /** @param {number} drawn How many rows there are. */
  #actions(drawn) {
    const rest = this.all.length - drawn;
    const more = `Show more (${counted(rest, "is", "are")} hidden)`;
    return [
      button("Add a word", () => this.#add()),
      this.all.some((entry) => entry.clue) &&
        button("Swap words and clues", () => this.#swapSides()),
      drawn > 0 &&
        !this.#hasCategories &&
        button("Add categories", () => this.#showCategories()),
      rest > 0 && button(more, () => this.#showMore()),
    ];
  }

  /** @param {number} place */
  #row(place) {
    const number = place + 1;
    const problem = this.#problems.get(place)?.message;
    const doubt = !problem && this.#doubts.get(place);
    const fields = [
      this.#field(place, "text", "Word"),
      this.#field(place, "clue", "Clue"),
      this.#hasCategories && this.#field(place, "category", "Category"),
      this.#hasRounds && this.#field(place, "round", "Round"),
    ];
    return tag(
      "li",
      { key: place, value: number, class: doubt && "doubted" },
      tag("span", { class: "number", "aria-hidden": "true" }, number),
      tag("div", { class: "parts" }, fields),
      tag("div", { class: "tools" }, this.#tools(place)),
      tag(
        "p",
        { class: ["remark", !doubt && "error"], id: `remark-${number}` },
        problem ?? doubt,
      ),
      this.#twinsOffer(place),
      this.#formsSwitch(place),
      this.#separateOffer(place),
    );
  }

  /** @param {number} place */
  #tools(place) {
    /** @type {(sign: string, way: string, to: number) => Tag} */
    const mover = (sign, way, to) =>
      button(sign, () => this.#move(place, to, way), {
        class: way,
        disabled: !(to in this.all),
        "aria-label": `Move word ${place + 1} ${way}`,
      });
    const remove = button("×", () => this.#remove(place), {
      class: "remove",
      "aria-label": `Remove word ${place + 1}`,
    });
    return [
      mover("↑", "up", place - 1),
      mover("↓", "down", place + 1),
      remove,
    ];
  }

  /**
   * @param {number} place
   * @param {"text" | "clue" | "category" | "round"} part
   * @param {string} name
   */
  #field(place, part, name) {
    const entry = this.all[place];
    return tag("input", {
      "data-part": part,
      value: entry[part] ?? "",
      dir: "auto",
      placeholder: name,
      autocapitalize: "off",
      "aria-label": `${name} ${place + 1}`,
      "aria-describedby": `remark-${place + 1}`,
      "aria-invalid": part === "text" && String(this.#problems.has(place)),
      oninput: (/** @type {FieldEvent} */ { target }) => {
        entry[part] = target.value;
        this.#separations.delete(place);
        // Only this field, so that typing is as quick however many rows show.
        draw(target, this.#field(place, part, name).attributes);
        this.#edited();
      },
      onfocus: () => this.#enter(entry),
      onchange: () => part === "text" && this.#takeClue(entry),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        this.#goOn(place);
      },
    });
  }

  /** @param {ListEntry} entry A row that is about to be edited. */
  #enter(entry) {
    this.#twins.watch(entry, this.all);
    if (WITH_CLUE.test(entry.text)) this.#dashed.add(entry);
  }

  /**
   * Moves a clue that was typed after its word to its own field. It does so
   * once, so that a dash that is typed again stays.
   * @param {ListEntry} entry
   */
  #takeClue(entry) {
    const [, text, clue] = entry.text.match(WITH_CLUE) ?? [];
    if (!clue || entry.clue || this.#dashed.has(entry)) return;
    this.#dashed.add(entry);
    Object.assign(entry, { text, clue });
    this.#draw();
    this.#edited();
  }

  /** @param {number} place The row to leave for the next, or for a new one. */
  #goOn(place) {
    const entry = this.all[place];
    this.#takeClue(entry);
    if (place + 1 in this.all) this.#goTo(place + 1);
    else if (entry.text.trim()) this.#add();
  }

  /** @param {number} place */
  #twinsOffer(place) {
    const entry = this.all[place];
    const twins = this.#twins.behind(entry, this.all);
    if (!twins.length) return null;
    const [{ text }] = twins;
    const what = text === entry.text ? "The old clue" : `“${text}”`;
    const where = twins.map((it) => it.category || "a row with no category");
    const correct = () => {
      this.#twins.correct(entry, this.all);
      this.#goTo(place);
      this.#edited();
    };
    const leave = () => {
      this.#twins.settle(entry);
      this.#goTo(place);
    };
    return tag(
      "div",
      { class: "twins row" },
      tag(
        "span",
        { role: "status" },
        `${what} is still in ${where.join(", ")}.`,
      ),
      button("Change it there too", correct),
      button("Leave it", leave),
    );
  }

  /** @param {number} place */
  #formsSwitch(place) {
    const forms = this.#forms.get(place);
    if (!forms) return null;
    const box = tag("input", {
      type: "checkbox",
      checked: !this.all[place].literal,
      onchange: (/** @type {FieldEvent} */ { target }) => {
        this.all[place].literal = !target.checked;
        this.#edited();
      },
    });
    return tag("label", { class: "forms row" }, box, forms.message);
  }

  /** @param {number} place */
  #separateOffer(place) {
    const words = this.#separations.get(place)?.map((it) => it.text);
    if (!words) return null;
    const offer = `Make ${words.length} words: ${words.join(", ")}`;
    const look = { class: "separate small" };
    return button(offer, () => this.#separate([place]), look);
  }

  #separator() {
    const places = [...this.#separations.keys()];
    const offer = `Make separate words of ${places.length} entries`;
    return places.length > 1 && button(offer, () => this.#separate(places));
  }

  /**
   * Each of these rows becomes its last word, so that a line that is pasted
   * after it comes after them all.
   * @param {number[]} places
   */
  #separate(places) {
    const chosen = new Set(places);
    const entries = this.all.flatMap((entry, place) => {
      const rows = chosen.has(place) && this.#separations.get(place);
      if (!rows) return entry;
      this.#twins.settle(Object.assign(entry, rows.at(-1)));
      return [...rows.slice(0, -1), entry];
    });
    this.#rearrange(entries, places[0], ".remove");
  }

  /**
   * @param {ListEntry[]} entries
   * @param {number} place The row to go to.
   * @param {string} [control]
   */
  #rearrange(entries, place, control) {
    this.replace(entries);
    this.#goTo(Math.min(place, entries.length - 1), control);
    this.#edited();
  }

  #add() {
    const category = this.all.at(-1)?.category ?? null;
    const blank = { text: "", clue: null, category };
    this.#rearrange([...this.all, blank], this.all.length);
  }

  /** @param {number} place */
  #remove(place) {
    const others = this.#without((other) => other === place);
    this.#rearrange(others, place, ".remove");
  }

  #prune() {
    const kept = this.#without((place) => this.#problems.get(place)?.repeats);
    this.#rearrange(kept, 0, ".remove");
  }

  /** @param {(place: number) => unknown} isDropped Gives the rows left. */
  #without(isDropped) {
    const rows = this.all.map((entry, place) => ({ entry, place }));
    this.#dropped.add(rows.filter((it) => isDropped(it.place)));
    return this.all.filter((_, place) => !isDropped(place));
  }

  /** @param {{ entry: ListEntry, place: number }[]} rows */
  #putBack(rows) {
    const entries = [...this.all];
    for (const { entry, place } of rows) entries.splice(place, 0, entry);
    this.#rearrange(entries, rows[0].place, ".remove");
  }

  /** @type {(from: number, to: number, way: string) => void} */
  #move(from, to, way) {
    const moved = [...this.all];
    [moved[from], moved[to]] = [moved[to], moved[from]];
    this.#rearrange(moved, to, `.${way}:enabled`);
  }

  /** For a vocabulary list that was written the other way round. */
  #swapSides() {
    for (const entry of this.all) {
      if (entry.clue) [entry.text, entry.clue] = [entry.clue, entry.text];
      this.#twins.settle(entry);
    }
    this.replace(this.all);
    this.#edited();
  }

  #showCategories() {
    this.#hasCategories = true;
    this.#goTo(0, "[data-part=category]");
  }

  #showMore() {
    this.#shown += PAGE;
    this.#goTo(this.#shown - PAGE);
  }

  /** @param {number} place A row to go to, however far down it is. */
  #goTo(place, control = "input") {
    this.#pointedOut.add(place);
    this.#draw();
    const row = this.#root.querySelector(`li[value="${place + 1}"]`);
    const found =
      row?.querySelector(control) ?? row?.querySelector("button:enabled");
    if (found instanceof HTMLElement) found.focus();
  }
}
