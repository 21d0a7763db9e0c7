//! Compares texts as a teacher marks a spelling, and finds an answer within
//! a clue.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::text::{clean, graphemes, is_letter};
use super::{Accents, Letter, Lettering};

/// All that keyboards, phones and word processors give for an apostrophe.
const APOSTROPHES: &str = "'’‘ʼʻ`´′ʹ׳";
const HYPHENS: &str = "-‐‑‒–־";

/// Hebrew's final letters. Each shares its key with another.
const FINALS: &str = "ךםןףץ";

/// What stands for an answer in its own clue.
pub const GAP: &str = "_____";

/// An answer of this many letters is given away by a longer word that holds
/// it, as `closed` gives away `close`. A shorter one is there by chance.
const TELLING_LETTERS: usize = 4;

impl Lettering {
    /// Whether a typed text is another as it is written: with its letters,
    /// apostrophes, hyphens and spaces. Case, the kind of apostrophe, doubled
    /// spaces, a sentence's punctuation and `oe` for œ make no difference.
    pub fn writes(self, typed: &str, text: &str) -> bool {
        let [ours, theirs] = [typed, text].map(|it| self.written(it));
        self.spells(&ours, &theirs)
            && outline(&ours) == outline(&theirs)
            && (self.accents == Accents::Loose
                || niceties(&ours).eq(niceties(&theirs)))
    }

    /// Whether a text that [`Self::writes`] another has a small letter where
    /// that has a capital. One that is all in capitals says nothing of case.
    pub fn lacks_a_capital(self, typed: &str, text: &str) -> bool {
        let [ours, theirs] = [typed, text].map(|it| self.written(it));
        let lacks = |(ours, theirs): (&str, &str)| {
            ours.starts_with(char::is_lowercase)
                && theirs.starts_with(char::is_uppercase)
        };
        (theirs.contains(char::is_lowercase) || theirs.chars().count() == 1)
            && graphemes(&ours).zip(graphemes(&theirs)).any(lacks)
    }

    /// What must be typed besides a text's keys, each once. The usual three
    /// are always there. A number brings every digit, and Hebrew every final.
    pub fn marks_in(self, text: &str) -> Vec<String> {
        let mut marks = Vec::from(["'", "-", " "].map(String::from));
        if text.contains(|c: char| c.is_ascii_digit()) {
            marks.extend(('0'..='9').map(String::from));
        }
        if text.contains(|c| ('א'..='ת').contains(&c)) {
            marks.extend(FINALS.chars().map(String::from));
        }
        for cell in graphemes(&self.written(text)) {
            if !cell.starts_with(is_letter)
                && !marks.iter().any(|it| it == cell)
            {
                marks.push(cell.into());
            }
        }
        marks
    }

    /// Whether these keys and a text's marks are enough to write it. They are
    /// not where a key stands for a whole syllable, as in Korean or Hindi.
    pub fn can_be_keyed(self, text: &str, keys: &[Letter]) -> bool {
        let keyed = |cell: &str| match &self.letters_among(cell, keys)[..] {
            [] => cell.to_owned(),
            _ if FINALS.contains(cell) => cell.to_owned(),
            letters => letters.iter().map(|it| it.as_char()).collect(),
        };
        self.writes(&String::from_iter(graphemes(text).map(keyed)), text)
    }

    /// A clue with a [`GAP`] wherever it holds one of these answers.
    pub fn blanked(self, clue: &str, answers: &[String]) -> String {
        let mut clue = clue.to_owned();
        for answer in answers {
            while let Some(found) = self.find_in(&clue, answer) {
                clue.replace_range(found, GAP);
            }
        }
        clue
    }

