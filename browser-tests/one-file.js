// The one-file page from the disk, with the same interface as a `Server`.

import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Server } from "./server.js";

/** What `scripts/build_page.sh` writes. */
export const PAGE = new URL("../target/page/blanks.html", import.meta.url);

/** `blanks.html`, which holds its lists in the first browser that opens it. */
export class OneFile {
  link = "/";
  address = PAGE.href;
  /** Nothing but the disk and the page's own memory may be asked for. */
  origin = "file://";
  /** How each browser must be set up. */
  options = { offline: true };

  async start() {
    if (existsSync(fileURLToPath(PAGE))) return this;
    throw new Error("Run scripts/build_page.sh first.");
  }

  async remove() {}

  /** Has a tab take the server's addresses, each with a fresh load. */
  adopt(page) {
    this.page ??= page;
    const goto = page.goto.bind(page);
    page.goto = async (address) => {
      await goto("about:blank");
      return goto(
        address.startsWith("/") ? `${this.address}#${address}` : address,
      );
    };
  }

  /**
   * Makes a request in that browser, which must succeed.
   * @param {string} path
   * @param {object} [body] Makes it a POST.
   * @param {string} [method]
   */
  api(path, body, method = body ? "POST" : "GET") {
    const ask = async (request) => {
      const response = await globalThis.blanks.ask(...request);
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    };
    return this.page.evaluate(ask, [
      method,
      `/api/${path}`,
      JSON.stringify(body),
    ]);
  }

  saveList = Server.prototype.saveList;
}
