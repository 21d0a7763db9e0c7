// `blanks.html`, and the homework file that is packed into it.

import {
  allowing,
  bundle,
  engine,
  html,
  notices,
  pack,
  packs,
  pagesModule,
  publicAddress,
  STARTING,
  translations,
} from "./parts.js";

/** @import { File } from "./parts.js" */

/** In bytes. A homework's leaves room for its list. */
const BUDGETS = { whole: 12_000_000, homework: 2_400_000 };

/** Where `homework/package.rs` puts a list. */
const GAP = "@@sealed list, version 1@@";

/** @param {File} file */
function packed([name, content]) {
  const encoded = pack(content).toString("base64");
  return `<script type="text/plain" data-packed="${name}">${encoded}</script>`;
}

/**
 * A link to the public site's copy goes to that site, before megabytes come.
 * @param {string} address
 */
function shortCut(address) {
  const [file, site] = [`${address}blanks.html#`, address].map((it) =>
    JSON.stringify(it),
  );
  return `document.URL.startsWith(${file})&&location.replace(${site}+location.hash);`;
}

/**
 * A file that runs only itself, and reaches nowhere.
 * @param {keyof BUDGETS} kind
 * @param {{ pages?: string[], files?: File[], extra?: string, address?: string }} parts
 */
async function file(kind, { pages, files = [], extra = "", address }) {
  const { wasm, worker } = await engine(kind);
  const modules = {
    "blanks:worker": { contents: worker, loader: "text" },
    "blanks:pages": pagesModule(pages),
  };
  const made = await bundle(`${kind}.js`, { modules });
  // In a script, this would change where the browser looks for its end.
  const main = made.replaceAll("<!--", "\\x3C!--");
  const early = STARTING + (address ? shortCut(address) : "");
  const body = [
    extra,
    `<script type="text/plain" id="notices">${notices(kind).replaceAll("<", "‹")}</script>`,
    ...[["engine.wasm", wasm], ...translations(), ...files].map(packed),
    `<script>${main}</script>`,
  ];
  const text = html({
    kind,
    address,
    policy: `${allowing(early, main)} blob:; worker-src blob:; child-src blob:; img-src data:`,
    style: await bundle("file.css", { format: undefined }),
    early,
    advice: ["page-open-in-a-browser", "page-on-an-ipad"],
    body: body.join("\n"),
  });
  const [size, most] = [Buffer.byteLength(text), BUDGETS[kind]];
  console.log(`${kind}: ${size.toLocaleString("en")} bytes`);
  if (size > most) throw new Error(`The ${kind} page is over ${most} bytes.`);
  return text;
}

/** The text of `blanks.html`, and the data that is in it. */
export async function oneFile() {
  const address = publicAddress();
  const homework = await file("homework", {
    pages: ["homework"],
    extra: `<script type="text/plain" id="sealed">${GAP}</script>`,
  });
  const files = [...packs(), ["homework.html", homework]];
  return { page: await file("whole", { files, address }), files };
}
