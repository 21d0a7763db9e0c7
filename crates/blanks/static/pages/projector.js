// One large game for a room, with the teacher at the keys.

/** @import { SittingView, Team } from "../modules/views.js" */

import { beginSitting, getLists } from "../modules/api.js";
import { followList, offerFigures, offerLists } from "../modules/choices.js";
import { openDialog } from "../modules/dialogs.js";
import { button, find, make } from "../modules/dom.js";
import { GameScreen } from "../modules/game.js";
import { keepForm } from "../modules/kept-form.js";
import { label } from "../modules/labels.js";
import { Line } from "../modules/line.js";
import {
  fill,
  onSubmit,
  start,
  subject,
  unjudged,
  warnIfUnsaved,
} from "../modules/page.js";

start(() => (subject() ? play(subject()) : setUp()));

async function setUp() {
  const form = find("form", "setup");
  offerFigures(find("fieldset", "figures"));
  // A guest learns here, and not after filling in the form, that it is not theirs.
  await getLists();
  const lists = find("select", "list");
  const query = new URLSearchParams(location.search);
  const { saved } = await offerLists(lists);
  lists.value = query.get("list") ?? lists.value;
  followList(form, lists, saved);
  fill(form, query);
  offerTeams();
  keepForm(form);
  form.hidden = false;
  onSubmit(form, async (field) => {
    const { id } = await beginSitting({
      mode: "projector",
      list: field("list"),
      in_order: Boolean(field("in_order")),
      secret: field("secret") || null,
      figure: unjudged(field("figure")),
      misses: unjudged(field("misses"), "number"),
      teams: new FormData(form).getAll("team").map(String),
    });
    form.reset();
    location.assign(`#${id}`);
  });
}

function offerTeams() {
  const count = find("select", "team-count");
  const names = label("team-names").split(/[,،] */);
  const fields = names.map((value, place) => {
    const name = label("team-number", { number: place + 1 });
    return make("input", { name: "team", value, "aria-label": name });
  });
  count.onchange = () => {
    const wanted = fields.slice(0, Number(count.value));
    find("div", "team-names").replaceChildren(...wanted);
  };
}

/** @param {string} id */
async function play(id) {
  /** @type {Line<SittingView>} */
  const line = new Line(
    `sittings/${id}`,
    ({ game, teams, standing, unsaved, can_undo }) => {
      undo.setAttribute("aria-disabled", String(!can_undo));
      warnIfUnsaved(unsaved);
      find("div", "stage").hidden = false;
      document.body.classList.add("projecting");
      find("ol", "teams").replaceChildren(...teams.map(drawTeam));
      if (game) screen.draw(game, standing);
    },
  );
  const screen = new GameScreen(find("div", "game"), (it) => line.send(it));
  const undo = find("button", "undo");
  undo.onclick = () => screen.send({ command: "take_back" });
  screen.aids.append(
    screen.giveUpButton(
      "show-the-answer",
      "show-the-answer-question",
      "show-the-answer-yes",
    ),
  );
  screen.afterwards.append(
    button(label("next-word"), () => screen.send({ command: "next" }), {
      class: "primary",
    }),
    button(label("type-a-secret"), () => openDialog("secret")),
  );
  takeSecrets(line);
  offerFullScreen();
  await line.refresh();
}

/** @param {Line<SittingView>} line */
function takeSecrets(line) {
  const [form, dialog] = [
    find("form", "secret-form"),
    find("dialog", "secret"),
  ];
  dialog.onclose = () => form.reset();
  onSubmit(form, async (field) => {
    await line.send({
      command: "secret",
      text: field("text"),
      clue: field("clue"),
    });
    dialog.close();
  });
}

function offerFullScreen() {
  const toggle = find("button", "fullscreen");
  toggle.hidden = !document.fullscreenEnabled;
  toggle.onclick = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
}

/** @param {Team} team */
function drawTeam({ name, score, to_play }) {
  const parts = [make("bdi", {}, name), " ", make("b", {}, String(score))];
  return make("li", { "aria-current": to_play && "true" }, ...parts);
}
