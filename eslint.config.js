// Checks only that the pages suit Safari 15.4, Chrome 100 and Firefox 115.
// Biome checks everything else.

import css from "@eslint/css";
import { newGlobals, newMembers } from "./browser-tests/too-new.js";

/** All three have what every browser had by the end of 2021, and these. */
const SUPPORTED = {
  allowAtRules: ["page"],
  allowProperties: [
    "accent-color",
    "appearance",
    "color-scheme",
    "contain",
    "outline",
  ],
  allowPropertyValues: {
    "align-content": ["start"],
    "overflow-wrap": ["anywhere"],
  },
  allowSelectors: ["backdrop", "focus-visible"],
};

/** What a browser can ignore without harm. */
const OPTIONAL = [
  "break-before",
  "forced-color-adjust",
  "overflow-x",
  "resize",
  "text-wrap",
  "user-select",
];

/** A page offers full screen and sharing only where the browser has them. */
const GUARDED = [
  "fullscreenEnabled",
  "fullscreenElement",
  "exitFullscreen",
  "requestFullscreen",
  "share",
];

/** Members of ours, whose names a new feature has taken too. */
const OURS = ["command", "role", "watch"];

const scripts = {
  files: ["**/*.js"],
  languageOptions: { ecmaVersion: 2022 },
  rules: {
    "no-restricted-globals": ["error", ...newGlobals],
    "no-restricted-properties": [
      "error",
      ...newMembers.filter(
        (it) => ![...GUARDED, ...OURS].includes(it.property),
      ),
    ],
    // The parts of ES2022 that Safari has only from 16.4.
    "no-restricted-syntax": [
      "error",
      "StaticBlock",
      "Literal[regex.pattern=/[(][?]<[=!]/]",
    ],
  },
};

const styles = {
  files: ["**/*.css"],
  language: "css/css",
  plugins: { css },
  rules: {
    "css/use-baseline": [
      "error",
      {
        ...SUPPORTED,
        available: 2021,
        allowProperties: [...SUPPORTED.allowProperties, ...OPTIONAL],
      },
    ],
    "no-restricted-syntax": [
      "error",
      { selector: "FeatureRange", message: "Use min- and max- in a query." },
      { selector: "Rule Rule", message: "Do not nest rules." },
    ],
  },
};

export default [scripts, styles];
