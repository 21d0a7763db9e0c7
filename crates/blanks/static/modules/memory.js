// What this browser remembers, and the keys that it makes.

/** Texts by name, if the browser is allowed to keep them. */
export const memory = {
  /** @param {string} name */
  get(name) {
    try {
      return localStorage.getItem(name);
    } catch {
      return null;
    }
  },
  /**
   * @param {string} name
   * @param {string} value
   */
  set(name, value) {
    try {
      localStorage.setItem(name, value);
    } catch {
      // The page's own address is enough to go on with.
    }
  },
};

/** A key for a request to bring, so that it is safe to send twice. */
export function randomKey() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
