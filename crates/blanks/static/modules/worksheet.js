// The dialog that prints a list as a worksheet.

/** @import { Editor } from "./editor.js" */
/** @import { Api } from "./api.js" */

import { openDialog } from "./dialogs.js";
import { find } from "./dom.js";
import { draw } from "./draw.js";
import { languageOptions } from "./language.js";
import { chosenSettings } from "./list-settings.js";
import { onSubmit, unjudged } from "./page.js";

/**
 * Prepares the dialog, and gives the way to open it once the list is saved.
 * A sheet has the whole list if it can, and says so if it has less.
 * @param {Api} api
 * @param {Editor} editor
 */
export function prepareWorksheet(api, editor) {
  const count = find("input", "count");
  const redraw = () => drawChoices(editor.playable);
  count.oninput = redraw;
  find("select", "sheet-kind").onchange = redraw;
  draw(find("select", "sheet-language"), {}, languageOptions());
  onSubmit(find("form", "worksheet-form"), (field) =>
    api.openWorksheet(editor.saver.id, sheetIn(field)),
  );
  return async () => {
    await editor.check();
    count.valueAsNumber = Math.min(editor.playable, Number(count.max));
    const checked = chosenSettings().teaching?.support.lower_case;
    draw(find("input", "sheet-case"), { checked });
    redraw();
    openDialog("worksheet");
  };
}

/** @param {number} all How many words the list has. */
function drawChoices(all) {
  const isPuzzles = find("select", "sheet-kind").value === "puzzles";
  const count = find("input", "count").valueAsNumber;
  const part = isPuzzles
    ? `Each sheet draws ${count} of the list's ${all} at random.`
    : `Each sheet has the first ${count} of the list's ${all}.`;
  const whole = `Each sheet has the whole list of ${all}.`;
  draw(find("p", "count-note"), {}, count < all ? part : whole);
  const unused = { hidden: !isPuzzles, disabled: !isPuzzles };
  draw(find("fieldset", "for-puzzles"), unused);
  draw(find("label", "for-spellings"), { hidden: isPuzzles });
}

/**
 * @param {(name: string) => string} field
 * @returns {Parameters<Api["openWorksheet"]>[1]}
 */
function sheetIn(field) {
  return {
    kind: unjudged(field("kind")),
    seed: Math.floor(Math.random() * 100_000),
    given: unjudged(field("given"), "number"),
    count: unjudged(field("count"), "number"),
    versions: unjudged(field("versions"), "number"),
    lang: field("lang"),
    bank: Boolean(field("bank")),
    sentences: Boolean(field("sentences")),
    lower_case: Boolean(field("lower_case")),
  };
}
