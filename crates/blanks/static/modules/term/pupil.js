// One pupil's term, and what the teacher can change about them.

/** @import { RegisterCommand, TermPupil, TermView } from "../views.js" */

import { choiceIn, confirmed } from "../dialogs.js";
import { find, option } from "../dom.js";
import { draw, tag } from "../draw.js";
import { askInForm } from "../form-dialog.js";
import { inOneFile } from "../labels.js";
import { askForSupport } from "../support.js";
import { dayOf, weeks } from "./drawing.js";

/** @typedef {(command: RegisterCommand) => Promise<unknown>} Change */

/**
 * Shows a pupil, and carries out what the teacher then chooses.
 * @param {TermView} term
 * @param {TermPupil} pupil
 * @param {Change} change
 */
export async function openPupil(term, pupil, change) {
  const { id, name, support } = pupil;
  const others = term.pupils.filter((it) => it.id !== id);
  drawPupil(term, pupil);
  draw(find("button", "merge"), { hidden: !others.length });
  /** @type {Record<string, () => unknown>} */
  const actions = {
    support: () =>
      askForSupport(name, support, (support) =>
        change({ command: "support", pupil: id, support }),
      ),
    rename: () => rename(pupil, change),
    merge: () => merge(pupil, others, change),
    list: () => change({ command: "support", pupil: id, support }),
    remove: () => remove(pupil, change),
  };
  await actions[await choiceIn("pupil")]?.();
}

/**
 * @param {TermView} term
 * @param {TermPupil} pupil
 */
function drawPupil({ lessons }, pupil) {
  const { name, label, listed, described, scores, unknown } = pupil;
  const supported = scores.flatMap((it, place) =>
    it?.support ? `Support on ${dayOf(lessons[place])}: ${it.support}.` : [],
  );
  const owed = unknown.length
    ? [`Still not known: ${unknown.join(", ")}.`]
    : [];
  const standing = described ? [`Support in every lesson: ${described}.`] : [];
  const called =
    listed && !inOneFile() ? [`On the join screen: ${label}`] : [];
  const notes = [...called, ...standing, ...owed, ...supported].map((it) =>
    tag("p", {}, it),
  );
  draw(find("bdi", "pupil-name"), {}, name);
  draw(find("div", "pupil-notes"), {}, notes);
  draw(find("button", "enrol"), { hidden: listed });
  draw(find("ol", "pupil-chart"), {}, weeks(lessons, scores));
}

/**
 * @param {TermPupil} pupil
 * @param {Change} change
 */
function rename(pupil, change) {
  const name = tag("input", {
    name: "to",
    value: pupil.name,
    dir: "auto",
    required: true,
  });
  askInForm(
    `Rename ${pupil.name}`,
    [tag("label", {}, "New name", name)],
    "Rename",
    (field) => change({ command: "rename", pupil: pupil.id, to: field("to") }),
  );
}

/**
 * @param {TermPupil} pupil
 * @param {TermPupil[]} others
 * @param {Change} change
 */
function merge(pupil, others, change) {
  const options = [option("", ""), others.map((it) => option(it.name, it.id))];
  const select = tag("select", { name: "into", required: true }, options);
  const parts = [
    tag("label", {}, "The same child as", select),
    tag(
      "p",
      { class: "quiet" },
      "The results of both go under that name. This cannot be undone.",
    ),
  ];
  askInForm(`Merge ${pupil.name}`, parts, "Merge", (field) =>
    change({ command: "merge", pupil: pupil.id, into: field("into") }),
  );
}

/**
 * @param {TermPupil} pupil
 * @param {Change} change
 */
async function remove(pupil, change) {
  const question = `Delete ${pupil.name} for good, with their results in every lesson?`;
  if (await confirmed(question, "Yes, delete them")) {
    await change({ command: "remove", pupil: pupil.id });
  }
}
