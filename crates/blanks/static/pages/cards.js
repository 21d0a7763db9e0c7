// A list's words on the projector, to look at, cover and check. The part of the
// address after # is the list's key.

/** @import { Card } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */

import { wholeSentence, wordCard } from "../modules/card.js";
import { button, find } from "../modules/dom.js";
import { draw } from "../modules/draw.js";
import { offerFullScreen } from "../modules/full-screen.js";
import { label } from "../modules/labels.js";
import { announce } from "../modules/page.js";
import { Voice } from "../modules/voice.js";

/** A clicker has only on and back, so each word is these moments in a row. */
const MOMENTS = /** @type {const} */ (["cover-it", "show-it", "next-word"]);
const ON = ["PageDown", "ArrowDown"];
const BACK = ["PageUp", "ArrowUp", "Backspace"];

/** @param {Visit} visit */
export async function mount(visit) {
  /** @type {Card[]} */
  const cards = await visit.api.ask("GET", `lists/${visit.subject}/cards`);
  const deck = new Deck(visit, cards);
  offerFullScreen();
  visit.listen(document, "keydown", (event) => {
    const steps = stepsFor(event);
    if (!steps) return;
    event.preventDefault();
    if (!event.repeat) deck.step(steps);
  });
}

/** @param {KeyboardEvent} event Gives 1 for on, -1 for back, or else 0. */
function stepsFor({ key, target, altKey, ctrlKey, metaKey }) {
  const isOn = (/** @type {string} */ selector) =>
    target instanceof Element && target.matches(selector);
  if (altKey || ctrlKey || metaKey || isOn("select")) return 0;
  if ([" ", "Enter"].includes(key)) return isOn("button, a") ? 0 : 1;
  const right = document.dir === "rtl" ? -1 : 1;
  if (key === "ArrowRight" || key === "ArrowLeft") {
    return key === "ArrowRight" ? right : -right;
  }
  return Number(ON.includes(key)) - Number(BACK.includes(key));
}

/** The cards, and how far through them the class is. A reload keeps that. */
class Deck {
  #visit;
  #cards;
  #voice;
  /** How many moments have passed. */
  #at = 0;
  #isMuted = false;

  /**
   * @param {Visit} visit
   * @param {Card[]} cards
   */
  constructor(visit, cards) {
    this.#visit = visit;
    this.#cards = cards;
    this.#voice = new Voice(visit, () => this.#draw());
    this.#go(Number(visit.state?.at) || 0);
  }

  /** @param {number} steps */
  step(steps) {
    this.#go(this.#at + steps);
  }

  get #place() {
    return Math.floor(this.#at / MOMENTS.length);
  }

  get #moment() {
    return MOMENTS[this.#at % MOMENTS.length];
  }

  /** @param {number} at */
  #go(at) {
    const last = this.#cards.length * MOMENTS.length - 1;
    this.#at = Math.max(0, Math.min(at, last));
    this.#visit.rename(this.#visit.address.href, { at: this.#at });
    this.#draw();
    const card = this.#cards[this.#place];
    const shown = `${card.word}. ${wholeSentence(card)}`;
    announce(this.#moment === "show-it" ? label("covered") : shown);
  }

  #draw() {
    const card = this.#cards[this.#place];
    const number = this.#place + 1;
    const { word, language } = card;
    this.#voice.draw(
      { number, language, word, clue: wholeSentence(card) },
      { isOptional: true, hasSentence: true, waits: this.#isMuted },
    );
    const size = this.#cards.length;
    draw(find("h1", "place"), {}, label("so-far", { solved: number, size }));
    draw(find("div", "card"), {}, wordCard(card, this.#moment === "show-it"));
    draw(find("div", "turning"), {}, this.#buttons(), this.#voice.element);
    draw(find("button", "mute"), {
      hidden: !this.#voice.saysTheWord,
      "aria-pressed": String(this.#isMuted),
      onclick: () => {
        this.#isMuted = !this.#isMuted;
        this.#draw();
      },
    });
  }

  #buttons() {
    const place = this.#place;
    const isLast = place === this.#cards.length - 1;
    const isOver = isLast && this.#moment === "next-word";
    const turnTo = (/** @type {number} */ to) => this.#go(to * MOMENTS.length);
    const primary = { class: "primary large" };
    return [
      button(label("word-before"), () => place > 0 && turnTo(place - 1), {
        "aria-disabled": String(place === 0),
      }),
      isOver
        ? button(label("start-again"), () => turnTo(0), primary)
        : button(label(this.#moment), () => this.step(1), primary),
      button(label("skip-word"), () => isLast || turnTo(place + 1), {
        "aria-disabled": String(isLast),
      }),
    ];
  }
}
