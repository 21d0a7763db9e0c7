// Making or editing a list. The part of the address after # is its key.

/** @import { Visit } from "../modules/visit.js" */

import { offerFigures } from "../modules/choices.js";
import { offerClues } from "../modules/clues.js";
import { choiceIn, confirmed } from "../modules/dialogs.js";
import { find } from "../modules/dom.js";
import { draw } from "../modules/draw.js";
import { Editor } from "../modules/editor.js";
import { acceptFiles } from "../modules/editor-files.js";
import { inOneFile } from "../modules/labels.js";
import { followGame, showSettings } from "../modules/list-settings.js";
import { startClass } from "../modules/new-class.js";
import { guarded } from "../modules/page.js";
import { playList } from "../modules/play-list.js";
import { sendHome } from "../modules/send-home.js";
import { offerSpellingLists } from "../modules/spelling-lists.js";
import { prepareWorksheet } from "../modules/worksheet.js";

/** @param {Visit} visit */
export async function mount(visit) {
  const { api, subject } = visit;
  // Either request turns a guest away.
  const list = subject ? await api.getList(subject) : null;
  if (!list) await api.getLists();
  const editor = new Editor(visit);
  offerFigures(visit, find("fieldset", "figures"));
  if (list) editor.load(list);
  else showSettings({});
  followGame();
  find("form", "settings").oninput = () => editor.changed();
  find("form", "settings").onsubmit = (event) => event.preventDefault();
  acceptFiles(visit, editor);
  offerUses(visit, editor);
  offer(editor, "save", () => editor.saver.save());
  offer(editor, "split", () => editor.split());
  offer(editor, "suggest", () => suggest(visit, editor));
  offer(editor, "spellings", () => offerSpellingLists(api, editor));
  offer(editor, "delete", () => remove(visit, editor));
  draw(find("main", "editor"), { hidden: false });
  if (!list) find("textarea", "paste").focus();
}

/**
 * Gives a button an action, whose failure is shown beside the status.
 * @type {(editor: Editor, id: string, action: () => Promise<unknown>) => void}
 */
function offer(editor, id, action) {
  const act = () =>
    action()
      .finally(() => editor.draw())
      .catch((error) => {
        editor.entries.showProblem();
        throw error;
      });
  find("button", id).onclick = guarded(act, find("p", "refused"));
}

/**
 * Offers what can be done with a list, each of which saves it first.
 * @type {(visit: Visit, editor: Editor) => void}
 */
function offerUses(visit, editor) {
  const { api } = visit;
  /** @type {Record<string, (id: string) => unknown>} */
  const uses = {
    class: (id) => startClass(visit, id),
    cards: (id) => visit.go(`/cards#${id}`),
    projector: (id) => visit.go(`/projector?list=${id}`),
    show: (id) => visit.go(`/show?list=${id}`),
    play: (id) => playList(visit, id),
    send: (id) => sendHome(visit, id),
    print: prepareWorksheet(api, editor),
    csv: api.downloadList,
    whole: api.downloadListFile,
  };
  for (const [id, use] of Object.entries(uses)) {
    offer(editor, id, async () => use(await editor.saver.settle()));
  }
  // With no server there can be no class, so homework is the way to pupils.
  draw(find("button", "class"), { hidden: inOneFile() });
  const main = find("button", inOneFile() ? "send" : "class");
  find("div", "uses").prepend(main);
  main.classList.add("primary");
}

/** @type {(visit: Visit, editor: Editor) => Promise<void>} */
async function suggest({ api }, editor) {
  await offerClues(api, await editor.draft(), () => {
    editor.entries.replace(editor.entries.all);
    editor.changed();
  });
}

/** @type {(visit: Visit, editor: Editor) => Promise<void>} */
async function remove(visit, { saver }) {
  const { name } = await visit.api.getList(saver.id);
  const question = `Delete “${name}”? The results of its classes will stay.`;
  if (!(await confirmed(question, "Yes, delete it"))) return;
  await visit.api.deleteList(saver.id);
  saver.abandon();
  draw(find("h2", "deleted-title"), {}, `“${name}” is deleted`);
  if (!(await choiceIn("deleted"))) return visit.go("/teach", "replace");
  saver.edited();
  await saver.save();
}
