// The tests that need `scripts/build_site.sh` to have been run. `npm run
// test:site` has those of its own, and the ordinary ones that make it fetch a
// file or change its engine. The project `all` has every ordinary one.

import { defineConfig } from "@playwright/test";
import page from "./page.config.js";
import usual from "./playwright.config.js";

const [file] = page.projects;
const onSite = { ...file, use: { ...file.use, isSite: true } };

export default defineConfig(usual, {
  fullyParallel: true,
  projects: [
    {
      ...onSite,
      name: "site",
      testMatch: ["*.site.js", "{modes,lists}.spec.js"],
    },
    { ...onSite, name: "all", testIgnore: "*.page.js" },
  ],
});
