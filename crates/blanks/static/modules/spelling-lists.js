// The built-in spelling lists, whose words a teacher can take into the editor.

/** @import { Api } from "./api.js" */
/** @import { Editor } from "./editor.js" */
/** @import { SavedList } from "./views.js" */

import { find, make, option } from "./dom.js";
import { draw, tag } from "./draw.js";
import { askInForm } from "./form-dialog.js";
import { suggestSettings } from "./list-settings.js";

const CREDIT =
  "The lists are by Edward Dolch, Edward Fry and England's Department for Education. The weeks are ours, and the sentences are model-written: please read them.";

/**
 * Offers the lists, and adds one, or a week of it, to what is being edited.
 * @type {(api: Api, editor: Editor) => Promise<void>}
 */
export async function offerSpellingLists(api, editor) {
  const lists = await api.getSpellingLists();
  const names = lists.map(({ name }) => option(name, name));
  const listMenu = make("select", { onchange: () => drawChoice() }, names);
  const weekMenu = make("select", { onchange: () => drawChoice() });
  const preview = make("p", { role: "status" });
  const list = () => lists[listMenu.selectedIndex];
  const chosen = () => partOf(list(), weekMenu.value);
  const drawChoice = () => {
    const weeks = weeksOf(list());
    const value = weeks.includes(weekMenu.value) ? weekMenu.value : "";
    const options = weeks.map((week) => option(week, week));
    draw(weekMenu, { value }, option("Every week", ""), options);
    draw(preview, { class: "glance" }, wordsOf(chosen()));
  };
  drawChoice();
  const parts = [
    tag("label", {}, "List", listMenu),
    tag("label", {}, "Week", weekMenu),
    preview,
    tag("p", { class: "quiet" }, CREDIT),
  ];
  const take = async () => add(editor, chosen());
  askInForm("Spelling lists", parts, "Add these words", take);
}

/** @param {SavedList} list */
function weeksOf({ entries }) {
  return [...new Set(entries.map((it) => it.category ?? ""))];
}

/** @type {(list: SavedList, week: string) => SavedList} */
function partOf(list, week) {
  if (!week) return list;
  const entries = list.entries.filter((it) => it.category === week);
  return { ...list, name: `${list.name}: ${week}`, entries };
}

/** @param {SavedList} list */
function wordsOf({ entries }) {
  return `${entries.length} words: ${entries.map((it) => it.text).join(", ")}`;
}

/** @type {(editor: Editor, list: SavedList) => void} */
function add(editor, { name, language, entries }) {
  find("input", "name").value ||= name;
  suggestSettings(language);
  editor.entries.replace([...editor.entries.all, ...entries]);
  editor.changed();
}
