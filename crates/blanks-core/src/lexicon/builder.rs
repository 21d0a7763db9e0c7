//! Admits entries to a lexicon one at a time, or says why not.

use super::coder::Coder;
use super::lengths::Lengths;
use super::seen::Seen;
use super::window::{Hash, WIDTH};
use super::{Columns, Lexicon, MAX_ENTRY_CHARS, forms};
use crate::alphabet::{Lettering, bases, clean};

/// Which entries a list may hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Admit {
    /// Only entries that are all letters.
    #[default]
    Words,
    /// Entries with spaces, digits and punctuation too.
    Phrases,
}

/// An entry as a file gives it, not yet cleaned or judged.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Draft<'a> {
    /// The word or phrase.
    pub text: &'a str,
    /// Whether its slashes and brackets give [`forms`] of one word, as they
    /// do in vocabulary. The plainest is then the one to play.
    pub has_forms: bool,
    /// A clue to it.
    pub clue: Option<&'a str>,
    /// The group that it belongs to.
    pub category: Option<&'a str>,
    /// The part of a show that it is meant for, in its list's own words.
    pub round: Option<&'a str>,
    /// How often it occurs, on any scale that the list keeps to.
    pub commonness: Option<f32>,
}

impl<'a> Draft<'a> {
    /// An entry with nothing but its text.
    pub fn plain(text: &'a str) -> Self {
        Self { text, ..Self::default() }
    }
}

/// Why one entry was left out of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Skip {
    /// There was nothing there.
    Blank,
    /// An earlier entry is the same, ignoring case.
    Duplicate,
    /// It has no letters, or something besides that is not admitted.
    NotLetters,
    /// It has more than [`MAX_ENTRY_CHARS`] characters.
    TooLong,
}

/// Why [`LexiconBuilder::add`] added nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejected {
    /// The fault is this entry's, and the list can go on.
    Skipped(Skip),
    /// The entry would take the list past
    /// [`MAX_LETTERS`](crate::alphabet::MAX_LETTERS) letters.
    TooManyLetters,
}

impl From<Skip> for Rejected {
    fn from(skip: Skip) -> Self {
        Self::Skipped(skip)
    }
}

/// A lexicon in the making.
pub struct LexiconBuilder {
    admit: Admit,
    coder: Coder,
    columns: Columns,
    /// Each entry's number of cells.
    cells: Vec<u8>,
    has_spaces: bool,
    seen: Seen,
}

impl LexiconBuilder {
    /// An empty list that reads its entries by these rules.
    pub fn new(lettering: Lettering, admit: Admit) -> Self {
        Self {
            admit,
            coder: Coder::new(lettering),
            columns: Columns::default(),
            cells: Vec::new(),
            has_spaces: false,
            seen: Seen::new(),
        }
    }

    /// Makes room for about this many more entries, to save time.
    pub fn reserve(&mut self, entries: usize) {
        self.cells.reserve(entries);
        self.columns.texts.ends.reserve(entries);
    }

    /// Whether no entry has been added.
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// Changes which entries are admitted from now on.
    pub fn admit(&mut self, admit: Admit) {
        self.admit = admit;
    }

    /// How many entries it has.
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Adds an entry, or leaves the list as it was.
    #[inline]
    pub fn add(&mut self, draft: Draft<'_>) -> Result<(), Rejected> {
        let text = draft.text;
        if !((1..=MAX_ENTRY_CHARS).contains(&text.len())
            && self.coder.is_plain(text))
        {
            return self.add_with_care(draft);
        }
        self.claim(text, Hash::of(text))?;
        self.store((text, text.len()), draft);
        Ok(())
    }

