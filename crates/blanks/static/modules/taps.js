// One tap is one move. The second half of a double tap is ignored if it lands
// on what has only just come under the finger: a control that has appeared,
// moved there or changed its meaning since the first.

/** @import { Visit } from "./visit.js" */

import { inOneFile } from "./labels.js";
import { memory } from "./memory.js";

/** A press so soon after another, and so near it, may be its second half. */
export const DOUBLE_TAP = { ms: 500, px: 40 };
/** A key sinks as it is pressed, and has not moved for that. */
const SINK_PX = 8;

const FIELDS = "input:not([type=checkbox]), select, textarea";
const CONTROLS = "button, a[href], summary, label, input, select, textarea";
/**
 * What is pressed quickly on purpose. Any other control has a new meaning once
 * it has been pressed: Undo is then about another move, and × another row.
 */
const KEYS = `${FIELDS}, .key, .tile, .slip, .buzzers > *, .answer [type=button], .solver-tools > *`;

/**
 * A press on a control.
 * @typedef {object} Press
 * @property {number} x
 * @property {number} y
 * @property {number} at When it was, on this page's clock.
 * @property {Map<Element, { box: DOMRect, state: string }>} around The controls
 *   that a second press may be meant for, as they were then.
 */

/** @type {Press | undefined} It outlives a visit, as a finger does. */
let last;

/**
 * Keeps second taps from a page. Keys of the real keyboard are not its affair.
 * @param {Visit} visit
 */
export function guardTaps(visit) {
  last ??= recalled();
  let isDown = false;
  /** @param {MouseEvent} event A field would take the focus before any click. */
  const down = (event) => {
    isDown = true;
    if (isStray(event)) swallow(event);
  };
  /** @param {MouseEvent} event A label adds a click of its own to the press. */
  const click = (event) => {
    if (!isDown || !event.detail) return;
    isDown = false;
    if (isStray(event)) swallow(event);
    else note(event);
  };
  visit.listen(window, "mousedown", down, { capture: true });
  visit.listen(window, "click", click, { capture: true });
  document.body.classList.add("guarded");
}

/** @param {MouseEvent} event */
function isStray(event) {
  const { clientX: x, clientY: y, timeStamp } = event;
  const control = controlOf(event.target);
  if (!last || !control || timeStamp - last.at > DOUBLE_TAP.ms) return false;
  if (Math.hypot(x - last.x, y - last.y) > DOUBLE_TAP.px) return false;
  const was = last.around.get(control);
  return was?.state !== stateOf(control) || distance(was.box, x, y) > SINK_PX;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * A press on nothing begins no double tap, so whoever drums on the place of a
 * buzzer has it as soon as it opens.
 * @param {MouseEvent} event
 */
function note({ target, clientX: x, clientY: y, timeStamp: at }) {
  const pressed = controlOf(target);
  if (!pressed) return;
  last = { x, y, at, around: new Map() };
  const unspent = pressed.matches(KEYS) ? CONTROLS : KEYS;
  for (const control of document.querySelectorAll(unspent)) {
    const box = control.getBoundingClientRect();
    if (distance(box, x, y) > DOUBLE_TAP.px) continue;
    if (control !== pressed && controlAtCentre(box) !== control) continue;
    last.around.set(control, { box, state: stateOf(control) });
  }
  remember(last);
}

/** @param {EventTarget | null} target */
function controlOf(target) {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** @param {DOMRect} box A dialog may be in front of what has this box. */
function controlAtCentre({ x, y, width, height }) {
  return controlOf(document.elementFromPoint(x + width / 2, y + height / 2));
}

/** @param {Element} control Shift changes a key's face, so that is left out. */
function stateOf(control) {
  return `${control.className} ${control.getAttribute("aria-disabled")}`;
}

/** @type {(box: DOMRect, x: number, y: number) => number} */
function distance({ left, right, top, bottom }, x, y) {
  const across = Math.max(left - x, 0, x - right);
  return Math.hypot(across, Math.max(top - y, 0, y - bottom));
}

/** @param {Press} press A served page leaves it for the next, in any tab. */
function remember({ x, y, at }) {
  if (!inOneFile()) memory.set("press", [x, y, clockBegan() + at].join());
}

/** @returns {Press | undefined} All of this page is new since that one. */
function recalled() {
  const [x, y, when] = (memory.get("press") ?? "").split(",").map(Number);
  const isPast = when <= Date.now();
  const at = when - clockBegan();
  return isPast ? { x, y, at, around: new Map() } : undefined;
}

/** Not `timeOrigin`, as a page's clock stands still while its device sleeps. */
function clockBegan() {
  return Date.now() - performance.now();
}
