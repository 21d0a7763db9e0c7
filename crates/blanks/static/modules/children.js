// The children who do homework in this browser, and which of them is playing.

import { memory } from "./memory.js";

const NAMES = "blanks children";

/**
 * What the browser would not keep. It outlives a change of child or language.
 * @type {Map<string, string[]>}
 */
const held = new Map();

/**
 * The texts that are kept under a key.
 * @param {string} key
 * @returns {string[]}
 */
export function kept(key) {
  try {
    const texts = held.get(key) ?? JSON.parse(memory.get(key) ?? "[]");
    return Array.isArray(texts) ? texts.map(String) : [];
  } catch {
    return [];
  }
}

/**
 * Keeps some texts, and says whether they will outlast the page.
 * @param {string} key
 * @param {string[]} texts
 */
export function keep(key, texts) {
  const json = JSON.stringify(texts);
  memory.set(key, json);
  if (memory.get(key) === json) held.delete(key);
  else held.set(key, texts);
  return !held.has(key);
}

/**
 * What a name is, whatever its case and spacing. It is empty for a blank one.
 * @param {string} name
 */
export function plainName(name) {
  const visible = name.normalize("NFKC").replace(/[\s\p{DI}\p{Cc}]/gu, "");
  // Going by way of capitals makes one of σ and ς, and of i and Turkish ı.
  const caseless = visible.replaceAll("İ", "I").toUpperCase().toLowerCase();
  return caseless.replaceAll("’", "'");
}

/** Everyone who has given their name here. */
export function knownNames() {
  return kept(NAMES).sort((one, other) => one.localeCompare(other));
}

/**
 * Notes a name, and gives it as it was first written.
 * @param {string} typed
 */
export function enrol(typed) {
  const names = kept(NAMES);
  const known = names.find((it) => plainName(it) === plainName(typed));
  const name = known ?? typed.trim().replace(/\s+/g, " ");
  if (!known) keep(NAMES, [...names, name]);
  return name;
}

/**
 * Who is doing a homework in this tab. A reload keeps them, but a new tab asks
 * again, as the next to pick up a tablet may be someone else.
 */
export class Player {
  #key;

  /** @param {string} fingerprint */
  constructor(fingerprint) {
    this.#key = `blanks homework ${fingerprint} player`;
  }

  /** It is empty until they have said. */
  get name() {
    try {
      return held.get(this.#key)?.[0] ?? sessionStorage[this.#key] ?? "";
    } catch {
      return "";
    }
  }

  /** @param {string} name */
  set name(name) {
    held.set(this.#key, [name]);
    try {
      sessionStorage.setItem(this.#key, name);
    } catch {
      // They will be asked again after a reload.
    }
  }
}
