// The host's choice of another list, for a rematch that is short of phrases.

/** @import { ShowRoomView } from "../views.js" */
/** @import { Visit } from "../visit.js" */

import { offerLists } from "../choices.js";
import { counted, make } from "../dom.js";
import { tag } from "../draw.js";
import { askInForm } from "../form-dialog.js";

/**
 * Asks where the missing phrases are to come from, and begins the rematch.
 * @param {Visit} visit
 * @param {ShowRoomView} room
 */
export async function askForList(visit, { turn, phrases_lacking }) {
  const lists = make("select", { name: "list" });
  await offerLists(visit, lists);
  lists.value = "phrases";
  const lacking = counted(phrases_lacking, "more phrase", "more phrases");
  const parts = [
    tag("p", {}, `A rematch needs ${lacking} than this show has left.`),
    tag("label", {}, "More phrases from", lists),
  ];
  await askInForm("Choose another list", parts, "Play the rematch", (chosen) =>
    visit.api.commandRoom(visit.subject, {
      command: "rematch",
      list: chosen("list"),
      turn,
    }),
  );
}
