// One pupil's term, and what the teacher can change about them.

/** @import { RegisterCommand, TermPupil, TermView } from "../views.js" */

import { choiceIn, confirmed } from "../dialogs.js";
import { find, option } from "../dom.js";
import { draw, tag } from "../draw.js";
import { askInForm } from "../form-dialog.js";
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
  const { name, support } = pupil;
  const others = term.pupils.map((it) => it.name).filter((it) => it !== name);
  drawPupil(term, pupil);
  draw(find("button", "merge"), { hidden: !others.length });
  /** @type {Record<string, () => unknown>} */
  const actions = {
    support: () =>
      askForSupport(name, support, (support) =>
        change({ command: "support", pupil: name, support }),
      ),
    rename: () => rename(name, change),
    merge: () => merge(name, others, change),
    list: () => change({ command: "support", pupil: name, support }),
    remove: () => remove(name, change),
  };
  await actions[await choiceIn("pupil")]?.();
}

/**
 * @param {TermView} term
 * @param {TermPupil} pupil
 */
function drawPupil({ lessons }, { name, listed, scores, unknown }) {
  const supported = scores.flatMap((it, place) =>
    it?.support ? `Support on ${dayOf(lessons[place])}: ${it.support}.` : [],
  );
  const owed = unknown.length
    ? [`Still not known: ${unknown.join(", ")}.`]
    : [];
  const notes = [...owed, ...supported].map((it) => tag("p", {}, it));
  draw(find("bdi", "pupil-name"), {}, name);
  draw(find("div", "pupil-notes"), {}, notes);
  draw(find("button", "enrol"), { hidden: listed });
  draw(find("ol", "pupil-chart"), {}, weeks(lessons, scores));
}

/**
 * @param {string} pupil
 * @param {Change} change
 */
function rename(pupil, change) {
  const name = tag("input", {
    name: "to",
    value: pupil,
    dir: "auto",
    required: true,
  });
  askInForm(
    `Rename ${pupil}`,
    [tag("label", {}, "New name", name)],
    "Rename",
    (field) => change({ command: "rename", pupil, to: field("to") }),
  );
}

/**
 * @param {string} pupil
 * @param {string[]} others
 * @param {Change} change
 */
function merge(pupil, others, change) {
  const options = ["", ...others].map((it) => option(it, it));
  const select = tag("select", { name: "into", required: true }, options);
  const parts = [
    tag("label", {}, "The same child as", select),
    tag(
      "p",
      { class: "quiet" },
      "The results of both go under that name. This cannot be undone.",
    ),
  ];
  askInForm(`Merge ${pupil}`, parts, "Merge", (field) =>
    change({ command: "merge", pupil, into: field("into") }),
  );
}

/**
 * @param {string} pupil
 * @param {Change} change
 */
async function remove(pupil, change) {
  const question = `Delete ${pupil} for good, with their results in every lesson?`;
  if (await confirmed(question, "Yes, delete them")) {
    await change({ command: "remove", pupil });
  }
}
