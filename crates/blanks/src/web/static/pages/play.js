// Playing alone. The part of the address after # is the sitting's key, so a
// reload goes on with it; without one, the query says what to begin.

/** @import { Sitting } from "../modules/views.js" */

import { offerFigures, offerLists } from "../modules/choices.js";
import { button, find, make, showText } from "../modules/dom.js";
import { GameScreen } from "../modules/game.js";
import {
  copyText,
  fill,
  memory,
  openDialog,
  start,
  subject,
} from "../modules/page.js";
import { drawTable } from "../modules/table.js";
import { ask, Line } from "../modules/transport.js";

/** @type {Record<string, string>} */
const NAMES = {
  hangman: "Hangman",
  puzzle: "Phrase puzzle",
  daily: "Daily word",
  evil: "Evil hangman",
  challenge: "A friend's challenge",
};

const query = new URLSearchParams(location.search);

start(async () => {
  const id = subject() || (await begin());
  history.replaceState(null, "", `#${id}`);
  /** @type {Line<Sitting>} */
  const line = new Line(`sittings/${id}`, (sitting) => draw(sitting));
  const draw = arrange(
    new GameScreen(find("div", "game"), (it) => line.send(it)),
  );
  await line.refresh();
  await offerOptions();
});

/** Begins a sitting, or finds the one of a game that is played only once. */
async function begin() {
  const { mode, list, figure, misses, clues, challenge } =
    Object.fromEntries(query);
  const once = challenge ?? (mode === "daily" && new Date().toDateString());
  const earlier = once && memory.get(`sitting ${once}`);
  if (earlier && (await ask("GET", `sittings/${earlier}`).catch(() => null))) {
    return earlier;
  }
  /** @type {Sitting} */
  const { id } = await ask("POST", "sittings", {
    mode: challenge ? "challenge" : mode,
    misses: misses && Number(misses),
    ...{ list, figure, clues, challenge },
  });
  if (once) memory.set(`sitting ${once}`, id);
  return id;
}

/**
 * Adds this page's buttons to the screen, and gives the way to draw it.
 * @param {GameScreen} screen
 */
function arrange(screen) {
  const order = (/** @type {string} */ label, /** @type {string} */ command) =>
    button(label, () => screen.send({ command }));
  const [clue, hint] = [order("Clue", "clue"), order("Hint", "hint")];
  const [next, review] = [
    order("Play again", "next"),
    order("Review", "review"),
  ];
  const home = make("a", { class: "button primary", href: "/" }, "More games");
  next.className = "primary";
  screen.aids.append(clue, hint, order("Give up", "give_up"));
  screen.afterwards.append(next, home, review);
  return (/** @type {Sitting} */ sitting) => {
    clue.hidden = !sitting.game.clue_waiting;
    hint.hidden = !sitting.can_hint;
    review.hidden = !sitting.can_hint || sitting.game.guesses === 0;
    next.hidden = !sitting.has_more;
    home.hidden = sitting.has_more;
    screen.draw(sitting.game);
    drawAround(sitting);
  };
}

/** @param {Sitting} sitting */
function drawAround({ mode, title, has_more, share, game }) {
  showText(find("span", "mode"), NAMES[mode] ?? "Play");
  const named = has_more && mode !== "puzzle";
  showText(find("bdi", "title"), named ? title : null);
  find("section", "share").hidden = !share;
  find("pre", "result").textContent = share;
  const review = find("section", "review");
  review.hidden = !game.review;
  if (!game.review) return;
  const table = drawTable("Review", game.review);
  find("div", "verdicts").replaceChildren(table);
  table.focus();
}

async function offerOptions() {
  const copy = find("button", "copy");
  copy.onclick = () => copyText(find("pre", "result"), copy);
  const [form, modes] = [
    find("form", "options-form"),
    find("select", "modes"),
  ];
  offerFigures(find("fieldset", "figures"));
  await offerLists(find("select", "list"));
  const suitList = () =>
    fill(form, [["list", modes.value === "puzzle" ? "phrases" : "english"]]);
  modes.value = query.get("mode") ?? "";
  modes.value ||= "hangman";
  suitList();
  fill(
    form,
    [...query].filter(([name]) => name !== "mode"),
  );
  modes.onchange = () => {
    if (["phrases", "english"].includes(find("select", "list").value))
      suitList();
  };
  // The empty # keeps the same choices from meaning the same sitting.
  form.action = "/play#";
  find("button", "change").onclick = () => openDialog("options");
}
