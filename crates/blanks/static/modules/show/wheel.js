// The wheel. It turns to wherever the server says that it stopped.

/** @import { Child } from "../draw.js" */
/** @import { ShowView, Wedge } from "../views.js" */

import { make } from "../dom.js";
import { draw, tag } from "../draw.js";
import { label, numeral } from "../labels.js";

const RADIUS = 90;
const HUES = 6;
const BULBS = 24;
const WHOLE_TURNS = 2;
/** Close to 1 - (1 - t)³, which `pegTimes` relies on. */
const SLOWING = "cubic-bezier(0.33, 1, 0.68, 1)";

/** A wheel with its pointer at the top, and the latest result on its hub. */
export class Wheel {
  element = make("div");
  #disc = make("div");
  /** Where it last stopped, which outlasts the puzzle. */
  #angle = 0;

  /**
   * @param {Pick<ShowView, "wheel" | "spin">} show
   * @param {boolean} [isSpinning]
   */
  draw({ wheel, spin }, isSpinning) {
    if (spin) this.#angle = angleOf(spin.wedge, wheel.length);
    const result = spin && !isSpinning ? nameOf(wheel[spin.wedge]) : "";
    const name = result
      ? label("wheel-shows", { wedge: result })
      : label("wheel");
    const turned = { transform: `rotate(${this.#angle}deg)` };
    const hub = { class: "hub", style: { "--length": result.length } };
    draw(
      this.element,
      { class: "wheel", role: "img", "aria-label": name },
      rim(),
      draw(this.#disc, { class: "disc", style: turned }, face(wheel)),
      tag("div", hub, !isSpinning && (result || "★")),
      tag("div", { class: "pointer" }),
    );
  }

  /**
   * Spins, and gives the moments, in seconds, at which pegs pass the pointer.
   * @param {ShowView} show
   * @param {number} duration In milliseconds.
   */
  spin({ wheel, spin }, duration) {
    const from = this.#angle;
    const to = angleOf(spin?.wedge ?? 0, wheel.length);
    const travel = WHOLE_TURNS * 360 + ((to - from + 360) % 360);
    // Without motion, the wheel stays put until the result is drawn.
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
      const transform = [from, from + travel].map((it) => `rotate(${it}deg)`);
      this.#disc.animate({ transform }, { duration, easing: SLOWING });
      this.draw({ wheel, spin }, true);
    }
    const pegs = Math.round((travel / 360) * wheel.length);
    return pegTimes(pegs, duration / 1000);
  }
}

/**
 * @param {number} wedge
 * @param {number} wedges
 */
function angleOf(wedge, wedges) {
  return (360 - (wedge * 360) / wedges) % 360;
}

/**
 * @param {number} pegs
 * @param {number} seconds
 */
function pegTimes(pegs, seconds) {
  const time = (/** @type {number} */ peg) =>
    seconds * (1 - Math.cbrt(1 - (peg + 0.5) / pegs));
  return Array.from({ length: pegs }, (_, peg) => time(peg));
}

/** @param {Wedge} wedge */
function nameOf(wedge) {
  if (typeof wedge === "number") return numeral(wedge);
  // A view gives the top wedge as its amount.
  return wedge === "top" ? "" : label(`wedge-${wedge}`);
}

/** @param {Wedge[]} wheel */
function face(wheel) {
  const top = Math.max(...wheel.filter((it) => typeof it === "number"));
  const degrees = 360 / wheel.length;
  const slices = wheel.map((wedge, place) => {
    const cash = wedge === top ? "top" : `hue-${place % HUES}`;
    const look = typeof wedge === "number" ? cash : wedge;
    const transform = `rotate(${place * degrees - 90})`;
    return tag("g", { class: look, transform }, slice(wedge, degrees));
  });
  return picture(slices);
}

/**
 * A wedge that points to the right, and its label.
 * @param {Wedge} wedge
 * @param {number} degrees
 */
function slice(wedge, degrees) {
  const half = (degrees * Math.PI) / 360;
  const [x, y] = [RADIUS * Math.cos(half), RADIUS * Math.sin(half)];
  const d = `M0 0L${x} ${-y}A${RADIUS} ${RADIUS} 0 0 1 ${x} ${y}Z`;
  const name = nameOf(wedge);
  const size = Math.min(degrees * 0.85, 16, 76 / name.length);
  const place = { x: RADIUS - 8, y: size * 0.35, "font-size": size };
  // A fixed length keeps the label inside its wedge in any font.
  const fit = {
    textLength: name.length * size * 0.6,
    lengthAdjust: "spacingAndGlyphs",
  };
  return [tag("path", { d }), tag("text", { ...place, ...fit }, name)];
}

function rim() {
  const bulbs = Array.from({ length: BULBS }, (_, place) => {
    const transform = `rotate(${((place + 0.5) * 360) / BULBS})`;
    return tag("circle", { class: "bulb", cy: -95, r: 2.3, transform });
  });
  return picture(tag("circle", { class: "rim", r: 99.2 }), bulbs);
}

/** @param {Child[]} parts */
function picture(...parts) {
  const frame = { viewBox: "-100 -100 200 200", "aria-hidden": "true" };
  return tag("svg", frame, parts);
}
