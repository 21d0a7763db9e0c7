// Makes the one-file page: node build.js FOLDER, where `whole/` and
// `homework/` in that folder have what wasm-bindgen made of each engine.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { compress, init as loadZstd } from "@bokuweb/zstd-wasm";
import { build } from "esbuild";

const WEB = fileURLToPath(new URL(".", import.meta.url));
const STATIC = join(WEB, "../../blanks/static");
const DATA = join(WEB, "../../blanks-lists/data");
const MESSAGES = join(WEB, "../../blanks-app/src/words/host.ftl");
const MODULES = join(WEB, "../../../node_modules");
const FOLDER = resolve(process.argv[2]);

/** In bytes. A homework's leaves room for its list. */
const BUDGETS = { whole: 12_000_000, homework: 2_400_000 };

/** Where `homework/package.rs` puts a list. */
const GAP = "@@sealed list, version 1@@";

const text = (path) => readFileSync(path, "utf8");

/** One file and its imports, as text. `modules` are those of `built.d.ts`. */
async function bundle(path, { modules = {}, ...options } = {}) {
  const supply = (it) => {
    const filter = /^blanks:/;
    const namespace = "built";
    it.onResolve({ filter }, ({ path }) => ({ path, namespace }));
    it.onLoad({ filter, namespace }, ({ path }) => modules[path]);
  };
  const { outputFiles } = await build({
    entryPoints: [path],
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

/** The module of these pages, each with its content and its `mount`. */
function pagesModule(names) {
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

async function script(kind, pages) {
  const bindings = { contents: text(join(FOLDER, kind, "blanks_page.js")) };
  const worker = await bundle(join(WEB, "worker.js"), {
    modules: { "blanks:bindings": bindings },
  });
  const modules = {
    "blanks:worker": { contents: worker, loader: "text" },
    "blanks:pages": pagesModule(pages),
  };
  const made = await bundle(join(WEB, `${kind}.js`), { modules });
  // In a script, this would change where the browser looks for its end.
  return made.replaceAll("<!--", "\\x3C!--");
}

/** A policy under which the file runs only itself, and reaches nowhere. */
function policy(scripts) {
  const hash = (it) => createHash("sha256").update(it).digest("base64");
  const hashes = scripts.map((it) => `'sha256-${hash(it)}'`).join(" ");
  // Safari 15 needs 'unsafe-eval' to run WebAssembly.
  return `default-src 'none'; script-src ${hashes} 'unsafe-eval' blob:; worker-src blob:; child-src blob:; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'`;
}

/** Zstandard packs an engine a quarter smaller than gzip does. */
function packed([name, content]) {
  const bytes = compress(Buffer.from(content), 19);
  const encoded = Buffer.from(bytes).toString("base64");
  return `<script type="text/plain" data-packed="${name}">${encoded}</script>`;
}

/** The notices that must go with every copy. Homework has no solver. */
function notices(kind) {
  const folder = join(DATA, "licenses");
  const licences = readdirSync(folder)
    .filter((name) => kind === "whole" || name !== "Sphinx.txt")
    .map((name) => text(join(folder, name)));
  const ours = text(join(WEB, "../../../LICENSE-MIT"));
  const [credits] = text(join(DATA, "NOTICE.md")).split("## Rebuilding");
  const libraries = ["fzstd", "idb"].map(
    (name) => `${name}:\n\n${text(join(MODULES, name, "LICENSE"))}`,
  );
  return [ours, credits, ...licences, ...libraries]
    .join("\n\n")
    .replaceAll("<", "‹");
}

/** Every data file of the packs, by its path within their folder. */
function packs() {
  const isData = (name) =>
    statSync(join(DATA, name)).isFile() && !/^(licenses|NOTICE)/.test(name);
  return readdirSync(DATA, { recursive: true })
    .filter(isData)
    .sort()
    .map((it) => [it.replaceAll("\\", "/"), readFileSync(join(DATA, it))]);
}

function message(id) {
  return text(MESSAGES).match(new RegExp(`^${id} = (.*)`, "m"))[1];
}

async function file(kind, { pages, files = [], extra = "" }) {
  const engine = readFileSync(join(FOLDER, kind, "blanks_page_bg.wasm"));
  const early = 'document.documentElement.className="starting"';
  const main = await script(kind, pages);
  const icon = readFileSync(join(STATIC, "icon.svg")).toString("base64");
  const style = await bundle(join(WEB, "file.css"), { format: undefined });
  const html = `<!DOCTYPE html>
<html lang="en" data-one-file="${kind}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy([early, main])}">
<title>Blanks</title>
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
<style>${style}</style>
<script>${early}</script>
</head>
<body>
<main id="cannot-start" class="narrow"><div class="card stack">
<h1>${message("page-not-started")}</h1>
<p>${message("page-open-in-a-browser")}</p>
<p>${message("page-on-an-ipad")}</p>
<p id="cause" class="error"></p>
</div></main>
${extra}
<script type="text/plain" id="notices">${notices(kind)}</script>
${[["engine.wasm", engine], ...files].map(packed).join("\n")}
<script>${main}</script>
</body>
</html>
`;
  return withinBudget(kind, html);
}

function withinBudget(kind, html) {
  const size = Buffer.byteLength(html);
  const most = BUDGETS[kind];
  console.log(`${kind}: ${size.toLocaleString("en")} bytes`);
  if (size > most) throw new Error(`The ${kind} page is over ${most} bytes.`);
  return html;
}

await loadZstd();
const homework = await file("homework", {
  pages: ["homework"],
  extra: `<script type="text/plain" id="sealed">${GAP}</script>`,
});
const whole = await file("whole", {
  pages: readdirSync(join(STATIC, "pages"))
    .filter((name) => name.endsWith(".html"))
    .map((name) => basename(name, ".html")),
  files: [...packs(), ["homework.html", homework]],
});
writeFileSync(join(FOLDER, "blanks.html"), whole);
