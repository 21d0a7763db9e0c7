// Container units for browsers that have none: it measures the elements that
// `styles/newer.css` makes containers, and sets the same properties.

/** @import { Visit } from "./visit.js" */

/** The elements to measure, by the name that their properties begin with. */
const CONTAINERS = {
  box: ".puzzle, .invitation, .sample, .wall, .wheel, .podiums li",
  stand: ".wheel-stand, .wall-stand",
};

/**
 * Keeps every container measured, if the browser cannot do that itself.
 * @param {Visit} visit
 */
export function measureBoxes(visit) {
  if (CSS.supports("container-type", "size")) return;
  for (const [name, selector] of Object.entries(CONTAINERS)) {
    const sizes = new ResizeObserver((entries) => {
      // Resizing from within an observer would be reported as a loop.
      requestAnimationFrame(() => {
        for (const entry of entries) publish(name, entry);
      });
    });
    const observeAll = () => {
      sizes.disconnect();
      for (const it of document.querySelectorAll(selector)) sizes.observe(it);
    };
    const changes = new MutationObserver(observeAll);
    changes.observe(document.body, { childList: true, subtree: true });
    visit.onLeaving(() => changes.disconnect());
    visit.onLeaving(() => sizes.disconnect());
    observeAll();
  }
}

/**
 * @param {string} name
 * @param {ResizeObserverEntry} entry
 */
function publish(name, { target, contentRect }) {
  const { style } = /** @type {HTMLElement} */ (target);
  style.setProperty(`--${name}-w`, `${contentRect.width / 100}px`);
  style.setProperty(`--${name}-h`, `${contentRect.height / 100}px`);
}
