// The system's Chromium, in place of one that Playwright would download.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The shell has no windows of its own to draw, so tests take half as long in it.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
];

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = NAMES.flatMap((name) => folders.map((it) => join(it, name)));
  const found = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!found) throw new Error("Put chromium on PATH, or set CHROMIUM.");
  return found;
}

/** How to launch it, with none of its own calls to the network. */
export const launchOptions = {
  executablePath: findChromium(),
  args: ["--disable-background-networking", "--disable-gpu", "--disable-quic"],
};
