//! Finds the entries that are unlike their neighbours, and so may be there by
//! mistake.

use blanks_core::lexicon::Draft;

use crate::report::excerpt;
use crate::shape::{
    self, JOINS, begins_in_lower_case, begins_in_upper_case, word_count,
};

/// So many are enough to show a teacher what to look for.
const MOST_MISFITS: usize = 100;

/// An entry that may be there by mistake.
pub struct Misfit {
    /// Its place in the list, from 0.
    pub entry: usize,
    /// What it looks like, as a sentence.
    pub message: String,
}

/// A list's entries, taken in one by one.
#[derive(Default)]
pub struct Neighbours {
    all: usize,
    clued: usize,
    /// How many look like something else.
    odd: usize,
    /// How many of the others have more than three words.
    long: usize,
    suspects: Vec<Misfit>,
}

impl Neighbours {
    /// Takes in the next entry. One that has a clue was meant as an entry.
    #[inline]
    pub fn add(&mut self, draft: &Draft) {
        let has_clue = draft.clue.is_some_and(|it| !it.trim().is_empty());
        if !shape::is_bare_word(draft.text) {
            let is_among_clues = self.clued * 2 > self.all;
            match likeness(draft.text, is_among_clues).filter(|_| !has_clue) {
                Some(kind) => self.suspect(draft.text, kind),
                None => self.long += usize::from(word_count(draft.text) > 3),
            }
        }
        self.clued += usize::from(has_clue);
        self.add_word();
    }

    /// Takes in an entry that is known to be only letters, with no clue.
    #[inline]
    pub fn add_word(&mut self) {
        self.all += 1;
    }

    /// The odd ones, if they are a few among short entries.
    pub fn misfits(self) -> impl Iterator<Item = Misfit> {
        let stand_out =
            self.odd * 3 <= self.all && self.long * 10 <= self.all - self.odd;
        self.suspects.into_iter().filter(move |_| stand_out)
    }

    fn suspect(&mut self, text: &str, kind: &str) {
        self.odd += 1;
        if self.suspects.len() < MOST_MISFITS {
            let message = format!("“{}” looks like {kind}.", excerpt(text));
            self.suspects.push(Misfit { entry: self.all, message });
        }
    }
}

/// What a text looks like, if that is not a word or a short phrase.
fn likeness(text: &str, is_among_clues: bool) -> Option<&'static str> {
    let words = word_count(text);
    let is_like_a_sentence =
        words > 2 && text.rsplit(' ').take(2).all(begins_in_lower_case);
    let is_title = (2..=5).contains(&words)
        && begins_in_upper_case(text)
        && text.contains(char::is_lowercase)
        && (shape::names_a_list(text) || is_among_clues && is_like_a_sentence);
    if is_title || shape::section_name(text).is_some() {
        Some("a heading")
    } else if words > 9 || (words > 4 && text.ends_with('.')) {
        Some("a paragraph")
    } else if JOINS.iter().any(|it| text.contains(it)) {
        Some("an entry with its clue")
    } else {
        None
    }
}
