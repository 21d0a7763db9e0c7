// The teacher's page for an open class. It is never sent a word, so it is safe
// to project.

/** @import { ClassStage } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */

import { confirmed } from "../modules/dialogs.js";
import { button, find, showText } from "../modules/dom.js";
import { draw, tag } from "../modules/draw.js";
import { inOneFile, label } from "../modules/labels.js";
import { guarded } from "../modules/page.js";
import { drawFacts, invite } from "../modules/rooms.js";

/** @param {Visit} visit */
export async function mount(visit) {
  const { api, subject } = visit;
  const results = `/results#${subject}`;
  const invitation = find("section", "invitation");
  const drawInvitation = await invite(visit, invitation, "class");
  find("a", "results").href = visit.link(results);
  find("button", "end").onclick = guarded(async () => {
    const question = label("end-class-question");
    if (!(await confirmed(question, label("end-class-yes")))) return;
    await api.commandRoom(subject, { command: "close" });
    visit.go(results, "replace");
  });
  await api.watch(
    `rooms/${subject}/stage`,
    (/** @type {ClassStage} */ stage) => {
      drawFacts(visit, stage);
      drawInvitation(stage);
      invitation.hidden = !stage.open;
      showText(find("bdi", "title"), stage.title);
      showText(find("h2", "count"), stage.summary);
      draw(find("button", "end"), { hidden: !stage.open });
      drawDoor(visit, stage);
      const cards = stage.pupils.map((pupil) => card(visit, pupil));
      draw(find("ul", "pupils"), {}, cards);
    },
  );
}

/** @type {(visit: Visit, stage: ClassStage) => void} */
function drawDoor({ api, subject }, { open, shut }) {
  const onclick = guarded(() =>
    api.commandRoom(subject, { command: "door", open: shut }),
  );
  const action = label(shut ? "open-door" : "close-door");
  const hidden = !open || inOneFile();
  draw(find("button", "door"), { hidden, onclick }, action);
  showText(find("p", "shut"), open && shut ? label("door-shut") : null);
}

/**
 * A mark that tells the teacher, and accuses nobody in front of the class.
 * @param {string[]} others The other names that a device has joined by.
 */
function sharingMark(others) {
  const title = label("same-device", { names: others.join(", ") });
  const naming = { role: "img", title, "aria-label": title };
  return tag("span", { class: "same-device", ...naming });
}

/**
 * @param {Visit} visit
 * @param {ClassStage["pupils"][number]} pupil
 */
function card({ api, subject }, { nickname, solved, size, same_device }) {
  const remove = guarded(async () => {
    const question = label("remove-pupil-question", { nickname });
    if (!(await confirmed(question, label("remove-pupil-yes")))) return;
    await api.commandRoom(subject, { command: "remove", nickname });
  });
  const name = label("remove-pupil", { nickname });
  const isFinished = solved === size;
  const tally = label(isFinished ? "finished" : "so-far", { solved, size });
  return tag(
    "li",
    { key: nickname, class: isFinished && "finished" },
    tag(
      "span",
      {},
      tag("bdi", {}, nickname),
      same_device.length > 0 && sharingMark(same_device),
    ),
    button("×", remove, { class: "remove", "aria-label": name }),
    tag("progress", { value: solved / size, "aria-hidden": "true" }),
    tag("span", { class: "quiet" }, tally),
  );
}
