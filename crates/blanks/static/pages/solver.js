// The solver: a board in, by typing or tapping, and its answers out. The part
// of the address after # holds the question, so it can be reloaded or shared.

/** @import { SolverView } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */

import { followList, offerLists } from "../modules/choices.js";
import { find } from "../modules/dom.js";
import { draw } from "../modules/draw.js";
import { label } from "../modules/labels.js";
import { announce } from "../modules/page.js";
import { addressKeeper, readAddress } from "../modules/solver/address.js";
import { Asker } from "../modules/solver/asker.js";
import { BLANK, Draft, SPACE } from "../modules/solver/draft.js";
import { findingCards, glanceAt } from "../modules/solver/findings.js";
import { drawKeys, drawTiles } from "../modules/solver/tiles.js";

/** @param {Visit} visit */
export async function mount(visit) {
  const page = new SolverPage(visit);
  // These come first, so that nothing typed while the lists load is lost.
  page.listen(visit);
  page.ask();
  await offerSettings(visit, page.draft);
}

/** The question, and the last reply to it. */
class SolverPage {
  #asker;
  #keepInAddress;
  /** @type {SolverView | undefined} */
  #view;
  /** @type {string | null} */
  #problem = null;
  #isWaiting = false;

  /** @param {Visit} visit */
  constructor(visit) {
    this.draft = new Draft(readAddress(visit), () => this.ask());
    this.#asker = new Asker(visit, (reply) => this.#hear(reply));
    this.#keepInAddress = addressKeeper(visit);
  }

  /** @param {Visit} visit */
  listen(visit) {
    const { draft } = this;
    for (const name of /** @type {const} */ (["board", "wrong"])) {
      const field = find("input", name);
      field.oninput = () => draft.type(name, field.value);
    }
    find("input", "misses").oninput = () => chooseSettings(draft);
    find("form", "question").onsubmit = (event) => event.preventDefault();
    find("button", "add-blank").onclick = () => draft.add(BLANK);
    find("button", "add-word").onclick = () => draft.add(SPACE, BLANK);
    find("button", "remove").onclick = () => draft.remove();
    find("button", "clear").onclick = () => draft.clear();
    visit.listen(document, "keydown", (event) => {
      if (event.target instanceof HTMLInputElement) this.#finishTyping(event);
      else this.#typeAnywhere(event);
    });
  }

  /** Shows the question as it now stands, and asks it. */
  ask() {
    this.#isWaiting = true;
    this.#draw();
    this.#keepInAddress(this.draft.request);
    this.#asker.ask(this.draft.request);
  }

  /** @param {SolverView | Error} reply */
  #hear(reply) {
    this.#isWaiting = false;
    if (reply instanceof Error) {
      this.#problem = reply.message;
      // The list's keys stay, for mending the question.
      this.#view &&= { ...this.#view, findings: null };
      this.draft.disown();
    } else {
      this.#problem = reply.problem;
      this.#view = reply;
      this.draft.adopt(reply);
    }
    this.#draw();
    if (this.#view?.findings) announceGlance();
  }

  #draw() {
    const { draft } = this;
    const dir = this.#view?.right_to_left ? "rtl" : "ltr";
    draw(find("input", "board"), { value: draft.request.board, dir });
    draw(find("input", "wrong"), { value: draft.request.wrong });
    drawTiles(draft, dir, (cell) => {
      if (!draft.chosen.delete(cell)) draft.chosen.add(cell);
      this.#draw();
    });
    if (this.#view) drawKeys(draft, dir, this.#view.keys);
    const next = draft.chosen.size ? "solver-tap-letter" : "solver-tap-tile";
    const look = !draft.cells.length && "solver-idle";
    draw(find("p", "how"), { class: look }, label(next));
    this.#drawReply();
  }

  #drawReply() {
    const view = this.#view;
    const findings = view?.findings;
    const idle = view && !this.#problem && label("solver-begin");
    draw(find("div", "solver"), {
      class: this.#isWaiting && "solver-waiting",
    });
    draw(find("p", "problem"), {}, this.#problem);
    draw(find("div", "glance"), {}, findings ? glanceAt(findings) : idle);
    draw(
      find("div", "findings"),
      { hidden: !findings, "aria-busy": this.#isWaiting && "true" },
      view && findingCards(view, (word, text) => this.draft.fix(word, text)),
    );
  }

  /**
   * Enter asks again, and puts away a keyboard that covers the answers.
   * @param {KeyboardEvent} event
   */
  #finishTyping({ key, target, isComposing }) {
    if (key !== "Enter" || isComposing) return;
    const isTouch = matchMedia("(pointer: coarse)").matches;
    if (isTouch && target instanceof HTMLElement) target.blur();
    this.ask();
  }

  /**
   * Typing outside the fields goes to the chosen tiles, or else to the board.
   * @param {KeyboardEvent} event
   */
  #typeAnywhere(event) {
    const { key, target } = event;
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    if (isChord && !event.getModifierState("AltGraph")) return;
    if (target instanceof Element && target.closest("select")) return;
    const isCharacter = [...key.trim()].length === 1;
    if (!this.draft.chosen.size) {
      if (isCharacter) focusEnd(find("input", "board"));
    } else if (key === "Escape") {
      this.draft.chosen.clear();
      this.#draw();
    } else if (isCharacter || key === "Backspace" || key === "Delete") {
      event.preventDefault();
      this.draft.fill(isCharacter ? key : "_");
    }
  }
}

function announceGlance() {
  const lines = [...find("div", "glance").children];
  announce(lines.map((it) => it.textContent).join(". "));
}

/** @type {(visit: Visit, draft: Draft) => Promise<void>} */
async function offerSettings(visit, draft) {
  const lists = find("select", "list");
  const { saved } = await offerLists(visit, lists);
  const { list = "", misses } = draft.request;
  lists.value = list;
  followList(find("form", "question"), lists, saved);
  if (misses !== undefined) find("input", "misses").value = String(misses);
  lists.onchange = () => chooseSettings(draft);
}

/** @param {Draft} draft */
function chooseSettings(draft) {
  const list = find("select", "list").value || draft.request.list;
  draft.choose(list, find("input", "misses").value);
}

/** @param {HTMLInputElement} field */
function focusEnd(field) {
  field.focus();
  field.setSelectionRange(field.value.length, field.value.length);
}
