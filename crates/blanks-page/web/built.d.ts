// The modules that `build.js` supplies.

/** What wasm-bindgen makes of `src/lib.rs`. */
declare module "blanks:bindings" {
  export default function start(from: {
    module_or_path: Uint8Array;
  }): Promise<unknown>;

  export class Engine {
    answer(
      method: string,
      address: string,
      body: Uint8Array,
      languages: string,
    ): {
      status: number;
      headers: string;
      body: Uint8Array<ArrayBuffer>;
      free(): void;
    };
    restore(records: string): number;
    take_changes(): string;
  }
}

/** The text of `worker.js`, bundled. */
declare module "blanks:worker" {
  const source: string;
  export default source;
}

/** Each page's content, and its script as a function of what it may use. */
declare module "blanks:pages" {
  const pages: Map<string, { content: string; run(visit: object): void }>;
  export default pages;
}
