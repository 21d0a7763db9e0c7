// The modules that `build/` supplies.

/** What wasm-bindgen makes of `src/lib.rs`. */
declare module "blanks:bindings" {
  export default function start(from: {
    module_or_path: Uint8Array;
  }): Promise<unknown>;

  export class Begun {
    free(): void;
  }

  export class Engine {
    begin(
      method: string,
      address: string,
      body: Uint8Array,
      languages: string,
    ): Begun;
    pace(address: string, isFirst: boolean): Begun;
    finish(
      begun: Begun,
      isStored: boolean,
    ): { head: string; body: Uint8Array; free(): void };
    take_in(rows: string): number;
    take_changed(): string;
    tidy(): void;
    free(): void;
  }
}

/** The text of `worker.js`, bundled. */
declare module "blanks:worker" {
  const source: string;
  export default source;
}

/** Each page's content, and the way to mount it. */
declare module "blanks:pages" {
  type Visit = import("../../blanks/static/modules/visit.js").Visit;
  const pages: Record<
    string,
    { content: string; mount(visit: Visit): unknown }
  >;
  export default pages;
}

/** The site's files, by their names within `files/`. */
declare module "blanks:files" {
  /** What any engine may ask for. */
  export const data: Record<string, string>;
  export const engines: Record<
    "homework" | "games" | "whole",
    { worker: string; wasm: string }
  >;
}

/** One version of the site, for its service worker. */
declare module "blanks:version" {
  export const version: string;
  /** The text of `index.html`. */
  export const index: string;
  /** The names within `files/` that are needed. */
  export const needs: Record<"homework" | "all", string[]>;
}
