// Writing syllables from keys, where a game's own keys only begin them.

/** @type {(first: string, last: string) => string[]} */
function range(first, last) {
  const start = first.charCodeAt(0);
  const length = last.charCodeAt(0) - start + 1;
  return Array.from({ length }, (_, at) => String.fromCharCode(start + at));
}

const HANGUL_CONSONANTS = [..."ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"];
const HANGUL_VOWELS = range("ㅏ", "ㅣ");

/** Each script whole, so that its keys give no word away. */
const SCRIPTS = [
  {
    pattern: /\p{Script=Hangul}/u,
    parts: [...HANGUL_CONSONANTS, ...HANGUL_VOWELS],
  },
  {
    pattern: /\p{Script=Devanagari}/u,
    parts: [
      ..."अआइईउऊऋएऐऑओऔ",
      // A letter with a dot is written as the letter, and then the dot.
      ...range("क", "ह").filter((it) => it === it.normalize("NFD")),
      ...range("\u093e", "\u094d"),
      ..."\u0901\u0902\u0903\u093c",
    ],
  },
  {
    pattern: /\p{Script=Thai}/u,
    parts: [...range("ก", "\u0e3a"), ...range("เ", "\u0e4d")],
  },
];

/** The keys that end a Korean syllable, in Unicode's order from none. */
const FINALS =
  " ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ".split(
    " ",
  );

/**
 * The keys that write any word in these letters' script, if it is one of ours.
 * @param {string[]} letters
 */
export function syllableKeys(letters) {
  const script = SCRIPTS.find(({ pattern }) =>
    letters.every((it) => pattern.test(it)),
  );
  return script && [...new Set([...script.parts, ...letters])];
}

/**
 * A text with one more key typed. Korean's keys join the syllable before them.
 * @param {string} text
 * @param {string} key
 */
export function withKey(text, key) {
  return text.slice(0, -1) + joined(text.slice(-1), key);
}

/** @type {(last: string, key: string) => string} */
function joined(last, key) {
  const isVowel = HANGUL_VOWELS.includes(key);
  if (isVowel && HANGUL_CONSONANTS.includes(last)) {
    return (last + key).normalize("NFKC");
  }
  if (!/[가-힣]/.test(last)) return last + key;
  const place = (last.charCodeAt(0) - "가".charCodeAt(0)) % FINALS.length;
  const final = FINALS[place];
  const endingIn = (/** @type {string} */ keys) =>
    String.fromCharCode(last.charCodeAt(0) - place + FINALS.indexOf(keys));
  // A vowel takes the last consonant, to begin a syllable of its own.
  if (isVowel && final) {
    return endingIn(final.slice(0, -1)) + joined(final.slice(-1), key);
  }
  return FINALS.includes(final + key) ? endingIn(final + key) : last + key;
}