    /// Does what [`Self::add`] would with the first line of a text, and gives
    /// that line, if it is a short plain word. A dictionary is mostly those.
    #[inline]
    pub fn add_first_line<'t>(
        &mut self,
        text: &'t str,
        category: Option<&str>,
    ) -> Option<(&'t str, Result<(), Rejected>)> {
        let start = text.get(..WIDTH)?;
        let window = start.as_bytes().first_chunk()?;
        let len = Some(self.coder.plain_start(window)).filter(|&it| it > 0)?;
        if window.get(len) != Some(&b'\n') {
            // A system dictionary has a possessive for every third line.
            let is_refused = window[len..].starts_with(b"'s\n")
                && self.admit == Admit::Words
                && !self.coder.lettering.spells_with('\'');
            let refusal = Err(Skip::NotLetters.into());
            return is_refused.then(|| (&start[..len + 2], refusal));
        }
        let word = &start[..len];
        let claimed = self.claim(word, Hash::default().then(window, len));
        if claimed.is_ok() {
            self.columns.categories.set(self.len(), category);
            self.columns.texts.push_start(start, len);
            self.cells.push(len as u8);
        }
        Some((word, claimed))
    }

    /// The finished lexicon, with its letters numbered alphabetically.
    pub fn finish(self) -> Lexicon {
        let Self { mut coder, columns, cells, has_spaces, .. } = self;
        let alphabet = coder.sort();
        let lengths = Lengths::new(coder, cells);
        Lexicon { alphabet, columns, lengths, has_spaces, corpus: None }
    }

    /// Adds an entry that may need cleaning, or bring a new letter.
    fn add_with_care(&mut self, draft: Draft<'_>) -> Result<(), Rejected> {
        let written = clean(draft.text);
        let has_forms = draft.has_forms && !is_too_long(&written);
        let forms = if has_forms { forms(&written) } else { Vec::new() };
        let text = forms.first().map_or(&*written, String::as_str);
        let letters = self.coder.len();
        let admitted = self.meet(text).and_then(|cells| {
            let caseless = self.coder.lettering.caseless(text);
            self.claim(&caseless, Hash::of(&caseless)).map(|()| cells)
        });
        let cells = admitted.inspect_err(|_| self.coder.truncate(letters))?;
        if !forms.is_empty() {
            self.columns.written.set(self.len(), &written);
        }
        self.has_spaces = self.has_spaces || text.contains(' ');
        self.store((text, cells), draft);
        Ok(())
    }

    /// Has the coder meet the cells of a clean text, and counts them, if it
    /// is fit to play.
    fn meet(&mut self, text: &str) -> Result<usize, Rejected> {
        if text.is_empty() {
            return Err(Skip::Blank.into());
        }
        if is_too_long(text) {
            return Err(Skip::TooLong.into());
        }
        let (mut cells, mut has_letter) = (0, false);
        for base in bases(text) {
            has_letter |= self.meet_cell(base)?;
            cells += 1;
        }
        has_letter.then_some(cells).ok_or(Skip::NotLetters.into())
    }

    /// Gives whether the cell that begins so is a letter, if it is admitted.
    #[inline]
    fn meet_cell(&mut self, base: char) -> Result<bool, Rejected> {
        // A control character or a decoding fault was here.
        if base == char::REPLACEMENT_CHARACTER {
            return Err(Skip::NotLetters.into());
        }
        let code = self.coder.code(base).ok_or(Rejected::TooManyLetters)?;
        let is_letter = code.letter().is_some();
        let is_admitted = is_letter
            || self.admit == Admit::Phrases
            || self.coder.lettering.spells_with(base);
        is_admitted.then_some(is_letter).ok_or(Skip::NotLetters.into())
    }

    /// Notes the text as the next entry's, unless an earlier one has it.
    #[inline]
    fn claim(&mut self, text: &str, hash: Hash) -> Result<(), Rejected> {
        let (lettering, texts) = (self.coder.lettering, &self.columns.texts);
        let is_same = |id: u32| {
            let earlier = texts.get(id as usize).unwrap_or_default();
            lettering.caseless(earlier) == lettering.caseless(text)
        };
        let id = self.cells.len() as u32;
        if self.seen.claim((text, hash), id, is_same) {
            Ok(())
        } else {
            Err(Skip::Duplicate.into())
        }
    }

    #[inline]
    fn store(&mut self, (text, cells): (&str, usize), draft: Draft<'_>) {
        let (id, columns) = (self.len(), &mut self.columns);
        self.cells.push(cells as u8);
        columns.texts.set(id, text);
        if let Some(clue) = draft.clue {
            columns.clues.set(id, &clean(clue));
        }
        columns.categories.set(id, draft.category);
        if let Some(round) = draft.round {
            columns.rounds.set(id, &clean(round));
        }
        if let Some(count) = draft.commonness.filter(|c| c.is_finite()) {
            columns.commonness.resize(id, 1.0);
            columns.commonness.push(count.max(f32::MIN_POSITIVE));
        }
    }
}

