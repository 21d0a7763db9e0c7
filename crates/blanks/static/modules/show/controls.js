// What players press. The view says which of it is on offer.

/** @import { RoomOrder, ShowRoomView, ShowView } from "../views.js" */

import { button, make } from "../dom.js";
import { Keyboard } from "../keyboard.js";
import { label, numeral } from "../labels.js";

const LATE_BUZZ_MS = 800;

/** The controls for whichever seats this screen plays for. */
export class Controls {
  #send;
  #keyboard = new Keyboard((typed) => this.#type(typed));
  #buzzers = make("div", { class: "buzzers" });
  #spin = button(label("spin"), () => this.#send({ command: "spin" }), {
    class: "primary spin",
  });
  #pass = button(label("pass"), () => this.#send({ command: "pass" }));
  #price = make("p", { class: "chip" });
  #answer = make("input", {
    "aria-label": label("your-answer"),
    placeholder: label("your-answer"),
    dir: "auto",
    required: true,
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  #solve = make("form", {}, this.#answer, make("button", {}, label("solve")));
  element = make(
    "section",
    { class: "play-controls", "aria-label": label("play") },
    make(
      "div",
      { class: "moves" },
      this.#buzzers,
      this.#spin,
      this.#price,
      this.#solve,
      this.#pass,
    ),
    this.#keyboard.element,
  );
  /** @type {number | null} The seat to play, if it is one of ours. */
  #player = null;
  #offer = "";
  #buzzed = -Infinity;

  /** @param {(command: RoomOrder) => void} send */
  constructor(send) {
    this.#send = send;
    this.#solve.addEventListener("submit", (event) => {
      event.preventDefault();
      send({ command: "solve", text: this.#answer.value });
      this.#answer.select();
    });
    // Whoever lost the race to buzz must not type in the winner's answer.
    this.#answer.addEventListener("keydown", (event) => {
      const isLate = performance.now() - this.#buzzed < LATE_BUZZ_MS;
      if (isLate && /^\d$/.test(event.key)) event.preventDefault();
    });
  }

  /** @param {ShowRoomView} room */
  draw({ show, player, buzzers }) {
    if (player !== this.#player) this.#answer.value = "";
    this.#player = player;
    const actions = player === null ? [] : show.seats[player].actions;
    this.#drawKeys(show, actions.length > 0);
    this.#price.textContent = label("vowel-price", {
      price: numeral(show.vowel_price),
    });
    const offer = JSON.stringify([player, actions, buzzers]);
    if (offer === this.#offer) return;
    this.#offer = offer;
    const mayFocus = !isKeyboardElsewhere(this.element);
    this.#drawBuzzers(show, buzzers, show.you === null);
    this.#spin.hidden = !actions.includes("spin");
    this.#price.hidden = !actions.includes("buy");
    this.#solve.hidden = !actions.includes("solve");
    this.#pass.hidden = !actions.includes("pass");
    if (mayFocus) this.#focus();
  }

  /**
   * @param {ShowView} show
   * @param {boolean} isOurTurn
   */
  #drawKeys({ keys, board, right_to_left }, isOurTurn) {
    const { element } = this.#keyboard;
    const stateOf = (/** @type {string} */ letter) =>
      board.missed.includes(letter) ? "miss" : "hit";
    this.#keyboard.draw(
      keys.map(({ letter, used }) => ({
        letter,
        state: used ? stateOf(letter) : "untried",
      })),
      right_to_left,
    );
    keys.forEach(({ callable }, place) => {
      const disabled = String(!(callable && isOurTurn));
      element.children[place].setAttribute("aria-disabled", disabled);
    });
    const canCall = isOurTurn && keys.some((key) => key.callable);
    element.classList.toggle("idle", !canCall);
  }

  /**
   * @param {ShowView} show
   * @param {number[]} seats
   * @param {boolean} isShared Whether each buzzer has to say whose it is.
   */
  #drawBuzzers(show, seats, isShared) {
    const buzzer = (/** @type {number} */ seat) => {
      const { name } = show.seats[seat];
      const text = isShared
        ? `${label("buzz-for", { name })} `
        : label("buzz");
      const buzz = () => this.#send({ command: "buzz", for: seat });
      const key = String(seat + 1);
      const marks = { "data-seat": String(seat), "aria-keyshortcuts": key };
      const made = button(text, buzz, marks);
      if (isShared) made.append(make("kbd", {}, key));
      return made;
    };
    this.#buzzers.replaceChildren(...seats.map(buzzer));
    this.#buzzers.hidden = !seats.length;
  }

  /** @param {string} typed */
  #type(typed) {
    const buzzer = [...this.#buzzers.querySelectorAll("button")].find(
      (it) => it.getAttribute("aria-keyshortcuts") === typed,
    );
    if (buzzer) {
      this.#buzzed = performance.now();
      buzzer.focus();
      buzzer.click();
    } else if (this.#player !== null) {
      this.#keyboard.focus();
      this.#send({ command: "call", text: typed });
    }
  }

  /** Puts the focus on the likeliest next move. */
  #focus() {
    const buzzers = this.#buzzers.querySelectorAll("button");
    const key = this.element.querySelector(".key[aria-disabled=false]");
    if (buzzers.length === 1) buzzers[0].focus();
    else if (!this.#spin.hidden) this.#spin.focus();
    else if (key) this.#keyboard.focus();
    else if (!this.#solve.hidden) this.#answer.focus();
  }
}

/**
 * Whether someone is using the keyboard on another part of the page, and so
 * must keep the focus.
 * @param {HTMLElement} controls
 */
function isKeyboardElsewhere(controls) {
  const focused = document.querySelector(":focus-visible");
  const isOnShow = Boolean(focused?.getClientRects().length);
  const isOfUse = isOnShow && !focused?.matches("[aria-disabled=true]");
  return isOfUse && !controls.contains(focused);
}
