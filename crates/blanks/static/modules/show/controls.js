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
    this.#visit = visit;
    this.#send = (/** @type {RoomOrder} */ command) => {
      if (this.#typing.isCutOff) this.#dropTyping();
      send(command);
    };
    this.#typing = new Typing(
      (text) => send({ command: "solve", text }),
      () => this.#offerKeys(),
      () => this.#dropTyping(),
    );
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
   * Stops what a player was typing as their turn ends, and gives the time
   * for which the keys are still theirs.
   * @param {ShowRoomView} last
   * @param {ShowRoomView} room
   */
  #handOver({ player, show }, room) {
    const typing = this.#typing;
    if (player === null || player === room.player || typing.isCutOff) return 0;
    const { isUnsent } = typing;
    const { name } = show.seats[player];
    if (isUnsent) this.#visit.tell(label("answer-cut-off", { name }));
    // A phone's keys pass to nobody else.
    if (isUnsent && show.you === null) typing.cutOff();
    else typing.clear();
    return typing.isCutOff ? 0 : HANDOVER_MS;
  }

  /** The Enter that ends a cut-off answer may be the first of two. */
  #dropTyping() {
    const hushMs = this.#typing.isCutOff ? HANDOVER_MS : 0;
    this.#typing.clear();
    this.#offerKeys(hushMs);
  }

  /**
   * All of a turn's moves are drawn for the whole of it, so that none shifts.
   * @param {ShowRoomView} room
   */
  #drawMoves(room) {
    const actions = actionsIn(room);
    const isOurTurn = actions.length > 0;
    const hurry = () => this.#send({ command: "hurry" });
    const buzzers = room.buzzers.map((it) =>
      buzzer(room.show, it, this.#send),
    );
    const moves = [
      buzzers.length > 0 && tag("div", { class: "buzzers" }, buzzers),
      isOurTurn && room.in_round && wheelMoves(room, this.#send),
      this.#typing.draw({ isOurTurn, maySolve: actions.includes("solve") }),
      actions.includes("pass") &&
        button(label("pass"), () => this.#passOn(room)),
      mayHurry(room) && button(label("hurry"), hurry, { class: "hurry-on" }),
    ];
    this.#drawKeys(room);
    draw(
      this.#place,
      { hidden: !isPlaying(room), class: mayHurry(room) && "watching" },
      this.#input.catcher,
      tag("div", { class: "moves" }, moves),
      this.#keyboard.element,
    );
  }

  /** @param {ShowRoomView} room */
  #drawKeys(room) {
    const { show, player } = room;
    const isOurTurn = actionsIn(room).length > 0;
    const keys = show.keys.map((key) => ({
      letter: key.letter,
      // The next player's keys are new ones, which no second tap can press.
      id: `${player} ${key.letter}`,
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
    const { field, lone, isCutOff } = this.#typing;
    const hurry = this.#control(".hurry-on");
    if (spinning) return { enter: hurry };
    if (isCutOff) return { field, enter: this.#control("form button") };
    const spin = this.#control(".spin:enabled");
    if (actionsIn(room).includes("solve")) {
      const chip = this.#control(".chip:not(.idle)");
      const other = spin ?? chip;
      if (other && !field.value) return { enter: spin, isDraft: true };
      const mayCall = lone && (other || this.#callable(lone));
      const enter = mayCall ? (this.#untried(lone) ?? other) : undefined;
      return { field, enter, isDraft: true };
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

  /** @param {string} text A key that cannot be called says why when pressed. */
  #untried(text) {
    const key = this.#keyboard.keyFor(text);
    return key?.matches(".untried") ? key : undefined;
  }

  /** @param {string} text */
  #type(text) {
    if (!this.#scene) return;
    const { room, spinning } = this.#scene;
    const seat = room.buzzers.find((it) => String(it + 1) === text);
    if (seat !== undefined) {
      this.#typing.noteBuzz();
      this.#send({ command: "buzz", for: seat });
    } else if (this.#typing.isCutOff) this.#typing.field.value += text;
    else if (room.player === null) {
      const moves = named({ command: "call", text });
      this.#visit.tell(label("not-your-move", { moves }));
    } else if (spinning || !actionsIn(room).includes("solve"))
      this.#call(text);
    else {
      this.#typing.take(text);
      this.#offerKeys();
    }
  }

  /** @param {string} text */
  #call(text) {
    if (this.#typing.lone) this.#dropTyping();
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

/** @type {(room: ShowRoomView, send: (command: RoomOrder) => void) => Tag[]} */
function wheelMoves(room, send) {
  const actions = actionsIn(room);
  const price = numeral(room.show.vowel_price);
  const look = { class: "primary spin", disabled: !actions.includes("spin") };
  const chip = { class: ["chip", !actions.includes("buy") && "idle"] };
  return [
    button(label("spin"), () => send({ command: "spin" }), look),
    tag("p", chip, label("vowel-price", { price })),
  ];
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
