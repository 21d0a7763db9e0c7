//! `blanks print`: its options, and where the sheet goes.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use blanks_app::words::Catalogue;
use blanks_app::worksheet::{
    MAX_COUNT, MAX_GIVEN_PERCENT, MAX_VERSIONS, Sheet, SheetKind, render,
};
use blanks_core::wording::grouped;
use clap::builder::RangedU64ValueParser;
use same_file::Handle;

use super::list::{Fallback, ListArgs, Loaded};
use super::one_of;
use crate::output::{self, Misuse};

/// Seeds of our own choosing are short, to be copied from the answer key.
const SHORT_SEEDS: std::ops::Range<u64> = 0..1_000_000;

const KINDS: [(&str, SheetKind); 3] = [
    ("puzzles", SheetKind::Puzzles),
    ("cover", SheetKind::Cover),
    ("test", SheetKind::Test),
];

/// The options of `blanks print`.
#[derive(clap::Args)]
pub struct Args {
    /// Write the sheet, as HTML, to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Puzzles; a look, cover, write and check sheet; or a numbered test with
    /// the teacher's copy
    #[arg(long, value_name = "KIND", default_value = "puzzles")]
    #[arg(value_parser = one_of(KINDS))]
    sheet: SheetKind,
    /// Print given letters, and a list typed in capitals, in lower case
    #[arg(long)]
    lower_case: bool,
    /// Leave the clues off the pupils' cover sheet or test
    #[arg(long)]
    no_sentences: bool,
    /// The heading [default: the list's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The share of letters to give, from 0 to 90 [default: 25, or 50 with
    /// no clue and no word bank]; a puzzle gets more if two entries fit
    #[arg(long, value_name = "PERCENT", value_parser = percentage)]
    given: Option<u8>,
    /// List the answers above the puzzles, in alphabetical order
    #[arg(long)]
    word_bank: bool,
    /// How many words, up to 200 [default: all, or 16 puzzles from a list of
    /// over 30]
    #[arg(long, value_name = "N", value_parser = up_to(MAX_COUNT))]
    count: Option<usize>,
    /// How many different sheets to make, up to 26, each with its key
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = up_to(MAX_VERSIONS))]
    versions: usize,
    /// Make the same sheet every time; each answer key shows its seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The language of the sheet's own words, such as its instructions
    /// [default: en]
    #[arg(long, value_name = "CODE", value_parser = translation)]
    sheet_lang: Option<&'static Catalogue>,
    #[command(flatten)]
    list: ListArgs,
}

fn up_to(most: usize) -> RangedU64ValueParser<usize> {
    (1..=most as u64).into()
}

fn translation(code: &str) -> Result<&'static Catalogue, String> {
    Catalogue::of(code).map_err(|why| why.to_string())
}

fn percentage(text: &str) -> Result<u8, String> {
    let number = text.strip_suffix('%').unwrap_or(text).parse().ok();
    number.filter(|&share| share <= MAX_GIVEN_PERCENT).ok_or_else(|| {
        format!("use a whole number from 0 to {MAX_GIVEN_PERCENT}")
    })
}

/// Writes the worksheet that the options describe.
pub fn run(args: &Args) -> Result<()> {
    args.check_kind()?;
    let file = args.output.as_deref().filter(|&path| !is_standard(path));
    if let Some(path) = file {
        check_destination(path, &args.list.words)?;
    }
    let phrases = ListArgs { phrases: true, ..args.list.clone() };
    let list = phrases.load(Fallback::Words)?;
    let sheet = args.sheet(&list);
    let html = render(
        &list.lexicon,
        &sheet,
        args.sheet_lang.unwrap_or(Catalogue::english()),
    );
    match file {
        Some(path) => save(path, &html)?,
        None => {
            let mut out = output::stdout();
            out.write_all(html.as_bytes())?;
            out.flush()?;
        }
    }
    args.explain_count(sheet.word_count(&list.lexicon), list.lexicon.len());
    Ok(())
}

impl Args {
    /// Refuses an option that this kind of sheet would ignore.
    fn check_kind(&self) -> Result<()> {
        let is_for_puzzles = self.given.is_some()
            || self.word_bank
            || self.versions > 1
            || self.seed.is_some();
        let why = match self.sheet {
            SheetKind::Puzzles if self.no_sentences => {
                "--no-sentences needs --sheet cover or --sheet test."
            }
            SheetKind::Cover | SheetKind::Test if is_for_puzzles => {
                "--given, --word-bank, --versions and --seed are only for \
                 --sheet puzzles."
            }
            _ => return Ok(()),
        };
        bail!(Misuse(why.into()))
    }

    fn sheet(&self, list: &Loaded) -> Sheet {
        Sheet {
            title: self.title.clone().unwrap_or_else(|| self.name_of(list)),
            kind: self.sheet,
            lower_case: self.lower_case || list.lower_case,
            sentences: !self.no_sentences,
            given_percent: self.given,
            word_bank: self.word_bank,
            versions: self.versions,
            count: self.count,
            seed: self.seed.unwrap_or_else(|| rand::random_range(SHORT_SEEDS)),
        }
    }

    /// A pack's title, or `week 12` for `lists/week_12.csv`.
    fn name_of(&self, list: &Loaded) -> String {
        match self.list.words.first() {
            None => list.name.clone(),
            Some(path) if is_standard(path) => String::new(),
            Some(path) => {
                let stem = path.file_stem().unwrap_or_default();
                stem.to_string_lossy().replace('_', " ")
            }
        }
    }

    /// Says so if the sheet is not the whole list, or not the size asked for.
    fn explain_count(&self, used: usize, all: usize) {
        let is_puzzles = self.sheet == SheetKind::Puzzles;
        let things = if is_puzzles { "puzzles" } else { "words" };
        match self.count {
            None if used < all && !is_puzzles => output::notice(format_args!(
                "The sheet has the first {used} of the list's {} entries.",
                grouped(all as u64)
            )),
            None if used < all => output::notice(format_args!(
                "Each sheet has {used} of the list's {} entries; --count \
                 changes that.",
                grouped(all as u64)
            )),
            Some(asked) if used < asked => output::notice(format_args!(
                "The list has enough for only {used} of the {asked} {things}."
            )),
            _ => {}
        }
    }
}

fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn check_destination(path: &Path, lists: &[PathBuf]) -> Result<()> {
    let name = path.display();
    if lists.iter().any(|list| is_same_file(list, path)) {
        bail!(Misuse(format!(
            "{name} is the word list; give -o another name, such as sheet.html"
        )));
    }
    if path.extension().is_some_and(|end| end.eq_ignore_ascii_case("pdf")) {
        bail!(Misuse(format!(
            "{name}: the sheet is HTML; name it sheet.html, then print it to \
             PDF from a browser"
        )));
    }
    Ok(())
}

/// Whether a list is this file, by any name. Only ordinary files are opened,
/// since opening a pipe can wait for ever.
fn is_same_file(list: &Path, file: &Path) -> bool {
    let open =
        |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let list =
        if is_standard(list) { Handle::stdin().ok() } else { open(list) };
    list.is_some() && list == open(file)
}

fn save(path: &Path, html: &str) -> Result<()> {
    let name = path.display();
    std::fs::write(path, html)
        .with_context(|| format!("cannot write {name}"))?;
    output::notice(format_args!(
        "Wrote {name}. Open it in a browser to print it."
    ));
    Ok(())
}
