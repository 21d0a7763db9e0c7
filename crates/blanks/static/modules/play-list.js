// Trying a saved list oneself.

/** @import { Visit } from "./visit.js" */

/**
 * Plays a list. One that is spelt is played as its pupils will get it.
 * @param {Visit} visit
 * @param {string} id
 */
export async function playList(visit, id) {
  const { rules } = await visit.api.getList(id);
  if (rules !== "spelling") return visit.go(`/play?list=${id}`);
  const { sealed } = await visit.api.offerHomework(id, { steps: "practise" });
  visit.go(`/homework?list=${sealed}&preview`);
}
