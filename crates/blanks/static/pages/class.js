// The teacher's page for an open class. It is never sent a word, so it is safe
// to project.

/** @import { ClassStage } from "../modules/views.js" */

import { commandRoom } from "../modules/api.js";
import { confirmed } from "../modules/dialogs.js";
import { button, counted, find, make, showText } from "../modules/dom.js";
import {
  giveUp,
  guarded,
  start,
  subject,
  warnIfUnsaved,
} from "../modules/page.js";
import { drawInvitation } from "../modules/rooms.js";
import { watch } from "../modules/transport.js";

const results = `/results#${subject()}`;

/**
 * Each pupil's card. They are kept, so that an update never moves the focus.
 * @type {Map<string, ReturnType<typeof makeCard>>}
 */
const cards = new Map();

start(async () => {
  await drawInvitation(find("section", "invitation"), subject());
  find("a", "results").href = results;
  find("button", "end").onclick = guarded(async () => {
    const question = "End the class for everyone, and show the results?";
    if (!(await confirmed(question, "Yes, end it"))) return;
    await commandRoom(subject(), { command: "close" });
    location.replace(results);
  });
  watch(`rooms/${subject()}/stage`, draw, giveUp);
});

/** @param {ClassStage} stage */
function draw({ title, open, size, pupils, unsaved }) {
  warnIfUnsaved(unsaved);
  showText(find("bdi", "title"), title);
  find("section", "invitation").hidden = !open;
  find("button", "end").hidden = !open;
  const finished = pupils.filter((pupil) => pupil.solved === size).length;
  const count = `${counted(pupils.length, "pupil", "pupils")}, ${finished} finished`;
  const state = pupils.length ? count : "Waiting for pupils";
  showText(find("h2", "count"), open ? state : `Ended: ${count}`);
  for (const [nickname, card] of cards) {
    if (pupils.some((pupil) => pupil.nickname === nickname)) continue;
    card.item.remove();
    cards.delete(nickname);
  }
  for (const { nickname, solved } of pupils) {
    const card = cards.get(nickname) ?? makeCard(nickname);
    cards.set(nickname, card);
    card.item.classList.toggle("finished", solved === size);
    card.tally.textContent =
      solved === size ? "Finished" : `${solved} of ${size}`;
    card.bar.value = solved / size;
  }
}

/** @param {string} nickname */
function makeCard(nickname) {
  const remove = guarded(async () => {
    const question = `Remove ${nickname}, with their results?`;
    if (!(await confirmed(question, "Yes, remove them"))) return;
    await commandRoom(subject(), { command: "remove", nickname });
  });
  const label = { class: "remove", "aria-label": `Remove ${nickname}` };
  const tally = make("span", { class: "quiet" });
  const bar = make("progress", { "aria-hidden": "true" });
  const name = make("bdi", {}, nickname);
  const item = make("li", {}, name, button("×", remove, label), bar, tally);
  find("ul", "pupils").append(item);
  return { item, tally, bar };
}
