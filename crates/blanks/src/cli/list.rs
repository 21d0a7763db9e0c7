//! Choosing and loading a word list, the same way for every command.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use blanks_app::App;
use blanks_app::lists::ReadyList;
use blanks_app::records::{ListRef, SavedList};
use blanks_core::alphabet::{Accents, Language, Lettering};
use blanks_core::lexicon::{Admit, Entry, Lexicon};
use blanks_core::wording::counted;
use blanks_lists::packs::{self as built_in, Kind, Pack};
use blanks_lists::{Column, Encoding, Format, Options, TableChoices};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::one_of;
use crate::files::{self, FileReport, Watcher};
use crate::output::{self, Misuse, notice};
use crate::reports::words::Summary;
use crate::store::{self, Database};
use crate::system;

/// The options that choose a list and say how to read it.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Word list")]
pub struct ListArgs {
    /// Read the list from this file; may be repeated
    #[arg(short = 'd', long, value_name = "FILE")]
    pub words: Vec<PathBuf>,
    /// Use a built-in or saved list; `blanks packs` names them
    #[arg(long, value_name = "NAME", conflicts_with = "words")]
    pub pack: Option<String>,
    /// Use one week of a built-in spelling list, such as dolch-1
    #[arg(long, value_name = "N")]
    pub week: Option<usize>,
    /// Admit entries with spaces, digits and punctuation
    #[arg(long)]
    pub phrases: bool,
    /// Use this language's alphabet, such as es or tr; with no list, use
    /// its built-in words
    #[arg(long, value_name = "CODE")]
    pub lang: Option<Language>,
    /// Whether E also finds É (loose, the default), or É is its own guess
    #[arg(long, value_name = "RULE", value_parser = one_of(ACCENTS))]
    pub accents: Option<Accents>,
    /// Use only entries with at least this many letters
    #[arg(short = 'm', long, value_name = "N")]
    pub min_length: Option<usize>,
    /// Use only entries with at most this many letters
    #[arg(long, value_name = "N")]
    pub max_length: Option<usize>,
    /// Read the file in this layout, whatever it looks like
    #[arg(long, value_name = "LAYOUT", value_parser = formats())]
    pub format: Option<Format>,
    /// Take the entries from this column, by name or number; a second and a
    /// third give the clues and the categories
    #[arg(long, value_name = "COLUMN", value_delimiter = ',')]
    pub column: Vec<Column>,
    /// Whether a table's first row names its columns
    #[arg(long, value_name = "WHETHER", value_parser = yes_or_no())]
    pub header: Option<bool>,
    /// Read the file in this encoding, such as utf-8 or windows-1250
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,
    /// Whether loading the list prints what `blanks words` says of it.
    #[arg(skip)]
    pub prints_statistics: bool,
}

fn yes_or_no() -> impl TypedValueParser<Value = bool> {
    PossibleValuesParser::new(["yes", "no"]).map(|it| it == "yes")
}

fn formats() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::NAMES).try_map(|name| name.parse())
}

const ACCENTS: [(&str, Accents); 2] =
    [("loose", Accents::Loose), ("strict", Accents::Strict)];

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

/// A list, ready to play. It is never empty.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// A short name for people, safe to print.
    pub name: String,
    /// Where it came from.
    pub source: ListRef,
    /// Its entries.
    pub lexicon: Arc<Lexicon>,
    /// Whether it is a saved list whose pupils are shown lower case.
    pub lower_case: bool,
}

impl Loaded {
    /// The list, ready for a sitting.
    pub fn ready(self) -> Arc<ReadyList> {
        ReadyList::new(self.source, self.lexicon).into()
    }

    /// Whether the list is one of ours, not the user's.
    pub fn is_built_in(&self) -> bool {
        matches!(&self.source, ListRef::Pack(name) if built_in::find(name).is_some())
    }
}

/// The app that has the saved lists. Merely looking never makes a database.
pub fn saved_lists() -> Result<Arc<App>> {
    let exists = store::usual_path().is_ok_and(|path| path.exists());
    Ok(system::app(exists.then(Database::open_to_read).transpose()?))
}

impl ListArgs {
    /// Whether the list is to come from standard input.
    pub fn reads_standard_input(&self) -> bool {
        self.words.iter().any(|path| path == "-")
    }

