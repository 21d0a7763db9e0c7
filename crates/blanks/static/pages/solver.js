// The solver: a board in, by typing or tapping, and its answers out. The part
// of the address after # holds the question, so it can be reloaded or shared.

/** @import { SolverView } from "../modules/views.js" */

import { followList, offerLists } from "../modules/choices.js";
import { find } from "../modules/dom.js";
import { label } from "../modules/labels.js";
import { announce, sentence, start } from "../modules/page.js";
import { keepInAddress, readAddress } from "../modules/solver/address.js";
import { Asker } from "../modules/solver/asker.js";
import { Draft } from "../modules/solver/draft.js";
import { drawFindings, glanceAt } from "../modules/solver/findings.js";
import { Keys } from "../modules/solver/keys.js";
import { Tiles } from "../modules/solver/tiles.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const fields = {
  board: find("input", "board"),
  wrong: find("input", "wrong"),
  list: find("select", "list"),
  misses: find("input", "misses"),
};

const draft = new Draft(readAddress(), changed);
const asker = new Asker(answered, refused);
const tiles = new Tiles(find("div", "tiles"), drawBoard);
const keys = new Keys(find("div", "keys"), press, () => fill("_"));

start(async () => {
  // These come first, so that nothing typed while the lists load is lost.
  listenToFields();
  listenToTools();
  document.addEventListener("keydown", typeAnywhere);
  changed();
  await offerSettings();
});

async function offerSettings() {
  const { saved } = await offerLists(fields.list);
  const { list = "", misses } = draft.request;
  fields.list.value = list;
  followList(find("form", "question"), fields.list, saved);
  if (misses !== undefined) fields.misses.value = String(misses);
  fields.list.addEventListener("change", chooseSettings);
}

function listenToFields() {
  for (const name of /** @type {const} */ (["board", "wrong"])) {
    fields[name].addEventListener("input", () => {
      tiles.chosen.clear();
      draft.type(name, fields[name].value);
    });
  }
  fields.misses.addEventListener("input", chooseSettings);
  find("form", "question").addEventListener("keydown", finishTyping);
  find("form", "question").onsubmit = (event) => event.preventDefault();
}

function chooseSettings() {
  const list = fields.list.value || draft.request.list;
  draft.choose(list, fields.misses.value);
}

function listenToTools() {
  /** @type {(id: string, edit: (places: number[]) => void) => void} */
  const tool = (id, edit) => {
    find("button", id).onclick = () => edit(tiles.takeChosen());
  };
  tool("add-blank", (places) => draft.addBlank(places));
  tool("add-word", (places) => draft.addWord(places));
  tool("remove", (places) => draft.remove(places));
  tool("clear", () => draft.clear());
}

/**
 * Enter asks again, and puts away a keyboard that covers the answers.
 * @param {KeyboardEvent} event
 */
function finishTyping({ key, target, isComposing }) {
  if (key !== "Enter" || isComposing) return;
  if (!(target instanceof HTMLInputElement)) return;
  if (matchMedia("(pointer: coarse)").matches) target.blur();
  changed();
}

/**
 * Typing outside the fields goes to the chosen tiles, or else to the board.
 * @param {KeyboardEvent} event
 */
function typeAnywhere(event) {
  const { key, target } = event;
  const isChord = event.ctrlKey || event.metaKey || event.altKey;
  if (isChord && !event.getModifierState("AltGraph")) return;
  if (target instanceof Element && target.closest("input, select")) return;
  const isCharacter = [...key.trim()].length === 1;
  if (!tiles.chosen.size) {
    if (isCharacter) focusEnd(fields.board);
  } else if (key === "Escape") {
    tiles.takeChosen();
  } else if (isCharacter || key === "Backspace" || key === "Delete") {
    event.preventDefault();
    fill(isCharacter ? key : "_");
  }
}

/** @param {HTMLInputElement} field */
function focusEnd(field) {
  field.focus();
  field.setSelectionRange(field.value.length, field.value.length);
}

/** @param {string} letter A key on the screen. */
function press(letter) {
  if (tiles.chosen.size) fill(letter);
  else draft.toggleMiss(letter);
}

/** @param {string} text What the chosen tiles are to hold. */
function fill(text) {
  if (tiles.chosen.size) draft.fill(tiles.takeChosen(), text);
}

/** Shows the question as it now stands, and asks it. */
function changed() {
  for (const name of /** @type {const} */ (["board", "wrong"])) {
    // Setting a field, even to what it holds, would disturb an input method.
    const text = draft.request[name];
    if (fields[name].value !== text) fields[name].value = text;
  }
  drawBoard();
  main.classList.add("solver-waiting");
  find("div", "findings").setAttribute("aria-busy", "true");
  keepInAddress(draft.request);
  asker.ask(draft.request);
}

function drawBoard() {
  tiles.draw(draft.cells, draft.pencilled);
  keys.draw(draft, tiles.chosen.size > 0);
  const next = tiles.chosen.size ? "solver-tap-letter" : "solver-tap-tile";
  find("p", "how").textContent = label(next);
  find("p", "how").classList.toggle("solver-idle", !draft.cells.length);
}

/** @param {SolverView} view */
function answered(view) {
  const direction = view.right_to_left ? "rtl" : "ltr";
  for (const it of [fields.board, tiles.element, keys.element]) {
    it.dir = direction;
  }
  keys.lay(view.keys);
  settle(view.problem, view);
  // Last, since taps that were waiting for this reading ask again.
  draft.adopt(view);
  drawBoard();
}

/** @param {unknown} error */
function refused(error) {
  settle(sentence(error));
  draft.disown();
  drawBoard();
}

/**
 * @param {string | null} problem
 * @param {SolverView} [view]
 */
function settle(problem, view) {
  const findings = view?.findings;
  main.classList.remove("solver-waiting");
  find("div", "findings").removeAttribute("aria-busy");
  find("div", "findings").hidden = !findings;
  const place = find("p", "problem");
  if (place.textContent !== (problem ?? "")) place.textContent = problem;
  const idle = problem ? [] : [label("solver-begin")];
  find("p", "glance").replaceChildren(
    ...(findings ? glanceAt(findings) : idle),
  );
  if (!findings) return;
  drawFindings(findings, view.fixed, (word, text) => draft.fix(word, text));
  announce(find("p", "glance").textContent);
}
