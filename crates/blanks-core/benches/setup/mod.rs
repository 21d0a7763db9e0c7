//! What the solver's benchmarks share: their arguments and their list.

use std::io::Result;
use std::sync::Arc;

use blanks_core::alphabet::Lettering;
use blanks_core::lexicon::Lexicon;

/// Debian's `wamerican`.
const USUAL_LIST: &str = "/usr/share/dict/american-english";

/// The argument at this place after `--`, counting from 0.
pub fn argument(place: usize) -> Option<String> {
    std::env::args().skip(1).filter(|arg| arg != "--bench").nth(place)
}

/// The a-z words of the list that the first argument names.
pub fn list() -> Result<Arc<Lexicon>> {
    let path = argument(0).unwrap_or(USUAL_LIST.into());
    let text = std::fs::read_to_string(&path).map_err(|error| {
        let cure = "install wamerican, or name a list by its full path";
        std::io::Error::other(format!("{path}: {error}; {cure}"))
    })?;
    let is_plain = |word: &&str| word.bytes().all(|b| b.is_ascii_lowercase());
    let words = text.lines().filter(is_plain);
    Ok(Arc::new(Lexicon::of(Lettering::default(), words)))
}
