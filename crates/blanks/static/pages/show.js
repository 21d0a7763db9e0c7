// Setting up a show. `?list=` chooses its phrases, and each `player=` a seat.

/** @import { OrderRequest } from "../modules/show/running-order.js" */
/** @import { Seat } from "../modules/show/seat-rows.js" */
/** @import { NewShow, ShowPlan } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */

import { followList, offerLists } from "../modules/choices.js";
import { confirmed } from "../modules/dialogs.js";
import { find, showText } from "../modules/dom.js";
import { draw, tag } from "../modules/draw.js";
import { askInForm } from "../modules/form-dialog.js";
import { keepForm } from "../modules/kept-form.js";
import { fieldsOf, guarded, onSubmit, unjudged } from "../modules/page.js";
import { openRoom } from "../modules/rooms.js";
import { drawShows } from "../modules/shelves.js";
import { NameCheck } from "../modules/show/name-check.js";
import { RunningOrder } from "../modules/show/running-order.js";
import { drawSeats, firstSeats, playerIn } from "../modules/show/seat-rows.js";
import { SettingsFields } from "../modules/show/typed-settings.js";

/** @param {Visit} visit */
export async function mount(visit) {
  const form = find("form", "setup");
  const list = find("select", "list");
  await drawShows(visit);
  const { saved } = await offerLists(visit, list);
  list.value = visit.address.searchParams.get("list") ?? "";
  list.value ||= "phrases";
  followList(form, list, saved);
  list.onchange = guarded(() => preview(visit));
  const fields = new SettingsFields(visit, (await preview(visit)).settings);
  keepForm(visit, form);
  const { seats, names, order } = offerRows(visit, fields);
  form.hidden = false;
  const failure = onSubmit(form, async () =>
    openRoom(visit, {
      kind: "show",
      ...phrases(),
      ...order.request,
      players: seats.map(playerIn),
      no_timers: Boolean(fieldsOf(form)("no_timers")),
      settings: await fields.settings(),
    }).catch((error) => explain(error, names, seats)),
  );
  for (const type of ["input", "change"]) {
    form.addEventListener(type, () => failure.replaceChildren());
  }
}

/**
 * Takes the host to a name that was refused, or else passes the failure on.
 * @type {(error: unknown, names: NameCheck, seats: Seat[]) => Promise<void>}
 */
async function explain(error, names, seats) {
  await names.check(seats.map((it) => it.name));
  const field = find("ol", "players").querySelector("[aria-invalid]");
  if (!(field instanceof HTMLElement)) throw error;
  field.focus();
}

/** @returns {Omit<NewShow, "players">} */
function phrases() {
  return {
    list: find("select", "list").value,
    rounds: unjudged(find("input", "rounds").value, "number"),
    in_order: find("input", "in-order").checked,
    quick: find("input", "quick").checked,
  };
}

/**
 * Says which phrases get a larger board, folded away as they are answers.
 * @param {Visit} visit
 */
async function preview({ api }) {
  const reply = await api.previewShow(find("select", "list").value);
  const [count, ...names] = reply.misfits?.split("\n") ?? [];
  const items = names.map((name) => tag("li", { dir: "auto" }, name));
  const folded = [tag("summary", {}, count), tag("ul", {}, items)];
  draw(find("details", "misfits"), { hidden: !count }, folded);
  showText(find("p", "unread-rounds"), reply.unread_rounds);
  return reply;
}

/**
 * Offers the seats and the running order. A hidden field holds them both, so
 * that Back finds them with the rest of the form. It has no shuffle, as the
 * phrases of an unedited order may since have been played.
 * @param {Visit} visit
 * @param {SettingsFields} fields
 */
function offerRows(visit, fields) {
  const keeper = find("input", "kept-rows");
  const { seats = firstSeats(visit.address), ...kept } = JSON.parse(
    keeper.value || "{}",
  );
  const names = new NameCheck(visit, () => drawSeats(seats, names, changed));
  const changed = () => {
    drawSeats(seats, names, changed);
    drawOrder(order);
    const { shuffle: _, ...edited } = order.request;
    const rows = JSON.stringify({ seats, ...edited });
    if (rows === keeper.value) return;
    keeper.value = rows;
    keeper.form?.dispatchEvent(new Event("change"));
  };
  const layOut = (/** @type {OrderRequest} */ request) =>
    planShow(visit, fields, { ...request, draft: true });
  const order = new RunningOrder(kept, layOut, changed);
  changed();
  steer(visit, order);
  find("button", "keep").onclick = () =>
    keepAsList(visit, () => planShow(visit, fields, order.request));
  return { seats, names, order };
}

/** @type {(visit: Visit, fields: SettingsFields, order: Partial<NewShow>) => Promise<ShowPlan>} */
async function planShow({ api }, fields, order) {
  const reading = await fields.read();
  const isClear = !Object.keys(reading.unclear).length;
  const settings = isClear ? reading.settings : undefined;
  // Who plays makes no difference to the order.
  const players = ["bot", "bot"];
  return api.planShow({ ...phrases(), players, settings, ...order });
}

/**
 * Has the order follow the form's choices and its list, until the host edits it.
 * @param {Visit} visit
 * @param {RunningOrder} order
 */
function steer(visit, order) {
  const details = find("details", "order");
  const plan = () => details.open && order.plan();
  const afresh = () => {
    order.clear();
    plan();
  };
  details.ontoggle = () => {
    draw(find("main", "page"), { class: details.open && "ordering" });
    plan();
  };
  find("fieldset", "source").onchange = afresh;
  document.getElementsByName("toss_ups")[0].onchange = plan;
  // The list may have been mended in another tab.
  visit.listen(window, "focus", () => order.isEdited || plan());
  // Back may bring the very page that was left, with its shuffle.
  visit.listen(window, "pageshow", ({ persisted }) => {
    if (persisted && !order.isEdited) afresh();
  });
  find("button", "add-part").onclick = () => order.add();
  find("button", "afresh").onclick = async () => {
    const question = "Give up your changes to the running order?";
    if (!order.isEdited || (await confirmed(question, "Yes, start afresh")))
      afresh();
  };
}

/**
 * An edited order locks the form's choices, lest one of them lose the edits.
 * @param {RunningOrder} order
 */
function drawOrder(order) {
  const { in_order } = phrases();
  draw(find("fieldset", "source"), { disabled: order.isEdited });
  draw(find("p", "own-order"), { hidden: !order.isEdited });
  draw(find("label", "how-many"), { hidden: in_order });
  draw(find("input", "rounds"), { disabled: in_order });
  draw(find("p", "kept"), {}, null);
  order.draw();
}

/**
 * Saves the order as a list whose `round` column plays it again.
 * @param {Visit} visit
 * @param {() => Promise<ShowPlan>} plan
 */
function keepAsList({ api }, plan) {
  const name = { name: "name", value: "Show night", required: true };
  const input = tag("input", { ...name, dir: "auto" });
  const parts = [tag("label", {}, "Name", input)];
  askInForm("Keep as a list", parts, "Keep it", async (typed) => {
    const { list } = await plan();
    const kept = await api.addList({ ...list, name: typed("name") });
    const told = `Kept. On the night, take the phrases from “${kept.name}”.`;
    draw(find("p", "kept"), {}, told);
  });
}
