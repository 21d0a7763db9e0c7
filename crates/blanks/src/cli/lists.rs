//! `blanks words` and `blanks packs`: what a list holds, and what lists
//! there are.

use std::cell::RefCell;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use blanks_lists::Skipped;

use super::list::{Fallback, ListArgs, saved_lists};
use crate::output::{self, notice};
use crate::reports::words::{Summary, write_entries};
use crate::{files, reports};

/// The options of `blanks words`.
#[derive(clap::Args)]
pub struct WordsArgs {
    /// The list to look at, or - for standard input
    #[arg(value_name = "FILE", conflicts_with = "pack")]
    files: Vec<PathBuf>,
    /// Print each entry, then a tab and its clue if it has one
    #[arg(long = "list", group = "view")]
    entries: bool,
    /// Print each skipped line: its number, the reason and its text
    #[arg(long, group = "view")]
    skipped: bool,
    /// Print the statistics as JSON
    #[arg(long, group = "view")]
    json: bool,
    #[command(flatten)]
    list: ListArgs,
}

/// The options of `blanks packs`.
#[derive(clap::Args)]
pub struct PacksArgs {
    /// Print the packs as JSON
    #[arg(long)]
    json: bool,
    /// Print where the words came from, and their licence notices
    #[arg(long, conflicts_with = "json")]
    credits: bool,
}

/// Prints the list's statistics, its entries or what it skipped.
pub fn words(args: &WordsArgs) -> Result<()> {
    let mut list = args.list.clone();
    list.words.splice(0..0, args.files.iter().cloned());
    let mut out = output::stdout();
    if args.entries {
        write_entries(&list.load(Fallback::Words)?.lexicon, &mut out)?;
    } else if args.skipped {
        write_skipped(&list, &mut out)?;
    } else {
        let (loaded, reports) = list.open(Fallback::Words, None)?;
        let summary = Summary::of(&loaded.name, &loaded.lexicon, &reports);
        if args.json {
            serde_json::to_writer(&mut out, &summary)?;
            writeln!(out)?;
        } else {
            summary.write(&mut out)?;
        }
        out.flush()?;
        files::announce_warnings(&reports);
    }
    Ok(out.flush()?)
}

/// Writes each line as it is met, as there may be millions.
fn write_skipped(list: &ListArgs, out: &mut impl Write) -> Result<()> {
    let state = RefCell::new((out, Ok(())));
    let watcher =
        |file: &str, Skipped { line, text, reason, .. }: &Skipped| {
            let place = match list.words.len() {
                1 => line.to_string(),
                _ => format!("{file}:{line}"),
            };
            if let (out, written @ Ok(())) = &mut *state.borrow_mut() {
                *written =
                    writeln!(out, "{place}\t{}\t{text}", reason.label());
            }
        };
    let opened = list.open(Fallback::Words, Some(&watcher));
    let (out, written) = state.into_inner();
    written.and_then(|()| out.flush())?;
    files::announce_warnings(&opened?.1);
    Ok(())
}

/// Prints every pack, and then every saved list.
pub fn packs(args: &PacksArgs) -> Result<()> {
    let saved = saved_lists().and_then(|app| Ok(app.list_headings()?));
    let saved = saved.unwrap_or_else(|error| {
        notice(format_args!("Saved lists are left out: {error:#}."));
        Vec::new()
    });
    let mut out = output::stdout();
    if args.credits {
        writeln!(out, "{}", blanks_lists::packs::CREDITS)?;
    } else if args.json {
        reports::packs::write_json(&saved, &mut out)?;
    } else {
        reports::packs::write(&saved, &mut out)?;
    }
    Ok(out.flush()?)
}
