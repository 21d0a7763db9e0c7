// The dialog that sends a list home: as a file, a link or a SCORM package.
// Looking keeps nothing. A homework counts as sent once one of those is made.

/** @import { HomeworkChoice, HomeworkForm, HomeworkOffer, RegisterHeading } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { copyableLink } from "./copyable-link.js";
import { button, make, option, parseSvg } from "./dom.js";
import { draw, tag } from "./draw.js";
import { label } from "./labels.js";
import { memory } from "./memory.js";
import { fieldsOf, guarded, onSubmit, sentence, unjudged } from "./page.js";
import { promptChoice, stepChoice } from "./step-choice.js";

/** Where this browser remembers the address of a hosted page. */
const HOSTED = "blanks hosted page";

/** @type {Record<HomeworkForm, [about: string, action: string]>} */
const FILES = {
  file: [
    "For computers. It opens in a browser, with no internet. From Google Drive or Classroom, pupils must download it first: a preview does not play.",
    "Download a file",
  ],
  scorm: [
    "A SCORM 1.2 package, which reports each pupil's score.",
    "Download for Moodle",
  ],
};

/**
 * Opens the dialog for a saved list.
 * @param {Visit} visit
 * @param {string} list
 */
export async function sendHome(visit, list) {
  const [offer, registers] = await Promise.all([
    visit.api.offerHomework(list, {}),
    visit.api.getRegisters(),
  ]);
  new SendHome(visit, list, registers).open(offer);
}

class SendHome {
  #visit;
  #list;
  #registers;
  #choices = make("form", { class: "stack", onchange: () => this.#look() });
  #about = make("p", { id: "homework-about", role: "status" });
  #unsent = make("p", { class: "error", role: "alert" });
  /** @type {HTMLElement[]} Where a way that failed says why. */
  #failures = [this.#unsent];
  #link = make("div", { id: "homework-link", class: "stack" });
  #results = make("a", {}, "Enter results");
  /** @type {HomeworkChoice} A new one for each change, so a reply can tell. */
  #choice = { steps: "all" };

  /**
   * @param {Visit} visit
   * @param {string} list
   * @param {RegisterHeading[]} registers
   */
  constructor(visit, list, registers) {
    this.#visit = visit;
    this.#list = list;
    this.#registers = registers;
  }

