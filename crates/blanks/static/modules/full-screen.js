// The button with which a projector's page fills the screen.

import { find } from "./dom.js";
import { draw } from "./draw.js";

export function offerFullScreen() {
  const onclick = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  const hidden = !document.fullscreenEnabled;
  draw(find("button", "fullscreen"), { hidden, onclick });
}
