//! `blanks words`: what a list holds.

use std::io::Write;

use anyhow::Result;

use super::{Fallback, ListArgs};

/// The options of `blanks words`.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    list: ListArgs,
}

/// Prints the list's entries.
pub fn run(args: &Args) -> Result<()> {
    let mut out = crate::output::stdout();
    for entry in args.list.load(Fallback::Words)?.lexicon.entries() {
        writeln!(out, "{}", entry.text())?;
    }
    Ok(out.flush()?)
}
