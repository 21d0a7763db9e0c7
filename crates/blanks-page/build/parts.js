// What the one file and the site are both made of. `target/page/NAME` has what
// `scripts/build_engine.sh` made of each engine.

import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { compress, init as loadZstd } from "@bokuweb/zstd-wasm";
import { build } from "esbuild";
import { licences } from "../../../scripts/licences.js";
import { SORTED, withoutPrefixes, withPrefixes } from "../web/prefixes.js";

/** @typedef {[name: string, content: Uint8Array | string]} File */

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const WEB = join(ROOT, "crates/blanks-page/web");
export const BUILT = join(ROOT, "target/page");
const STATIC = join(ROOT, "crates/blanks/static");
const DATA = join(ROOT, "crates/blanks-lists/data");
const LOCALES = join(ROOT, "crates/blanks-app/locales");
const MESSAGES = join(ROOT, "crates/blanks-app/src/words/host.ftl");

const LIBRARIES = licences("blanks-page", "wasm32-unknown-unknown");
await loadZstd();

/** @param {string} path */
const text = (path) => readFileSync(path, "utf8");

/** @param {Uint8Array | string} content */
export const sha256 = (content) =>
  createHash("sha256").update(content).digest();

/**
 * One file of `web/` and its imports, as text.
 * @param {string} name
 * @param {object} [options] esbuild's, and the `modules` of `built.d.ts`.
 */
export async function bundle(name, { modules = {}, ...options } = {}) {
  const supply = (it) => {
    const filter = /^blanks:/;
    const namespace = "built";
    it.onResolve({ filter }, ({ path }) => ({ path, namespace }));
    it.onLoad({ filter, namespace }, ({ path }) => modules[path]);
  };
  const { outputFiles } = await build({
    entryPoints: [join(WEB, name)],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    target: ["safari15.4", "chrome100", "firefox115"],
    plugins: [{ name: "built", setup: supply }],
    ...options,
  });
  return outputFiles[0].text.trim();
}

function everyPage() {
  return readdirSync(join(STATIC, "pages"))
    .filter((name) => name.endsWith(".html"))
    .map((name) => basename(name, ".html"));
}

/** The module of these pages, each with its content and its `mount`. */
export function pagesModule(names = everyPage()) {
  const resolveDir = join(STATIC, "pages");
  const imports = names.map(
    (name, at) => `import { mount as mount${at} } from "./${name}.js";`,
  );
  const entries = names.map((name, at) => {
    const content = JSON.stringify(text(join(resolveDir, `${name}.html`)));
    return `"${name}": { content: ${content}, mount: mount${at} }`;
  });
  const contents = `${imports.join("")} export default { ${entries} };`;
  return { contents, resolveDir };
}

/**
 * An engine's WebAssembly, and the script of the worker that runs it.
 * @param {string} name
 */
export async function engine(name) {
  const contents = text(join(BUILT, name, "blanks_page.js"));
  const modules = { "blanks:bindings": { contents } };
  return {
    wasm: readFileSync(join(BUILT, name, "blanks_page_bg.wasm")),
    worker: await bundle("worker.js", { modules }),
  };
}

/**
 * Zstandard packs an engine a quarter smaller than gzip does, but so slowly
 * that the result is kept for the next build.
 * @param {File[1]} content
 */
export function pack(content) {
  const path = join(BUILT, "packed", sha256(content).toString("hex"));
  if (!existsSync(path)) {
    mkdirSync(join(BUILT, "packed"), { recursive: true });
    writeFileSync(
      `${path}.${process.pid}`,
      compress(Buffer.from(content), 19),
    );
    renameSync(`${path}.${process.pid}`, path);
  }
  return readFileSync(path);
}

/**
 * The notices that must go with every copy. Homework has no solver.
 * @param {"homework" | "whole"} kind
 */