    /// Whether only a language was given, and it has no pack.
    pub fn lacks_pack(&self) -> bool {
        let has_none = |language| built_in::for_language(language).is_none();
        !self.names_a_list() && self.lang.is_some_and(has_none)
    }

    /// The language's own words, if only a language was given.
    pub fn stand_in(&self) -> Option<&'static Pack> {
        built_in::for_language(self.lang.filter(|_| !self.names_a_list())?)
    }

    /// Whether a file or a pack was named.
    pub fn names_a_list(&self) -> bool {
        !self.words.is_empty() || self.pack.is_some()
    }

    /// The lettering that the options ask for.
    pub fn lettering(&self) -> Lettering {
        let accents = self.accents.unwrap_or_default();
        Lettering { language: self.lang, accents }
    }

    /// Loads the list, with one notice if anything was skipped, and one for
    /// each guess about a file that could have gone another way.
    pub fn load(&self, fallback: Fallback) -> Result<Loaded> {
        let (loaded, reports) = self.open(fallback, None)?;
        files::announce_warnings(&reports);
        if self.prints_statistics {
            let mut out = output::stdout();
            Summary::of(&loaded.name, &loaded.lexicon, &reports)
                .write(&mut out)?;
            writeln!(out)?;
            out.flush()?;
        } else {
            files::announce_skips(&reports);
        }
        announce_alphabet(loaded.lexicon.lettering());
        Ok(loaded)
    }

    /// Loads a second file in the list's lettering, keeping the same kinds
    /// and lengths of entry. Its layout is its own.
    pub fn load_beside(
        &self,
        path: &Path,
        Lettering { language, accents }: Lettering,
    ) -> Result<Arc<Lexicon>> {
        let Self { phrases, min_length, max_length, .. } = *self;
        let other = Self {
            words: vec![path.into()],
            lang: language,
            accents: Some(accents),
            phrases,
            min_length,
            max_length,
            ..Self::default()
        };
        Ok(other.load(Fallback::Words)?.lexicon)
    }

    /// Loads the list in silence, with a report on each of its files.
    pub fn open(
        &self,
        fallback: Fallback,
        watcher: Option<Watcher>,
    ) -> Result<(Loaded, Vec<FileReport>)> {
        let (lengths, options) = (self.lengths()?, self.options()?);
        self.check_week()?;
        let saved = self.saved_list()?;
        let lower_case =
            saved.iter().any(|it| it.settings.teaching.support.lower_case);
        let (name, source, lexicon, reports) = if let Some(list) = saved {
            let lexicon = list.lexicon(self.lettering_of(&list));
            (list.name.clone(), ListRef::Pack(list.name), lexicon, Vec::new())
        } else if self.words.is_empty() {
            let pack = self.chosen_pack(fallback)?;
            let source = ListRef::Pack(pack.name.into());
            let (name, lexicon) = self.part_of(pack)?;
            (name, source, lexicon, Vec::new())
        } else {
            let (lexicon, reports) =
                files::read(&self.words, &options, watcher)?;
            let source = ListRef::Files(files::full_names(&self.words));
            (files::short_name(&self.words), source, lexicon, reports)
        };
        let typed: Vec<_> = reports.iter().map(|it| &*it.file).collect();
        let blamed = if typed.is_empty() { &name } else { &typed.join(", ") };
        let lexicon = within(lexicon, lengths, blamed)?.into();
        Ok((Loaded { name, source, lexicon, lower_case }, reports))
    }

    /// Other lists may repeat a word, and only its first week would have it.
    fn check_week(&self) -> Result<()> {
        let pack = self.pack.as_deref().and_then(built_in::find);
        let has_weeks = pack.is_some_and(|it| it.kind == Kind::Spelling);
        if self.week.is_some() && !has_weeks {
            bail!(Misuse("--week needs a built-in spelling list, such as --pack dolch-1. `blanks packs` names them.".into()));
        }
        Ok(())
    }

    /// The name and the entries of a pack, or of the week that was asked for.
    fn part_of(&self, pack: &Pack) -> Result<(String, Lexicon)> {
        let all = pack.lexicon(self.lettering());
        let Some(number) = self.week else {
            return Ok((pack.title.into(), all));
        };
        let week = format!("Week {number}");
        let kept = all.filtered(|it| it.category() == Some(&week));
        if kept.is_empty() {
            let last = all.entries().last().and_then(Entry::category);
            bail!(Misuse(format!(
                "{} runs from Week 1 to {}.",
                pack.name,
                last.unwrap_or_default()
            )));
        }
        Ok((format!("{}: {week}", pack.title), kept))
    }

    /// The saved list that `--pack` names, unless that is a built-in one.
    fn saved_list(&self) -> Result<Option<SavedList>> {
        match self.pack.as_deref().filter(|it| built_in::find(it).is_none()) {
            Some(name) => Ok(saved_lists()?.list_called(name)?),
            None => Ok(None),
        }
    }

    /// A list's own language and accents, unless the options say otherwise.
    fn lettering_of(&self, list: &SavedList) -> Lettering {
        Lettering {
            language: self.lang.or(list.settings.language),
            accents: self.accents.unwrap_or(list.settings.accents),
        }
    }

    fn lengths(&self) -> Result<RangeInclusive<usize>> {
        let min = self.min_length.unwrap_or(0);
        let max = self.max_length.unwrap_or(usize::MAX);
        if min > max {
            bail!(Misuse(format!(
                "--min-length {min} is more than --max-length {max}."
            )));
        }
        Ok(min..=max)
    }

    fn options(&self) -> Result<Options> {
        let describes_a_file = self.format.is_some()
            || self.header.is_some()
            || self.encoding.is_some()
            || !self.column.is_empty();
        if describes_a_file && self.words.is_empty() {
            bail!(Misuse("--format, --column, --header and --encoding describe a file. Name one with --words.".into()));
        }
        if self.column.len() > 3 {
            bail!(Misuse("--column takes at most three columns: the entry, the clue and the category.".into()));
        }
        Ok(Options {
            lettering: self.lettering(),
            admit: if self.phrases { Admit::Phrases } else { Admit::Words },
            format: self.format,
            columns: self.column.clone(),
            encoding: self.encoding,
            table: TableChoices { has_header: self.header, roles: Vec::new() },
        })
    }

    fn chosen_pack(
        &self,
        fallback: Fallback,
    ) -> Result<&'static Pack, Misuse> {
        let foreign = self.lang.filter(|&lang| lang != Language::ENGLISH);
        let own = match fallback {
            Fallback::Phrases => built_in::phrases_for,
            _ => built_in::for_language,
        };
        match (&self.pack, foreign, fallback) {
            (Some(name), ..) => built_in::find(name).ok_or_else(|| {
                Misuse(format!("there is no pack called “{name}”. `blanks packs` names them all."))
            }),
            (_, Some(language), _) => own(language).ok_or_else(|| {
                Misuse(format!(
                    "there is no built-in list for --lang {language}. Give one with --words, or see `blanks packs`."
                ))
            }),
            (.., Fallback::Words) => Ok(&built_in::ENGLISH),
            (.., Fallback::Phrases) => Ok(&built_in::PHRASES),
            (.., Fallback::Dictionary) => Ok(&built_in::DICTIONARY),
        }
    }
}

/// Says so if the language's own letters are unknown, and that matters.
pub fn announce_alphabet(Lettering { language, accents }: Lettering) {
    let unknown = language.filter(|it| !it.has_known_alphabet());
    if let (Some(code), Accents::Loose) = (unknown, accents) {
        notice(format!(
            "the alphabet of “{code}” is unknown, so a plain key finds its \
             accented forms. --accents strict makes each a guess of its own."
        ));
    }
}

/// The entries with so many letters, of which there must be some.
fn within(
    lexicon: Lexicon,
    lengths: RangeInclusive<usize>,
    name: &str,
) -> Result<Lexicon> {
    if *lengths.start() <= 1 && *lengths.end() == usize::MAX {
        return Ok(lexicon);
    }
    let kept = lexicon.filtered(|it| lengths.contains(&it.letter_count()));
    let present = || lexicon.entries().map(Entry::letter_count);
    ensure!(
        !kept.is_empty(),
        "{name}: no entry is within --min-length and --max-length. The \
         shortest has {} and the longest {}.",
        counted(present().min().unwrap_or(0), "letter", "letters"),
        present().max().unwrap_or(0),
    );
    Ok(kept)
}
