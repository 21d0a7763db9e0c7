//! `blanks packs`: the built-in lists, and the saved ones.

use std::io::Write;

use anyhow::Result;
use blanks_core::alphabet::{Language, clean};
use blanks_core::wording::grouped;
use blanks_lists::packs::{self, Kind, Pack};
use serde::{Serialize, Serializer};

use super::chart::Chart;
use crate::output::notice;
use crate::store::SavedList;

/// The options of `blanks packs`.
#[derive(clap::Args)]
pub struct Args {
    /// Print the packs as JSON
    #[arg(long)]
    json: bool,
    /// Print where the words came from, and their licence notices
    #[arg(long, conflicts_with = "json")]
    credits: bool,
}

#[derive(Serialize)]
struct Listing<'a> {
    name: &'a str,
    title: &'a str,
    #[serde(serialize_with = "kind_or_saved")]
    kind: Option<Kind>,
    language: Option<Language>,
    words: usize,
}

/// Prints every pack, and then every saved list.
pub fn run(args: &Args) -> Result<()> {
    let saved = super::saved::all().unwrap_or_else(|error| {
        notice(format_args!("Saved lists are left out: {error:#}."));
        Vec::new()
    });
    let mut listings: Vec<_> = packs::all().map(listing).collect();
    listings.extend(saved.iter().map(saved_listing));
    let mut out = crate::output::stdout();
    if args.credits {
        writeln!(out, "{}", packs::CREDITS)?;
    } else if args.json {
        serde_json::to_writer(&mut out, &listings)?;
        writeln!(out)?;
    } else {
        chart(&listings).write(&mut out)?;
        writeln!(out, "\nPlay one with `blanks hangman --pack animals`.")?;
    }
    Ok(out.flush()?)
}

fn listing(pack: &Pack) -> Listing<'static> {
    let &Pack { name, title, kind, .. } = pack;
    let (kind, language) = (Some(kind), Some(pack.language()));
    Listing { name, title, kind, language, words: pack.size() }
}

fn saved_listing(list: &SavedList) -> Listing<'_> {
    let (name, language) = (&list.name, list.settings.language);
    Listing {
        name,
        title: name,
        kind: None,
        language,
        words: list.entries.len(),
    }
}

fn kind_or_saved<S: Serializer>(
    kind: &Option<Kind>,
    to: S,
) -> Result<S::Ok, S::Error> {
    match kind {
        Some(kind) => kind.serialize(to),
        None => to.serialize_str("saved"),
    }
}

fn chart(listings: &[Listing]) -> Chart {
    let mut chart = Chart::new(&["Pack", "Title", "Holds"], &["Entries"]);
    for &Listing { name, title, kind, words, .. } in listings {
        let holds = match kind {
            Some(Kind::Words) => "words",
            Some(Kind::Theme) => "words with clues",
            Some(Kind::Phrases) => "phrases with categories",
            Some(Kind::Pictures) => "words with emoji",
            Some(Kind::Dictionary) => "words for the solver",
            None => "your saved list",
        };
        let size = grouped(words as u64);
        chart.row([name, title, holds, &size].map(|it| clean(it).into()), 0);
    }
    chart
}
