// The teacher's page for an open class. It is never sent a word, so it is safe
// to project.

/** @import { ClassStage } from "../modules/views.js" */

import { commandRoom } from "../modules/api.js";
import { confirmed } from "../modules/dialogs.js";
import { button, find, make, showText } from "../modules/dom.js";
import { label } from "../modules/labels.js";
import { giveUp, guarded, start, subject } from "../modules/page.js";
import { drawFacts, drawInvitation } from "../modules/rooms.js";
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
    const question = label("end-class-question");
    if (!(await confirmed(question, label("end-class-yes")))) return;
    await commandRoom(subject(), { command: "close" });
    location.replace(results);
  });
  watch(`rooms/${subject()}/stage`, draw, giveUp);
});

/** @param {ClassStage} stage */
function draw(stage) {
  const { title, open, summary, pupils } = stage;
  drawFacts(stage);
  showText(find("bdi", "title"), title);
  find("section", "invitation").hidden = !open;
  find("button", "end").hidden = !open;
  showText(find("h2", "count"), summary);
  for (const [nickname, card] of cards) {
    if (pupils.some((pupil) => pupil.nickname === nickname)) continue;
    card.item.remove();
    cards.delete(nickname);
  }
  for (const { nickname, solved, size } of pupils) {
    const card = cards.get(nickname) ?? makeCard(nickname);
    cards.set(nickname, card);
    card.item.classList.toggle("finished", solved === size);
    card.tally.textContent =
      solved === size ? label("finished") : label("so-far", { solved, size });
    card.bar.value = solved / size;
  }
}

/** @param {string} nickname */
function makeCard(nickname) {
  const remove = guarded(async () => {
    const question = label("remove-pupil-question", { nickname });
    if (!(await confirmed(question, label("remove-pupil-yes")))) return;
    await commandRoom(subject(), { command: "remove", nickname });
  });
  const naming = {
    class: "remove",
    "aria-label": label("remove-pupil", { nickname }),
  };
  const tally = make("span", { class: "quiet" });
  const bar = make("progress", { "aria-hidden": "true" });
  const name = make("bdi", {}, nickname);
  const item = make("li", {}, name, button("×", remove, naming), bar, tally);
  find("ul", "pupils").append(item);
  return { item, tally, bar };
}
