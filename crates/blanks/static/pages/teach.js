// The teacher's way in: their lists, classes and registers.

/** @import { Visit } from "../modules/visit.js" */

import { openDialog } from "../modules/dialogs.js";
import { find } from "../modules/dom.js";
import { draw } from "../modules/draw.js";
import { inOneFile } from "../modules/labels.js";
import { offerMoving } from "../modules/moving.js";
import { networkSwitch } from "../modules/network.js";
import { classChoices, openClass } from "../modules/new-class.js";
import { guarded, keepDrawn, onSubmit } from "../modules/page.js";
import { drawShelves } from "../modules/shelves.js";
import { solverSwitch } from "../modules/solver/switch.js";

/** @param {Visit} visit */
export async function mount(visit) {
  if (!inOneFile()) offerClass(visit);
  offerMoving(visit, () => drawShelves(visit));
  await keepDrawn(visit, () => drawShelves(visit));
  const solver = await solverSwitch(visit);
  const network = await networkSwitch(visit, undefined, solver);
  draw(find("div", "switches"), { hidden: !network }, network);
}

/** @param {Visit} visit */
function offerClass(visit) {
  const onclick = guarded(async () => {
    const list = () => find("select", "list").value;
    draw(find("div", "class-choices"), {}, await classChoices(visit, list));
    openDialog("class");
  });
  draw(find("button", "open-class"), { hidden: false, onclick });
  onSubmit(find("form", "class-form"), (field) =>
    openClass(visit, field("list"), field),
  );
}
