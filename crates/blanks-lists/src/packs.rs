//! The built-in lists.

use blanks_core::alphabet::Spelling;
use blanks_core::lexicon::Lexicon;

/// The English dictionary behind match counts and the solver.
pub fn dictionary(spelling: Spelling) -> Lexicon {
    let text = include_str!("../data/themes/animals.tsv");
    Lexicon::of(spelling, text.lines().filter_map(|l| l.split('\t').next()))
}
