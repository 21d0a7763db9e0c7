// The host's switch that lets others use the solver while a room is open.

/** @import { FieldEvent } from "../draw.js" */
/** @import { SolverSwitch } from "../views.js" */
/** @import { Visit } from "../visit.js" */

import { make } from "../dom.js";
import { draw, tag } from "../draw.js";
import { label } from "../labels.js";
import { sentence } from "../page.js";

/** @param {Visit} visit Gives the switch, if a server offers one. */
export async function solverSwitch(visit) {
  /** @type {(choice?: SolverSwitch) => Promise<SolverSwitch>} */
  const reach = (choice) =>
    visit.api.ask(choice ? "PUT" : "GET", "solver/switch", choice);
  let known = await reach().catch(() => null);
  if (!known) return null;
  const element = make("div");
  let trouble = "";
  let queue = Promise.resolve();

  /** @param {SolverSwitch} [choice] Sent in its turn. The truth is drawn last. */
  function send(choice) {
    const sent = queue.then(async () => {
      try {
        known = await reach(choice);
        trouble = "";
      } catch (error) {
        if (choice) trouble = sentence(error);
      }
      if (queue === sent) drawSwitch();
    });
    queue = sent;
  }

  function drawSwitch() {
    const box = tag("input", {
      type: "checkbox",
      role: "switch",
      checked: known?.during_rooms,
      onchange: (/** @type {FieldEvent} */ { target }) =>
        send({ during_rooms: target.checked }),
    });
    const row = tag("label", { class: "row" }, box, label("solver-switch"));
    const state = known?.during_rooms ? "solver-allowed" : "solver-barred";
    const note = tag("p", { class: "quiet" }, label(state));
    const error = tag("p", { class: "error", role: "alert" }, trouble);
    return draw(element, { class: "solver-switch" }, row, note, error);
  }

  // Another tab may have turned it, or the server begun again.
  visit.listen(document, "visibilitychange", () => send());
  return drawSwitch();
}
