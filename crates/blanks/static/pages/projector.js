// One large game for a room, with the teacher at the keys.

/** @import { SittingView, Team } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */

import { followList, offerFigures, offerLists } from "../modules/choices.js";
import { openDialog } from "../modules/dialogs.js";
import { button, find } from "../modules/dom.js";
import { draw, tag } from "../modules/draw.js";
import { offerFullScreen } from "../modules/full-screen.js";
import { GameScreen } from "../modules/game.js";
import { keepForm } from "../modules/kept-form.js";
import { label } from "../modules/labels.js";
import { Line } from "../modules/line.js";
import { fill, onSubmit, unjudged, warnIfUnsaved } from "../modules/page.js";

/** More than this may need two rows, and all the width that they can get. */
const TEAMS_IN_A_ROW = 3;

/** @param {Visit} visit */
export function mount(visit) {
  return visit.subject ? play(visit) : setUp(visit);
}

/** @param {Visit} visit */
async function setUp(visit) {
  const form = find("form", "setup");
  offerFigures(visit, find("fieldset", "figures"));
  // A guest learns here, and not after filling in the form, that it is not theirs.
  await visit.api.getLists();
  const lists = find("select", "list");
  const query = visit.address.searchParams;
  const { home, saved } = await offerLists(visit, lists);
  lists.value = query.get("list") ?? saved[0]?.id ?? home.words;
  followList(form, lists, saved);
  fill(form, query);
  find("select", "team-count").onchange = drawTeamNames;
  keepForm(visit, form);
  form.hidden = false;
  onSubmit(form, async (field) => {
    const { id } = await visit.api.beginSitting({
      mode: "projector",
      list: field("list"),
      in_order: Boolean(field("in_order")),
      secret: field("secret") || null,
      figure: unjudged(field("figure")),
      misses: unjudged(field("misses"), "number"),
      teams: new FormData(form).getAll("team").map(String),
    });
    form.reset();
    visit.go(`#${id}`);
  });
}

/** A team that is left out keeps its field, and so the name typed for it. */
function drawTeamNames() {
  const count = Number(find("select", "team-count").value);
  const names = label("team-names").split(/[,،] */);
  const fields = names.map((value, place) =>
    tag("input", {
      name: "team",
      value,
      "aria-label": label("team-number", { number: place + 1 }),
      placeholder: label("team-number", { number: place + 1 }),
      hidden: place >= count,
      disabled: place >= count,
    }),
  );
  draw(find("div", "team-names"), { hidden: !count }, fields);
}

/** @param {Visit} visit */
async function play(visit) {
  const screen = new GameScreen(visit, (command) => line.send(command));
  /** @type {Line<SittingView>} */
  const line = new Line(visit.api, `sittings/${visit.subject}`, (sitting) =>
    drawStage(screen, sitting, askForSecret),
  );
  const askForSecret = takeSecrets(line);
  offerFullScreen();
  await line.refresh();
}

/** @type {(screen: GameScreen, sitting: SittingView, ask: Asker) => void} */
function drawStage(screen, sitting, ask) {
  const { turn, teams, standing, unsaved, undone } = sitting;
  const game = sitting.game && {
    ...sitting.game,
    news: undone ?? sitting.game.news,
  };
  warnIfUnsaved(unsaved);
  document.body.classList.add("projecting");
  draw(find("div", "stage"), { hidden: false });
  draw(find("ol", "teams"), {}, teams.map(team));
  drawUndo(screen, sitting);
  const retype =
    sitting.can_retype &&
    button(label("retype"), () => ask("retype", game?.clue));
  const next = () => screen.send({ command: "next" });
  const afterwards = [
    button(label("next-word"), next, { class: "primary" }),
    button(label("type-a-secret"), () => ask("secret")),
    retype,
  ];
  const aids = [screen.giveUpButton("show-the-answer"), retype];
  screen.draw({ turn, game, aids, afterwards, aside: standing });
}

/** @type {(screen: GameScreen, sitting: SittingView) => void} */
function drawUndo(screen, { can_undo, can_redo, teams }) {
  const isCrowded = teams.length > TEAMS_IN_A_ROW;
  draw(find("div", "undoing"), { class: isCrowded && "stacked" });
  draw(find("button", "undo"), {
    "aria-disabled": String(!can_undo),
    onclick: () => screen.send({ command: "take_back" }),
  });
  draw(find("button", "redo"), {
    "aria-disabled": String(!can_redo),
    onclick: () => screen.send({ command: "redo" }),
  });
}

/** @param {Team} team */
function team({ name, score, to_play }) {
  const style = { "--length": name.length };
  const parts = [tag("bdi", { style }, name), " ", tag("b", {}, score)];
  return tag("li", { "aria-current": to_play && "true" }, parts);
}

/**
 * Opens the dialog for a new word's secret, or for this word's again.
 * @typedef {(purpose: "secret" | "retype", clue?: string | null) => void} Asker
 */

/** @type {(line: Line<SittingView>) => Asker} */
function takeSecrets(line) {
  /** @type {Parameters<Asker>[0]} */
  let command = "secret";
  const form = find("form", "secret-form");
  const dialog = find("dialog", "secret");
  dialog.onclose = () => form.reset();
  onSubmit(form, async (field) => {
    const secret = { text: field("text"), clue: field("clue") };
    await line.send({ command, ...secret });
    dialog.close();
  });
  return (purpose, clue) => {
    command = purpose;
    const isAgain = purpose === "retype";
    const title = label(isAgain ? "retype" : "type-a-secret");
    draw(find("h2", "secret-title"), {}, title);
    draw(find("p", "retyping"), { hidden: !isAgain });
    fill(form, [["clue", clue]]);
    openDialog("secret");
  };
}
