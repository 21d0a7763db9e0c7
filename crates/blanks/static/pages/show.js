// Setting up a show. `?list=` chooses its phrases.

/** @import { NewShow } from "../modules/views.js" */

import { addList, previewShow } from "../modules/api.js";
import { followList, offerLists } from "../modules/choices.js";
import { confirmed } from "../modules/dialogs.js";
import { find, make, showText } from "../modules/dom.js";
import { askInForm } from "../modules/form-dialog.js";
import { keepForm } from "../modules/kept-form.js";
import {
  fieldsOf,
  guarded,
  onSubmit,
  start,
  unjudged,
} from "../modules/page.js";
import { openRoom } from "../modules/rooms.js";
import { RunningOrder } from "../modules/show/running-order.js";
import {
  chosenPlayers,
  offerSeats,
  seatRows,
} from "../modules/show/seat-rows.js";
import { SettingsFields } from "../modules/show/typed-settings.js";

const form = find("form", "setup");
const list = find("select", "list");
const [rounds, inOrder, quick] = ["rounds", "in-order", "quick"].map((id) =>
  find("input", id),
);
const details = find("details", "order");
const keptOrder = find("input", "kept-order");

start(async () => {
  const { saved } = await offerLists(list);
  list.value = new URLSearchParams(location.search).get("list") ?? "";
  list.value ||= "phrases";
  followList(form, list, saved);
  list.onchange = guarded(preview);
  const usual = (await preview()).settings;
  const fields = new SettingsFields(form, find("details", "settings"), usual);
  offerSeats();
  keepForm(form, seatRows);
  const order = offerOrder(fields);
  find("button", "keep").onclick = () => keepAsList(order);
  onSubmit(form, async () =>
    openRoom({
      kind: "show",
      ...phrases(),
      order: order.parts,
      players: chosenPlayers(),
      no_timers: Boolean(fieldsOf(form)("no_timers")),
      settings: await fields.settings(),
    }),
  );
});

/** @returns {Omit<NewShow, "players">} */
function phrases() {
  return {
    list: list.value,
    rounds: unjudged(rounds.value, "number"),
    in_order: inOrder.checked,
    quick: quick.checked,
  };
}

/** Says which phrases get a larger board, folded away as they are answers. */
async function preview() {
  const reply = await previewShow(list.value);
  const [count, ...names] = reply.misfits?.split("\n") ?? [];
  showText(find("p", "unread-rounds"), reply.unread_rounds);
  find("details", "misfits").hidden = !count;
  find("summary", "misfit-count").textContent = count;
  const items = names.map((name) => make("li", { dir: "auto" }, name));
  find("ul", "misfit-names").replaceChildren(...items);
  return reply;
}

/**
 * Ties a running order to the form. It follows the form's choices until the
 * host edits it, and then they are locked, lest one of them lose the edits.
 * @param {SettingsFields} fields
 */
function offerOrder(fields) {
  const request = async () => {
    const { settings, unclear } = await fields.read();
    const isClear = !Object.keys(unclear).length;
    // Who plays makes no difference to the order.
    const players = ["bot", "bot"];
    return { ...phrases(), players, settings: isClear ? settings : undefined };
  };
  const order = new RunningOrder(request, () => follow(order));
  const afresh = () => {
    order.clear();
    if (details.open) order.plan();
  };
  Object.assign(order, JSON.parse(keptOrder.value || "{}"));
  follow(order);
  find("div", "order-tools").before(order.element);
  details.ontoggle = () => {
    form.parentElement?.classList.toggle("ordering", details.open);
    if (details.open) order.plan();
  };
  find("fieldset", "source").onchange = afresh;
  find("input", "toss-ups").onchange = () =>
    order.isEdited ? order.plan() : afresh();
  find("button", "add-part").onclick = () => order.add();
  find("button", "afresh").onclick = async () => {
    const question = "Give up your changes to the running order?";
    if (!order.isEdited || (await confirmed(question, "Yes, start afresh")))
      afresh();
  };
  return order;
}

/** @param {RunningOrder} order */
function follow({ parts, isEdited }) {
  find("fieldset", "source").disabled = isEdited;
  find("p", "own-order").hidden = !isEdited;
  find("p", "kept").textContent = "";
  rounds.disabled = inOrder.checked;
  rounds.closest("label")?.toggleAttribute("hidden", inOrder.checked);
  keptOrder.value = JSON.stringify({ parts, isEdited });
  form.dispatchEvent(new Event("change"));
}

/**
 * Saves the order as a list whose `round` column plays it again.
 * @param {RunningOrder} order
 */
function keepAsList(order) {
  const name = make("input", {
    name: "name",
    value: "Show night",
    required: true,
    dir: "auto",
  });
  askInForm(
    "Keep as a list",
    [make("label", {}, "Name", name)],
    "Keep it",
    async () => {
      const kept = await addList({
        ...(await order.asList()),
        name: name.value,
      });
      find("p", "kept").textContent =
        `Kept. On the night, take the phrases from “${kept.name}”.`;
    },
  );
}
