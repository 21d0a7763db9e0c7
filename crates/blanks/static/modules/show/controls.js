// What players press. The view says which of it is on offer.

/** @import { RoomOrder, ShowKey, ShowRoomView, ShowView } from "../views.js" */

import { confirmed } from "../dialogs.js";
import { button, make } from "../dom.js";
import { Input, settle } from "../input.js";
import { Keyboard } from "../keyboard.js";
import { label, numeral } from "../labels.js";
import { named } from "../moves.js";
import { tell } from "../page.js";
import { Typing } from "./typing.js";

/** How long keys must stop before they can be the next player's. */
const HANDOVER_MS = 700;
/** The same, for a player who was in the middle of an answer. */
const CUT_OFF_MS = 3000;

/** The controls for whichever seats this screen plays for. */
export class Controls {
  #send;
  #keyboard = new Keyboard((text) => this.#call(text));
  #buzzers = make("div", { class: "buzzers" });
  #spin = button(label("spin"), () => this.#send({ command: "spin" }), {
    class: "primary spin",
  });
  #pass = button(label("pass"), () => this.#passOn());
  #hurry = button(label("hurry"), () => this.#send({ command: "hurry" }), {
    class: "hurry-on",
  });
  #price = make("p", { class: "chip" });
  #typing = new Typing(
    (text) => this.#send({ command: "solve", text }),
    () => this.#offerKeys(),
  );
  element = make(
    "section",
    { class: "play-controls", "aria-label": label("play") },
    make(
      "div",
      { class: "moves" },
      this.#buzzers,
      this.#spin,
      this.#price,
      this.#typing.element,
      this.#pass,
      this.#hurry,
    ),
    this.#keyboard.element,
  );
  #input = new Input(this.element, (text) => this.#type(text));
  /** @type {ShowRoomView | undefined} */
  #room;
  #offer = "";

  /** @param {(command: RoomOrder) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {ShowRoomView} room */
  draw(room) {
    const { show, player, buzzers } = room;
    const hushMs = this.#handOver(room);
    this.#room = room;
    const actions = player === null ? [] : show.seats[player].actions;
    this.#drawKeys(show, actions.length > 0);
    this.#price.textContent = label("vowel-price", {
      price: numeral(show.vowel_price),
    });
    const hasPlayers = show.you !== null || room.free_seats.length > 0;
    const mayHurry = show.may_hurry && hasPlayers;
    const offer = JSON.stringify([player, actions, buzzers, mayHurry]);
    if (offer === this.#offer) return;
    this.#offer = offer;
    this.#drawBuzzers(show, buzzers, show.you === null);
    this.#spin.hidden = !actions.includes("spin");
    this.#price.hidden = !actions.includes("buy");
    this.#typing.element.hidden = !actions.includes("solve");
    this.#pass.hidden = !actions.includes("pass");
    this.#hurry.hidden = !mayHurry;
    this.element.classList.toggle("watching", mayHurry);
    this.#offerKeys(hushMs);
  }

  /** While the wheel turns, offers only to skip the computers' moves. */
  spin() {
    this.#offer = "";
    this.#typing.clear();
    this.#input.offer({ enter: this.#hurrying() });
  }

  /**
   * Drops what a player was typing as their turn ends, and gives the time
   * for which the keys are still theirs.
   * @param {ShowRoomView} room
   */
  #handOver({ player, show }) {
    const last = this.#room?.player ?? null;
    if (last === null || last === player) return 0;
    settle(this.element);
    if (!this.#typing.clear()) return HANDOVER_MS;
    tell(label("answer-cut-off", { name: show.seats[last].name }));
    return CUT_OFF_MS;
  }

  /**
   * Says what Enter does, and where typing goes.
   * @param {number} [hushMs]
   */
  #offerKeys(hushMs) {
    const { field, element, lone } = this.#typing;
    const spin = this.#spin.hidden ? undefined : this.#spin;
    this.#keyboard.drawWaiting(this.#callable(lone) ? [lone] : []);
    const isOnlyAnswer = !spin && this.#price.hidden;
    const isAnswering = !element.hidden && (isOnlyAnswer || field.value);
    const alone = lone
      ? (this.#callable(lone) ?? spin ?? this.#price)
      : undefined;
    const offer = isAnswering
      ? { field, enter: alone }
      : { enter: spin ?? this.#ownBuzzer() ?? this.#hurrying() };
    this.#input.offer(offer, hushMs);
  }

  #hurrying() {
    return this.#hurry.hidden ? undefined : this.#hurry;
  }

  /** The buzzer that Enter presses, if nobody else could have meant it. */
  #ownBuzzer() {
    const show = this.#room?.show;
    const isShared =
      show?.you === null &&
      show.seats.some((it) => it.locked_out && !it.computer);
    const buzzers = this.#buzzers.querySelectorAll("button");
    return buzzers.length === 1 && !isShared ? buzzers[0] : undefined;
  }

  /** @param {string} text */
  #callable(text) {
    const key = this.#keyboard.keyFor(text);
    return key?.getAttribute("aria-disabled") === "false" ? key : undefined;
  }

  /**
   * @param {ShowView} show
   * @param {boolean} isOurTurn
   */
  #drawKeys({ keys, board, right_to_left }, isOurTurn) {
    const { element } = this.#keyboard;
    const stateOf = (/** @type {ShowKey} */ { letter, used, picked }) => {
      if (!used) return "untried";
      if (picked) return "picked";
      return board.missed.includes(letter) ? "miss" : "hit";
    };
    this.#keyboard.draw(
      keys.map((key) => ({ letter: key.letter, state: stateOf(key) })),
      right_to_left,
    );
    keys.forEach(({ callable }, place) => {
      const disabled = String(!(callable && isOurTurn));
      element.children[place].setAttribute("aria-disabled", disabled);
    });
    const canCall = isOurTurn && keys.some((key) => key.callable);
    element.classList.toggle("idle", !canCall);
    this.#input.composes = canCall && this.#keyboard.needsComposing;
  }

  /**
   * @param {ShowView} show
   * @param {number[]} seats
   * @param {boolean} isShared Whether each buzzer has to say whose it is.
   */
  #drawBuzzers(show, seats, isShared) {
    const buzzer = (/** @type {number} */ seat) => {
      const { name } = show.seats[seat];
      const text = isShared
        ? `${label("buzz-for", { name })} `
        : label("buzz");
      const buzz = () => this.#send({ command: "buzz", for: seat });
      const key = String(seat + 1);
      const marks = { "data-seat": String(seat), "aria-keyshortcuts": key };
      const made = button(text, buzz, marks);
      if (isShared) made.append(make("kbd", {}, key));
      return made;
    };
    this.#buzzers.replaceChildren(...seats.map(buzzer));
    this.#buzzers.hidden = !seats.length;
  }

  /** @param {string} text */
  #type(text) {
    const buzzer = [...this.#buzzers.querySelectorAll("button")].find(
      (it) => it.getAttribute("aria-keyshortcuts") === text,
    );
    const isSpinning = document.body.classList.contains("spinning");
    if (buzzer) {
      this.#typing.noteBuzz();
      buzzer.click();
    } else if (this.#room?.player === null) {
      tell(
        label("not-your-move", { moves: named({ command: "call", text }) }),
      );
    } else if (this.#typing.element.hidden || isSpinning) this.#call(text);
    else {
      this.#typing.take(text, () => this.#call(text, !this.#callable(text)));
      this.#offerKeys();
    }
  }

  /**
   * @param {string} text
   * @param {boolean} [mayBeginAnswer] Whether the field keeps it, for a slow
   *   typist, as the call will only be told why it cannot be made.
   */
  #call(text, mayBeginAnswer) {
    if (this.#typing.lone && !mayBeginAnswer) {
      this.#typing.clear();
      this.#offerKeys();
    }
    this.#send({ command: "call", text });
  }

  /** In the bonus round a pass is for good. */
  async #passOn() {
    if (!this.#room) return;
    const { turn, show } = this.#room;
    if (show.stage?.kind !== "bonus") this.#send({ command: "pass" });
    else if (await confirmed(label("pass-question"), label("pass-yes"))) {
      this.#send({ command: "pass", turn });
    }
  }
}
