// Which of a browser's voices is to speak a language.

/**
 * What an utterance is told of who speaks it.
 * @typedef {{ lang: string, voice?: SpeechSynthesisVoice }} Speaker
 */

/**
 * A voice that is marked as remote would send the word to a stranger's server.
 * Of the others, the device's choice comes first, then the viewer's own accent,
 * and then the language's usual one.
 * @param {string} language
 * @param {SpeechSynthesisVoice[]} all
 * @returns {Speaker | undefined}
 */
export function speakerFor(language, all) {
  const wanted = readTag(language).language;
  const voices = all.filter(
    (it) => it.localService && readTag(it.lang).language === wanted,
  );
  if (!voices.length) return undefined;
  const accented = inBestAccent(voices, language) ?? voices[0];
  // Given only a language, the system uses its own voice for that, where the
  // first in the list may be a novelty.
  if (areWebKits(all)) return { lang: accented.lang };
  const voice = voices.find((it) => it.default) ?? accented;
  // Chrome for Android heeds the language, and not the voice.
  return { lang: voice.lang, voice };
}

/**
 * WebKit marks every voice as local, and as the default.
 * @param {SpeechSynthesisVoice[]} voices
 */
export function areWebKits(voices) {
  return (
    voices.length > 0 && voices.every((it) => it.default && it.localService)
  );
}

/**
 * @param {SpeechSynthesisVoice[]} voices All of them speak the language.
 * @param {string} language
 */
function inBestAccent(voices, language) {
  const own = navigator.languages
    .map(readTag)
    .filter((it) => it.language === readTag(language).language);
  const usual = new Intl.Locale(language).maximize();
  return [...own, usual]
    .filter(({ region }) => region)
    .map(({ region }) =>
      voices.find((it) => readTag(it.lang).region === region),
    )
    .find(Boolean);
}

/**
 * Android's tags are not all valid ones: `en_us`, `eng-US-f000`, `deu-DEU-f00`.
 * @param {string} tag
 */
function readTag(tag) {
  const [code, ...rest] = tag.split(/[-_]/);
  const region = rest.find((it) => /^([a-z]{2}|\d{3})$/i.test(it));
  return { language: usualCode(code), region: region?.toUpperCase() };
}

/** @param {string} code A language's, or whatever a voice gives as one. */
function usualCode(code) {
  if (!/^[a-z]{2,3}$/i.test(code)) return undefined;
  const { language } = new Intl.Locale(code);
  // Intl keeps Norwegian apart from Bokmål, which is what its voices speak.
  return language === "no" ? "nb" : language;
}
