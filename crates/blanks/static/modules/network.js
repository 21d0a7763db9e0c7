// The host's switch that lets other devices join, and their choice of address.

/** @import { Child, FieldEvent } from "./draw.js" */
/** @import { Network, NetworkChoice } from "./views.js" */
/** @import { Visit } from "./visit.js" */

import { make, option } from "./dom.js";
import { draw, tag } from "./draw.js";
import { label } from "./labels.js";
import { guarded } from "./page.js";
import { RECONNECTED } from "./transport.js";

const OUTDATED = "blanks-network-outdated";

/** Has each switch on the page ask how it stands. */
export function lookAgain() {
  window.dispatchEvent(new Event(OUTDATED));
}

/**
 * Makes the switch, or nothing where no server offers one or a proxy lets
 * people in.
 * @param {Visit} visit
 * @param {() => unknown} [changed] Called when the address to share may have.
 * @param {Child} [more] What else belongs with it.
 */
export async function networkSwitch(visit, changed, more) {
  const { getNetwork, chooseNetwork } = visit.api;
  const first = await getNetwork().catch(() => null);
  if (!first || first.public) return null;
  const element = make("div");
  const trouble = make("p", { class: "error", role: "alert" });
  const show = (/** @type {Network} */ network) => {
    const look = { class: ["network", network.address && "shared"] };
    draw(element, look, controls(network, choose), trouble, more);
  };
  const refresh = guarded(async () => {
    show(await getNetwork());
    await changed?.();
  }, trouble);
  /** @type {NetworkChoice} */
  let choice;
  const update = guarded(async () => {
    try {
      show(await chooseNetwork(choice));
    } catch (error) {
      show(await getNetwork());
      throw error;
    }
    await changed?.();
  }, trouble);
  /** @param {NetworkChoice} chosen */
  const choose = (chosen) => {
    choice = chosen;
    update();
  };
  // The host may have been away to join a network, or to restart the server.
  for (const news of ["online", RECONNECTED, OUTDATED]) {
    visit.listen(window, news, () => refresh());
  }
  show(first);
  return element;
}

/**
 * @param {Network} network
 * @param {(choice: NetworkChoice) => void} choose
 */
function controls({ lan, addresses, address, resumed }, choose) {
  const box = tag("input", {
    type: "checkbox",
    role: "switch",
    checked: lan,
    onchange: (/** @type {FieldEvent} */ { target }) =>
      choose({ lan: target.checked }),
  });
  const menu = {
    "aria-label": label("address-to-share"),
    hidden: !address,
    value: address,
    onchange: (/** @type {FieldEvent} */ { target }) =>
      choose({ lan: true, address: target.value }),
  };
  const options = addresses.map((it) => option(new URL(it).host, it));
  const whenOn = address ? "switch-is-on" : "no-network";
  const note = label(lan ? whenOn : "switch-is-off");
  return [
    tag("label", { class: "row" }, box, label("let-others-join")),
    tag("select", menu, options),
    tag("p", { class: "quiet", role: "status" }, note),
    resumed && tag("p", { class: "notice" }, label("switch-resumed")),
  ];
}
