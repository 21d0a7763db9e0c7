// A group of buttons that is one tab stop, with the arrows moving within it.

/** @import { Attributes, Child } from "./draw.js" */

import { draw } from "./draw.js";

/**
 * Draws a toolbar. Its tab stop is the button that last had the focus.
 * @param {HTMLElement} toolbar
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function drawToolbar(toolbar, attributes, ...children) {
  const steering = {
    role: "toolbar",
    onfocusin: () => stopAt(toolbar, document.activeElement),
    onkeydown: (/** @type {KeyboardEvent} */ event) => steer(toolbar, event),
  };
  draw(toolbar, { ...steering, ...attributes }, children);
  const stop = toolbar.querySelector('[tabindex="0"]');
  stopAt(toolbar, stop ?? toolbar.querySelector("button"));
}

/** @type {(toolbar: HTMLElement, stop: Element | null) => void} */
function stopAt(toolbar, stop) {
  for (const it of toolbar.querySelectorAll("button")) {
    it.tabIndex = it === stop ? 0 : -1;
  }
}

/** @type {(toolbar: HTMLElement, event: KeyboardEvent) => void} */
function steer(toolbar, event) {
  const buttons = [...toolbar.querySelectorAll("button")];
  const here = buttons.findIndex((it) => it.matches(":focus"));
  const row = buttons.filter((it) => it.offsetTop === buttons[0].offsetTop);
  const right = toolbar.dir === "rtl" ? -1 : 1;
  const last = buttons.length - 1;
  const there = {
    ArrowRight: here + right,
    ArrowLeft: here - right,
    ArrowDown: here + row.length,
    ArrowUp: here - row.length,
    Home: 0,
    End: last,
  }[event.key];
  if (there === undefined || event.altKey) return;
  event.preventDefault();
  buttons[Math.max(0, Math.min(there, last))].focus();
}
