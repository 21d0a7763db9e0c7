//! A list's entries as letters, with their clues and commonness.
//!
//! The entries share a few flat arrays, so that a list of millions loads
//! quickly and takes a small multiple of its file's size.

mod builder;
mod coder;
mod forms;
mod lengths;
mod seen;
mod separate;
mod window;

pub use builder::{Admit, Draft, LexiconBuilder, Rejected, Skip};
pub use forms::{answers, forms};
pub(crate) use lengths::Length;
pub(crate) use seen::spread;
pub use separate::separate_words;

use std::sync::LazyLock;

use self::lengths::Lengths;
use crate::alphabet::{Alphabet, Lettering, MAX_LETTERS, clean};
use crate::board::Cell;
use crate::corpus::Corpus;
use crate::secret::Secret;

/// The most characters that an entry or a typed secret may have.
pub const MAX_ENTRY_CHARS: usize = 200;
const _: () = assert!(MAX_ENTRY_CHARS <= u8::MAX as usize, "a length is a u8");

/// One cell of an entry: a letter's index in the list's alphabet, or a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(u16);

impl Code {
    /// The gap between two words.
    pub const SPACE: Self = Self::of_mark(' ');

    /// The letter at this index of the alphabet.
    pub const fn of_letter(index: u8) -> Self {
        Self(index as u16)
    }

    /// A mark, by its first character. Typographic quotes and dashes equal
    /// the ones on a keyboard.
    pub const fn of_mark(mark: char) -> Self {
        let plain = match mark {
            '‘' | '’' | 'ʼ' | 'ʻ' => '\'',
            '“' | '”' => '"',
            '‐'..='—' => '-',
            other => other,
        };
        let marks = u16::MAX as u32 - MAX_LETTERS as u32;
        Self(MAX_LETTERS as u16 + (plain as u32 % marks) as u16)
    }

    /// The letter's index in the alphabet, or `None` for a mark.
    pub fn letter(self) -> Option<u8> {
        u8::try_from(self.0).ok()
    }
}

/// Distinct entries in the order of their list, numbered from 0.
#[derive(Clone, Debug)]
pub struct Lexicon {
    alphabet: Alphabet,
    columns: Columns,
    lengths: Lengths,
    has_spaces: bool,
    corpus: Option<&'static LazyLock<Corpus>>,
}

/// The entries' parts. The optional ones stop at the last entry that has one.
#[derive(Clone, Debug, Default)]
struct Columns {
    texts: Texts,
    /// The entries that are written otherwise than they are played.
    written: Texts,
    clues: Texts,
    categories: Runs,
    rounds: Texts,
    commonness: Vec<f32>,
}

/// Many strings in one allocation.
#[derive(Clone, Debug, Default)]
struct Texts {
    joined: String,
    ends: Vec<u32>,
}

impl Texts {
    #[inline]
    fn get(&self, id: usize) -> Option<&str> {
        let end = *self.ends.get(id)?;
        let start = id.checked_sub(1).map_or(0, |before| self.ends[before]);
        (start < end).then(|| &self.joined[start as usize..end as usize])
    }

    /// Sets the text of an entry later than any so far.
    #[inline]
    fn set(&mut self, id: usize, text: &str) {
        self.ends.resize(id, self.joined.len() as u32);
        self.push_start(text, text.len());
    }

    /// Adds the start of a text. Copying a fixed length and cutting it is
    /// quicker than copying one that varies.
    #[inline]
    fn push_start(&mut self, text: &str, len: usize) {
        let end = self.joined.len() + len;
        self.joined.push_str(text);
        self.joined.truncate(end);
        self.ends.push(end as u32);
    }
}

/// Texts that each belong to a run of entries, and are kept once for it.
#[derive(Clone, Debug, Default)]
struct Runs {
    texts: Texts,
    starts: Vec<u32>,
    /// The last run's text as it was given, to know it again cheaply.
    last: String,
}

impl Runs {
    fn get(&self, id: usize) -> Option<&str> {
        let begun = self.starts.partition_point(|&start| start as usize <= id);
        self.texts.get(begun.checked_sub(1)?)
    }

    /// Sets the text of the entry after the last one set.
    #[inline]
    fn set(&mut self, id: usize, text: Option<&str>) {
        let text = text.unwrap_or_default();
        if !(text.is_empty() && self.last.is_empty()) && text != self.last {
            self.begin(id, text);
        }
    }

    #[cold]
    fn begin(&mut self, id: usize, text: &str) {
        self.texts.set(self.starts.len(), &clean(text));
        self.starts.push(id as u32);
        text.clone_into(&mut self.last);
    }
}

