// The licence texts of the Rust libraries that are built into a package:
//
//     node scripts/licences.js PACKAGE TARGET

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @typedef {object} Crate As `cargo metadata` has it.
 * @property {string} name
 * @property {string} version
 * @property {string} license
 * @property {string[]} authors
 * @property {string} manifest_path
 * @property {string | null} source Nothing, if it is one of ours.
 */

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const IS_NOTICE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;

/** @param {string} command */
function cargo(command) {
  const options = { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 28 };
  return execFileSync("cargo", [...command.split(" "), "--locked"], options);
}

/**
 * Only `cargo tree` knows which optional libraries one package turns on.
 * @type {(name: string, target: string) => Crate[]}
 */
function cratesIn(name, target) {
  const tree = cargo(
    `tree --package ${name} --target ${target} --edges normal,no-proc-macro --prefix none`,
  );
  const used = new Set(tree.match(/^\S+ \S+/gm));
  const all = cargo(`metadata --format-version 1 --filter-platform ${target}`);
  return JSON.parse(all).packages.filter(
    (it) => it.source && used.has(`${it.name} v${it.version}`),
  );
}

/** @param {string} holders */
function mit(holders) {
  const ours = readFileSync(join(ROOT, "LICENSE-MIT"), "utf8");
  return `Copyright (c) ${holders}\n\n${ours.slice(ours.indexOf("Permission"))}`;
}

/**
 * The texts that a crate must be passed on with. Of a choice, MIT is taken.
 * @param {Crate} crate
 */
function textsOf({ name, license, authors, manifest_path }) {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder).filter((it) => IS_NOTICE.test(it));
  const offersMit = /\bMIT\b(?!-)/.test(license);
  const takesMit = offersMit && files.some((it) => /mit/i.test(it));
  const texts = files
    .filter((it) => !takesMit || !/apache|unlicense/i.test(it))
    .map((it) => readFileSync(join(folder, it), "utf8"));
  if (texts.length) return texts;
  if (offersMit) return [mit(authors.join(", ") || `the authors of ${name}`)];
  throw new Error(`${name} is under ${license}, and has no text of that.`);
}

/**
 * Each text once, below the names of all the libraries that have it.
 * @type {(name: string, target: string) => string}
 */
export function licences(name, target) {
  const libraries = [
    ["Rust's standard library", [mit("The Rust Project Contributors")]],
    ...cratesIn(name, target).map((it) => [
      `${it.name} ${it.version}`,
      textsOf(it),
    ]),
  ];
  const groups = new Map();
  for (const [library, texts] of libraries) {
    for (const text of texts) {
      const words = text.trim().replace(/\s+/g, " ");
      if (!groups.has(words)) groups.set(words, { text, users: new Set() });
      groups.get(words).users.add(library);
    }
  }
  const section = ({ text, users }) =>
    `==== ${[...users].join(", ")}\n\n${text.trimEnd()}\n`;
  return [...groups.values()].map(section).join("\n");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  process.stdout.write(licences(process.argv[2], process.argv[3]));
}
