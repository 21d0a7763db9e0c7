// Playing alone. The part of the address after # is the sitting's key, so a
// reload goes on with it; without one, the query says what to begin. A game
// that is played once keeps its key out of the address, which people share.

/** @import { ListHeading, SittingView } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */

import { followList, offerFigures, offerLists } from "../modules/choices.js";
import { openDialog } from "../modules/dialogs.js";
import { button, find, make, showText } from "../modules/dom.js";
import { draw, tag } from "../modules/draw.js";
import { GameScreen } from "../modules/game.js";
import { label } from "../modules/labels.js";
import { Line } from "../modules/line.js";
import { memory } from "../modules/memory.js";
import { offerNewDay } from "../modules/new-day.js";
import {
  copyText,
  fill,
  onSubmit,
  unjudged,
  warnIfUnsaved,
} from "../modules/page.js";
import { playList } from "../modules/play-list.js";
import { table } from "../modules/table.js";

/** @param {Visit} visit */
export async function mount(visit) {
  const query = visit.address.searchParams;
  const isDaily = query.get("mode") === "daily";
  const isOnce = isDaily || query.has("challenge");
  const begun = isOnce ? visit.state?.sitting : visit.subject;
  const day = begun ? visit.state?.day : new Date().toDateString();
  const id = begun || (await begin(visit));
  visit.rename(isOnce ? `/play?${query}` : `#${id}`, { sitting: id, day });
  if (isDaily) offerNewDay(visit, day);
  const screen = new GameScreen(visit, (command) => line.send(command));
  /** @type {Line<SittingView>} */
  const line = new Line(visit.api, `sittings/${id}`, (sitting) => {
    drawGap(sitting);
    screen.draw(scene(visit, screen, sitting));
    drawAround(sitting);
  });
  onSubmit(find("form", "question"), (field) =>
    line.send({ command: "secret", text: field("text") }),
  );
  const copy = find("button", "copy");
  copy.onclick = () => copyText(find("pre", "result"), copy);
  await line.refresh();
  await offerOptions(visit);
}

/**
 * Begins a sitting. For a game that is played only once, the server is told
 * which sitting this browser last had for it.
 * @param {Visit} visit
 */
async function begin({ api, address }) {
  const query = address.searchParams;
  const challenge = query.get("challenge");
  const isDaily = query.get("mode") === "daily";
  const today = new Date();
  const once = challenge ?? (isDaily ? today.toDateString() : null);
  const { id } = await api.beginSitting({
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
 * The game, with this page's buttons.
 * @param {Visit} visit
 * @param {GameScreen} screen
 * @param {SittingView} sitting
 */
function scene(visit, screen, { turn, game, can_hint, has_more }) {
  const order = (/** @type {"hint" | "review"} */ command) =>
    button(label(command), () => screen.send({ command }));
  const next = () => screen.send({ command: "next" });
  const home = { class: "button primary", href: visit.link("/") };
  const onward = has_more
    ? button(label("play-again"), next, { class: "primary" })
    : tag("a", home, label("more-games"));
  const canReview = can_hint && Boolean(game?.guesses);
  return {
    turn,
    game,
    aids: [can_hint && order("hint"), screen.giveUpButton("give-up")],
    afterwards: [onward, canReview && order("review")],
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
function drawAround({ mode, title, has_more, share, unsaved, game }) {
  warnIfUnsaved(unsaved);
  showText(find("span", "mode"), label(`mode-${mode}`));
  const named = has_more && mode !== "puzzle" && mode !== "practice";
  showText(find("bdi", "title"), named ? title : null);
  draw(find("section", "share"), { hidden: !share });
  draw(find("pre", "result"), {}, share);
  draw(find("section", "review"), { hidden: !game?.review });
  draw(find("p", "review-note"), {}, game?.review_note);
  const review = game?.review && table(label("review"), game.review);
  draw(find("div", "verdicts"), {}, review).querySelector("div")?.focus();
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
  const suited = () => (modes.value === "puzzle" ? "phrases" : "english");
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
    if (["phrases", "english"].includes(lists.value)) lists.value = suited();
  };
  offerSpelling(modes, lists, saved);
  onSubmit(form, async () => {
    if (modes.value === "spelling") return playList(visit, lists.value);
    const fields = [...new FormData(form)].map((it) => it.map(String));
    // The empty # keeps the same choices from meaning the same sitting.
    visit.go(`/play?${new URLSearchParams(fields)}#`);
  });
  find("button", "change").onclick = () => openDialog("options");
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
