// The player's side of a reverse game: saying where the computer's letter is.

/** @import { Offer } from "./input.js" */
/** @import { GameCommand, ReverseView } from "./views.js" */

import { button, make } from "./dom.js";
import { label } from "./labels.js";

/** The buttons for a reply, and the field for the word that won. */
export class Replies {
  /** @type {Set<number>} */
  #marked = new Set();
  #letter = "";
  #reply = button("", () => this.#submit(), { class: "primary large" });
  #takeBack = button(label("take-back"), () =>
    this.#send({ command: "take_back" }),
  );
  #word = make("input", {
    "aria-label": label("what-was-it"),
    placeholder: label("what-was-it"),
    dir: "auto",
    required: true,
    autocomplete: "off",
  });
  #naming = make(
    "form",
    { class: "answer" },
    this.#word,
    make("button", {}, label("tell-me")),
  );
  element = make(
    "div",
    { class: "row replies" },
    this.#reply,
    this.#naming,
    this.#takeBack,
  );
  #send;
  #changed;

  /**
   * @param {(command: GameCommand) => unknown} send
   * @param {() => void} changed Called when a place is marked or unmarked.
   */
  constructor(send, changed) {
    this.#send = send;
    this.#changed = changed;
    this.#naming.addEventListener("submit", (event) => {
      event.preventDefault();
      send({ command: "name", text: this.#word.value });
    });
  }

  /** How the board marks places, while the computer waits for a reply. */
  get marking() {
    const toggle = (/** @type {number} */ place) => this.#toggle(place);
    const [letter, marked] = [this.#letter, this.#marked];
    return letter ? { letter, marked, toggle } : undefined;
  }

  /** @param {ReverseView | null} reverse */
  draw(reverse) {
    this.element.hidden = !reverse;
    this.#letter = reverse?.guess ?? "";
    this.#marked.clear();
    this.#nameReply();
    this.#reply.hidden = !this.#letter;
    this.#takeBack.hidden = !reverse?.can_take_back;
    this.#naming.hidden = !reverse?.wants_name;
    if (this.#naming.hidden) this.#naming.reset();
  }

  /**
   * What is wanted of the player next, if anything is.
   * @returns {Offer | undefined}
   */
  wanted() {
    if (this.element.hidden) return undefined;
    if (!this.#naming.hidden) return { field: this.#word };
    return this.#reply.hidden ? undefined : { enter: this.#reply };
  }

  /** @param {number} place */
  #toggle(place) {
    if (!this.#marked.delete(place)) this.#marked.add(place);
    this.#nameReply();
    this.#changed();
  }

  #nameReply() {
    this.#reply.textContent = label(this.#marked.size ? "there" : "not-there");
  }

  #submit() {
    this.#send({ command: "places", places: [...this.#marked] });
  }
}
