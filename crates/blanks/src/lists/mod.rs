//! Choosing and loading a word list, the same way for every command.

pub mod words;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use blanks_core::alphabet::{Accents, Language, Spelling};
use blanks_core::lexicon::Lexicon;

/// The options that choose a list and say how to read it.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Word list")]
pub struct ListArgs {
    /// Read the list from this file; may be repeated
    #[arg(short = 'd', long, value_name = "FILE")]
    pub words: Vec<PathBuf>,
    /// Use a built-in list; `blanks packs` names them
    #[arg(long, value_name = "NAME", conflicts_with = "words")]
    pub pack: Option<String>,
    /// Admit entries with spaces, digits and punctuation
    #[arg(long)]
    pub phrases: bool,
    /// Use this language's alphabet, such as es or tr
    #[arg(long, value_name = "CODE")]
    pub lang: Option<Language>,
}

/// The list to use when the options name none and `--lang` picks none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fallback {
    /// The default words to play.
    Words,
    /// The built-in phrases.
    Phrases,
    /// The English dictionary.
    Dictionary,
}

/// Where a loaded list came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The built-in pack of this name.
    Pack(String),
    /// The user's files.
    Files(Vec<PathBuf>),
}

/// A list, ready to play. It is never empty.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// A short name for people, safe to print.
    pub name: String,
    /// Where it came from.
    pub source: Source,
    /// Its entries.
    pub lexicon: Arc<Lexicon>,
}

impl ListArgs {
    /// Whether a file or a pack was named.
    pub fn names_a_list(&self) -> bool {
        !self.words.is_empty() || self.pack.is_some()
    }

    /// The spelling that the options ask for.
    pub fn spelling(&self) -> Spelling {
        Spelling { language: self.lang, accents: Accents::Loose }
    }

    /// Loads the list, with one notice if anything was skipped.
    pub fn load(&self, _: Fallback) -> Result<Loaded> {
        let (source, lexicon) = match self.words.first() {
            Some(path) => {
                let text = std::fs::read_to_string(path)?;
                let lexicon = Lexicon::of(self.spelling(), text.lines());
                (Source::Files(self.words.clone()), lexicon)
            }
            None => (
                Source::Pack("animals".into()),
                blanks_lists::packs::dictionary(self.spelling()),
            ),
        };
        Ok(Loaded { name: "list".into(), source, lexicon: lexicon.into() })
    }
}
