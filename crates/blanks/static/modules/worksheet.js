// The dialog that prints a list as a worksheet.

/** @import { Editor } from "./editor.js" */
/** @import { Api } from "./api.js" */

import { openDialog } from "./dialogs.js";
import { find } from "./dom.js";
import { draw } from "./draw.js";
import { languageOptions } from "./language.js";
import { onSubmit, unjudged } from "./page.js";

/**
 * Prepares the dialog, and gives the way to open it once the list is saved.
 * A sheet has the whole list if it can, and says so if it has less.
 * @param {Api} api
 * @param {Editor} editor
 */
export function prepareWorksheet(api, editor) {
  const count = find("input", "count");
  const drawNote = () => {
    const note =
      count.valueAsNumber < editor.playable
        ? `Each sheet draws ${count.value} of the list's ${editor.playable} at random.`
        : `Each sheet has the whole list of ${editor.playable}.`;
    draw(find("p", "count-note"), {}, note);
  };
  count.oninput = drawNote;
  draw(find("select", "sheet-language"), {}, languageOptions());
  onSubmit(find("form", "worksheet-form"), (field) =>
    api.openWorksheet(editor.saver.id, sheetIn(field)),
  );
  return async () => {
    await editor.check();
    count.valueAsNumber = Math.min(editor.playable, Number(count.max));
    drawNote();
    openDialog("worksheet");
  };
}

/**
 * @param {(name: string) => string} field
 * @returns {Parameters<Api["openWorksheet"]>[1]}
 */
function sheetIn(field) {
  return {
    seed: Math.floor(Math.random() * 100_000),
    given: unjudged(field("given"), "number"),
    count: unjudged(field("count"), "number"),
    versions: unjudged(field("versions"), "number"),
    lang: field("lang"),
    bank: Boolean(field("bank")),
  };
}
