// Playing alone. The part of the address after # is the sitting's key, so a
// reload goes on with it; without one, the query says what to begin. A run, or
// a game that is played once, keeps its key out of the address, which people
// share.

/** @import { Child } from "../modules/draw.js" */
/** @import { ListHeading, Mode, SittingView } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */

import { followList, offerFigures, offerLists } from "../modules/choices.js";
import { DayPage } from "../modules/day.js";
import { openDialog } from "../modules/dialogs.js";
import { button, find, make, showText } from "../modules/dom.js";
import { draw, tag } from "../modules/draw.js";
import { GameScreen } from "../modules/game.js";
import { label } from "../modules/labels.js";
import { Line } from "../modules/line.js";
import { memory } from "../modules/memory.js";
import { offerNewDay } from "../modules/new-day.js";
import { fill, onSubmit, unjudged, warnIfUnsaved } from "../modules/page.js";
import { playList } from "../modules/play-list.js";
import { table } from "../modules/table.js";
import { askToday, localDate, sittingName } from "../modules/today.js";

const DAILY_MODES = ["daily", "daily_phrase"];

/** @param {Visit} visit */
export async function mount(visit) {
  const query = visit.address.searchParams;
  const mode = query.get("mode") ?? "";
  const memo = rememberedAs(query);
  // A change of language leads to that language's day or run.
  const own = visit.state?.memo === memo && visit.state.sitting;
  const begun = memo ? own : visit.subject;
  const date = (begun && visit.state?.date) || localDate();
  const id = begun || (await begin(visit, memo));
  visit.rename(memo ? `/play?${query}` : `#${id}`, {
    sitting: id,
    date,
    memo,
  });
  const day = DAILY_MODES.includes(mode)
    ? new DayPage(visit, { mode, date, id })
    : null;
  if (day)
    offerNewDay(visit, label(`mode-${/** @type {Mode} */ (mode)}`), date);
  await day?.load();
  const screen = new GameScreen(visit, (command) => line.send(command));
  /** @type {Line<SittingView>} */
  const line = new Line(visit.api, `sittings/${id}`, (sitting) => {
    drawGap(sitting);
    screen.draw(scene(screen, sitting, onward(visit, screen, sitting, day)));
    drawAround(sitting);
    day?.draw(sitting);
  });
  onSubmit(find("form", "question"), (field) =>
    line.send({ command: "secret", text: field("text") }),
  );
  await line.refresh();
  await offerOptions(visit);
}

/**
 * The name under which this browser remembers a sitting that is come back to.
 * @param {URLSearchParams} query
 */
function rememberedAs(query) {
  const mode = query.get("mode") ?? "";
  if (query.has("challenge")) return `sitting ${query.get("challenge")}`;
  const isKept = DAILY_MODES.includes(mode) || mode === "run";
  return isKept ? sittingName(mode) : null;
}

/**
 * Begins a sitting, unless the one that is remembered is still the one.
 * @param {Visit} visit
 * @param {string | null} memo
 */
async function begin(visit, memo) {
  const query = visit.address.searchParams;
  const challenge = query.get("challenge");
  // The sitting that this one replaces must reach the diary first.
  const today = memo && !challenge ? await askToday(visit) : null;
  const { id } = await visit.api.beginSitting({
    mode: challenge ? "challenge" : unjudged(query.get("mode")),
    list: unjudged(query.get("list")),
    figure: unjudged(query.get("figure")),
    misses: unjudged(query.get("misses"), "number"),
    clues: unjudged(query.get("clues")),
    difficulty: unjudged(query.get("difficulty")),
    date: localDate(),
    best: query.has("list") ? null : today?.best,
    challenge,
    earlier: memo && memory.get(memo),
  });
  if (memo) memory.set(memo, id);
  return id;
}

/**
 * Describes what Enter presses once a game is over.
 * @param {Visit} visit
 * @param {GameScreen} screen
 * @param {SittingView} sitting
 * @param {DayPage | null} day
 */
