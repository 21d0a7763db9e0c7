//! What a show's computers know: built-in lists only, so never the host's
//! phrases.

use std::sync::{Arc, OnceLock};

use blanks_core::lexicon::Lexicon;
use blanks_core::show::{Brain, Job, Setup, Thought};
use blanks_lists::packs;

/// Learning takes a moment, so it waits until a computer first thinks.
pub(super) struct Knowledge {
    pub setup: Arc<Setup>,
    brain: OnceLock<Brain>,
}

/// A computer's thinking, to be run on any thread.
pub struct Thinking(pub(super) Box<Job>, pub(super) Arc<Knowledge>);

impl Thinking {
    /// Thinks. The result is for [`Session::conclude`](super::Session).
    pub fn run(self) -> Thought {
        let Knowledge { setup, brain } = &*self.1;
        self.0.run(brain.get_or_init(|| learn(setup)))
    }
}

impl Knowledge {
    pub fn new(setup: Arc<Setup>) -> Self {
        Self { setup, brain: OnceLock::new() }
    }
}

fn learn(setup: &Setup) -> Brain {
    let lettering = setup.lettering;
    if setup.is_english() {
        let words = [packs::dictionary(lettering), packs::names(lettering)];
        let phrases = packs::PHRASES.lexicon(lettering);
        return Brain::new(&setup.puzzles, &phrases, &words.map(Arc::new));
    }
    let known = match lettering.language.and_then(packs::for_language) {
        Some(pack) => pack.lexicon(lettering),
        None => Lexicon::of(lettering, []),
    };
    Brain::new(&setup.puzzles, &known, &[])
}
