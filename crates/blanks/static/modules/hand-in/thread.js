// Messages that are pasted all at once, and the questions that they leave.

/** @import { FieldEvent } from "../draw.js" */
/** @import { HandInPupil, HandInQuestion } from "../views.js" */
/** @import { Tray } from "./tray.js" */

import { button, find, option } from "../dom.js";
import { draw, tag } from "../draw.js";
import { guarded, onSubmit } from "../page.js";
import { scoreOf } from "./tray.js";

export class Thread {
  #tray;
  #told = "";
  /** @type {HandInQuestion[]} Each `pupil` follows the teacher's choice. */
  #questions = [];
  #answered = 0;

  /** @param {Tray} tray */
  constructor(tray) {
    this.#tray = tray;
    onSubmit(find("form", "thread"), (field) => this.#paste(field("text")));
  }

  /** The messages stay, as they may be for the work that is chosen next. */
  forget() {
    this.#told = "";
    this.#questions = [];
  }

  draw() {
    const question = this.#questions[this.#answered];
    const isDone = this.#questions.length > 0 && !question;
    draw(find("p", "told"), {}, this.#told, isDone && " All are checked.");
    draw(find("div", "question"), {}, question && this.#card(question));
  }

  /** @param {string} text */
  async #paste(text) {
    const { work } = this.#tray;
    const view = await this.#tray.send({ command: "paste", text });
    if (work !== this.#tray.work) return;
    this.#told = view.told ?? "";
    this.#questions = view.questions;
    this.#turnTo(0);
  }

  /** @param {number} place */
  #turnTo(place) {
    this.#answered = place;
    this.draw();
    const asked = find("div", "question").querySelector("section");
    (asked ?? find("p", "told")).focus();
  }

  /** @param {HandInQuestion} question */
  #card(question) {
    const place = this.#answered;
    const title = `To check: ${place + 1} of ${this.#questions.length}`;
    const next = () => this.#turnTo(place + 1);
    const look = { key: title, class: "notice stack", tabindex: -1 };
    return tag(
      "section",
      { ...look, "aria-label": title, "aria-describedby": "doubt" },
      tag("h3", {}, title),
      tag("p", { id: "doubt" }, question.why),
      question.text
        ? this.#answers(question, question.text, next)
        : button("Go on without it", next),
    );
  }

  /**
   * @param {HandInQuestion} question
   * @param {string} text
   * @param {() => void} next
   */
  #answers(question, text, next) {
    const pupils = this.#tray.view?.pupils ?? [];
    const pupil = pupils.find((it) => it.id === question.pupil);
    const count = guarded(async () => {
      if (!pupil) return;
      await this.#tray.replace(pupil, {
        command: "enter",
        pupil: pupil.id,
        text,
      });
      next();
    });
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      count(event);
    };
    const action = pupil?.result ? "Replace their result" : "Count it";
    const buttons = [
      tag("button", { type: "submit", class: "primary" }, action),
      button("Leave it out", next),
    ];
    return tag(
      "form",
      { class: "stack", onsubmit },
      tag("label", {}, "Whose it is", this.#pupilChoice(question, pupils)),
      tag("div", { class: "row" }, buttons),
    );
  }

  /**
   * @param {HandInQuestion} question
   * @param {HandInPupil[]} pupils
   */
  #pupilChoice(question, pupils) {
    const options = pupils.map(({ id, name, result }) =>
      option(result ? `${name} (has ${scoreOf(result)})` : name, id),
    );
    const onchange = (/** @type {FieldEvent} */ { target }) => {
      question.pupil = target.value;
      this.draw();
    };
    const field = { value: question.pupil ?? "", required: true, onchange };
    return tag("select", field, option("", ""), options);
  }
}
