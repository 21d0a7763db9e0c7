// What every page does: starting, reporting trouble, and speaking.

/** @import { Visit } from "./visit.js" */

import { measureBoxes } from "./boxes.js";
import { find, make, showText } from "./dom.js";
import { draw, tag } from "./draw.js";
import { label, labelPage } from "./labels.js";
import { offerLanguage } from "./language.js";
import { guardTaps } from "./taps.js";

/** The controls, or else the actions, whose work is under way. */
const busy = new WeakSet();

/**
 * Starts the page that is in the document. If it cannot start or go on, the
 * reason takes its place.
 * @param {Visit} visit
 * @param {(visit: Visit) => unknown} mount
 */
export async function start(visit, mount) {
  guardTaps(visit);
  labelPage();
  for (const link of document.querySelectorAll('a[href^="/"]')) {
    link.setAttribute("href", visit.link(link.getAttribute("href") ?? ""));
  }
  measureBoxes(visit);
  offerLanguage(visit);
  const speech = make("div", { class: "unseen", role: "log", id: "speech" });
  document.body.append(speech);
  try {
    await mount(visit);
  } catch (error) {
    giveUp(visit, error);
  }
}

/**
 * Tells a screen reader something, even if it was the last thing said.
 * @param {(string | false | null | undefined)[]} sentences
 */
export function announce(...sentences) {
  const text = sentences.filter(Boolean).join(" ");
  if (text) draw(find("div", "speech"), {}, make("p", {}, text));
}

/**
 * What went wrong, as a sentence.
 * @param {unknown} error
 */
export function sentence(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Replaces the page with the reason that it cannot go on.
 * @param {Visit} visit
 * @param {unknown} error
 */
export function giveUp(visit, error) {
  if (visit.signal.aborted) return;
  const home = { class: "button primary", href: visit.link("/") };
  const again = { class: "primary", onclick: () => visit.reload() };
  const hasHome = document.querySelector(".logo[href]");
  const mayPass = sentence(error) === label("unreachable");
  const card = tag(
    "div",
    { class: "card stack" },
    tag("h1", {}, label("sorry")),
    tag("p", { role: "alert" }, sentence(error)),
    mayPass
      ? tag("button", again, label("try-again"))
      : hasHome && tag("a", home, label("go-home")),
  );
  const main = make("main", { class: "narrow" }, card);
  // A page may have taken this in, and a late reply may yet need it.
  document.querySelector(".masthead")?.append(find("p", "trouble"));
  document.querySelector("main")?.replaceWith(main);
}

/**
 * Warns the host, or stops warning them, that nothing is being stored.
 * @param {boolean} unsaved
 */
export function warnIfUnsaved(unsaved) {
  showText(find("p", "unsaved"), unsaved ? label("unsaved") : null);
}

/**
 * Wraps an action so that its failure is shown, and so that a second tap does
 * nothing while the first is under way.
 * @param {() => Promise<unknown>} action
 * @param {Element} [place] Where to show a failure.
 */
export function guarded(action, place = find("p", "trouble")) {
  return async (/** @type {unknown} */ event = null) => {
    // A control outlives its listener, which each drawing makes anew.
    const doer = (event instanceof Event && event.currentTarget) || action;
    if (busy.has(doer)) return;
    busy.add(doer);
    place.textContent = "";
    await action().catch((error) => {
      place.textContent = sentence(error);
    });
    busy.delete(doer);
  };
}

/**
 * Draws something now, and whenever the page is looked at again, since another
 * tab or another day may have changed it.
 * @param {Visit} visit
 * @param {() => Promise<unknown>} drawing
 */
export async function keepDrawn(visit, drawing) {
  await drawing();
  const again = guarded(drawing);
  visit.listen(document, "visibilitychange", () => document.hidden || again());
}

/**
 * Handles a form, and shows any failure at its foot.
 * @param {HTMLFormElement} form
 * @param {(field: (name: string) => string) => Promise<unknown>} handle
 * @returns {HTMLElement} Where a failure is shown.
 */
export function onSubmit(form, handle) {
  const place = make("p", { class: "error", role: "alert" });
  form.append(place);
  const submit = guarded(() => handle(fieldsOf(form)), place);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return place;
}

/**
 * Reads a form's fields by name.
 * @param {HTMLFormElement} form
 * @returns {(name: string) => string}
 */
export function fieldsOf(form) {
  const data = new FormData(form);
  return (name) => String(data.get(name) ?? "");
}

/**
 * Typed text as the type that a request wants. It is passed on unjudged: a
 * number if it is one, or else as it is, for the server to explain.
 * @template Wanted
 * @param {string | null | undefined} text
 * @param {"number"} [kind]
 * @returns {Wanted | undefined} Nothing, if it is empty.
 */
export function unjudged(text, kind) {
  if (!text) return undefined;
  const isNumber = kind === "number" && Number.isFinite(Number(text));
  return /** @type {Wanted} */ (isNumber ? Number(text) : text);
}

/**
 * Sets those of a form's fields that are named.
 * @param {HTMLFormElement} form
 * @param {Iterable<[string, unknown]>} values
 */
export function fill(form, values) {
  for (const [name, value] of values) {
    const field = form.elements.namedItem(name);
    if (field && "value" in field) field.value = String(value ?? "");
  }
}

/**
 * Copies an element's text. A page that came over the network has no
 * clipboard of its own, so this goes by way of the selection.
 * @param {HTMLElement} element
 * @param {HTMLButtonElement} control
 */
export function copyText(element, control) {
  getSelection()?.selectAllChildren(element);
  const copied = document.execCommand("copy");
  control.textContent = label(copied ? "copied" : "copy-by-hand");
}
