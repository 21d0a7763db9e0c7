// What every page does: starting, reporting trouble, and speaking.

import { measureBoxes } from "./boxes.js";
import { find, make, showText } from "./dom.js";
import { label, labelPage } from "./labels.js";
import { offerLanguage } from "./language.js";

const TELLING_MS = 6000;

labelPage();
measureBoxes();
offerLanguage();

const speech = make("div", { class: "unseen", role: "log", id: "speech" });
document.body.append(speech);

/**
 * Tells a screen reader something, even if it was the last thing said.
 * @param {(string | false | null | undefined)[]} sentences
 */
export function announce(...sentences) {
  const text = sentences.filter(Boolean).join(" ");
  if (text) speech.replaceChildren(make("p", {}, text));
}

/**
 * What went wrong, as a sentence.
 * @param {unknown} error
 */
export function sentence(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Starts a page. If it cannot start, the reason takes its place.
 * @param {() => Promise<unknown>} work
 */
export function start(work) {
  work().catch(giveUp);
  // The part after # says what a page is about, so a new one is a new page.
  addEventListener("hashchange", () => location.reload());
}

/**
 * Replaces the page with the reason that it cannot go on.
 * @param {unknown} error
 */
export function giveUp(error) {
  const home = make(
    "a",
    { class: "button primary", href: "/" },
    label("go-home"),
  );
  const reason = make("p", { role: "alert" }, sentence(error));
  const card = make("div", { class: "card stack" });
  card.append(make("h1", {}, label("sorry")), reason, home);
  const main = make("main", { class: "narrow" }, card);
  document.querySelector("main")?.replaceWith(main);
}

let telling = 0;

/**
 * Says why a move was not made, for long enough to be read.
 * @param {string} text Nothing, to stop saying it.
 */
export function tell(text) {
  const place = find("p", "trouble");
  place.textContent = text;
  clearTimeout(telling);
  telling = setTimeout(() => place.replaceChildren(), TELLING_MS);
}

/**
 * Warns the host, or stops warning them, that nothing is being stored.
 * @param {boolean} unsaved
 */
export function warnIfUnsaved(unsaved) {
  showText(find("p", "unsaved"), unsaved ? label("unsaved") : null);
}

/** What the page is about: the part of its address after #. */
export function subject() {
  return encodeURIComponent(location.hash.slice(1));
}

/**
 * Wraps an action so that its failure is shown, and so that a second tap does
 * nothing while the first is under way.
 * @param {() => Promise<unknown>} action
 * @param {Element} [place] Where to show a failure.
 */
export function guarded(action, place = find("p", "trouble")) {
  let busy = false;
  return async () => {
    if (busy) return;
    busy = true;
    place.textContent = "";
    await action().catch((error) => {
      place.textContent = sentence(error);
    });
    busy = false;
  };
}

/**
 * Handles a form, and shows any failure at its foot.
 * @param {HTMLFormElement} form
 * @param {(field: (name: string) => string) => Promise<unknown>} handle
 */
export function onSubmit(form, handle) {
  const place = make("p", { class: "error", role: "alert" });
  form.append(place);
  const submit = guarded(() => handle(fieldsOf(form)), place);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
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
