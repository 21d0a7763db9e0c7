// Writes the site: node site.js FOLDER

import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { oneFile } from "./one-file.js";
import {
  allowing,
  bundle,
  engine,
  html,
  notices,
  pack,
  pagesModule,
  publicAddress,
  STARTING,
  sha256,
  translations,
  WEB,
} from "./parts.js";

/** @import { File } from "./parts.js" */

const SITE = process.argv[2];

const ABOUT =
  "Hangman, phrase puzzles and spelling, from any word list. No account, and it works offline.";

const MANIFEST = {
  name: "Blanks",
  description: ABOUT,
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: "#fbf2e0",
  theme_color: "#fcc946",
  icons: [
    {
      src: "icon.png",
      sizes: "512x512",
      type: "image/png",
      purpose: "any maskable",
    },
  ],
};

/** @type {Map<string, number>} The size of each file in `files/`. */
const sizes = new Map();

/** @param {File[1]} content */
const hash = (content) => sha256(content).toString("hex").slice(0, 12);

/** A module of `built.d.ts`, with these exports. */
const exporting = (values) => ({
  contents: JSON.stringify(values),
  loader: "json",
});

/**
 * Writes a file into `files/`, and gives the name that its content has earned.
 * @type {(name: string, ending: string, content: File[1]) => string}
 */
function add(name, ending, content) {
  const file = `${name.split(".")[0].replaceAll("/", "-")}-${hash(content)}.${ending}`;
  writeFileSync(join(SITE, "files", file), content);
  sizes.set(file, content.length);
  return file;
}

/**
 * They are packed already, since a host may compress only text. Any host knows
 * what to do with a `.bin`.
 * @param {File[]} files
 */
function addData(files) {
  const named = files.map(([name, it]) => [name, add(name, "bin", pack(it))]);
  return Object.fromEntries(named);
}

/** @param {string} name */
async function addEngine(name) {
  const { wasm, worker } = await engine(name);
  return {
    worker: add(`worker-${name}`, "js", worker),
    wasm: add(`engine-${name}`, "bin", pack(wasm)),
  };
}

/** @param {string} script Its name within `files/`. */
async function indexPage(script) {
  return html({
    kind: "whole",
    address: publicAddress(),
    policy: `${allowing(STARTING)} 'self'; worker-src 'self'; child-src 'self'; connect-src 'self'; manifest-src 'self'; img-src 'self' data:`,
    style: await bundle("site.css", { format: undefined }),
    early: STARTING,
    head: `
<meta name="description" content="${ABOUT}">
<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="icon.png">`,
    advice: ["page-not-fetched"],
    body: `<progress id="loading" aria-label="Blanks"></progress>
<script src="files/${script}"></script>`,
  });
}

/**
 * @param {string} index
 * @param {string[]} homework The files that homework needs.
 */
function serviceWorker(index, homework) {
  const all = [...sizes.keys()].sort((a, b) => sizes.get(a) - sizes.get(b));
  const about = { index, version: hash(index), needs: { all, homework } };
  return bundle("offline.js", {
    modules: { "blanks:version": exporting(about) },
  });
}

const { page, files } = await oneFile();
rmSync(join(SITE, "files"), { recursive: true, force: true });
mkdirSync(join(SITE, "files"), { recursive: true });

const languages = addData(translations());
const data = { ...languages, ...addData(files) };
const engines = {
  homework: await addEngine("homework"),
  games: await addEngine("games"),
  whole: await addEngine("whole"),
};
const modules = {
  "blanks:files": exporting({ data, engines }),
  "blanks:pages": pagesModule(),
};
const script = add("pages", "js", await bundle("site.js", { modules }));
const index = await indexPage(script);
const homework = [
  script,
  ...Object.values({ ...languages, ...engines.homework }),
];

const fixed = {
  "index.html": index,
  "offline.js": await serviceWorker(index, homework),
  "manifest.json": JSON.stringify(MANIFEST),
  "licences.txt": `\ufeff${notices("whole")}`,
  "blanks.html": page,
};
for (const [name, content] of Object.entries(fixed)) {
  writeFileSync(join(SITE, name), content);
}
copyFileSync(join(WEB, "icon.png"), join(SITE, "icon.png"));
