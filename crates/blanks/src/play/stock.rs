//! A list made ready for play, and how a saved game finds it again.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use blanks_core::alphabet::{Alphabet, Language, Spelling, clean};
use blanks_core::dealer::{Keeper, Setup};
use blanks_core::lexicon::Lexicon;
use blanks_core::solver::Solver;
use blanks_lists::packs;
use serde::{Deserialize, Serialize};

use crate::lists::{Fallback, ListArgs, Loaded, Source};

/// Where a game's list came from. This is part of the stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ListRef {
    /// The built-in or saved list of this name.
    Pack(String),
    /// These files, by their full paths.
    Files(Vec<String>),
    /// No list: the secret was typed, in a language that has no pack.
    None,
}

impl ListRef {
    /// A short name for people, safe to print.
    pub fn name(&self) -> String {
        let file = |path: &String| {
            let name = Path::new(path).file_name().unwrap_or_default();
            name.to_string_lossy().into_owned()
        };
        let name = match self {
            Self::Pack(name) => name.clone(),
            Self::Files(paths) => {
                Vec::from_iter(paths.iter().map(file)).join(", ")
            }
            Self::None => "none".into(),
        };
        clean(&name).into_owned()
    }

    /// The options that would load the list again for a game like this.
    pub fn args(&self, setup: &Setup) -> ListArgs {
        let mut args = ListArgs {
            lang: setup.spelling.language,
            accents: Some(setup.spelling.accents),
            phrases: setup.is_phrase(),
            ..ListArgs::default()
        };
        match self {
            Self::Pack(name) => args.pack = Some(name.clone()),
            Self::Files(paths) => {
                args.words = paths.iter().map(PathBuf::from).collect()
            }
            Self::None => {}
        }
        args
    }
}

impl From<&Source> for ListRef {
    fn from(source: &Source) -> Self {
        let full = |path: &PathBuf| {
            let full = path.canonicalize().unwrap_or_else(|_| path.clone());
            full.to_string_lossy().into_owned()
        };
        match source {
            Source::Pack(name) => Self::Pack(name.clone()),
            Source::Files(paths) => {
                Self::Files(paths.iter().map(full).collect())
            }
        }
    }
}

/// A list with its keys and its solvers. Clones share them.
#[derive(Clone)]
pub struct Stock {
    /// Where the list came from.
    pub list: ListRef,
    /// The entries to draw from.
    pub lexicon: Arc<Lexicon>,
    /// The keys to offer for any of them.
    pub keys: Alphabet,
    own_solver: Arc<Solver>,
    /// For a built-in English list, a solver of the whole dictionary.
    wider_solver: Option<Arc<Solver>>,
}

impl Stock {
    /// Loads the list that the options choose.
    pub fn load(args: &ListArgs, fallback: Fallback) -> Result<Self> {
        Ok(Self::new(args.load(fallback)?))
    }

    /// Readies a loaded list.
    pub fn new(Loaded { source, lexicon, .. }: Loaded) -> Self {
        let spelling = lexicon.spelling();
        let english = source.is_built_in()
            && spelling.language == Some(Language::ENGLISH);
        let dictionary = || Arc::new(packs::dictionary(spelling));
        let mut stock = Self::bare((&source).into(), Arc::clone(&lexicon));
        if english && source == Source::Pack(packs::PHRASES.name.into()) {
            let behind = vec![dictionary(), packs::names(spelling).into()];
            stock.own_solver =
                Solver::new(lexicon).with_dictionaries(behind).into();
        } else if english {
            stock.wider_solver = Some(Solver::new(dictionary()).into());
        }
        stock
    }

    /// A stock with no entries, which serves only typed and saved secrets.
    pub fn empty(list: ListRef, spelling: Spelling) -> Self {
        Self::bare(list, Lexicon::of(spelling, []).into())
    }

    fn bare(list: ListRef, lexicon: Arc<Lexicon>) -> Self {
        Self {
            list,
            keys: lexicon.alphabet().keys(),
            own_solver: Solver::new(Arc::clone(&lexicon)).into(),
            wider_solver: None,
            lexicon,
        }
    }

    /// The solver for a game with this keeper. The adversary keeps to the
    /// list, so that its last word is as well chosen as any other secret.
    pub fn solver(&self, keeper: Keeper) -> Option<Arc<Solver>> {
        let wider = self.wider_solver.as_ref();
        let solver = wider.filter(|_| keeper != Keeper::Adversary);
        let solver = solver.unwrap_or(&self.own_solver);
        (!self.lexicon.is_empty()).then(|| Arc::clone(solver))
    }
}
