// The dialog that sends a list home: as a file, a link or a SCORM package.

/** @import { Api } from "./api.js" */
/** @import { Saver } from "./saver.js" */
/** @import { HomeworkOffer } from "./views.js" */

import { copyableLink } from "./copyable-link.js";
import { openDialog } from "./dialogs.js";
import { find, parseSvg, showText } from "./dom.js";
import { draw, tag } from "./draw.js";
import { inOneFile, label } from "./labels.js";
import { memory } from "./memory.js";
import { guarded, onSubmit } from "./page.js";

/** Where this browser remembers the address of a hosted page. */
const HOSTED = "blanks hosted page";

/**
 * Prepares the dialog, and gives the way to open it once the list is saved.
 * @param {Api} api
 * @param {Saver} saver
 */
export function prepareSendHome(api, saver) {
  for (const form of /** @type {const} */ (["file", "scorm"])) {
    const save = () => api.downloadHomework(saver.id, form);
    find("button", `send-${form}`).onclick = guarded(
      save,
      find("p", "unsent"),
    );
  }
  onSubmit(find("form", "by-link"), async (field) => {
    const address = field("address");
    drawLink({ link: null, qr: null });
    drawLink(await api.offerHomework(saver.id, { address }));
    memory.set(HOSTED, address);
    find("div", "homework-link").scrollIntoView({ block: "nearest" });
  });
  return async () => {
    const address = hostedAddress();
    const offer = await api.offerHomework(saver.id, { address });
    find("input", "address").value = address;
    showText(find("p", "homework-about"), offer.about);
    showText(find("p", "no-files"), offer.no_files);
    draw(find("div", "homework-files"), { hidden: Boolean(offer.no_files) });
    drawLink(offer);
    openDialog("send-home");
  };
}

function hostedAddress() {
  const isHosted = inOneFile() && document.URL.startsWith("http");
  return isHosted ? document.URL.split("#")[0] : (memory.get(HOSTED) ?? "");
}

/** @param {Pick<HomeworkOffer, "link" | "qr">} offer */
function drawLink({ link, qr }) {
  const picture = { class: "qr", role: "img", "aria-label": label("qr-code") };
  const code = qr
    ? tag("div", picture, parseSvg(qr))
    : tag("p", { class: "quiet" }, "This list is too long for a QR code.");
  const parts = link && [copyableLink(link, { target: "_blank" }), code];
  draw(find("div", "homework-link"), {}, parts);
}
