//! A list with its keys and solvers, made once and then shared.

use std::sync::{Arc, LazyLock, OnceLock};

use blanks_core::alphabet::{Alphabet, Language, Lettering};
use blanks_core::dealer::{Keeper, Setup};
use blanks_core::lexicon::{Admit, Lexicon};
use blanks_core::solver::{Difficulty, Solver};
use blanks_lists::Options;
use blanks_lists::packs::{self, Kind, Pack};
use rand::Rng;

use super::no_list;
use super::strangers::Strangers;
use crate::records::{ListRef, ListSettings, SavedGame, SavedList};
use crate::solving::{Bench, Purpose};
use crate::storage::Notice;
use crate::{App, Result};

/// A list that is ready for play. Whatever is slow to make waits until it is
/// first needed.
pub struct ReadyList {
    /// Where it came from.
    pub source: ListRef,
    /// What people call it.
    pub title: String,
    /// The entries to draw from.
    pub lexicon: Arc<Lexicon>,
    /// The keys to offer for any of them.
    pub keys: Alphabet,
    /// How it is played unless a request says otherwise.
    pub settings: ListSettings,
    solver: OnceLock<Arc<Solver>>,
    for_people: OnceLock<Arc<Solver>>,
    strangers: Strangers,
    bench: OnceLock<Bench>,
    /// The entries of each difficulty, and then all of them.
    pools: [OnceLock<Vec<usize>>; 4],
}

/// Whether anyone may play a list, which is so for the built-in packs.
pub fn is_public(key: &str) -> bool {
    packs::find(key).is_some()
}

impl ReadyList {
    /// Readies a list that has been loaded.
    pub fn new(source: ListRef, lexicon: impl Into<Arc<Lexicon>>) -> Self {
        let lexicon = lexicon.into();
        Self {
            title: source.name(),
            keys: lexicon.alphabet().keys(),
            source,
            lexicon,
            settings: ListSettings::default(),
            solver: OnceLock::new(),
            for_people: OnceLock::new(),
            strangers: Strangers::default(),
            bench: OnceLock::new(),
            pools: Default::default(),
        }
    }

    /// A list with no entries, which serves only typed and saved secrets.
    pub fn empty(source: ListRef, lettering: Lettering) -> Self {
        Self::new(source, Lexicon::of(lettering, []))
    }

    /// The list of a sitting whose every game is set up beforehand.
    pub(crate) fn none() -> Arc<Self> {
        static NONE: LazyLock<Arc<ReadyList>> = LazyLock::new(|| {
            ReadyList::empty(ListRef::None, Lettering::default()).into()
        });
        Arc::clone(&NONE)
    }

    fn of_pack(pack: &Pack, lettering: Lettering) -> Self {
        let source = ListRef::Pack(pack.name.into());
        Self {
            title: pack.title.into(),
            ..Self::new(source, pack.lexicon(lettering))
        }
    }

    pub(crate) fn of_saved(list: &SavedList, lettering: Lettering) -> Self {
        let source = ListRef::Pack(list.name.clone());
        Self {
            settings: list.settings,
            ..Self::new(source, list.lexicon(lettering))
        }
    }

    /// The numbers of the entries that are this hard, or of all.
    pub(crate) fn pool(&self, difficulty: Option<Difficulty>) -> &[usize] {
        let slot = &self.pools[difficulty.map_or(3, |level| level as usize)];
        slot.get_or_init(|| match difficulty.zip(self.solver(Keeper::List)) {
            Some((level, solver)) => {
                solver.of_difficulty(&self.lexicon, level)
            }
            None => (0..self.lexicon.len()).collect(),
        })
    }

    /// The numbers of at most this many entries, drawn by chance.
    pub(crate) fn shuffled(
        &self,
        most: usize,
        rng: &mut impl Rng,
    ) -> Vec<usize> {
        let size = self.lexicon.len();
        rand::seq::index::sample(rng, size, most.min(size)).into_vec()
    }

    /// The same, in the list's order.
    pub(crate) fn sample(
        &self,
        most: usize,
        rng: &mut impl Rng,
    ) -> Vec<usize> {
        let mut ids = self.shuffled(most, rng);
        ids.sort_unstable();
        ids
    }

    /// Whether the entries that are this hard have been found already.
    pub(crate) fn is_sorted(&self, difficulty: Difficulty) -> bool {
        self.pools[difficulty as usize].get().is_some()
    }

    /// The solver for one game. It knows a list of phrases only if the
    /// secret is the adversary's or the player's own. Only English has a
    /// dictionary, so a pack gives no figures for a person's other words.
    pub(crate) fn solver_for(&self, setup: &Setup) -> Option<Arc<Solver>> {
        let is_of_phrases =
            self.english_pack().is_some_and(|it| it.kind == Kind::Phrases);
        let is_hidden = setup.hides_its_pool()
            || (is_of_phrases && setup.keeper == Keeper::List);
        let is_chosen =
            matches!(setup.keeper, Keeper::Friend | Keeper::Player);
        match setup.lettering.is_english(&setup.keys) {
            true if is_chosen && !is_hidden && self.is_own_list() => {
                Some(self.reader_of_people())
            }
            false if is_chosen && !is_hidden && self.pack().is_some() => {
                let rough =
                    || Solver::new(Arc::clone(&self.lexicon)).rough().into();
                Some(Arc::clone(self.for_people.get_or_init(rough)))
            }
            _ if !is_hidden => self.solver(setup.keeper),
            true => Some(Arc::clone(dictionary(setup.lettering))),
            false => self.strangers.to(&self.lexicon, setup),
        }
    }

