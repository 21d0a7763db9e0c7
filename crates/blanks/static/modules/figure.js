// The picture that counts the misses.

/** @import { Child } from "./draw.js" */
/** @import { FigureView } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { make, parseSvg } from "./dom.js";
import { draw, tag } from "./draw.js";

/**
 * A figure that only decorates, such as `flower/6/0`.
 * @param {Visit} visit
 * @param {Element} place
 * @param {string} drawing
 */
export function decorate({ api }, place, drawing) {
  const marks = { class: "drawing", "aria-hidden": "true" };
  const unnamed = { role: null, "aria-label": null };
  api.getFigure(`/figures/${drawing}`).then(
    (markup) => draw(place, marks, described(parseSvg(markup), unnamed)),
    // The page does as well without it.
    () => {},
  );
  return draw(place, marks);
}

/** @param {Visit} visit Its page names figures in `data-figure` attributes. */
export function decoratePage(visit) {
  for (const place of document.querySelectorAll("[data-figure]")) {
    decorate(visit, place, place.getAttribute("data-figure") ?? "");
  }
}

/** A figure whose parts come and go where they stand, so CSS can move them. */
export class Figure {
  element = make("div", { class: "figure" });
  #api;
  #url = "";

  /** @param {Visit} visit */
  constructor({ api }) {
    this.#api = api;
  }

  /** @param {FigureView | null} figure */
  async draw(figure) {
    this.element.hidden = !figure;
    if (!figure || figure.url === this.#url) return;
    this.#url = figure.url;
    const markup = await this.#api.getFigure(figure.url).catch(() => null);
    if (figure.url !== this.#url) return;
    if (!markup) {
      // The next view tries again.
      this.#url = "";
      return;
    }
    const [, , name, , moment] = figure.url.split("/");
    const key = moment === "won" ? moment : name;
    const picture = described(parseSvg(markup), { key });
    draw(this.element, { "data-name": key }, picture);
  }
}

/** @type {(node: Node, changes?: object) => Child} */
function described(node, changes) {
  if (!(node instanceof Element)) return node.textContent;
  const own = [...node.attributes].map(({ name, value }) => [name, value]);
  const attributes = { ...Object.fromEntries(own), ...changes };
  const children = [...node.childNodes].map((it) => described(it));
  return tag(node.localName, attributes, children);
}
