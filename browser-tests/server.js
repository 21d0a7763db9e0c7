// Runs the real program on a free port, with a scratch folder for its data.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/** One `blanks serve`. */
export class Server {
  home = mkdtempSync(join(tmpdir(), "blanks-"));
  port = "0";

  /** @param {string} [profile] The build to run if `BLANKS_BIN` is unset. */
  constructor(profile = "debug") {
    const built = new URL(`../target/${profile}/blanks`, import.meta.url);
    this.binary = process.env.BLANKS_BIN ?? fileURLToPath(built);
  }

  /**
   * Starts it, or starts it again on the same port with the same data.
   * @param {string[]} options
   */
  async start(...options) {
    const args = ["serve", "--no-open", "--port", this.port, ...options];
    this.process = spawn(this.binary, args, {
      env: { ...process.env, BLANKS_HOME: this.home },
      stdio: ["ignore", "pipe", "inherit"],
    });
    await once(this.process, "spawn");
    for await (const line of createInterface(this.process.stdout)) {
      if (!line.includes("/host/")) continue;
      this.link = line.trim();
      const { origin, port, pathname } = new URL(this.link);
      Object.assign(this, { origin, port, key: pathname.split("/")[2] });
      return this;
    }
    throw new Error("The server stopped before it printed its link.");
  }

  /** Stops it with no warning, as a flat battery would. */
  async kill() {
    const { process } = this;
    if (process.kill("SIGKILL")) await once(process, "exit");
  }

  /** Takes its database's write lock, and gives the way to let go of it. */
  async lock() {
    const shell = spawn("sqlite3", [join(this.home, "blanks.db")]);
    shell.stdin.write(".timeout 9000\nBEGIN IMMEDIATE; SELECT 'locked';\n");
    await once(shell.stdout, "data");
    return () => once(shell.stdin.end() && shell, "exit");
  }

  /** Stops it and deletes its data. */
  async remove() {
    await this.kill();
    rmSync(this.home, { recursive: true });
  }

  /**
   * Makes a request as the host, which must succeed.
   * @param {string} path
   * @param {object} [body] Makes it a POST.
   * @param {string} [method]
   */
  async api(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`${this.origin}/api/${path}`, {
      method,
      body: body && JSON.stringify(body),
      headers: {
        authorization: `Bearer ${this.key}`,
        "content-type": "application/json",
      },
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  }

  /**
   * Saves a list, and gives its key.
   * @param {Record<string, string | null>} clues Each entry's clue.
   * @param {object} [settings]
   */
  async saveList(clues, settings = {}) {
    const entries = Object.entries(clues).map(([text, clue]) => ({
      text,
      clue,
    }));
    return (await this.api("lists", { ...settings, entries })).id;
  }
}
