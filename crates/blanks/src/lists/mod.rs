//! Choosing and loading a word list, the same way for every command.

pub mod words;

use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use blanks_core::alphabet::{Accents, Language, Spelling, clean};
use blanks_core::lexicon::{Admit, Draft, Lexicon, LexiconBuilder};
use blanks_lists::packs::{self, Pack};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::cli::Misuse;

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
    /// Use this language's alphabet, such as es or tr; with no list, use
    /// its built-in words
    #[arg(long, value_name = "CODE")]
    pub lang: Option<Language>,
    /// Whether E also finds É (loose, the default), or É is its own guess
    #[arg(long, value_name = "RULE", value_parser = accents())]
    pub accents: Option<Accents>,
    /// Use only entries with at least this many letters
    #[arg(short = 'm', long, value_name = "N")]
    pub min_length: Option<usize>,
    /// Use only entries with at most this many letters
    #[arg(long, value_name = "N")]
    pub max_length: Option<usize>,
}

fn accents() -> impl TypedValueParser<Value = Accents> {
    PossibleValuesParser::new(["loose", "strict"]).map(|rule| match &*rule {
        "strict" => Accents::Strict,
        _ => Accents::Loose,
    })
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
        let accents = self.accents.unwrap_or_default();
        Spelling { language: self.lang, accents }
    }

    /// Loads the list, with one notice if anything was skipped.
    pub fn load(&self, fallback: Fallback) -> Result<Loaded> {
        let min = self.min_length.unwrap_or(1);
        let max = self.max_length.unwrap_or(usize::MAX);
        if min > max {
            bail!(Misuse("--min-length is more than --max-length".into()));
        }
        let (name, source, mut lexicon) = if self.words.is_empty() {
            let pack = self.pack(fallback)?;
            let source = Source::Pack(pack.name.into());
            (pack.title.into(), source, pack.lexicon(self.spelling()))
        } else {
            let name = clean(&self.words[0].to_string_lossy()).into_owned();
            (name, Source::Files(self.words.clone()), self.read()?)
        };
        if self.min_length.or(self.max_length).is_some() {
            let entries = lexicon.entries();
            let kept =
                entries.filter(|e| (min..=max).contains(&e.letter_count()));
            let drafts = kept.map(|entry| entry.draft());
            lexicon = Lexicon::of_drafts(lexicon.spelling(), drafts);
        }
        ensure!(!lexicon.is_empty(), "{name}: there are no words to use");
        Ok(Loaded { name, source, lexicon: lexicon.into() })
    }

    fn pack(&self, fallback: Fallback) -> Result<&'static Pack> {
        let foreign = self.lang.filter(|&lang| lang != Language::ENGLISH);
        let pack = match (&self.pack, foreign, fallback) {
            (Some(name), ..) => packs::find(name),
            (_, Some(language), _) => packs::for_language(language),
            (.., Fallback::Words) => Some(&packs::ENGLISH),
            (.., Fallback::Phrases) => Some(&packs::PHRASES),
            (.., Fallback::Dictionary) => Some(&packs::DICTIONARY),
        };
        let unknown = "there is no such pack; `blanks packs` names them";
        Ok(pack.ok_or_else(|| Misuse(unknown.into()))?)
    }

    fn read(&self) -> Result<Lexicon> {
        let admit = if self.phrases { Admit::Phrases } else { Admit::Words };
        let mut builder = LexiconBuilder::new(self.spelling(), admit);
        for path in &self.words {
            let name = || path.display().to_string();
            let input: Box<dyn Read> = match path.as_os_str() == "-" {
                true => Box::new(std::io::stdin()),
                false => {
                    Box::new(std::fs::File::open(path).with_context(name)?)
                }
            };
            let text = std::io::read_to_string(input.take(256 << 20));
            for line in text.with_context(name)?.lines() {
                builder.add(Draft::plain(line)).ok();
            }
        }
        Ok(builder.finish())
    }
}
