// The teacher's page for an open class. It is never sent a word, so it is safe
// to project.

/** @import { ClassStage, LessonStep } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */

import { confirmed } from "../modules/dialogs.js";
import { button, find, showText } from "../modules/dom.js";
import { draw, tag } from "../modules/draw.js";
import { endClass } from "../modules/end-class.js";
import { inOneFile, label } from "../modules/labels.js";
import { guarded } from "../modules/page.js";
import { drawFacts, invite } from "../modules/rooms.js";

/** @param {Visit} visit */
export async function mount(visit) {
  const { api, subject } = visit;
  const invitation = find("section", "invitation");
  const drawInvitation = await invite(visit, invitation, "class");
  await api.watch(
    `rooms/${subject}/stage`,
    (/** @type {ClassStage} */ stage) => {
      const { open, step, title, summary, pupils } = stage;
      drawFacts(visit, stage);
      drawInvitation(stage);
      invitation.hidden = !open;
      showText(find("bdi", "title"), title);
      showText(find("span", "step"), label(`step-${step}`));
      showText(find("h2", "count"), summary);
      drawWaysOut(visit, stage);
      drawDoor(visit, stage);
      const cards = pupils.map((pupil) => card(visit, pupil, step));
      draw(find("ul", "pupils"), {}, cards);
    },
  );
}

/** @type {(visit: Visit, stage: ClassStage) => void} */
function drawWaysOut(visit, { open, step }) {
  const results = `/results#${visit.subject}`;
  const isTesting = open && step === "test";
  const text = label(isTesting ? "test-words" : "class-results");
  const link = { href: visit.link(results), hidden: false };
  draw(find("a", "results"), link, text);
  const onclick = guarded(async () => {
    if (await endClass(visit, step)) visit.go(results, "replace");
  });
  draw(find("button", "end"), { hidden: !open, onclick });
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
 * @param {LessonStep} step In a test, their count is of answers and not marks.
 */
function card({ api, subject }, pupil, step) {
  const { nickname, solved, size, same_device } = pupil;
  const remove = guarded(async () => {
    const question = label("remove-pupil-question", { nickname });
    if (!(await confirmed(question, label("remove-pupil-yes")))) return;
    await api.commandRoom(subject, { command: "remove", nickname });
  });
  const name = label("remove-pupil", { nickname });
  const isFinished = solved === size;
  const soFar = step === "test" ? "done-so-far" : "so-far";
  const counts = { solved, done: solved, size };
  const tally = label(isFinished ? "finished" : soFar, counts);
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
