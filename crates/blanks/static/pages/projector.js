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
  const { saved } = await offerLists(visit, lists);
  lists.value = query.get("list") ?? lists.value;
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
    drawStage(screen, sitting),
  );
  takeSecrets(line);
  offerFullScreen();
  await line.refresh();
}

/** @type {(screen: GameScreen, sitting: SittingView) => void} */
function drawStage(
  screen,
  { turn, game, teams, standing, unsaved, can_undo },
) {
  warnIfUnsaved(unsaved);
  document.body.classList.add("projecting");
  draw(find("div", "stage"), { hidden: false });
  draw(find("ol", "teams"), {}, teams.map(team));
  draw(find("button", "undo"), {
    "aria-disabled": String(!can_undo),
    onclick: () => screen.send({ command: "take_back" }),
  });
  const next = () => screen.send({ command: "next" });
  const afterwards = [
    button(label("next-word"), next, { class: "primary" }),
    button(label("type-a-secret"), () => openDialog("secret")),
  ];
  const aids = screen.giveUpButton("show-the-answer");
  screen.draw({ turn, game, aids, afterwards, aside: standing });
}

/** @param {Team} team */
function team({ name, score, to_play }) {
  const style = { "--length": name.length };
  const parts = [tag("bdi", { style }, name), " ", tag("b", {}, score)];
  return tag("li", { "aria-current": to_play && "true" }, parts);
}

/** @param {Line<SittingView>} line */
function takeSecrets(line) {
  const form = find("form", "secret-form");
  const dialog = find("dialog", "secret");
  dialog.onclose = () => form.reset();
  onSubmit(form, async (field) => {
    const secret = { text: field("text"), clue: field("clue") };
    await line.send({ command: "secret", ...secret });
    dialog.close();
  });
}
