// A list as a `.blanks` file, which keeps its name and its settings.

import { addListFile, downloadListFile } from "./api.js";
import { button } from "./dom.js";
import { guarded } from "./page.js";

/**
 * Adds the button that downloads the list, and has an empty editor open such
 * a file whole. One that has entries takes only its words, as from any file.
 * @param {Element} after The button to put it after.
 * @param {() => Promise<string>} settle Saves the list, and gives its key.
 * @param {() => boolean} isEmpty
 */
export function offerListFile(after, settle, isEmpty) {
  const save = guarded(async () => downloadListFile(await settle()));
  after.after(button("Download with settings", save));
  /** @type {(event: Event, files?: FileList | null) => void} */
  const take = (event, files) => {
    const file = files?.length === 1 ? files[0] : null;
    if (!file?.name.endsWith(".blanks") || !isEmpty()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    guarded(async () => location.assign(`#${(await addListFile(file)).id}`))();
  };
  addEventListener("drop", (it) => take(it, it.dataTransfer?.files), true);
  addEventListener(
    "change",
    (it) => take(it, /** @type {HTMLInputElement} */ (it.target).files),
    true,
  );
}
