// The home page: today's games and the others, and the host's two doors.

/** @import { DayPart, Home, Label, PackKind } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */

import { drawCalendar } from "../modules/calendar.js";
import { offerLanguages } from "../modules/choices.js";
import { copyableLink } from "../modules/copyable-link.js";
import { openDialog } from "../modules/dialogs.js";
import { counted, find, showText } from "../modules/dom.js";
import { draw, tag } from "../modules/draw.js";
import { decoratePage } from "../modules/figure.js";
import { label, languageName, pageLanguage } from "../modules/labels.js";
import { offerMoving } from "../modules/moving.js";
import { networkSwitch } from "../modules/network.js";
import { keepDrawn, onSubmit, warnIfUnsaved } from "../modules/page.js";
import { askToday, localDate } from "../modules/today.js";

const WRONG_KEY =
  "That is not the host's link. Please use the one that “blanks serve” printed.";

/** @param {Visit} visit */
export async function mount(visit) {
  decoratePage(visit);
  offerLanguages(find("select", "language"));
  onSubmit(find("form", "challenge-form"), (field) =>
    makeChallenge(visit, field),
  );
  find("button", "open-challenge").onclick = () => openDialog("challenge");
  const home = await visit.api.getHome();
  drawPacks(visit, home, "theme");
  drawPacks(visit, home, "pictures");
  draw(find("span", "themes-language"), { hidden: pageLanguage() === "en" });
  if (home.host) await welcomeHost(visit, home);
  else welcomeGuest(visit);
  await keepDrawn(visit, () => drawToday(visit));
}

/** @param {Visit} visit */
function welcomeGuest(visit) {
  const form = draw(find("form", "enter"), { hidden: false });
  onSubmit(form, async (field) => visit.go(`/join#${field("code")}`));
  if (visit.subject === "wrong-key") showText(find("p", "warning"), WRONG_KEY);
}

/** @type {(visit: Visit, home: Home) => Promise<void>} */
async function welcomeHost(visit, home) {
  warnIfUnsaved(!home.saving);
  offerMoving(visit, () => drawToday(visit));
  for (const it of document.querySelectorAll("[data-host]")) {
    draw(it, { hidden: false });
  }
  const network = await networkSwitch(visit);
  draw(find("div", "switches"), { hidden: !network }, network);
  // That others can join again after a restart must not be folded away.
  if (network?.querySelector(".notice"))
    find("details", "computer").open = true;
}

/** @param {Visit} visit */
async function drawToday(visit) {
  const { host, word, phrase, streak, run, diary } = await askToday(visit);
  const totals = host ? await visit.api.getTotals() : null;
  showText(find("p", "streak"), streak);
  drawPart("word", word, "about-daily");
  drawPart("phrase", phrase, "about-puzzle");
  draw(
    find("span", "run"),
    { class: run && "progress-made" },
    run ?? label("about-run"),
  );
  const { played = 0, won = 0, streak: inRow = 0 } = totals ?? {};
  const hasDays = Object.keys(diary.days).length > 0;
  draw(find("details", "days"), { hidden: !hasDays && !played });
  drawCalendar(find("div", "calendar"), diary, localDate());
  const latest = inRow > 1 ? `, and the last ${inRow} in a row` : "";
  const text = `You have won ${won} of ${counted(played, "game", "games")}${latest}.`;
  showText(find("p", "history"), played ? text : null);
}

/** @type {(id: string, part: DayPart, about: Label) => void} */
function drawPart(id, { status, result, in_english }, about) {
  const news = status === "playing" ? label("go-on") : result;
  draw(
    find("span", id),
    { class: news && "progress-made", "data-result": status },
    news ?? label(about),
    in_english && tag("small", {}, label("in-english")),
  );
}

/** @type {(visit: Visit, home: Home, kind: PackKind) => void} */
function drawPacks(visit, { packs }, kind) {
  const named = packs
    .filter((pack) => pack.kind === kind)
    .map(({ name, title }) => {
      const code = kind === "pictures" && name.replace("pictures-", "");
      const href = visit.link(`/play?mode=hangman&list=${name}`);
      return { href, text: code ? languageName(code) : title };
    })
    .sort((one, other) => one.text.localeCompare(other.text));
  const links = named.map(({ href, text }) => tag("a", { href }, text));
  draw(
    find("ul", kind),
    {},
    links.map((link) => tag("li", {}, link)),
  );
}

/** @type {(visit: Visit, field: (name: string) => string) => Promise<void>} */
async function makeChallenge({ api }, field) {
  const place = draw(find("div", "challenge-link"), {}, null);
  const { link, shared } = await api.addChallenge({
    secret: field("secret"),
    clue: field("clue"),
    language: field("language") || null,
  });
  find("form", "challenge-form").reset();
  draw(
    place,
    {},
    tag("p", {}, label("challenge-send")),
    copyableLink(link),
    !shared && tag("p", { class: "notice" }, label("link-only-here")),
  );
}
