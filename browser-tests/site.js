// The site on a static host, with the same interface as a `Server`.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { OneFile } from "./one-file.js";

const inProject = (path) =>
  fileURLToPath(new URL(`../${path}`, import.meta.url));

/** What a host knows to be text, and so compresses. */
const TEXT = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".txt": "text/plain",
};

/** Like GitHub Pages, it gzips text, and lets browsers keep files a while. */
export class Site extends OneFile {
  options = {};
  caching = "max-age=600";
  /** @type {{ name: string, bytes: number }[]} Each file that it has sent. */
  sent = [];
  /** @type {RegExp | null} The files on which it drops the connection. */
  withheld = null;
  /** How often it has done so. */
  dropped = 0;
  /** @type {Promise<unknown> | null} What every reply waits for. */
  delay = null;
  #path;
  #host = createServer((request, reply) => this.#answer(request, reply));
  /** @type {Map<string, Buffer>} */
  #files = new Map();
  #port = 0;

  /** @param {string} path Where it is on its host. */
  constructor(path = "/our%20school/games/") {
    super();
    this.#path = path;
    this.#publish(inProject("target/site"));
  }

  /** Starts it, or starts it again on the same port. */
  async start() {
    await once(this.#host.listen(this.#port, "127.0.0.1"), "listening");
    this.#port = this.#host.address().port;
    this.origin = `http://127.0.0.1:${this.#port}`;
    this.address = this.origin + this.#path;
    return this;
  }

  async remove() {
    this.#host.close().closeAllConnections();
  }

  /** All the bytes of content that it has sent. */
  get bytes() {
    return this.sent.reduce((sum, it) => sum + it.bytes, 0);
  }

  /**
   * Builds it again, as a site that is told its address.
   * @param {string} folder
   */
  tellAddress(folder) {
    const script = inProject("crates/blanks-page/build/site.js");
    const env = { ...process.env, BLANKS_ADDRESS: this.address };
    execFileSync(process.execPath, [script, folder], { env });
    this.#publish(folder);
  }

  /** Replaces it with a version in which every file has another hash. */
  update() {
    const other = (text) =>
      text.replace(/\b[\da-f]{12}\b/g, (it) => [...it].reverse().join(""));
    const renamed = ([name, content]) => [
      other(name),
      /^(index|offline|files.pages)/.test(name)
        ? Buffer.from(other(String(content)))
        : content,
    ];
    this.#files = new Map([...this.#files].map(renamed));
  }

  /** The name of its pages' script, which tells one version from another. */
  get script() {
    return [...this.#files.keys()].find((it) => it.startsWith("files/pages"));
  }

  /** @param {string} folder */
  #publish(folder) {
    const files = readdirSync(folder, { recursive: true })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name))]);
    this.#files = new Map(files);
  }

  async #answer({ url }, reply) {
    await this.delay;
    if (this.withheld?.test(url)) {
      this.dropped++;
      return reply.destroy();
    }
    const [path] = url.split("?");
    const name = path.slice(this.#path.length) || "index.html";
    const file = path.startsWith(this.#path) && this.#files.get(name);
    if (!file) return reply.writeHead(404).end();
    const type = TEXT[extname(name)];
    const content = type ? gzipSync(file) : file;
    this.sent.push({ name, bytes: content.length });
    reply.writeHead(200, {
      "cache-control": this.caching,
      "content-type": type ?? "application/octet-stream",
      ...(type && { "content-encoding": "gzip" }),
    });
    reply.end(content);
  }
}

/** Whether a page's browser has this version of the site for use offline. */
export async function isKept(address, script) {
  for (const cacheName of await caches.keys()) {
    const page = await caches.match(address, { cacheName });
    if ((await page?.text())?.includes(script)) {
      return Boolean(navigator.serviceWorker.controller);
    }
  }
  return false;
}
