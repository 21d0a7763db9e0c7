// What players press. The view says which of it is on offer.

/** @import { Tag } from "../draw.js" */
/** @import { Key } from "../keyboard.js" */
/** @import { RoomOrder, ShowKey, ShowRoomView, ShowView } from "../views.js" */
/** @import { Visit } from "../visit.js" */
/** @import { Scene } from "./feed.js" */

import { confirmed } from "../dialogs.js";
import { button, find } from "../dom.js";
import { draw, tag } from "../draw.js";
import { Input } from "../input.js";
import { Keyboard } from "../keyboard.js";
import { label, numeral } from "../labels.js";
import { named } from "../moves.js";
import { Typing } from "./typing.js";

/** How long keys must stop before they can be the next player's. */
const HANDOVER_MS = 700;
/** The same, for a player who was in the middle of an answer. */
const CUT_OFF_MS = 3000;

/** The page's `#controls`, for whichever seats this screen plays for. */
export class Controls {
  #place = find("section", "controls");
  #keyboard = new Keyboard((text) => this.#call(text));
  #visit;
  #send;
  #typing;
  #input;
  /** @type {Scene | undefined} */
  #scene;

  /**
   * @param {Visit} visit
   * @param {(command: RoomOrder) => void} send
   */
  constructor(visit, send) {
    const solve = (/** @type {string} */ text) =>
      send({ command: "solve", text });
    this.#visit = visit;
    this.#send = send;
    this.#typing = new Typing(visit, solve, () => this.#offerKeys());
    this.#input = new Input(visit, this.#place, (text) => this.#type(text));
  }

  /** @param {Scene} scene */
  draw(scene) {
    const last = this.#scene;
    this.#scene = scene;
    const hushMs = last ? this.#handOver(last.room, scene.room) : 0;
    if (scene.spinning) this.#typing.clear();
    // A tile that turns must not take the focus, or end a hush.
    if (last && question(last) === question(scene))
      this.#drawMoves(scene.room);
    else this.#offerKeys(hushMs);
  }

  /**
   * Drops what a player was typing as their turn ends, and gives the time
   * for which the keys are still theirs.
   * @param {ShowRoomView} last
   * @param {ShowRoomView} room
   */
  #handOver({ player, show }, room) {
    if (player === null || player === room.player) return 0;
    if (!this.#typing.clear()) return HANDOVER_MS;
    const { name } = show.seats[player];
    this.#visit.tell(label("answer-cut-off", { name }));
    return CUT_OFF_MS;
  }

