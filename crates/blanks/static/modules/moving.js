// Files that become lists of their own, and backups. What a file holds says
// which it is: its name says nothing.

/** @import { Child } from "./draw.js" */
/** @import { Visit } from "./visit.js" */

import { counted, find } from "./dom.js";
import { draw, tag } from "./draw.js";
import { inOneFile } from "./labels.js";
import { guarded, sentence, warnIfUnsaved } from "./page.js";

const UNOPENED =
  "It could not be opened. If it is a folder, please drop the files that are in it.";

/** Some browsers put the question to the viewer, so a tab asks only once. */
let hasAskedToKeep = false;

/** Asks the browser not to clear the one-file page's lists to make room. */
export function askToKeep() {
  if (!inOneFile() || hasAskedToKeep) return;
  hasAskedToKeep = true;
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * Works a page's backup buttons, and takes the files that are dropped on it.
 * @param {Visit} visit
 * @param {() => Promise<unknown>} redraw Draws what they may have changed.
 */
export function offerMoving(visit, redraw) {
  let queue = Promise.resolve();
  /** @type {(files: File[], take: typeof keepFile) => void} */
  const receive = (files, take) => {
    const work = async () => {
      await takeEach(files, (file) => take(visit, file));
      await redraw();
      find("div", "arrivals").scrollIntoView({ block: "nearest" });
    };
    queue = queue.then(guarded(work));
  };
  const chooser = find("input", "backup-file");
  find("button", "back-up").onclick = guarded(visit.api.downloadBackup);
  find("button", "restore").onclick = () => chooser.click();
  onChoice(chooser, (files) => receive(files, restore));
  onDrop(visit, (files) => receive(files, keepFile));
}

/** @type {(visit: Visit, take: (files: File[]) => void) => void} */
export function onDrop(visit, take) {
  visit.listen(document, "dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  visit.listen(document, "drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
}

/** @type {(chooser: HTMLInputElement, take: (files: File[]) => void) => void} */
export function onChoice(chooser, take) {
  chooser.onchange = () => {
    if (chooser.files?.length) take([...chooser.files]);
    // So that the same file can be chosen again.
    chooser.value = "";
  };
}

/**
 * Takes files in turn, and says what became of each. A bad one stops no other.
 * @param {File[]} files
 * @param {(file: File) => Promise<Child>} take
 */
export async function takeEach(files, take) {
  const place = find("div", "arrivals");
  /** @type {Child[]} */
  const outcomes = [];
  for (const file of files) {
    const waiting = tag("p", { class: "quiet" }, about(file, "Reading…"));
    draw(place, {}, [...outcomes, waiting]);
    try {
      await checkOpens(file);
      outcomes.push(await take(file));
    } catch (error) {
      outcomes.push(
        tag("p", { class: "error" }, about(file, sentence(error))),
      );
    }
  }
  draw(place, {}, outcomes);
}

/** @param {File} file Sent unchecked, a folder looks like a lost connection. */
async function checkOpens(file) {
  const reader = file.stream().getReader();
  await reader.read().catch(() => Promise.reject(new Error(UNOPENED)));
  await reader.cancel();
}

/**
 * Restores a backup, or saves any other file as a list of its own.
 * @param {Visit} visit
 * @param {File} file
 */
export async function keepFile(visit, file) {
  const reading = await visit.api.readList(file, {});
  if (reading.kind === "backup") return restore(visit, file);
  const { id, name, size, known } = await saveFile(visit, file);
  const href = visit.link(`/list#${id}`);
  const fate = [
    known ? "already here as " : "saved as ",
    tag("a", { href }, tag("bdi", {}, name)),
    `, with ${counted(size, "entry", "entries")}.`,
  ];
  if (known || !reading.warnings.length)
    return tag("p", {}, about(file, fate));
  // In a tab of its own, so that what was said of the other files stays.
  const link = { href, target: "_blank", "aria-label": `Check it: ${name}` };
  const doubts = [
    " ",
    reading.warnings.join(" "),
    " ",
    tag("a", link, "Check it"),
  ];
  return tag("p", { class: "notice doubt" }, about(file, [fate, doubts]));
}

/**
 * @param {Visit} visit
 * @param {File} file
 */
export async function saveFile({ api }, file) {
  const receipt = await api.addListFile(file);
  warnIfUnsaved(!receipt.saving);
  askToKeep();
  return receipt;
}

/**
 * @param {Visit} visit
 * @param {File} file
 */
export async function restore({ api }, file) {
  const { told, saving } = await api.restoreBackup(file);
  warnIfUnsaved(!saving);
  askToKeep();
  return tag("p", {}, about(file, told));
}

/** @type {(file: File, fate: Child) => Child} */
function about({ name }, fate) {
  return [tag("bdi", {}, name), ": ", fate];
}
