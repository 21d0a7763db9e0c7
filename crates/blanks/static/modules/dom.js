// Finding elements, and short ways to make and describe them.

/** @import { Attributes, Child } from "./draw.js" */

import { draw, drawForGood, tag } from "./draw.js";

/**
 * Makes a real element, for whoever must hold on to it. It can then be drawn
 * like one from the page's HTML.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function make(name, attributes = {}, ...children) {
  return drawForGood(document.createElement(name), attributes, ...children);
}

/**
 * Describes a button that does something.
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(label, onclick, attributes = {}) {
  return tag("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * Describes one of a menu's options.
 * @param {string} text
 * @param {string} value
 */
export function option(text, value) {
  return tag("option", { key: value, value }, text);
}

/**
 * The element that a page is known to have.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {string} id
 * @returns {HTMLElementTagNameMap[Name]}
 */
export function find(name, id) {
  const element = document.querySelector(`${name}#${id}`);
  if (!element) throw new Error(`This page has no ${name}#${id}.`);
  return /** @type {HTMLElementTagNameMap[Name]} */ (element);
}

/**
 * Shows a text, or hides the element if there is none.
 * @param {HTMLElement} element
 * @param {string | null} text
 */
export function showText(element, text) {
  draw(element, { hidden: !text }, text);
}

/**
 * A picture that the server drew.
 * @param {string} markup
 */
export function parseSvg(markup) {
  const parsed = new DOMParser().parseFromString(markup, "image/svg+xml");
  return parsed.documentElement;
}

/**
 * A number and the words that agree with it.
 * @param {number} number
 * @param {string} one
 * @param {string} many
 */
export function counted(number, one, many) {
  return `${number.toLocaleString("en-GB")} ${number === 1 ? one : many}`;
}
