//! What the benchmarks play.

use std::io::Result;

use blanks_core::alphabet::Lettering;
use blanks_core::lexicon::Lexicon;
use blanks_lists::packs::Pack;

/// The lines of the file that is named as an argument, or else a pack.
pub fn list_or(pack: &Pack) -> Result<Lexicon> {
    let lettering = Lettering::default();
    match std::env::args().skip(1).find(|it| it != "--bench") {
        Some(path) => {
            Ok(Lexicon::of(lettering, std::fs::read_to_string(path)?.lines()))
        }
        None => Ok(pack.lexicon(lettering)),
    }
}
