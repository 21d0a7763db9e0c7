//! `blanks packs`: the built-in lists.

use std::io::Write;

use anyhow::Result;
use blanks_core::alphabet::Language;
use blanks_core::wording::grouped;
use blanks_lists::packs::{self, Kind, Pack};
use serde::Serialize;

use super::chart::Chart;

/// The options of `blanks packs`.
#[derive(clap::Args)]
pub struct Args {
    /// Print the packs as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listing {
    name: &'static str,
    title: &'static str,
    kind: Kind,
    language: Language,
    words: usize,
}

/// Prints every pack.
pub fn run(args: &Args) -> Result<()> {
    let mut out = crate::output::stdout();
    if args.json {
        let listings: Vec<_> = packs::all().map(listing).collect();
        serde_json::to_writer(&mut out, &listings)?;
        writeln!(out)?;
    } else {
        chart().write(&mut out)?;
        writeln!(out, "\nPlay one with `blanks hangman --pack animals`.")?;
    }
    Ok(out.flush()?)
}

fn listing(pack: &Pack) -> Listing {
    let &Pack { name, title, kind, .. } = pack;
    Listing {
        name,
        title,
        kind,
        language: pack.language(),
        words: pack.size(),
    }
}

fn chart() -> Chart {
    let mut chart = Chart::new(&["Pack", "Title", "Holds"], &["Entries"]);
    for pack in packs::all() {
        let holds = match pack.kind {
            Kind::Words => "words",
            Kind::Theme => "words with clues",
            Kind::Phrases => "phrases with categories",
            Kind::Pictures => "words with emoji",
            Kind::Dictionary => "words for the solver",
        };
        let size = grouped(pack.size() as u64);
        chart.row([pack.name, pack.title, holds, &size].map(String::from), 0);
    }
    chart
}