    fn find_in(self, clue: &str, answer: &str) -> Option<Range<usize>> {
        let answer = answer.trim_matches(|c| !is_letter(c) && c.is_ascii());
        let plain = |cell: &str| {
            let cell = String::from_iter(cell.chars().map(usual_form));
            let loose = Self { accents: Accents::Loose, ..self };
            loose.loosened(&self.caseless(&cell)).replace('-', " ")
        };
        let wanted = Vec::from_iter(graphemes(answer).map(plain));
        let cells =
            clue.grapheme_indices(true).map(|(at, it)| (at, plain(it)));
        let cells = Vec::from_iter(cells);
        let bounds = clue.split_word_bound_indices().map(|(at, _)| at);
        let bounds = Vec::from_iter(bounds.chain([clue.len()]));
        let is_telling = self.letters(answer).len() >= TELLING_LETTERS;
        // `an` is no part of `and`, but `dog` is of `dogs`.
        let ending = usize::from(answer.len() > 2);
        let place = |first: usize| {
            let there = cells.get(first..first + wanted.len())?;
            let after = cells.get(first + wanted.len());
            let found = there.first()?.0..after.map_or(clue.len(), |it| it.0);
            let is_bound =
                |at| bounds.contains(&at) || is_beside_an_apostrophe(clue, at);
            let ends = cells[first + wanted.len()..].iter().map(|it| it.0);
            let mut ends = ends.chain([clue.len()]).take(ending + 1);
            let is_it = there.iter().map(|it| &it.1).eq(&wanted)
                && (is_telling || is_bound(found.start) && ends.any(is_bound));
            is_it.then_some(found)
        };
        (0..cells.len()).find_map(place).filter(|_| answer.contains(is_letter))
    }

    /// Only what counts in a spelling, in its usual form.
    fn written(self, text: &str) -> String {
        let mut text = String::from_iter(clean(text).chars().map(usual_form));
        text = text.replace('œ', "oe").replace('Œ', "Oe");
        if self.accents == Accents::Loose {
            text =
                text.replace('ß', "ss").replace('æ', "ae").replace('Æ', "Ae");
        }
        let text = unquoted(text);
        let cells = Vec::from_iter(graphemes(&text));
        let is_lettered = |place: usize| {
            cells.get(place).is_some_and(|it| it.starts_with(is_letter))
        };
        let counts = |&(place, cell): &(usize, &str)| match cell {
            " " | "'" => true,
            "-" => {
                is_lettered(place.wrapping_sub(1)) && is_lettered(place + 1)
            }
            _ => cell.starts_with(|c| {
                is_letter(c) || c.is_numeric() || self.spells_with(c)
            }),
        };
        let kept = cells.iter().copied().enumerate().filter(counts);
        clean(&String::from_iter(kept.map(|(_, cell)| cell))).into_owned()
    }
}

pub(super) fn usual_form(c: char) -> char {
    match c {
        _ if APOSTROPHES.contains(c) => '\'',
        _ if HYPHENS.contains(c) => '-',
        _ => c,
    }
}

/// A text without the single quotes around speech, which close after its stop.
fn unquoted(mut text: String) -> String {
    let closes = |text: &str| {
        let mut quotes = text.match_indices('\'').map(|it| it.0);
        quotes.find(|&at| text[..at].ends_with(['.', ',', '!', '?']))
    };
    while let Some(close) = closes(&text) {
        text.remove(close);
        let open = text[..close].rfind(" '").map(|at| at + 1);
        if let Some(open) = open.or(text.starts_with('\'').then_some(0)) {
            text.remove(open);
        }
    }
    text
}

/// The final letters, and the tone marks of Thai and Lao, which keys and
/// collation overlook.
fn niceties(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| {
        FINALS.contains(c)
            || matches!(c, '\u{e47}'..='\u{e4e}' | '\u{ec8}'..='\u{ecd}')
    })
}

/// As in `cat's` and `l'eau`, each of which Unicode takes for one word.
fn is_beside_an_apostrophe(text: &str, at: usize) -> bool {
    let is_one = |c| APOSTROPHES.contains(c);
    text[..at].ends_with(is_one) || text[at..].starts_with(is_one)
}

