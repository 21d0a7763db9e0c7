// The host's buttons, which the stage and the desk both have.

/** @import { RoomOrder, ShowRoomView } from "../views.js" */

import { confirmed } from "../dialogs.js";
import { button } from "../dom.js";
import { label } from "../labels.js";
import { tell } from "../page.js";

/**
 * Adds the buttons to a page, and gives the way to draw them.
 * @param {HTMLElement} place
 * @param {(command: RoomOrder) => void} send
 */
export function hostButtons(place, send) {
  let paused = false;
  const pause = () => send({ command: paused ? "resume" : "pause" });
  const finalSpin = new FinalSpin(send);
  const buttons = {
    pause: button(label("pause"), pause),
    skip: button(label("skip"), () => send({ command: "skip" })),
    undo: button(label("undo"), () => send({ command: "undo" })),
    final_spin: button(label("final-spin"), () => finalSpin.ask()),
  };
  const rematch = button(
    label("rematch"),
    () => send({ command: "rematch" }),
    {
      class: "primary",
    },
  );
  place.prepend(rematch, ...Object.values(buttons));
  return (/** @type {ShowRoomView} */ room) => {
    const { open, started, awaits_buzz, show } = room;
    paused = show.paused;
    rematch.hidden = !open || show.winner === null;
    finalSpin.follow(room);
    buttons.pause.textContent = label(paused ? "resume" : "pause");
    buttons.skip.textContent = label(awaits_buzz ? "turn-a-tile" : "skip");
    const offered = [
      ...show.host_actions,
      paused && "pause",
      room.may_end_round && "final_spin",
    ];
    for (const [action, control] of Object.entries(buttons)) {
      control.hidden = !open || !started;
      // A disabled button would drop the focus of whoever just pressed it.
      control.setAttribute("aria-disabled", String(!offered.includes(action)));
    }
  };
}

/** A final spin that has been confirmed waits for the move under way. */
class FinalSpin {
  #send;
  /** @type {ShowRoomView | undefined} */
  #room;
  /** The round that it is wanted in, until it has been made. */
  #wantedIn = "";

  /** @param {(command: RoomOrder) => void} send */
  constructor(send) {
    this.#send = send;
  }

  async ask() {
    if (!this.#room?.may_end_round) return tell(label("final-spin-no-round"));
    const round = JSON.stringify(this.#room.show.stage);
    const question = label("final-spin-question");
    if (!(await confirmed(question, label("final-spin-yes")))) return;
    this.#wantedIn = round;
    this.follow(this.#room);
  }

  /** @param {ShowRoomView} room */
  follow(room) {
    this.#room = room;
    if (!this.#wantedIn) return;
    const isSameRound = JSON.stringify(room.show.stage) === this.#wantedIn;
    if (!isSameRound || !room.may_end_round) {
      this.#wantedIn = "";
      if (isSameRound && room.in_round) tell("");
      else tell(label("final-spin-too-late"));
    } else if (room.show.host_actions.includes("final_spin")) {
      this.#send({ command: "final_spin", turn: room.turn });
    } else tell(label("final-spin-waits"));
  }
}
