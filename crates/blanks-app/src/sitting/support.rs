//! Support for a whole list, or for one pupil.

use blanks_core::dealer::Given;
use blanks_core::figure::MAX_MISSES;
use blanks_core::wording::counted;

use crate::fields::BadField;
use crate::records::{Support, Teaching};
use crate::{Result, limits};

impl Support {
    /// The same, if its numbers are in range.
    pub(crate) fn checked(self) -> Result<Self> {
        let sizes = 1..=limits::CLASS_WORDS;
        if self.extra_misses >= MAX_MISSES {
            Err(BadField::named("extra_misses").into())
        } else if self.most_words.is_some_and(|it| !sizes.contains(&it)) {
            Err(BadField::named("most_words").into())
        } else {
            Ok(self)
        }
    }

    /// A list's support together with a pupil's own, which never takes any
    /// away. Only one kind of letters can be given, and that is the pupil's.
    pub(crate) fn with(self, own: Self) -> Self {
        let sizes = [self.most_words, own.most_words];
        Self {
            letters: match own.letters {
                Given::None => self.letters,
                given => given,
            },
            extra_misses: self.extra_misses.max(own.extra_misses),
            most_words: sizes.into_iter().flatten().min(),
            lower_case: self.lower_case || own.lower_case,
            wide: self.wide || own.wide,
            read_clue: self.read_clue || own.read_clue,
        }
    }

    /// What it is, for the teacher's tables.
    pub(crate) fn describe(self) -> String {
        let misses = self.extra_misses as usize;
        let named = |is_on: bool, name: &str| is_on.then(|| name.to_owned());
        let parts = [
            named(self.letters == Given::First, "first letter"),
            named(self.letters == Given::Vowels, "vowels"),
            named(misses > 0, &counted(misses, "extra miss", "extra misses")),
            self.most_words.map(|it| counted(it, "word", "words")),
            named(self.lower_case, "lower case"),
            named(self.wide, "wider spacing"),
            named(self.read_clue, "clue read aloud"),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(", ")
    }
}

impl Teaching {
    /// How many of a lesson's words, from its first, a pupil has to play.
    pub(crate) fn size(self, words: usize) -> usize {
        words.min(self.support.most_words.unwrap_or(usize::MAX))
    }
}
