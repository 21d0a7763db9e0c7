// What the editor does with the files that are dropped on it, or chosen.

/** @import { Editor } from "./editor.js" */
/** @import { ListReading } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { choiceIn } from "./dialogs.js";
import { counted, find, showText } from "./dom.js";
import { draw } from "./draw.js";
import {
  keepFile,
  onChoice,
  onDrop,
  restore,
  saveFile,
  takeEach,
} from "./moving.js";

/** @type {(visit: Visit, editor: Editor) => void} */
export function acceptFiles(visit, editor) {
  const take = (/** @type {File[]} */ files) =>
    editor.intake.queue(() =>
      files.length > 1 && editor.isEmpty
        ? takeEach(files, (file) => keepFile(visit, file))
        : takeIntoList(visit, editor, files),
    );
  onDrop(visit, take);
  onChoice(find("input", "file"), take);
  find("textarea", "paste").addEventListener("input", () =>
    draw(find("div", "arrivals"), {}, null),
  );
}

/**
 * Gives the files' words to this one list, so they raise one question.
 * @type {(visit: Visit, editor: Editor, files: File[]) => Promise<void>}
 */
function takeIntoList(visit, editor, files) {
  /** @type {string | undefined} */
  let choice;
  return takeEach(files, async (file) => {
    const reading = await editor.intake.read(file);
    if (reading.kind === "backup") return restore(visit, file);
    if (reading.kind === "list" && editor.isEmpty) {
      visit.rename(`#${(await saveFile(visit, file)).id}`);
      visit.reload();
      return null;
    }
    if (choice === undefined) {
      choice = editor.isEmpty ? "add" : await askAbout(editor, file, reading);
      if (choice === "replace") editor.entries.empty();
    }
    if (choice) editor.intake.takeFile(file, reading);
    return null;
  });
}

/**
 * Gives `add`, `replace`, or nothing.
 * @type {(editor: Editor, file: File, reading: ListReading) => Promise<string>}
 */
function askAbout(editor, file, reading) {
  const coming = counted(reading.entries.length, "entry", "entries");
  const present = counted(editor.entries.all.length, "entry", "entries");
  const sizes = `${file.name} has ${coming}, and this list has ${present} already.`;
  showText(find("p", "second-file-sizes"), sizes);
  return choiceIn("second-file");
}