impl Lexicon {
    /// A lexicon of these words and phrases, less any that are unplayable.
    pub fn of<'a>(
        lettering: Lettering,
        entries: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let drafts = entries.into_iter().map(Draft::plain);
        Self::of_drafts(lettering, drafts)
    }

    /// Like [`Self::of`], for entries with clues or commonness.
    pub fn of_drafts<'a>(
        lettering: Lettering,
        drafts: impl IntoIterator<Item = Draft<'a>>,
    ) -> Self {
        let mut builder = LexiconBuilder::new(lettering, Admit::Phrases);
        for draft in drafts {
            // Leaving a rejected entry out is this function's contract.
            builder.add(draft).ok();
        }
        builder.finish()
    }

    /// Says how the list's language is used. Any solver that has this list,
    /// as its own or behind it, then knows that too.
    pub fn with_corpus(self, corpus: &'static LazyLock<Corpus>) -> Self {
        Self { corpus: Some(corpus), ..self }
    }

    /// How its language is used, if it says. That is loaded by asking.
    pub fn corpus(&self) -> Option<&'static Corpus> {
        self.corpus.map(LazyLock::force)
    }

    /// The entries that pass a test, with the letters that they use.
    pub fn filtered(&self, keep: impl Fn(Entry<'_>) -> bool) -> Self {
        let kept = self.entries().filter(|&entry| keep(entry));
        let kept = Self::of_drafts(self.lettering(), kept.map(Entry::draft));
        Self { corpus: self.corpus, ..kept }
    }

    /// How many entries there are.
    pub fn len(&self) -> usize {
        self.columns.texts.ends.len()
    }

    /// Whether there are no entries.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The letters that the entries use. A [`Code`] indexes these.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The rules that the entries were read by.
    pub fn lettering(&self) -> Lettering {
        self.alphabet.lettering()
    }

    /// The entry numbered `id`, which must be less than [`Self::len`].
    pub fn entry(&self, id: usize) -> Entry<'_> {
        Entry { lexicon: self, id }
    }

    /// Every entry, in the list's order.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = Entry<'_>> {
        (0..self.len()).map(|id| self.entry(id))
    }

    /// The entries with this many cells, at most [`MAX_ENTRY_CHARS`].
    pub(crate) fn of_length(&self, len: usize) -> &Length {
        self.lengths.get(len, &self.columns.texts)
    }

    /// Whether any entry has several words.
    pub fn has_spaces(&self) -> bool {
        self.has_spaces
    }

    /// Whether the list said how common its entries are.
    pub fn has_commonness(&self) -> bool {
        !self.columns.commonness.is_empty()
    }

    /// The code of a cell on show: `None` for a blank, or for a letter that
    /// no entry has.
    pub fn code_of(&self, cell: &Cell) -> Option<Code> {
        match cell {
            Cell::Blank => None,
            Cell::Letter { letter, .. } => {
                let index = self.alphabet.index_of(*letter)?;
                u8::try_from(index).ok().map(Code::of_letter)
            }
            _ => cell.text("").chars().next().map(Code::of_mark),
        }
    }
}

/// One word or phrase of a [`Lexicon`].
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    lexicon: &'a Lexicon,
    id: usize,
}

impl<'a> Entry<'a> {
    /// Its number in the lexicon.
    pub fn id(self) -> usize {
        self.id
    }

    /// The entry as the list writes it, with all its [`forms`].
    pub fn written(self) -> &'a str {
        self.written_otherwise().unwrap_or(self.text())
    }

    /// The same, if that is not just how it is played.
    pub fn written_otherwise(self) -> Option<&'a str> {
        self.lexicon.columns.written.get(self.id)
    }

    /// The entry as it goes on the board, in the list's lettering.
    pub fn text(self) -> &'a str {
        self.lexicon.columns.texts.get(self.id).unwrap_or_default()
    }

    /// Its clue, if the list gave one.
    pub fn clue(self) -> Option<&'a str> {
        self.lexicon.columns.clues.get(self.id)
    }

    /// Its category, if the list gave one.
    pub fn category(self) -> Option<&'a str> {
        self.lexicon.columns.categories.get(self.id)
    }

    /// The part of a show that it is meant for, if the list said.
    pub fn round(self) -> Option<&'a str> {
        self.lexicon.columns.rounds.get(self.id)
    }

    /// How often it occurs, relative to the other entries: 1 if unknown.
    pub fn commonness(self) -> f32 {
        self.lexicon.columns.commonness.get(self.id).copied().unwrap_or(1.0)
    }

    /// One code for each cell.
    #[inline]
    pub fn codes(self) -> &'a [Code] {
        self.lexicon.lengths.codes(self.id, &self.lexicon.columns.texts)
    }

    /// How many of its cells are letters.
    pub fn letter_count(self) -> usize {
        self.codes().iter().filter_map(|code| code.letter()).count()
    }

    /// The entry, ready to be played.
    pub fn secret(self) -> Secret {
        Secret::new(self.text(), self.lexicon.lettering())
            .expect("the builder admits only playable entries")
    }

    /// The entry, ready to be added to another lexicon.
    pub fn draft(self) -> Draft<'a> {
        Draft {
            text: self.written(),
            has_forms: self.written_otherwise().is_some(),
            clue: self.clue(),
            category: self.category(),
            round: self.round(),
            commonness: self
                .lexicon
                .has_commonness()
                .then(|| self.commonness()),
        }
    }
}
