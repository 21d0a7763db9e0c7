// Setting up a show. `?list=` chooses its phrases.

/** @import { Settings } from "../modules/views.js" */

import { previewShow } from "../modules/api.js";
import { offerLists } from "../modules/choices.js";
import { button, find, make } from "../modules/dom.js";
import { keepForm } from "../modules/kept-form.js";
import { fill, guarded, onSubmit, start, unjudged } from "../modules/page.js";
import { openRoom } from "../modules/rooms.js";

/** A name for each seat, after its colour. */
const NAMES = ["Red", "Gold", "Blue", "Green", "Violet", "Orange"];
const PLAYERS = [
  ["Person or team", ""],
  ["Easy computer", "bot:easy"],
  ["Medium computer", "bot:medium"],
  ["Hard computer", "bot:hard"],
];

const form = find("form", "setup");
const list = find("select", "list");
const players = find("ol", "players");

start(async () => {
  await offerLists(list);
  list.value = new URLSearchParams(location.search).get("list") ?? "";
  list.value ||= "phrases";
  list.onchange = guarded(preview);
  const { timers, ...amounts } = (await preview()).settings;
  const usual = Object.entries({ ...amounts, ...timers });
  fill(
    form,
    usual.map(([name, value]) => [name, [value].flat().join(" ")]),
  );
  for (const player of ["", "", "bot:medium"]) addSeat(player);
  keepForm(form, { count: () => players.children.length, resize: setSeats });
  find("button", "add").onclick = () => addSeat("").focus();
  // A field cannot say what is wrong with it while it is folded away.
  const settings = find("details", "settings");
  settings.addEventListener("invalid", () => (settings.open = true), true);
  onSubmit(form, (field) =>
    openRoom({
      kind: "show",
      list: list.value,
      players: [...players.children].map(playerIn),
      rounds: unjudged(field("rounds"), "number"),
      quick: Boolean(field("quick")),
      no_timers: Boolean(field("no_timers")),
      settings: /** @type {Settings} */ ({
        ...read(amounts, field),
        timers: read(timers, field),
      }),
    }),
  );
});

/** Says which phrases get a larger board, folded away as they are answers. */
async function preview() {
  const reply = await previewShow(list.value);
  const [count, ...names] = reply.misfits?.split("\n") ?? [];
  find("details", "misfits").hidden = !count;
  find("summary", "misfit-count").textContent = count;
  const items = names.map((name) => make("li", { dir: "auto" }, name));
  find("ul", "misfit-names").replaceChildren(...items);
  return reply;
}

/**
 * Reads settings from the form, in the shape of the usual ones.
 * @param {object} usual
 * @param {(name: string) => string} field
 */
function read(usual, field) {
  const item = (/** @type {string} */ text) =>
    /^[\d,]+$/.test(text) ? Number(text.replaceAll(",", "")) : text;
  const entries = Object.entries(usual).map(([name, value]) => {
    const text = field(name);
    if (!Array.isArray(value)) return [name, unjudged(text, "number") ?? null];
    return [name, text.split(/,?\s+/).filter(Boolean).map(item)];
  });
  return Object.fromEntries(entries);
}

/** @param {Element} row */
function playerIn(row) {
  return (
    row.querySelector("select")?.value ||
    row.querySelector("input")?.value ||
    ""
  );
}

/**
 * Adds a row for a seat, and gives its name field.
 * @param {string} player
 */
function addSeat(player) {
  const taken = [...players.children].map(playerIn);
  const value = NAMES.slice(taken.length).find((it) => !taken.includes(it));
  const name = make("input", {
    value: value ?? "",
    dir: "auto",
    required: true,
  });
  const kind = make("select", {}, ...PLAYERS.map((it) => new Option(...it)));
  kind.value = player;
  kind.onchange = arrange;
  const remove = () => {
    row.remove();
    arrange();
    find("button", "add").focus();
  };
  const row = make(
    "li",
    {},
    kind,
    name,
    button("×", remove, { class: "remove" }),
  );
  players.append(row);
  arrange();
  return name;
}

/** @param {number} count */
function setSeats(count) {
  players.replaceChildren();
  while (players.children.length < count) addSeat("");
}

/** Numbers the rows, and offers only what each of them needs. */
function arrange() {
  find("button", "add").hidden = players.children.length === NAMES.length;
  players.querySelectorAll("li").forEach((row, seat) => {
    const [kind, name, remove] = row.children;
    row.dataset.seat = String(seat);
    kind.setAttribute("aria-label", `Who is in seat ${seat + 1}`);
    name.setAttribute("aria-label", `Name for seat ${seat + 1}`);
    remove.setAttribute("aria-label", `Remove seat ${seat + 1}`);
    const isPerson = !row.querySelector("select")?.value;
    name.toggleAttribute("disabled", !isPerson);
    row.classList.toggle("named", isPerson);
  });
}