fn is_too_long(text: &str) -> bool {
    text.len() > MAX_ENTRY_CHARS && text.chars().count() > MAX_ENTRY_CHARS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexicon::Code;

    fn verdicts(admit: Admit, texts: &[&str]) -> Vec<Result<(), Rejected>> {
        let mut builder = LexiconBuilder::new(Lettering::default(), admit);
        texts.iter().map(|text| builder.add(Draft::plain(text))).collect()
    }

    #[test]
    fn each_fault_has_its_reason() {
        let long = "a".repeat(MAX_ENTRY_CHARS + 1);
        let texts = ["Émeu", " ", "e\u{301}meu", "don't", &long, "emeu"];
        let skipped = |skip| Err(Rejected::Skipped(skip));
        assert_eq!(
            verdicts(Admit::Words, &texts),
            [
                Ok(()),
                skipped(Skip::Blank),
                skipped(Skip::Duplicate),
                skipped(Skip::NotLetters),
                skipped(Skip::TooLong),
                Ok(()),
            ]
        );
    }

    #[test]
    fn a_phrase_needs_a_letter_and_no_control_character() {
        let texts = ["R2-D2", "1, 2, 3", "red\u{1b}[31m"];
        let refused = Err(Rejected::Skipped(Skip::NotLetters));
        assert_eq!(
            verdicts(Admit::Phrases, &texts),
            [Ok(()), refused, refused]
        );
    }

    #[test]
    fn a_duplicate_is_known_however_each_was_read() {
        let texts = ["kit", "KIT", "Kit", "kit ", "\u{212a}it", "tik", " TIK"];
        let added = verdicts(Admit::Words, &texts).into_iter().flatten();
        assert_eq!(added.count(), 2);
    }

    #[test]
    fn turkish_has_its_own_duplicates() {
        let turkish =
            Lettering { language: "tr".parse().ok(), ..Lettering::default() };
        let lexicon = Lexicon::of(turkish, ["Ik", "Ik", "ık", "ik", "İk"]);
        let texts: Vec<_> = lexicon.entries().map(|it| it.text()).collect();
        assert_eq!(texts, ["Ik", "ik"]);
    }

    #[test]
    fn a_skipped_entry_adds_no_letters() {
        let mut builder =
            LexiconBuilder::new(Lettering::default(), Admit::Words);
        assert!(builder.add(Draft::plain("zb9")).is_err());
        assert!(builder.add(Draft::plain("ba")).is_ok());
        let lexicon = builder.finish();
        assert_eq!(lexicon.alphabet().letters().len(), 2);
        assert_eq!(lexicon.entry(0).codes(), [1, 0].map(Code::of_letter));
    }

    #[test]
    fn each_entry_has_its_own_codes_in_any_order_of_asking() {
        let longest = "b".repeat(MAX_ENTRY_CHARS);
        let texts = ["ba", "c", "a\u{30b}b", &longest, "a c", "Ác", "cab"];
        let lexicon = Lexicon::of(Lettering::default(), texts);
        let [a, b, c] = [0, 1, 2].map(Code::of_letter);
        let wanted: [&[Code]; 7] = [
            &[b, a],
            &[c],
            &[a, b],
            &[b; MAX_ENTRY_CHARS],
            &[a, Code::SPACE, c],
            &[a, c],
            &[c, a, b],
        ];
        for id in [5, 6, 3, 0, 1, 4, 2] {
            assert_eq!(lexicon.entry(id).codes(), wanted[id], "{id}");
        }
    }

    #[test]
    fn the_letter_after_the_256th_is_refused() {
        let letters: Vec<_> = ('一'..).take(257).map(String::from).collect();
        let texts: Vec<_> = letters.iter().map(String::as_str).collect();
        let verdicts = verdicts(Admit::Words, &texts);
        assert!(verdicts[..256].iter().all(Result::is_ok));
        assert_eq!(verdicts[256], Err(Rejected::TooManyLetters));
    }
}
