// The picture that counts the misses.

/** @import { Game } from "./views.js" */

import { make, parseSvg } from "./dom.js";
import { fetchText } from "./transport.js";

/** A figure whose parts come and go where they stand, so CSS can move them. */
export class Figure {
  element = make("div", { class: "figure" });
  #url = "";

  /** @param {Game["figure"]} figure */
  async draw(figure) {
    this.element.hidden = !figure;
    if (!figure || figure.url === this.#url) return;
    this.#url = figure.url;
    const markup = await fetchText(figure.url).catch(() => null);
    if (figure.url !== this.#url) return;
    if (markup) this.#become(parseSvg(markup), figure.url.split("/")[2]);
    // The next view tries again.
    else this.#url = "";
  }

  /**
   * @param {Element} next
   * @param {string} name
   */
  #become(next, name) {
    const current = this.element.firstElementChild;
    if (!current || this.element.dataset.name !== name) {
      this.element.dataset.name = name;
      this.element.replaceChildren(next);
      return;
    }
    const parts = next.querySelectorAll(".part");
    current.querySelectorAll(".part").forEach((part, place) => {
      part.classList.toggle("gone", parts[place].classList.contains("gone"));
    });
    current.setAttribute("aria-label", next.getAttribute("aria-label") ?? "");
  }
}