/// A text with a blank for each letter.
fn outline(text: &str) -> String {
    let cell = |it| if str::starts_with(it, is_letter) { "_" } else { it };
    graphemes(text).map(cell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lettering(language: &str, accents: Accents) -> Lettering {
        Lettering { language: language.parse().ok(), accents }
    }

    #[test]
    fn apostrophes_hyphens_spaces_and_accents_count() {
        for (language, word, typed) in [
            ("en", "it's", "its"),
            ("en", "its", "it's"),
            ("en", "dogs'", "dogs"),
            ("en", "couldn't", "could'nt"),
            ("en", "a lot", "alot"),
            ("en", "cannot", "can not"),
            ("en", "well-known", "well known"),
            ("en", "Apollo 11", "apollo 13"),
            ("en", "21st", "st"),
            ("en", "girls", "girls1"),
            ("th", "ข้าว", "ข่าว"),
            ("he", "שלום", "שלומ"),
            ("fr", "élève", "eleve"),
            ("de", "Fuß", "fus"),
            ("de", "Fuß", "fuss"),
            ("uk", "м'яч", "мяч"),
            ("ar", "سؤال", "سءال"),
            ("ja", "コーヒー", "コヒー"),
        ] {
            let strict = lettering(language, Accents::Strict);
            assert!(strict.writes(word, word), "{word}");
            assert!(!strict.writes(typed, word), "{typed}");
        }
    }

    #[test]
    fn how_a_keyboard_types_them_does_not() {
        for (language, word, typed) in [
            ("en", "can't", "can’t"),
            ("en", "can’t", "CAN`T"),
            ("uk", "мʼяч", "м'яч"),
            ("en", "well–known", "well-known"),
            ("en", "a lot", " A  lot "),
            ("en", "Wait - look, there!", "wait look there"),
            ("en", "He said, ‘Don’t stop.’", "he said \"don't stop\""),
            ("fr", "cœur", "coeur"),
            ("fr", "élève", "e\u{301}le\u{300}ve"),
            ("es", "¿Cómo estás?", "cómo estás"),
            ("he", "שָׁלוֹם", "שלום"),
        ] {
            let strict = lettering(language, Accents::Strict);
            assert!(strict.writes(typed, word), "{typed}");
        }
    }

    #[test]
    fn loose_accents_forgive_nothing_else() {
        let loose = lettering("de", Accents::Loose);
        assert!(loose.writes("eleve", "élève") && loose.writes("fuss", "Fuß"));
        assert!(!loose.writes("fus", "Fuß") && !loose.writes("lami", "l'ami"));
    }

    #[test]
    fn only_a_missing_capital_is_noticed() {
        let lacks =
            |typed, word| Lettering::default().lacks_a_capital(typed, word);
        assert!(lacks("new York", "New York") && lacks("i", "I"));
        assert!(!lacks("Otter", "otter") && !lacks("PARIS", "Paris"));
        assert!(!lacks("otter", "OTTER"));
    }

    #[test]
    fn a_clue_has_a_gap_wherever_it_would_give_its_answer_away() {
        for (answer, clue, shown) in [
            (
                "close",
                "Close it, or keep it closed.",
                "_____ it, or keep it _____d.",
            ),
            ("can't", "I can’t swim", "I _____ swim"),
            (
                "cat",
                "The cat's in the catalogue",
                "The _____'s in the catalogue",
            ),
            ("dog", "Two dogs dodge", "Two _____s dodge"),
            ("an", "An egg and ham", "_____ egg and ham"),
            ("ice cream", "An ice-cream", "An _____"),
            ("café", "Un cafe", "Un _____"),
            ("학교", "학교에 가요", "_____에 가요"),
            ("eau", "Je bois de l'eau", "Je bois de l'_____"),
            ("a lot", "Thanks a lot!", "Thanks _____!"),
            ("猫", "猫が好き", "_____が好き"),
            ("otter", "It floats", "It floats"),
        ] {
            let blanked = Lettering::default().blanked(clue, &[answer.into()]);
            assert_eq!(blanked, shown);
        }
    }
}