  /** @param {HomeworkOffer} offer */
  open({ about, no_files, public_address }) {
    this.#drawChoices();
    this.#leadToResults({});
    const files = no_files
      ? tag("p", { id: "no-files", class: "notice" }, no_files)
      : [this.#fileWay("file"), this.#fileWay("scorm"), this.#unsent];
    const link = this.#linkWay(public_address);
    const content = tag(
      "div",
      { class: "stack" },
      tag("h2", {}, "Send home"),
      this.#choices,
      draw(this.#about, {}, about),
      // A link opens on any device, so it leads if it needs no setting up.
      public_address ? [link, files] : [files, link],
      this.#foot(() => dialog.close()),
    );
    const naming = { "aria-label": "Send home", lang: "en", dir: "ltr" };
    const dialog = make("dialog", { id: "send-home", ...naming }, content);
    dialog.onclose = () => dialog.remove();
    document.body.append(dialog);
    dialog.showModal();
  }

  #drawChoices() {
    const { steps = "all" } = this.#choice;
    const more = [
      ["all", "test"].includes(steps) && promptChoice(["spoken", "clue"]),
      this.#registers.length > 0 && revisionChoice(this.#registers),
    ];
    draw(
      this.#choices,
      {},
      stepChoice(["all", "learn", "practise", "test"], steps),
      tag("div", { class: "fields" }, more),
    );
  }

  /** Says what the choices come to. What came of earlier ones goes. */
  async #look() {
    this.#choice = { steps: unjudged(fieldsOf(this.#choices)("step")) };
    this.#drawChoices();
    const field = fieldsOf(this.#choices);
    const choice = Object.assign(this.#choice, {
      prompt: unjudged(field("prompt")),
      revise: unjudged(field("revise")),
    });
    draw(this.#link, {}, null);
    for (const place of this.#failures) place.textContent = "";
    const [text, look] = await this.#visit.api
      .offerHomework(this.#list, choice)
      .then(({ about }) => [about, ""])
      .catch((error) => [sentence(error), "error"]);
    if (choice === this.#choice) draw(this.#about, { class: look }, text);
  }

  /** @param {HomeworkChoice} choice */
  async #send(choice) {
    const offer = await this.#visit.api.sendHomework(this.#list, choice);
    this.#leadToResults({ steps: choice.steps ?? "all" });
    return offer;
  }

  /** @param {{ steps?: string }} sent With none, as the list was last sent. */
  #leadToResults(sent) {
    const query = new URLSearchParams({ list: this.#list, ...sent });
    draw(this.#results, { href: this.#visit.link(`/hand-in?${query}`) });
  }

  /** @param {HomeworkForm} form */
  #fileWay(form) {
    const [about, action] = FILES[form];
    const save = async () => {
      const choice = this.#choice;
      await this.#send(choice);
      await this.#visit.api.downloadHomework(this.#list, form, choice);
    };
    return tag(
      "div",
      { class: "way" },
      tag("p", { class: "quiet" }, about),
      button(action, guarded(save, this.#unsent)),
    );
  }

  /** @param {string | null} usual The address that needs no typing. */
  #linkWay(usual) {
    const about = usual
      ? "For iPads and phones. The words are in the link, and the site never receives them."
      : "For iPads and phones. It needs blanks.html to be on a website, such as your school's.";
    const form = make(
      "form",
      { class: "way by-link" },
      tag("p", { class: "quiet" }, about),
      tag("label", {}, "Address of the page", addressField(usual)),
      tag("button", { type: "submit" }, "Make a link"),
      this.#link,
    );
    const failure = onSubmit(form, async (field) => {
      const address = field("address");
      await this.#makeLink(address);
      memory.set(HOSTED, address === usual ? "" : address);
    });
    this.#failures.push(failure);
    return form;
  }

  /** @param {string} address */
  async #makeLink(address) {
    const choice = this.#choice;
    draw(this.#link, {}, null);
    const offer = await this.#send({ ...choice, address });
    if (choice !== this.#choice) return;
    draw(this.#link, {}, linkParts(offer));
    this.#link.scrollIntoView({ block: "nearest" });
  }

  /** @param {() => void} close */
  #foot(close) {
    const scrambled =
      "The answers are scrambled, which deters peeking but does not prevent it.";
    const codes = ["Each pupil ends with a code to hand in. ", this.#results];
    const notes = [
      tag("p", {}, codes),
      tag("p", { class: "quiet" }, scrambled),
    ];
    return tag(
      "div",
      { class: "way send-foot" },
      tag("div", {}, notes),
      button("Close", close),
    );
  }
}

/** @param {RegisterHeading[]} registers */
function revisionChoice(registers) {
  const options = registers.map(({ id, name }) =>
    option(`A few not known in ${name}`, id),
  );
  const select = tag(
    "select",
    { name: "revise" },
    option("None", ""),
    options,
  );
  return tag("label", {}, "Words from earlier weeks", select);
}

/** @param {string | null} usual */
function addressField(usual) {
  return tag("input", {
    name: "address",
    inputmode: "url",
    placeholder: "https://example.org/blanks/",
    required: true,
    value: memory.get(HOSTED) || usual,
  });
}

/** @param {HomeworkOffer} offer */
function linkParts({ link, qr, warnings }) {
  const picture = { class: "qr", role: "img", "aria-label": label("qr-code") };
  return [
    warnings.map((it) => tag("p", { class: "notice", role: "alert" }, it)),
    copyableLink(link ?? "", { target: "_blank" }),
    qr
      ? tag("div", picture, parseSvg(qr))
      : tag("p", { class: "quiet" }, "This list is too long for a QR code."),
  ];
}
