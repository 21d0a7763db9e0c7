// The picture that counts the misses.

/** @import { FigureView } from "./views.js" */

import { make, parseSvg } from "./dom.js";
import { fetchFigure } from "./transport.js";

/**
 * A figure that only decorates, such as `flower/6/0`.
 * @param {Element} place
 * @param {string} drawing
 */
export function decorate(place, drawing) {
  place.setAttribute("aria-hidden", "true");
  place.classList.add("drawing");
  fetchFigure(`/figures/${drawing}`).then(
    (markup) => {
      const picture = parseSvg(markup);
      for (const name of ["role", "aria-label"]) picture.removeAttribute(name);
      place.replaceChildren(picture);
    },
    // The page does as well without it.
    () => {},
  );
  return place;
}

/** Draws each figure that the page names in a `data-figure` attribute. */
export function decoratePage() {
  for (const place of document.querySelectorAll("[data-figure]")) {
    decorate(place, place.getAttribute("data-figure") ?? "");
  }
}

/** A figure whose parts come and go where they stand, so CSS can move them. */
export class Figure {
  element = make("div", { class: "figure" });
  #url = "";

  /** @param {FigureView | null} figure */
  async draw(figure) {
    this.element.hidden = !figure;
    if (!figure || figure.url === this.#url) return;
    this.#url = figure.url;
    const markup = await fetchFigure(figure.url).catch(() => null);
    if (figure.url !== this.#url) return;
    const [, , name, , moment] = figure.url.split("/");
    if (markup)
      this.#become(parseSvg(markup), moment === "won" ? moment : name);
    // The next view tries again.
    else this.#url = "";
  }

  /**
   * @param {Element} next
   * @param {string} name The figure's, or `won` for any happy ending.
   */
  #become(next, name) {
    const current = this.element.firstElementChild;
    if (!current || this.element.dataset.name !== name || name === "won") {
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
