// The dictionary comes before a first board, and packs a third smaller when
// each line begins with a count of the bytes that it shares with the last.

/** The one file that is packed so. */
export const SORTED = "dictionary.txt";

const NEWLINE = 10;

/** @param {Uint8Array} text Lines of under 256 bytes. */
export function withoutPrefixes(text) {
  /** @type {number[]} */
  const bytes = [];
  for (let [last, start] = [0, 0]; start < text.length; ) {
    const end = text.indexOf(NEWLINE, start) + 1 || text.length;
    const line = text.subarray(start, end);
    const differs = line.findIndex((byte, at) => byte !== text[last + at]);
    const shared = Math.max(0, differs);
    bytes.push(shared, ...line.subarray(shared));
    [last, start] = [start, end];
  }
  return Uint8Array.from(bytes);
}

/** @param {Uint8Array} bytes What `withoutPrefixes` gave. */
export function withPrefixes(bytes) {
  /** @type {number[]} */
  const text = [];
  for (let [last, at] = [0, 0]; at < bytes.length; ) {
    const [start, shared] = [text.length, bytes[at++]];
    for (let place = 0; place < shared; place++) text.push(text[last + place]);
    do text.push(bytes[at]);
    while (bytes[at++] !== NEWLINE && at < bytes.length);
    last = start;
  }
  return Uint8Array.from(text);
}
