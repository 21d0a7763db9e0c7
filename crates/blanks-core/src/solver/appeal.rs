//! How readily a person would choose each entry of a list as their secret.

use crate::corpus::Corpus;
use crate::lexicon::Entry;

/// The chance that is added to every word's, so that none is ruled out.
const RAREST: f32 = 1e-7;
/// Words commoner than this, such as THAT, are chosen no more often for it.
const FAMILIAR: f32 = 1e-5;
/// People choose rare words more than they say them, so a word's chance
/// counts only to this power,
const SAY_OF_CORPUS: f32 = 0.6;
/// and a dictionary's rough commonness then adds little.
const SAY_OF_LIST: f32 = 0.25;

/// An entry's weight beside the others of its list.
pub fn appeal(entry: Entry<'_>, corpus: Option<&Corpus>) -> f32 {
    let Some(corpus) = corpus else { return entry.commonness() };
    let used = corpus.find(entry.text()).map_or(0.0, |it| corpus.chance(it));
    (used + RAREST).min(FAMILIAR).powf(SAY_OF_CORPUS)
        * entry.commonness().powf(SAY_OF_LIST)
}
