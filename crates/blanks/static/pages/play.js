// Playing alone. The part of the address after # is the sitting's key, so a
// reload goes on with it; without one, the query says what to begin. A game
// that is played once keeps its key out of the address, which people share.

/** @import { GameCommand, Label, SittingView } from "../modules/views.js" */

import { beginSitting } from "../modules/api.js";
import { followList, offerFigures, offerLists } from "../modules/choices.js";
import { openDialog } from "../modules/dialogs.js";
import { button, find, make, showText } from "../modules/dom.js";
import { GameScreen } from "../modules/game.js";
import { label } from "../modules/labels.js";
import { Line } from "../modules/line.js";
import { memory } from "../modules/memory.js";
import {
  copyText,
  fill,
  onSubmit,
  start,
  subject,
  unjudged,
  warnIfUnsaved,
} from "../modules/page.js";
import { drawTable } from "../modules/table.js";

const query = new URLSearchParams(location.search);
const challenge = query.get("challenge");
const isDaily = query.get("mode") === "daily";
const isOnce = isDaily || challenge !== null;

start(async () => {
  const id = (isOnce ? history.state?.sitting : subject()) || (await begin());
  const address = isOnce ? `/play?${query}` : `#${id}`;
  history.replaceState({ sitting: id }, "", address);
  /** @type {Line<SittingView>} */
  const line = new Line(`sittings/${id}`, (sitting) => draw(sitting));
  const draw = arrange(
    new GameScreen(find("div", "game"), (it) => line.send(it)),
  );
  onSubmit(find("form", "question"), (field) =>
    line.send({ command: "secret", text: field("text") }),
  );
  await line.refresh();
  await offerOptions();
});

/**
 * Begins a sitting. For a game that is played only once, the server is told
 * which sitting this browser last had for it.
 */
async function begin() {
  const today = new Date();
  const once = challenge ?? (isDaily ? today.toDateString() : null);
  const { id } = await beginSitting({
    mode: challenge ? "challenge" : unjudged(query.get("mode")),
    list: unjudged(query.get("list")),
    figure: unjudged(query.get("figure")),
    misses: unjudged(query.get("misses"), "number"),
    clues: unjudged(query.get("clues")),
    difficulty: unjudged(query.get("difficulty")),
    date: isDaily ? calendarDate(today) : null,
    challenge,
    earlier: once && memory.get(`sitting ${once}`),
  });
  if (once) memory.set(`sitting ${once}`, id);
  return id;
}

/**
 * A moment's date where the player is, as YYYY-MM-DD.
 * @param {Date} moment
 */
function calendarDate(moment) {
  const offset = moment.getTimezoneOffset() * 60_000;
  return new Date(moment.getTime() - offset).toISOString().slice(0, 10);
}

/**
 * Adds this page's buttons to the screen, and gives the way to draw it.
 * @param {GameScreen} screen
 */
function arrange(screen) {
  const order = (
    /** @type {Label} */ id,
    /** @type {GameCommand} */ command,
  ) => button(label(id), () => screen.send(command));
  const hint = order("hint", { command: "hint" });
  const next = order("play-again", { command: "next" });
  const review = order("review", { command: "review" });
  const way = { class: "button primary", href: "/" };
  const home = make("a", way, label("more-games"));
  next.className = "primary";
  screen.aids.append(
    hint,
    screen.giveUpButton("give-up", "give-up-question", "give-up-yes"),
  );
  screen.afterwards.append(next, home, review);
  return (/** @type {SittingView} */ sitting) => {
    const { game, can_hint, has_more } = sitting;
    hint.hidden = !can_hint;
    review.hidden = !can_hint || !game?.guesses;
    next.hidden = !has_more;
    home.hidden = has_more;
    drawGap(sitting);
    if (game) screen.draw(game);
    drawAround(sitting);
  };
}

/**
 * Draws what stands in place of a game, if anything does.
 * @param {SittingView} sitting
 */
function drawGap({ game, question, notice }) {
  find("div", "game").hidden = !game;
  find("section", "nothing").hidden = !notice;
  find("p", "notice").textContent = notice;
  const form = find("form", "question");
  form.hidden = !question;
  find("span", "asked").textContent = question;
  if (question) find("input", "shape").focus();
  else form.reset();
}

/** @param {SittingView} sitting */
function drawAround({ mode, title, has_more, share, unsaved, game }) {
  warnIfUnsaved(unsaved);
  showText(find("span", "mode"), label(`mode-${mode}`));
  const named = has_more && mode !== "puzzle" && mode !== "practice";
  showText(find("bdi", "title"), named ? title : null);
  find("section", "share").hidden = !share;
  find("pre", "result").textContent = share;
  find("section", "review").hidden = !game?.review;
  if (!game?.review) return;
  const table = drawTable(label("review"), game.review);
  find("p", "review-note").textContent = game.review_note;
  find("div", "verdicts").replaceChildren(table);
  table.focus();
}

async function offerOptions() {
  const copy = find("button", "copy");
  copy.onclick = () => copyText(find("pre", "result"), copy);
  const form = find("form", "options-form");
  const [modes, lists] = [find("select", "modes"), find("select", "list")];
  offerFigures(find("fieldset", "figures"));
  const { home, saved } = await offerLists(lists);
  if (!home.host) find("option", "practice").remove();
  const suitList = () => {
    lists.value = modes.value === "puzzle" ? "phrases" : "english";
  };
  modes.value = query.get("mode") ?? "";
  modes.value ||= "hangman";
  lists.value = query.get("list") ?? "";
  if (!lists.value) suitList();
  followList(form, lists, saved);
  fill(
    form,
    [...query].filter(([name]) => !["mode", "list"].includes(name)),
  );
  modes.onchange = () => {
    if (["phrases", "english"].includes(lists.value)) suitList();
  };
  // The empty # keeps the same choices from meaning the same sitting.
  form.action = "/play#";
  find("button", "change").onclick = () => openDialog("options");
}
