// Controls keep their place on the screen while someone plays. What is above
// them may be of any length, in any language and size of type, so no room can
// be set aside for it: when it grows or shrinks, the page gives way instead.

/** @import { Visit } from "./visit.js" */

/** Holds one element still, from the player's first tap or key. */
export class Anchor {
  /** @type {HTMLElement | null} */
  #held = null;
  /** @type {number | undefined} How far down the page it was last seen. */
  #top;
  /** The room above it that scrolling could not take up. */
  #gap = 0;
  /** How far this has scrolled, which must not add up from game to game. */
  #scrolled = 0;

  /** @param {Visit} visit */
  constructor(visit) {
    const changes = new MutationObserver(() => this.#keep());
    changes.observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["class", "hidden"],
    });
    visit.onLeaving(() => changes.disconnect());
    for (const type of ["pointerdown", "keydown"]) {
      visit.listen(window, type, () => this.#measure(), { capture: true });
    }
    visit.listen(window, "resize", () => {
      this.#top = undefined;
    });
  }

  /** @param {HTMLElement | null} element Nothing, to let the page be. */
  hold(element) {
    if (element === this.#held) return;
    this.#leaveGap(0);
    if (this.#scrolled > 0) scrollBy(0, -this.#scrolled);
    this.#scrolled = 0;
    this.#held = element;
    this.#top = undefined;
    document.body.style.minHeight = "";
    // Some browsers would scroll too, to hold something of their own choice.
    document.body.style.setProperty("overflow-anchor", element && "none");
  }

  #measure() {
    if (!this.#held) return;
    this.#top = this.#held.getBoundingClientRect().top + scrollY;
    // A page that got shorter would scroll of itself.
    lengthenPage(document.body.offsetHeight);
  }

  #keep() {
    const before = this.#top;
    if (!this.#held || before === undefined) return;
    const { top, height } = this.#held.getBoundingClientRect();
    const wasInSight =
      before - scrollY < innerHeight && before + height > scrollY;
    const shift = top + scrollY - before;
    if (wasInSight && Math.abs(shift) > 0.5) this.#undo(shift);
    this.#measure();
  }

  /** @param {number} shift How far down it has moved. */
  #undo(shift) {
    const wanted = scrollY + shift - this.#gap;
    this.#leaveGap(Math.max(0, -wanted));
    lengthenPage(Math.max(document.body.offsetHeight, wanted + innerHeight));
    this.#scrolled += Math.max(0, wanted) - scrollY;
    scrollTo(scrollX, wanted);
  }

  /** @param {number} gap */
  #leaveGap(gap) {
    this.#gap = gap;
    this.#held?.style.setProperty("margin-top", gap ? `${gap}px` : "");
  }
}

/** @param {number} height */
function lengthenPage(height) {
  document.body.style.minHeight = `${height}px`;
}