export function notices(kind) {
  const folder = join(DATA, "licenses");
  const words = readdirSync(folder)
    .filter((name) => kind === "whole" || name !== "Sphinx.txt")
    .map((name) => `==== licenses/${name}\n\n${text(join(folder, name))}`);
  const ours = `==== Blanks: MIT or Apache-2.0, as you choose\n\n${text(join(ROOT, "LICENSE-MIT"))}`;
  const [credits] = text(join(DATA, "NOTICE.md")).split("## Rebuilding");
  const scripts = ["fzstd", "idb"].map(
    (name) =>
      `==== ${name}\n\n${text(join(ROOT, "node_modules", name, "LICENSE"))}`,
  );
  return [ours, credits, ...words, ...scripts, LIBRARIES].join("\n\n");
}

/** @returns {File[]} The packs' data, by its path within their folder. */
export function packs() {
  const isData = (name) =>
    statSync(join(DATA, name)).isFile() && !/^(licenses|NOTICE)/.test(name);
  return readdirSync(DATA, { recursive: true })
    .filter(isData)
    .sort()
    .map((it) => [it.replaceAll("\\", "/"), readFileSync(join(DATA, it))])
    .map(([name, it]) => [name, name === SORTED ? shortened(it) : it]);
}

/** @param {Buffer} lines */
function shortened(lines) {
  const short = withoutPrefixes(lines);
  if (lines.equals(withPrefixes(short))) return short;
  throw new Error(`${SORTED} would not be unpacked as it is.`);
}

/** @returns {File[]} Every language but the one that the engines hold. */
export function translations() {
  return readdirSync(LOCALES)
    .filter((name) => name.endsWith(".ftl") && name !== "en.ftl")
    .map((name) => [`locales/${name}`, readFileSync(join(LOCALES, name))]);
}

/** @param {string} id */
function message(id) {
  return text(MESSAGES).match(new RegExp(`^${id} = (.*)`, "m"))[1];
}

/** The address that links are to lead to, if the build has been told one. */
export function publicAddress() {
  const told = process.env.BLANKS_ADDRESS;
  if (!told || /^https?:\/\/[^/\s"<>&?#][^\s"<>&?#]*$/.test(told)) return told;
  throw new Error("BLANKS_ADDRESS must be like https://example.org/blanks/.");
}

/**
 * A document that says what to do, until a page takes the place of its body.
 * @param {object} parts
 * @param {"homework" | "whole"} parts.kind
 * @param {string} [parts.address] The public one.
 * @param {string} parts.policy What it may do, besides what they all do.
 * @param {string} parts.style
 * @param {string} parts.early A script to run before the rest has come.
 * @param {string} [parts.head]
 * @param {string[]} parts.advice The ids of messages.
 * @param {string} parts.body
 */
export function html({
  kind,
  address,
  policy,
  style,
  early,
  head = "",
  advice,
  body,
}) {
  const icon = readFileSync(join(STATIC, "icon.svg")).toString("base64");
  return `<!DOCTYPE html>
<html lang="en" data-one-file="${kind}"${address ? ` data-address="${address}"` : ""}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; ${policy}; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<title>Blanks</title>
<link rel="icon" href="data:image/svg+xml;base64,${icon}">${head}
<script>${early}</script>
<style>${style}</style>
</head>
<body>
<main id="cannot-start" class="narrow"><div class="card stack">
<h1>${message("page-not-started")}</h1>
${advice.map((id) => `<p>${message(id)}</p>`).join("\n")}
<p id="cause" class="error"></p>
</div></main>
${body}
</body>
</html>
`;
}

/** Holds the advice back while there is hope. */
export const STARTING = 'document.documentElement.className="starting";';

/**
 * The directive that allows these scripts. Safari 15 needs 'unsafe-eval' to
 * run WebAssembly.
 * @param {string[]} scripts
 */
export function allowing(...scripts) {
  const hashes = scripts.map(
    (it) => `'sha256-${sha256(it).toString("base64")}'`,
  );
  return `script-src ${hashes.join(" ")} 'unsafe-eval'`;
}
