// The host's buttons, which the stage and the desk both have.

/** @import { Tag } from "../draw.js" */
/** @import { Label, RoomOrder, ShowRoomView } from "../views.js" */
/** @import { Visit } from "../visit.js" */

import { confirmed } from "../dialogs.js";
import { button } from "../dom.js";
import { label } from "../labels.js";
import { guarded } from "../page.js";
import { askForList } from "./rematch.js";

/** The buttons, and a confirmed final spin that waits for the move under way. */
export class Hosting {
  #visit;
  #send;
  /** @type {ShowRoomView | undefined} */
  #room;
  /** The round that a final spin is wanted in, until it has been made. */
  #wantedIn = "";

  /**
   * @param {Visit} visit
   * @param {(command: RoomOrder) => void} send
   */
  constructor(visit, send) {
    this.#visit = visit;
    this.#send = send;
  }

  /** @param {ShowRoomView} room */
  buttons(room) {
    if (!room.open || !room.started) return null;
    const { paused, winner, host_actions } = room.show;
    const rematch = room.phrases_lacking
      ? guarded(() => askForList(this.#visit, room))
      : () => this.#send({ command: "rematch" });
    /** @type {(name: Label, command: "pause" | "resume" | "skip" | "undo") => Tag} */
    const order = (name, command) => {
      const isOffered = command === "resume" || host_actions.includes(command);
      return tool(name, isOffered, () => this.#send({ command }));
    };
    return [
      winner !== null &&
        button(label("rematch"), rematch, { class: "primary" }),
      paused ? order("resume", "resume") : order("pause", "pause"),
      order(room.awaits_buzz ? "turn-a-tile" : "skip", "skip"),
      order("undo", "undo"),
      tool("final-spin", room.may_end_round, () => this.#askFinalSpin(room)),
    ];
  }

  /**
   * Makes the final spin, if it is wanted and this view allows it.
   * @param {ShowRoomView} room
   */
  follow(room) {
    this.#room = room;
    if (!this.#wantedIn) return;
    const isSameRound = roundOf(room) === this.#wantedIn;
    if (!isSameRound || !room.may_end_round) {
      this.#wantedIn = "";
      const isMade = isSameRound && room.in_round;
      this.#visit.tell(isMade ? "" : label("final-spin-too-late"));
    } else if (room.show.host_actions.includes("final_spin")) {
      this.#send({ command: "final_spin", turn: room.turn });
    } else this.#visit.tell(label("final-spin-waits"));
  }

  /** @param {ShowRoomView} room */
  async #askFinalSpin(room) {
    if (!room.may_end_round) {
      return this.#visit.tell(label("final-spin-no-round"));
    }
    const question = label("final-spin-question");
    if (!(await confirmed(question, label("final-spin-yes")))) return;
    this.#wantedIn = roundOf(room);
    this.follow(this.#room ?? room);
  }
}

/** @type {(name: Label, isOffered: boolean, action: () => unknown) => Tag} */
function tool(name, isOffered, action) {
  // A disabled button would drop the focus of whoever just pressed it.
  return button(label(name), action, { "aria-disabled": String(!isOffered) });
}

/** @param {ShowRoomView} room */
function roundOf({ show }) {
  return JSON.stringify(show.stage);
}
