//! Advice on a phrase that is not in English, from someone who knows the
//! language but not that the phrase is listed.

use std::sync::{Arc, OnceLock};

use blanks_core::dealer::Setup;
use blanks_core::lexicon::Lexicon;
use blanks_core::solver::Solver;
use blanks_lists::packs;

/// The list is most of what is known of the language, so it is split in two:
/// a phrase of even length is advised on by the odd ones, and the reverse.
#[derive(Default)]
pub(super) struct Strangers([OnceLock<Option<Arc<Solver>>>; 2]);

impl Strangers {
    /// A solver that has never seen this game's secret, if any knows anything.
    pub fn to(&self, list: &Lexicon, setup: &Setup) -> Option<Arc<Solver>> {
        let lettering = list.lettering();
        let half = lettering.letters(&setup.secret).len() % 2;
        let learn = || {
            let pack = lettering.language.and_then(packs::for_language);
            let pack = pack.map(|pack| pack.lexicon(lettering));
            let all =
                list.entries().chain(pack.iter().flat_map(Lexicon::entries));
            let others = all.filter(|it| it.letter_count() % 2 != half);
            let known = Lexicon::of(lettering, others.map(|it| it.text()));
            (!known.is_empty())
                .then(|| Solver::new(known.into()).rough().into())
        };
        self.0[half].get_or_init(learn).clone()
    }
}
