//! The words of several lists under one numbering.

use std::ops::Range;

use crate::alphabet::graphemes;
use crate::board::Cell;
use crate::lexicon::{Code, Entry, Lexicon};
use crate::solver::spelling::pattern::{APOSTROPHE, Key, Symbol};
use crate::solver::spelling::words::Words;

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
    /// How each was first written, in upper case.
    texts: Vec<Box<str>>,
}

impl Vocabulary {
    /// An empty vocabulary that can spell the words of these lists.
    pub fn new(lists: &[&Lexicon]) -> Self {
        let mut words = Words::default();
        words.add(&[]);
        Self { key: Key::of(lists), words, texts: vec!["".into()] }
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
        for entry in list.entries() {
            let codes = entry.codes();
            let kinds: Vec<_> = codes.iter().copied().map(Kind::of).collect();
            let spelled: Vec<_> = codes.iter().map(symbol).collect();
            let shown = list.spelling().shown(entry.text());
            let add = |span: Range<usize>| {
                let cells = graphemes(&shown).take(span.end).skip(span.start);
                self.add(&spelled[span], cells)
            };
            let words: Vec<_> = split(&kinds).into_iter().map(add).collect();
            each(entry, &words);
        }
    }

    /// A word in upper case, with its accents.
    pub fn text(&self, id: WordId) -> &str {
        &self.texts[id as usize]
    }

    fn add<'a>(
        &mut self,
        word: &[Symbol],
        cells: impl Iterator<Item = &'a str>,
    ) -> WordId {
        let id = self.words.add(word);
        if id == self.texts.len() {
            self.texts.push(cells.collect());
        }
        id as WordId
    }
}