  /** @param {ShowRoomView} room */
  #drawMoves(room) {
    const actions = actionsIn(room);
    const price = numeral(room.show.vowel_price);
    const spin = () => this.#send({ command: "spin" });
    const hurry = () => this.#send({ command: "hurry" });
    const buzzers = room.buzzers.map((it) =>
      buzzer(room.show, it, this.#send),
    );
    const moves = [
      buzzers.length > 0 && tag("div", { class: "buzzers" }, buzzers),
      actions.includes("spin") &&
        button(label("spin"), spin, { class: "primary spin" }),
      actions.includes("buy") &&
        tag("p", { class: "chip" }, label("vowel-price", { price })),
      draw(this.#typing.element, { hidden: !actions.includes("solve") }),
      actions.includes("pass") &&
        button(label("pass"), () => this.#passOn(room)),
      mayHurry(room) && button(label("hurry"), hurry, { class: "hurry-on" }),
    ];
    this.#drawKeys(room.show, actions.length > 0);
    draw(
      this.#place,
      { hidden: !isPlaying(room), class: mayHurry(room) && "watching" },
      this.#input.catcher,
      tag("div", { class: "moves" }, moves),
      this.#keyboard.element,
    );
  }

  /**
   * @param {ShowView} show
   * @param {boolean} isOurTurn
   */
  #drawKeys(show, isOurTurn) {
    const keys = show.keys.map((key) => ({
      letter: key.letter,
      state: stateOf(key, show),
      disabled: !(key.callable && isOurTurn),
    }));
    const { lone } = this.#typing;
    const canCall = keys.some((key) => !key.disabled);
    this.#keyboard.draw(keys, {
      rightToLeft: show.right_to_left,
      waiting: this.#callable(lone) ? [lone] : [],
      look: !canCall && "idle",
    });
    this.#input.composes = canCall && this.#keyboard.needsComposing;
  }

  /**
   * Draws the controls, and says what Enter does and where typing goes.
   * @param {number} [hushMs]
   */
  #offerKeys(hushMs) {
    if (!this.#scene) return;
    this.#drawMoves(this.#scene.room);
    this.#input.offer(this.#offer(this.#scene), hushMs);
  }

  /** @param {Scene} scene */
  #offer({ room, spinning }) {
    const { field, lone } = this.#typing;
    const hurry = this.#control(".hurry-on");
    if (spinning) return { enter: hurry };
    const spin = this.#control(".spin");
    const other = spin ?? this.#control(".chip");
    if (actionsIn(room).includes("solve") && (!other || field.value)) {
      const enter = lone ? (this.#callable(lone) ?? other) : undefined;
      return { field, enter };
    }
    const buzzer = this.#control(".buzzers button");
    return { enter: spin ?? (hasOwnBuzzer(room) ? buzzer : hurry) };
  }

  /**
   * @param {string} selector
   * @returns {HTMLElement | undefined}
   */
  #control(selector) {
    return this.#place.querySelector(selector) ?? undefined;
  }

  /** @param {string} text */
  #callable(text) {
    const key = this.#keyboard.keyFor(text);
    return key?.getAttribute("aria-disabled") === "false" ? key : undefined;
  }

  /** @param {string} text */
  #type(text) {
    if (!this.#scene) return;
    const { room, spinning } = this.#scene;
    const seat = room.buzzers.find((it) => String(it + 1) === text);
    if (seat !== undefined) {
      this.#typing.noteBuzz();
      this.#send({ command: "buzz", for: seat });
    } else if (room.player === null) {
      const moves = named({ command: "call", text });
      this.#visit.tell(label("not-your-move", { moves }));
    } else if (spinning || !actionsIn(room).includes("solve"))
      this.#call(text);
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

  /**
   * In the bonus round a pass is for good.
   * @param {ShowRoomView} room
   */
  async #passOn({ turn, show }) {
    if (show.stage?.kind !== "bonus") this.#send({ command: "pass" });
    else if (await confirmed(label("pass-question"), label("pass-yes"))) {
      this.#send({ command: "pass", turn });
    }
  }
}

/**
 * What a scene asks of this screen's players. A new question moves the focus.
 * @param {Scene} scene
 */
function question({ room, spinning }) {
  if (spinning) return "spinning";
  return [room.player, actionsIn(room), room.buzzers, mayHurry(room)].join(
    ";",
  );
}

/** @param {ShowRoomView} room */
function actionsIn({ player, show }) {
  return player === null ? [] : show.seats[player].actions;
}

/** @param {ShowRoomView} room */
function isPlaying({ open, started, nickname, show }) {
  const isInAudience = nickname !== undefined && show.you === null;
  return open && started && show.winner === null && !isInAudience;
}

/** @param {ShowRoomView} room */
function mayHurry({ show, free_seats }) {
  return show.may_hurry && (show.you !== null || free_seats.length > 0);
}

/**
 * Whether Enter may buzz, since nobody else could have meant it.
 * @param {ShowRoomView} room
 */
function hasOwnBuzzer({ buzzers, show }) {
  const isShared =
    show.you === null &&
    show.seats.some((it) => it.locked_out && !it.computer);
  return buzzers.length === 1 && !isShared;
}

/** @type {(key: ShowKey, show: ShowView) => Key["state"]} */
function stateOf({ letter, used, picked }, { board }) {
  if (!used) return "untried";
  if (picked) return "picked";
  return board.missed.includes(letter) ? "miss" : "hit";
}

/** @type {(show: ShowView, seat: number, send: (command: RoomOrder) => void) => Tag} */
function buzzer({ you, seats }, seat, send) {
  const number = seat + 1;
  const { name } = seats[seat];
  const shared = [label("buzz-for", { name }), " ", tag("kbd", {}, number)];
  const buzz = () => send({ command: "buzz", for: seat });
  const marks = { key: seat, "data-seat": seat, "aria-keyshortcuts": number };
  return button(you === null ? shared : label("buzz"), buzz, marks);
}
