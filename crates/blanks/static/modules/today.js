// Asking how the player's day stands. The host's is in their history; for
// anyone else this browser keeps a diary, and the keys of their sittings.

/** @import { Today } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { pageLanguage } from "./labels.js";
import { memory } from "./memory.js";

/**
 * What this browser remembers its latest sitting of some kind by.
 * @param {string} mode
 */
export function sittingName(mode) {
  return `sitting ${mode} ${pageLanguage()}`;
}

/** The date where the player is, as YYYY-MM-DD. */
export function localDate() {
  const now = new Date();
  const offset = now.getTimezoneOffset() * 60_000;
  return new Date(now.getTime() - offset).toISOString().slice(0, 10);
}

/**
 * @param {Visit} visit
 * @param {string} [date]
 * @param {Record<string, string>} [own] The page's own sitting, by its mode.
 * @returns {Promise<Today>}
 */
export async function askToday({ api }, date = localDate(), own = {}) {
  const [word, phrase, run] = ["daily", "daily_phrase", "run"].map(
    (mode) => own[mode] ?? memory.get(sittingName(mode)),
  );
  const diary = JSON.parse(memory.get("diary") ?? "null");
  const today = await api.getToday({ date, diary, word, phrase, run });
  if (!today.host) memory.set("diary", JSON.stringify(today.diary));
  return today;
}
