// A link to pass on, with a button that copies it.

import { make } from "./dom.js";
import { label } from "./labels.js";
import { copyText } from "./page.js";

/** @type {(href: string, attributes?: object) => HTMLElement[]} */
export function copyableLink(href, attributes) {
  const link = make("a", { class: "copyable", href, ...attributes }, href);
  const copy = make("button", { type: "button" }, label("challenge-copy"));
  copy.onclick = () => copyText(link, copy);
  return [link, copy];
}
