// The host's buttons, which the stage and the desk both have.

/** @import { RoomOrder, ShowRoomView } from "../views.js" */

import { button } from "../dom.js";

/**
 * Adds the buttons to a page, and gives the way to draw them.
 * @param {HTMLElement} place
 * @param {(command: RoomOrder) => void} send
 */
export function hostButtons(place, send) {
  let paused = false;
  const pause = () => send({ command: paused ? "resume" : "pause" });
  const finalSpin = () => {
    const question = "Make the final spin? This round will be the last.";
    if (confirm(question)) send({ command: "final_spin" });
  };
  const buttons = {
    pause: button("Pause", pause),
    skip: button("Skip the wait", () => send({ command: "skip" })),
    undo: button("Undo", () => send({ command: "undo" })),
    final_spin: button("Final spin", finalSpin),
  };
  place.prepend(...Object.values(buttons));
  return (
    /** @type {ShowRoomView} */ { open, started, awaits_buzz, show },
  ) => {
    paused = show.paused;
    buttons.pause.textContent = paused ? "Resume" : "Pause";
    buttons.skip.textContent = awaits_buzz ? "Turn a tile" : "Skip the wait";
    const offered = [...show.host_actions, paused && "pause"];
    for (const [action, control] of Object.entries(buttons)) {
      control.hidden = !open || !started;
      // A disabled button would drop the focus of whoever just pressed it.
      control.setAttribute("aria-disabled", String(!offered.includes(action)));
    }
  };
}
