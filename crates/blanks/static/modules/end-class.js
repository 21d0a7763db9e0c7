// Ending a class, from its wall or from the teacher's own page.

/** @import { LessonStep } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { confirmed } from "./dialogs.js";
import { label } from "./labels.js";

/**
 * Asks, ends this page's class if told to, and gives whether it did.
 * @param {Visit} visit
 * @param {LessonStep} step
 */
export async function endClass({ api, subject }, step) {
  const question =
    step === "test" ? "end-test-question" : "end-class-question";
  if (!(await confirmed(label(question), label("end-class-yes"))))
    return false;
  await api.commandRoom(subject, { command: "close" });
  return true;
}
