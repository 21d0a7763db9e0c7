//! Which letters are vowels, by script and by language.

use super::{Language, Letter, Lettering};

/// The vowels of the Latin, Greek, Cyrillic, Armenian and Georgian
/// alphabets. Other scripts leave vowels out, or fold them into syllables.
const BY_SCRIPT: [&str; 5] =
    ["AEIOUƏƐƆ", "ΑΕΗΙΟΥΩ", "АЕЁИОУЫЭЮЯІЇЄӘӨҮҰӢӮ", "ԱԵԷԸԻՈՕ", "აეიოუ"];

impl Lettering {
    /// Whether a letter is a vowel. An accent makes no difference.
    pub fn is_vowel(self, letter: Letter) -> bool {
        let plain = Self::default().letter_of(letter.as_char());
        let plain = plain.unwrap_or(letter).as_char();
        let extra = self.language.map_or("", extra_vowels);
        BY_SCRIPT.iter().chain([&extra]).any(|set| set.contains(plain))
    }
}

/// The letters that are vowels in this language, though not in all that
/// share its script.
fn extra_vowels(language: Language) -> &'static str {
    match language.code() {
        "af" | "cs" | "da" | "fi" | "fo" | "fr" | "is" | "lt" | "nb"
        | "nn" | "no" | "pl" | "sk" | "sq" | "sv" | "tk" | "vi" => "Y",
        "cy" => "WY",
        "bg" => "Ъ",
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::alphabet::spaced;

    fn vowels(code: &str, text: &str) -> String {
        let lettering =
            Lettering { language: code.parse().ok(), ..Lettering::default() };
        let mut letters = lettering.letters(text);
        letters.retain(|&letter| lettering.is_vowel(letter));
        spaced(&letters)
    }

    #[test]
    fn vowels_come_from_the_language() {
        assert_eq!(vowels("en", "anyway"), "A A");
        assert_eq!(vowels("sv", "yxskäftå"), "Y Ä Å");
        assert_eq!(vowels("da", "rød æg"), "Ø Æ");
        assert_eq!(vowels("tr", "kırmızı şiş"), "I I I İ");
        assert_eq!(vowels("cy", "cwm"), "W");
        assert_eq!(vowels("el", "ήλιος"), "Η Ι Ο");
        assert_eq!(vowels("ru", "подъём чай"), "О Е А");
        assert_eq!(vowels("bg", "път"), "Ъ");
    }

    #[test]
    fn some_scripts_have_no_vowels() {
        for text in ["שלום", "سلام", "आम", "사과", "あお"] {
            assert_eq!(vowels("", text), "");
        }
    }
}
