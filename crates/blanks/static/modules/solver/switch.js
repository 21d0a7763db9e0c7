// The host's switch that keeps others from the solver while a room is open.

/** @import { SolverSwitch } from "../views.js" */

import { make } from "../dom.js";
import { label } from "../labels.js";
import { sentence } from "../page.js";
import { ask } from "../transport.js";

/** @type {(choice?: SolverSwitch) => Promise<SolverSwitch>} */
const reach = (choice) => ask(choice ? "PUT" : "GET", "solver/switch", choice);

/** Makes the switch, or nothing where no server offers one. */
export async function solverSwitch() {
  const first = await reach().catch(() => null);
  if (!first) return null;
  const box = make("input", { type: "checkbox", role: "switch" });
  const trouble = make("p", { class: "error", role: "alert" });
  box.checked = first.during_rooms;
  keepInStep(box, trouble);
  const row = make("label", { class: "row" }, box, label("solver-switch"));
  return make("div", { class: "solver-switch" }, row, trouble);
}

/**
 * Sends each turn of the switch in order, and ends by showing the truth.
 * @param {HTMLInputElement} box
 * @param {HTMLElement} trouble
 */
function keepInStep(box, trouble) {
  let [known, queue] = [box.checked, Promise.resolve()];
  /** @param {SolverSwitch} [choice] */
  const send = (choice) => {
    const sent = queue.then(async () => {
      try {
        known = (await reach(choice)).during_rooms;
        trouble.textContent = "";
      } catch (error) {
        if (choice) trouble.textContent = sentence(error);
      }
      if (queue === sent) box.checked = known;
    });
    queue = sent;
  };
  box.onchange = () => send({ during_rooms: box.checked });
  // Another tab may have turned it, or the server begun again.
  document.addEventListener("visibilitychange", () => send());
}
