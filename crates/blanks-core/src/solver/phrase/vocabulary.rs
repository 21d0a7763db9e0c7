//! The words of several lists under one numbering.

use std::ops::Range;

use foldhash::HashMap;

use crate::alphabet::{Lettering, graphemes};
use crate::board::Cell;
use crate::corpus::{Corpus, Token};
use crate::lexicon::{Code, Entry, Lexicon};
use crate::solver::unlisted::pattern::{APOSTROPHE, Key, Symbol};
use crate::solver::unlisted::words::Words;

/// A word's number in the vocabulary.
pub type WordId = u32;

/// The empty word, which stands before and after every phrase.
pub const BOUNDARY: WordId = 0;
/// The most letters in an ending such as `'LL`.
const CLITIC: usize = 2;

/// What a cell is, as far as splitting a phrase goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A letter, shown or not.
    Letter,
    /// An apostrophe.
    Apostrophe,
    /// A space, a digit or any other mark.
    Gap,
}

impl Kind {
    /// The kind of a cell with this code.
    pub fn of(code: Code) -> Self {
        match code.letter() {
            Some(_) => Self::Letter,
            None if code == Code::of_mark('\'') => Self::Apostrophe,
            None => Self::Gap,
        }
    }

    /// The kind of a cell on a board.
    pub fn of_cell(cell: &Cell) -> Self {
        match cell {
            Cell::Blank | Cell::Letter { .. } => Self::Letter,
            Cell::Space | Cell::Mark { .. } => {
                let mark = cell.text("").chars().next().map(Code::of_mark);
                mark.map_or(Self::Gap, Self::of)
            }
        }
    }
}

/// Where a phrase's words lie. An apostrophe between letters goes with the
/// small part, as in `DOG` `'S` and `L'` `EAU`, which leaves the large part
/// a word that lists know.
pub fn split(kinds: &[Kind]) -> Vec<Range<usize>> {
    let (mut words, mut start) = (Vec::<Range<usize>>::new(), 0);
    for run in kinds.split(|&kind| kind != Kind::Letter) {
        let mut word = start..start + run.len();
        start = word.end + 1;
        if run.is_empty() {
            continue;
        }
        if let Some(last) = words.last_mut()
            && kinds[last.end..word.start] == [Kind::Apostrophe]
        {
            match run.len() {
                ..=CLITIC => word.start -= 1,
                _ => last.end += 1,
            }
        }
        words.push(word);
    }
    words
}

/// Every word met so far.
pub struct Vocabulary {
    /// The numbering of their letters.
    pub key: Key,
    /// Their symbols.
    pub words: Words,
    /// How each was first written, in upper case, unless that was in ASCII.
    texts: HashMap<WordId, Box<str>>,
    /// By word, its token in the corpus. This stops at the last that has one.
    tokens: Vec<Option<Token>>,
    /// The words that must never be offered, whichever list has them.
    excluded: Words,
}

impl Vocabulary {
    /// An empty vocabulary that can spell the words of these lists.
    pub fn new(lists: &[&Lexicon]) -> Self {
        let mut words = Words::default();
        words.add(&[]);
        let (texts, tokens, excluded) = Default::default();
        Self { key: Key::of(lists), words, texts, tokens, excluded }
    }

    /// Adds a list's words, and passes on each entry with its words.
    pub fn read(
        &mut self,
        list: &Lexicon,
        mut each: impl FnMut(Entry<'_>, &[WordId]),
    ) {
        let letters = list.alphabet().letters().iter();
        let symbols: Vec<_> = letters.map(|&l| self.key.symbol(l)).collect();
        let symbol = |code: &Code| {
            code.letter().map_or(APOSTROPHE, |i| symbols[usize::from(i)])
        };
        let mut spelled = Vec::new();
        for entry in list.entries() {
            spelled.clear();
            spelled.extend(entry.codes().iter().map(symbol));
            if entry.text().is_ascii() && !spelled.contains(&APOSTROPHE) {
                each(entry, &[self.words.add(&spelled) as WordId])
            } else {
                each(entry, &self.add(entry, &spelled, list.lettering()))
            }
        }
    }

    /// Adds the words of a corpus and passes each on, except those that it
    /// excludes.
    pub fn read_corpus(
        &mut self,
        corpus: &Corpus,
        mut each: impl FnMut(WordId, Token),
    ) {
        let symbols: [Symbol; 128] = std::array::from_fn(|byte| {
            let letter = Lettering::default().letter_of(byte as u8 as char);
            letter.map_or(APOSTROPHE, |letter| self.key.symbol(letter))
        });
        let mut word = Vec::new();
        for (text, token) in corpus.words() {
            word.clear();
            word.extend(text.iter().map(|&byte| symbols[usize::from(byte)]));
            let Some(token) = token else {
                self.excluded.add(&word);
                continue;
            };
            let id = self.words.add(&word);
            self.tokens.resize(self.words.len(), None);
            self.tokens[id] = Some(token);
            each(id as WordId, token);
        }
    }

    /// Whether a word may be offered: it is no slur or obscenity.
    pub fn allows(&self, word: &[Symbol]) -> bool {
        self.excluded.find(word).is_none()
    }

    /// A word's token, if the corpus has it.
    pub fn token(&self, id: WordId) -> Option<Token> {
        self.tokens.get(id as usize).copied().flatten()
    }

    /// A word in upper case, if it may have accents that its symbols lack.
    pub fn text(&self, id: WordId) -> Option<&str> {
        self.texts.get(&id).map(|text| &**text)
    }

    /// Adds the words of an entry, given a symbol for each of its cells.
    fn add(
        &mut self,
        entry: Entry<'_>,
        spelled: &[Symbol],
        lettering: Lettering,
    ) -> Vec<WordId> {
        let kinds = Vec::from_iter(entry.codes().iter().map(|&c| Kind::of(c)));
        let text = entry.text();
        let shown = (!text.is_ascii()).then(|| lettering.shown(text));
        let add = |span: Range<usize>| {
            let next = self.words.len();
            let id = self.words.add(&spelled[span.clone()]);
            if let Some(shown) = shown.as_ref().filter(|_| id == next) {
                let cells = graphemes(shown).take(span.end).skip(span.start);
                self.texts.insert(id as WordId, cells.collect());
            }
            id as WordId
        };
        split(&kinds).into_iter().map(add).collect()
    }
}
