// The real keyboard on a game's page: where the focus rests, what Enter does,
// and what counts as typing.
//
// A control has the focus only if the player moved to it or Enter is meant for
// it. So Enter always goes to the one element that is marked `data-enter`.

/** @import { Visit } from "./visit.js" */

import { make } from "./dom.js";
import { label } from "./labels.js";

const CONTROLS = "button, a[href], summary";
const FIELDS = "input:not(.catcher, [readonly]), textarea, select";

/**
 * What the page wants of the player now.
 * @typedef {object} Offer
 * @property {HTMLElement} [enter] The control that Enter presses.
 * @property {HTMLElement} [field] Where typing belongs, if not to the keys.
 * @property {boolean} [isDraft] Whether what is typed plays nothing until
 *   Enter, so that a hush need not drop it.
 */

/** Passes typing and Enter to a game, wherever the focus was left. */
export class Input {
  /**
   * An input method composes only in a field, so this stands in for one. It
   * must be among the root's children whenever those are drawn.
   */
  catcher = make("input", {
    class: "catcher",
    inputmode: "none",
    tabindex: -1,
    autocomplete: "off",
    "aria-label": label("type-a-letter"),
    hidden: true,
  });
  #root;
  #typed;
  /** @type {Offer} */
  #offer = {};
  /** While this is not 0, keys are dropped until they stop for so long. */
  #hushMs = 0;
  #hushTimer;

  /**
   * @param {Visit} visit
   * @param {HTMLElement} root The game, which takes keys while it is on show.
   * @param {(text: string) => void} typed
   */
  constructor(visit, root, typed) {
    this.#hushTimer = visit.timer();
    this.#root = root;
    this.#typed = typed;
    root.tabIndex = -1;
    root.classList.add("takes-keys");
    root.prepend(this.catcher);
    this.#catchCompositions();
    visit.listen(document, "keydown", (event) => this.#key(event));
    visit.listen(document, "mousedown", (event) => this.#press(event));
    visit.listen(document, "click", (event) => this.#click(event), {
      capture: true,
    });
    for (const type of ["focusin", "focusout"]) {
      visit.listen(document, type, () =>
        visit.wait(0).then(() => this.#mark()),
      );
    }
  }

  /** @param {boolean} wanted Whether the alphabet may need an input method. */
  set composes(wanted) {
    this.catcher.hidden = !wanted;
  }

  /**
   * Says what is wanted now, and takes the focus there unless the player is
   * using another part of the page.
   * @param {Offer} offer
   * @param {number} [hushMs] Keys that were meant for what went before are
   *   dropped, until there has been none for so long.
   */
  offer(offer, hushMs) {
    this.#offer = offer;
    this.#hush(hushMs ?? 0);
  }

  /** @param {number} ms 0 ends it. */
  #hush(ms) {
    this.#hushMs = ms;
    if (ms) this.#hushTimer.start(ms, () => this.#wake());
    else this.#hushTimer.stop();
    this.#follow();
  }

  #wake() {
    this.#hushMs = 0;
    if (inUse()) this.#mark();
    else this.#follow();
  }

  #follow() {
    const used = inUse();
    if (!used || this.#root.contains(used)) this.#rest();
    this.#mark();
  }

  #rest() {
    const { field, enter } = this.#hushMs ? {} : this.#offer;
    const catcher = this.#hushMs || this.catcher.hidden ? null : this.catcher;
    (field ?? catcher ?? enter ?? this.#root).focus({ preventScroll: true });
  }

  /** What Enter would press now. */
  #enterGoesTo() {
    const used = inUse();
    const { field, enter } = this.#offer;
    if (!used) return this.#hushMs ? null : enter;
    if (used === field && enter) return enter;
    const form = used.matches(FIELDS) && used.closest("form");
    return form ? form.querySelector("button") : used;
  }

  #mark() {
    const now = this.#isActive() ? this.#enterGoesTo() : null;
    document.querySelector("[data-enter]")?.removeAttribute("data-enter");
    now?.setAttribute("data-enter", "");
  }

  #isActive() {
    return isOnShow(this.#root) && !document.querySelector("dialog[open]");
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    // A held Enter must not run on from one button to the next.
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    if (!this.#isActive() || event.isComposing) return;
    if (event.key === "Enter") this.#enter(event);
    else if (event.key === "Escape") this.#hush(0);
    else if (this.#needsTheField(event)) this.#rest();
    else if (isCharacter(event) && !inUse()?.matches(FIELDS)) {
      event.preventDefault();
      this.#type(event.key);
    } else if (event.key === " " && this.#hushMs && !inUse()) {
      event.preventDefault();
      this.#hush(this.#hushMs);
    }
  }

  /** @param {KeyboardEvent} event An accent's dead key works only there. */
  #needsTheField({ key }) {
    const isEditing = key === "Dead" || key === "Backspace";
    return isEditing && this.#offer.field && !inUse()?.matches(FIELDS);
  }

  /** @param {KeyboardEvent} event */
  #enter(event) {
    const used = inUse();
    const target = this.#enterGoesTo();
    if (used && (used === target || used !== this.#offer.field)) return;
    event.preventDefault();
    target?.click();
  }

  /** @param {string} text */
  #type(text) {
    // A number is a buzzer, which cannot wait.
    const isSafe = this.#offer.isDraft || /^\d$/.test(text);
    if (this.#hushMs && !isSafe) return this.#hush(this.#hushMs);
    this.#rest();
    this.#typed(text);
  }

  /**
   * A click leaves no focus on its button, for a later Enter to find.
   * @param {MouseEvent} event
   */
  #press(event) {
    if (this.#isActive() && within(event, CONTROLS)) event.preventDefault();
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const isChosen = within(event, CONTROLS) === document.activeElement;
    const isForText =
      within(event, `label, ${FIELDS}`) || getSelection()?.toString();
    if (!event.detail || isChosen || isForText || !this.#isActive()) return;
    this.#rest();
    this.#mark();
  }

  #catchCompositions() {
    const catcher = this.catcher;
    const take = () => {
      const text = catcher.value.trim();
      catcher.value = "";
      if (text) this.#type(text);
    };
    catcher.placeholder = " ";
    catcher.addEventListener("compositionend", take);
    catcher.addEventListener("input", (event) => {
      if (!(/** @type {InputEvent} */ (event).isComposing)) take();
    });
  }
}

/** The control or field that has the focus, if it is of any use. */
function inUse() {
  const focused = document.activeElement;
  const isOfUse =
    focused instanceof HTMLElement &&
    focused.matches(`:is(${CONTROLS}, ${FIELDS}):not([aria-disabled=true])`);
  return isOfUse && isOnShow(focused) ? focused : null;
}

/** @param {Element} element */
function isOnShow(element) {
  return element.getClientRects().length > 0;
}

/**
 * @param {Event} event
 * @param {string} selector
 */
function within({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * Whether a key press types a character, and is no shortcut. A Mac's Option
 * key makes letters such as ß and ø.
 * @param {KeyboardEvent} event
 */
function isCharacter(event) {
  const { key, ctrlKey, metaKey, altKey } = event;
  const isMac = /Mac|iP/.test(navigator.userAgent);
  const made = isMac ? /(?![A-Za-z])\p{L}/u : /(?![A-Za-z])\p{Script=Latin}/u;
  const isChord = ctrlKey || metaKey || (altKey && !made.test(key));
  return (
    [...key.trim()].length === 1 &&
    (!isChord || event.getModifierState("AltGraph")) &&
    !event.repeat
  );
}
