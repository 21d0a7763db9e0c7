// The home page: games for anyone, and the host's lists and rooms.

/** @import { Home, PackKind } from "../modules/views.js" */
/** @import { Visit } from "../modules/visit.js" */

import { offerLanguages } from "../modules/choices.js";
import { copyableLink } from "../modules/copyable-link.js";
import { openDialog } from "../modules/dialogs.js";
import { find, showText } from "../modules/dom.js";
import { draw, tag } from "../modules/draw.js";
import { decoratePage } from "../modules/figure.js";
import { inOneFile, label, languageName } from "../modules/labels.js";
import {
  keepFile,
  onChoice,
  onDrop,
  restore,
  takeEach,
} from "../modules/moving.js";
import { networkSwitch } from "../modules/network.js";
import { classChoices, openClass } from "../modules/new-class.js";
import { guarded, onSubmit, warnIfUnsaved } from "../modules/page.js";
import { drawShelves } from "../modules/shelves.js";
import { solverSwitch } from "../modules/solver/switch.js";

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
  if (home.host) await welcomeHost(visit, home);
  else welcomeGuest(visit);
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
  if (!inOneFile()) offerClass(visit);
  offerMoving(visit);
  for (const it of document.querySelectorAll("[data-host]")) {
    draw(it, { hidden: false });
  }
  await drawShelves(visit);
  // Another tab may have added to them meanwhile.
  const refresh = guarded(() => drawShelves(visit));
  visit.listen(
    document,
    "visibilitychange",
    () => document.hidden || refresh(),
  );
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

/** @param {Visit} visit */
function offerMoving(visit) {
  let queue = Promise.resolve();
  /** @type {(files: File[], take: typeof keepFile) => void} */
  const receive = (files, take) => {
    const work = async () => {
      await takeEach(files, (file) => take(visit, file));
      await drawShelves(visit);
      find("div", "arrivals").scrollIntoView({ block: "nearest" });
    };
    queue = queue.then(guarded(work));
  };
  const chooser = find("input", "backup-file");
  find("button", "back-up").onclick = guarded(visit.api.downloadBackup);
  find("button", "restore").onclick = () => chooser.click();
  onChoice(chooser, (files) => receive(files, restore));
  onDrop(visit, (files) => receive(files, keepFile));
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
