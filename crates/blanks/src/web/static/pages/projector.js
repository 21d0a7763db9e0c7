// One large game for a room, with the teacher at the keys.

/** @import { Sitting, Team } from "../modules/views.js" */

import { offerFigures, offerLists } from "../modules/choices.js";
import { button, counted, find, make } from "../modules/dom.js";
import { GameScreen } from "../modules/game.js";
import {
  fill,
  onSubmit,
  openDialog,
  start,
  subject,
} from "../modules/page.js";
import { ask, Line } from "../modules/transport.js";

const TEAM_NAMES = ["Foxes", "Whales", "Frogs", "Lions", "Owls", "Flamingos"];

start(() => (subject() ? play(subject()) : setUp()));

async function setUp() {
  const form = find("form", "setup");
  offerFigures(find("fieldset", "figures"));
  // A guest learns here, and not after filling in the form, that it is not theirs.
  await ask("GET", "lists");
  await offerLists(find("select", "list"));
  fill(form, new URLSearchParams(location.search));
  offerTeams();
  form.hidden = false;
  onSubmit(form, async (field) => {
    /** @type {Sitting} */
    const { id } = await ask("POST", "sittings", {
      mode: "projector",
      list: field("list"),
      secret: field("secret") || null,
      figure: field("figure"),
      misses: Number(field("misses")),
      teams: new FormData(form).getAll("team"),
    });
    form.reset();
    location.assign(`#${id}`);
  });
}

function offerTeams() {
  const count = find("select", "team-count");
  const fields = TEAM_NAMES.map((value, place) =>
    make("input", { name: "team", value, "aria-label": `Team ${place + 1}` }),
  );
  count.onchange = () => {
    const wanted = fields.slice(0, Number(count.value));
    find("div", "team-names").replaceChildren(...wanted);
  };
}

/** @param {string} id */
async function play(id) {
  /** @type {Line<Sitting>} */
  const line = new Line(`sittings/${id}`, ({ game, teams }) => {
    find("div", "stage").hidden = false;
    find("ol", "teams").replaceChildren(...teams.map(drawTeam));
    screen.draw(game, standing(teams));
  });
  const screen = new GameScreen(find("div", "game"), (it) => line.send(it));
  screen.aids.append(
    button("Show the answer", () => screen.send({ command: "give_up" })),
  );
  screen.afterwards.append(
    button("Next word", () => screen.send({ command: "next" }), {
      class: "primary",
    }),
    button("Type a secret", () => openDialog("secret")),
  );
  takeSecrets(line);
  offerFullScreen();
  await line.refresh();
}

/** @param {Line<Sitting>} line */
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

/** @param {Team[]} teams */
function standing(teams) {
  const say = (/** @type {Team} */ { name, score, to_play }) =>
    `${name}${to_play ? ", to play" : ""}: ${counted(score, "point", "points")}.`;
  return teams.map(say).join(" ");
}
