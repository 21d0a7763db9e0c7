// The dialog that sends a list home: as a file, a link or a SCORM package.

/** @import { HomeworkForm, HomeworkOffer } from "./views.js" */

import { downloadHomework, offerHomework } from "./api.js";
import { openDialog } from "./dialogs.js";
import { button, find, make, parseSvg } from "./dom.js";
import { isOneFile, label } from "./labels.js";
import { memory } from "./memory.js";
import { copyText, guarded, onSubmit } from "./page.js";

/** Where this browser remembers the address of a hosted page. */
const HOSTED = "blanks hosted page";

/**
 * Adds the Send home button to a page.
 * @param {Element} before The button to put it before.
 * @param {() => Promise<string>} settle Saves the list, and gives its key.
 */
export function offerSendHome(before, settle) {
  const send = guarded(async () => {
    const list = await settle();
    const address = hostedAddress();
    const offer = await offerHomework(list, { address });
    document.querySelector("dialog#send-home")?.remove();
    document.querySelector("main")?.append(dialog(list, offer, address));
    drawLink(offer);
    openDialog("send-home");
  });
  const control = button("Send home", send);
  // With no server there can be no class, so this is the main way to pupils.
  const main = isOneFile && before.parentElement?.querySelector(".primary");
  (main || before).before(control);
  if (!main) return;
  main.classList.remove("primary");
  control.classList.add("primary");
}

function hostedAddress() {
  const isHosted = isOneFile && document.URL.startsWith("http");
  return isHosted ? document.URL.split("#")[0] : (memory.get(HOSTED) ?? "");
}

/**
 * @param {string} list
 * @param {HomeworkOffer} offer
 * @param {string} address
 */
function dialog(list, { about, no_files }, address) {
  const caution =
    "The answers are scrambled, which deters peeking but does not prevent it.";
  const content = make(
    "div",
    { class: "stack" },
    make("h2", { id: "send-home-title" }, "Send home"),
    make("p", {}, about),
    no_files ? make("p", { class: "notice" }, no_files) : files(list),
    linkForm(list, address),
    make("p", { class: "quiet" }, caution),
    make("button", { type: "button", "data-close": true }, label("close")),
  );
  const named = { id: "send-home", "aria-labelledby": "send-home-title" };
  return make("dialog", named, content);
}

/** @param {string} list */
function files(list) {
  const trouble = make("p", { class: "error", role: "alert" });
  /** @type {(form: HomeworkForm, name: string, about: string) => Element} */
  const way = (form, name, about) => {
    const save = guarded(() => downloadHomework(list, form), trouble);
    const words = make("p", { class: "quiet" }, about);
    return make("div", { class: "way" }, words, button(name, save));
  };
  return make(
    "div",
    { class: "stack" },
    way(
      "file",
      "Download a file",
      "For computers. It opens in a browser, with no internet.",
    ),
    way(
      "scorm",
      "Download for Moodle",
      "A SCORM 1.2 package, which reports each pupil's score.",
    ),
    trouble,
  );
}

/**
 * @param {string} list
 * @param {string} value
 */
function linkForm(list, value) {
  const about =
    "For iPads and phones. It needs blanks.html to be on a website, such as your school's.";
  const placeholder = "https://example.org/blanks.html";
  const field = make("input", {
    name: "address",
    required: true,
    inputmode: "url",
    value,
    placeholder,
  });
  const form = make(
    "form",
    { class: "way by-link" },
    make("p", { class: "quiet" }, about),
    make("label", {}, "Address of the page ", field),
    make("button", { type: "submit" }, "Make a link"),
    make("div", { id: "homework-link", class: "stack" }),
  );
  onSubmit(form, async () => {
    find("div", "homework-link").replaceChildren();
    drawLink(await offerHomework(list, { address: field.value }));
    memory.set(HOSTED, field.value);
    find("div", "homework-link").scrollIntoView({ block: "nearest" });
  });
  return form;
}

/** @param {HomeworkOffer} offer */
function drawLink({ link, qr }) {
  if (!link) return;
  const shown = make(
    "a",
    { class: "copyable", href: link, target: "_blank" },
    link,
  );
  const copy = button(label("challenge-copy"), () => copyText(shown, copy));
  const picture = { class: "qr", role: "img", "aria-label": label("qr-code") };
  const tooLong = "This list is too long for a QR code.";
  find("div", "homework-link").replaceChildren(
    shown,
    copy,
    qr
      ? make("div", picture, parseSvg(qr))
      : make("p", { class: "quiet" }, tooLong),
  );
}
