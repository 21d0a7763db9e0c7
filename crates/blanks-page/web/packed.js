// The engine and the files that are packed into this document.

import source from "blanks:worker";

/**
 * Read now, since the first page takes the place of the body that has them.
 * @type {import("./engine.js").Build}
 */
export const PACKED = {
  worker: URL.createObjectURL(new Blob([source], { type: "text/javascript" })),
  files: Object.fromEntries(
    [...document.querySelectorAll("script[data-packed]")].map((script) => [
      script.getAttribute("data-packed"),
      script.textContent,
    ]),
  ),
};
