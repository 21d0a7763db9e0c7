// The tests that need `scripts/build_page.sh` to have been run: the ordinary
// ones that need no second device, on the file; and those in `*.page.js`.

import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";
import { PAGE } from "./one-file.js";
import usual from "./playwright.config.js";

process.env.BLANKS_PAGE = fileURLToPath(PAGE);

export default defineConfig(usual, {
  projects: [
    {
      name: "file",
      testMatch: [
        "{daily,editor-*,evening,input,lists,modes,play,room,saving}.spec.js",
        "{languages,moving,show,solver,speech,stage,teaching}.spec.js",
        "{running-order,show-setup}.spec.js",
        "{every-day,taps,places,steps,hand-in,setting-work}.spec.js",
        "*.page.js",
      ],
      grepInvert: /@server/,
      use: { isOneFile: true },
    },
    { name: "server", testMatch: "*.page.js", grep: /@both/ },
  ],
});
