// What the teacher can see of a class's seat, and change about it.

/** @import { ClassResults, ClassSeat, Support } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { confirmed } from "./dialogs.js";
import { button, counted, option } from "./dom.js";
import { tag } from "./draw.js";
import { askInForm } from "./form-dialog.js";
import { guarded } from "./page.js";
import { askForSupport } from "./support.js";

/**
 * Describes a seat's support, which can be changed while its class is open.
 * @param {Visit} visit
 * @param {ClassResults} results
 * @param {ClassSeat} seat
 */
export function seatSupport({ api, subject }, { open }, seat) {
  const { id, name, own, described } = seat;
  if (!open) return tag("div", { key: id }, described);
  const save = (/** @type {Support} */ support) =>
    api.commandRoom(subject, { command: "support", nickname: id, support });
  const ask = () => askForSupport(name, own, save);
  const text = described || "none";
  const look = {
    class: "small",
    "aria-label": `Support for ${name}: ${text}`,
  };
  return tag("div", { key: id }, button(text, ask, look));
}

/**
 * Describes the ways to mend a seat that was taken by mistake.
 * @param {Visit} visit
 * @param {ClassResults} results
 * @param {ClassSeat} seat
 */
export function seatMending(visit, results, seat) {
  const isOneOfSeveral = results.seats.some(
    (it) => it.row === seat.row && it.id !== seat.id,
  );
  const whose = isOneOfSeveral ? `${seat.name}, ${workIn(seat)}` : seat.name;
  const named = (/** @type {string} */ action) => ({
    class: "small",
    "aria-label": `${action}: ${whose}`,
  });
  const give = () => askWhose(visit, results, seat);
  const remove = guarded(() => removeSeat(visit, seat));
  return tag(
    "div",
    { key: seat.id, class: "row seat-mending" },
    isOneOfSeveral && tag("span", { class: "quiet" }, workIn(seat)),
    results.listed.some((it) => it.id !== seat.pupil) &&
      button("Reassign", give, named("Reassign")),
    button("Remove", remove, named("Remove")),
  );
}

/** @param {ClassSeat} seat */
function workIn({ solved }) {
  return `${counted(solved, "word", "words")} solved`;
}

/** @type {(visit: Visit, seat: ClassSeat) => Promise<void>} */
async function removeSeat({ api, subject }, seat) {
  const question = `Remove the seat of ${seat.name} for good, with its answers (${workIn(seat)})?`;
  if (!(await confirmed(question, "Yes, remove it"))) return;
  await api.commandRoom(subject, { command: "remove", nickname: seat.id });
}

/** @type {(visit: Visit, results: ClassResults, seat: ClassSeat) => void} */
function askWhose({ api, subject }, { listed, seats }, seat) {
  const options = listed
    .filter(({ id }) => id !== seat.pupil)
    .map((pupil) => {
      const isSeated = seats.some((it) => it.pupil === pupil.id);
      const note = isSeated ? " (has a seat already)" : "";
      return option(pupil.name + note, pupil.id);
    });
  const field = { name: "pupil", required: true };
  const select = tag("select", field, option("", ""), options);
  const outcome = `Its answers (${workIn(seat)}) will count for that pupil, beside any of their own.`;
  const parts = [
    tag("label", {}, "Who really played", select),
    tag("p", { class: "quiet" }, outcome),
  ];
  askInForm(`Reassign the seat of ${seat.name}`, parts, "Reassign", (field) =>
    api.commandRoom(subject, {
      command: "assign",
      seat: seat.id,
      pupil: field("pupil"),
    }),
  );
}
