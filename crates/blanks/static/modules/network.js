// The host's switch that lets other devices join, and their choice of address.

/** @import { Network } from "./views.js" */

import { chooseNetwork, getNetwork } from "./api.js";
import { make, showText } from "./dom.js";
import { label } from "./labels.js";
import { guarded } from "./page.js";

/**
 * Makes the switch, or nothing where no server offers one or a proxy lets
 * people in.
 * @param {() => unknown} [changed] Called when the address to share may have.
 */
export async function networkSwitch(changed) {
  const network = await getNetwork().catch(() => null);
  if (!network || network.public) return null;
  return new NetworkSwitch(network, changed).element;
}

class NetworkSwitch {
  #lan = make("input", { type: "checkbox", role: "switch" });
  #address = make("select", { "aria-label": label("address-to-share") });
  #note = make("p", { class: "quiet", role: "status" });
  #trouble = make("p", { class: "error", role: "alert" });
  element = make(
    "div",
    { class: "network" },
    make("label", { class: "row" }, this.#lan, label("let-others-join")),
    this.#address,
    this.#note,
    this.#trouble,
  );

  /**
   * @param {Network} network
   * @param {() => unknown} [changed]
   */
  constructor(network, changed) {
    /** @param {() => Promise<Network>} request */
    const update = (request) =>
      guarded(async () => {
        this.#draw(await request().catch((error) => this.#recover(error)));
        await changed?.();
      }, this.#trouble);
    this.#lan.onchange = update(() =>
      chooseNetwork({ lan: this.#lan.checked }),
    );
    this.#address.onchange = update(() =>
      chooseNetwork({ lan: true, address: this.#address.value }),
    );
    // The host may have been away to join a network.
    addEventListener("online", update(getNetwork));
    this.#draw(network);
  }

  /**
   * Shows things as they are after a change has failed, and fails too.
   * @param {unknown} error
   * @returns {Promise<never>}
   */
  async #recover(error) {
    this.#draw(await getNetwork());
    throw error;
  }

  /** @param {Network} network */
  #draw({ lan, addresses, address }) {
    this.#lan.checked = lan;
    const options = addresses.map((it) => new Option(new URL(it).host, it));
    this.#address.replaceChildren(...options);
    this.#address.value = address ?? "";
    this.#address.hidden = !address;
    const whenOn = address ? "switch-is-on" : "no-network";
    showText(this.#note, label(lan ? whenOn : "switch-is-off"));
    this.element.classList.toggle("shared", Boolean(address));
  }
}
