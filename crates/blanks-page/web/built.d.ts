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

/** Each page's content, and the way to mount it. */
declare module "blanks:pages" {
  type Visit = import("../../blanks/static/modules/visit.js").Visit;
  const pages: Record<
    string,
    { content: string; mount(visit: Visit): unknown }
  >;
  export default pages;
}