function onward(visit, screen, { mode, has_more, game }, day) {
  if (!has_more) {
    const home = { class: "button primary", href: visit.link("/") };
    return day?.onward() ?? tag("a", home, label("more-games"));
  }
  const inRun = game?.player_won ? "next-word" : "new-run";
  const next = () => screen.send({ command: "next" });
  const name = label(mode === "run" ? inRun : "play-again");
  return button(name, next, { class: "primary" });
}

/**
 * The game, with this page's buttons.
 * @param {GameScreen} screen
 * @param {SittingView} sitting
 * @param {Child} next
 */
function scene(screen, { mode, turn, game, can_hint, can_review }, next) {
  const order = (/** @type {"hint" | "review"} */ command) =>
    button(label(command), () => screen.send({ command }));
  const isRun = mode === "run";
  return {
    turn,
    game,
    aids: [
      can_hint && order("hint"),
      screen.giveUpButton(isRun ? "end-run" : "give-up"),
    ],
    afterwards: [
      next,
      can_review && Boolean(game?.guesses) && order("review"),
    ],
  };
}

/**
 * Draws what stands in place of a game, if anything does.
 * @param {SittingView} sitting
 */
function drawGap({ question, notice }) {
  draw(find("section", "nothing"), { hidden: !notice });
  draw(find("p", "notice"), {}, notice);
  const form = draw(find("form", "question"), { hidden: !question });
  draw(find("span", "asked"), {}, question);
  if (question) find("input", "shape").focus();
  else form.reset();
}

/** @param {SittingView} sitting */
function drawAround({ mode, title, fallback, unsaved, game }) {
  warnIfUnsaved(unsaved);
  showText(find("span", "mode"), label(`mode-${mode}`));
  const isNamed = ["hangman", "evil", "reverse"].includes(mode);
  showText(find("bdi", "title"), isNamed ? title : null);
  showText(find("p", "fallback"), fallback);
  const section = find("section", "review");
  const isNew = section.hidden && game?.review;
  draw(section, { hidden: !game?.review });
  showText(find("p", "turning-point"), game?.turning_point ?? null);
  draw(find("p", "review-note"), {}, game?.review_note);
  const review = game?.review && table(label("review"), game.review);
  draw(find("div", "verdicts"), {}, review);
  if (!isNew) return;
  find("details", "every-guess").open = !game.turning_point;
  section.focus();
}

/** @param {Visit} visit */
async function offerOptions(visit) {
  const query = visit.address.searchParams;
  const form = find("form", "options-form");
  const modes = find("select", "modes");
  const lists = find("select", "list");
  offerFigures(visit, find("fieldset", "figures"));
  const { home, saved } = await offerLists(visit, lists);
  if (!home.host) find("option", "practice").remove();
  const suited = () => (modes.value === "puzzle" ? home.phrases : home.words);
  modes.value = query.get("mode") ?? "";
  modes.value ||= "hangman";
  lists.value = query.get("list") ?? "";
  lists.value ||= suited();
  followList(form, lists, saved);
  fill(
    form,
    [...query].filter(([name]) => !["mode", "list"].includes(name)),
  );
  modes.onchange = () => {
    if ([home.phrases, home.words].includes(lists.value))
      lists.value = suited();
  };
  offerSpelling(modes, lists, saved);
  onSubmit(form, async () => {
    if (modes.value === "spelling") return playList(visit, lists.value);
    const fields = [...new FormData(form)].map((it) => it.map(String));
    // The empty # keeps the same choices from meaning the same sitting.
    visit.go(`/play?${new URLSearchParams(fields)}#`);
  });
  const change = find("button", "change");
  change.onclick = () => openDialog("options");
  change.disabled = false;
}

/**
 * Offers Spell it, and picks it, when the host chooses a list that is spelt.
 * @param {HTMLSelectElement} modes
 * @param {HTMLSelectElement} lists
 * @param {ListHeading[]} saved
 */
function offerSpelling(modes, lists, saved) {
  const choice = make("option", { value: "spelling", lang: "en" }, "Spell it");
  const follow = () => {
    const list = saved.find((it) => it.id === lists.value);
    if (list?.rules === "spelling") modes.append(choice);
    else choice.remove();
  };
  lists.addEventListener("change", () => {
    follow();
    if (choice.isConnected) modes.value = "spelling";
  });
  follow();
}
