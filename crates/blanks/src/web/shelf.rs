//! Packs and saved lists, made ready for play once and then shared.

use std::sync::Arc;

use blanks_core::alphabet::Spelling;
use blanks_core::dealer::Style;
use blanks_core::figure::MAX_MISSES;
use blanks_core::game::Rules;
use blanks_lists::packs;

use super::app::{self, App};
use super::fault::{Fault, Reply};
use crate::lists::{Loaded, Source};
use crate::play::Stock;
use crate::store::{ListSettings, SavedList};

/// The lists that have been played, by a pack's name or a saved list's key.
pub type Shelf = app::Loaded<Shelved>;

/// A list that is ready for play.
pub struct Shelved {
    /// What people call it.
    pub title: String,
    /// Its entries, keys and solvers.
    pub stock: Stock,
    /// How it is played unless a request says otherwise.
    pub settings: ListSettings,
}

impl App {
    /// The pack of this name, or the saved list with this key. Only the host
    /// may be given a list that is not [`is_public`].
    pub fn shelved(&self, list: &str) -> Reply<Arc<Shelved>> {
        let pack = packs::find(list);
        self.shelf.get(pack.map_or(list, |pack| pack.name), || {
            let (title, name, lexicon, settings) = match pack {
                Some(pack) => {
                    let lexicon = pack.lexicon(Spelling::default());
                    (
                        pack.title.into(),
                        pack.name.into(),
                        lexicon,
                        Default::default(),
                    )
                }
                None => {
                    let saved = self.saved_list(list)?;
                    let lexicon = saved.lexicon(saved.settings.spelling());
                    (saved.name.clone(), saved.name, lexicon, saved.settings)
                }
            };
            let (source, lexicon) = (Source::Pack(name), lexicon.into());
            let stock =
                Stock::new(Loaded { name: title.clone(), source, lexicon });
            Ok(Shelved { title, stock, settings })
        })
    }

    /// The saved list with this key.
    pub fn saved_list(&self, id: &str) -> Reply<SavedList> {
        let gone = "There is no such list. It may have been deleted.";
        let list = self.database.with(|store| store.list(id))?;
        list.ok_or_else(|| Fault::missing(gone))
    }
}

/// Whether anyone may play a list, which is so for the built-in packs.
pub fn is_public(list: &str) -> bool {
    packs::find(list).is_some()
}

/// Hangman with a list's figure and misses.
pub fn style(settings: ListSettings) -> Reply<Style> {
    let ListSettings { figure, misses, .. } = settings;
    if !(1..=MAX_MISSES).contains(&misses) {
        let why = format!("Please allow from 1 to {MAX_MISSES} misses.");
        return Err(Fault::refused(why));
    }
    Ok(Style { rules: Rules::Standard { misses }, figure, ..Style::default() })
}