    /// Whether it has entries, and is no English pack.
    fn is_own_list(&self) -> bool {
        self.english_pack().is_none() && !self.lexicon.is_empty()
    }

    /// The solver for an English secret that a person chose. It expects the
    /// list's commoner words, and can compose a phrase of any others.
    fn reader_of_people(&self) -> Arc<Solver> {
        let make = || {
            let words = dictionary(self.lexicon.lettering()).lexicon().clone();
            let own = Solver::new(Arc::clone(&self.lexicon));
            own.with_frequencies(&packs::CORPUS).with_dictionaries(vec![words])
        };
        Arc::clone(self.for_people.get_or_init(|| make().into()))
    }

    /// The solver for a game with this keeper. Built-in English words are
    /// counted against the whole dictionary. The adversary keeps to the
    /// list, so that its last word is as well chosen as any other secret.
    fn solver(&self, keeper: Keeper) -> Option<Arc<Solver>> {
        let lettering = self.lexicon.lettering();
        let own = || Solver::new(Arc::clone(&self.lexicon));
        Some(Arc::clone(match self.english_pack() {
            _ if self.lexicon.is_empty() => return None,
            Some(pack) if pack.name == packs::PHRASES.name => {
                self.solver.get_or_init(|| {
                    let words = Arc::clone(dictionary(lettering).lexicon());
                    let behind = vec![words, packs::names(lettering).into()];
                    own().with_dictionaries(behind).into()
                })
            }
            Some(_) if keeper != Keeper::Adversary => dictionary(lettering),
            _ => self.solver.get_or_init(|| own().into()),
        }))
    }

    /// The solvers for boards that are said to come from this very list.
    pub(crate) fn bench(&self) -> &Bench {
        self.bench.get_or_init(|| {
            let name = self.english_pack().map(|pack| pack.name);
            let is_dictionary = name == Some(packs::DICTIONARY.name);
            let purpose = Purpose { crossword: false, is_dictionary };
            Bench::new(Arc::clone(&self.lexicon), purpose)
        })
    }

    /// The built-in pack that it is, if it is one.
    pub(crate) fn pack(&self) -> Option<&'static Pack> {
        let ListRef::Pack(name) = &self.source else { return None };
        packs::find(name)
    }

    /// The pack, if the dictionary has all its words. A spelling list has
    /// names such as `Mrs`, so it is solved as a teacher's own list is.
    fn english_pack(&self) -> Option<&'static Pack> {
        let language = self.lexicon.lettering().language;
        let pack = self.pack().filter(|it| it.kind != Kind::Spelling);
        pack.filter(|_| language == Some(Language::ENGLISH))
    }
}

/// The solver of the English dictionary, which every English pack shares.
fn dictionary(lettering: Lettering) -> &'static Arc<Solver> {
    static BY_ACCENTS: [OnceLock<Arc<Solver>>; 2] =
        [const { OnceLock::new() }; 2];
    BY_ACCENTS[lettering.accents as usize].get_or_init(|| {
        Solver::new(packs::dictionary(lettering).into()).into()
    })
}

impl App {
    /// The pack of this name, or the saved list with this key. Only the host
    /// may be given a list that is not [`is_public`].
    pub fn ready_list(&self, key: &str) -> Result<Arc<ReadyList>> {
        if !is_public(key) {
            self.saved_list(key)?;
        }
        self.list_in_play(key)
    }

    /// The same, even if it has been deleted since its sitting began.
    pub(crate) fn list_in_play(&self, key: &str) -> Result<Arc<ReadyList>> {
        match packs::find(key) {
            Some(pack) => self.live.packs.get(pack.name, || {
                Ok(ReadyList::of_pack(pack, Lettering::default()))
            }),
            None => self.live.saved_lists.get(key, || {
                let list = self.journal().list(key)?.ok_or_else(no_list)?.list;
                Ok(ReadyList::of_saved(&list, list.settings.lettering()))
            }),
        }
    }

    /// What people call the list with this key, if it is still known.
    pub(crate) fn list_title(&self, key: &str) -> String {
        let saved = || Some(self.journal().list(key).ok()??.list.name.clone());
        let pack = packs::find(key).map(|pack| pack.title.into());
        pack.or_else(saved).unwrap_or_default()
    }

    /// A saved game's list, with its letters read as they were then. If it has gone, this is
    /// an empty one, and the owner is told.
    pub(crate) fn list_of(&self, game: &SavedGame) -> Arc<ReadyList> {
        let found = self.reload(game).unwrap_or_else(|why| {
            self.journal().tell(Notice::ListGone(why));
            ReadyList::empty(game.list.clone(), game.record.setup.lettering)
        });
        found.into()
    }

    fn reload(&self, game: &SavedGame) -> Result<ReadyList, String> {
        let source = game.list.clone();
        let setup = &game.record.setup;
        let lettering = setup.lettering;
        match &game.list {
            ListRef::None => Ok(ReadyList::empty(source, lettering)),
            ListRef::Pack(name) => match packs::find(name) {
                Some(pack) => Ok(ReadyList::of_pack(pack, lettering)),
                None => (self.list_called(name).ok().flatten())
                    .map(|list| ReadyList::of_saved(&list, lettering))
                    .ok_or(format!(
                        "there is no list called “{}”.",
                        source.name()
                    )),
            },
            ListRef::Files(paths) => {
                let admit = if setup.is_phrase() {
                    Admit::Phrases
                } else {
                    Admit::Words
                };
                let options =
                    Options { lettering, admit, ..Options::default() };
                Ok(ReadyList::new(
                    source,
                    self.platform.read_files(paths, &options)?,
                ))
            }
        }
    }
}
