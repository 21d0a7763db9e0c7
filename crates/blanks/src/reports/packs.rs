//! `blanks packs`: the built-in lists, and the saved ones.

use std::io::Write;

use anyhow::Result;
use blanks_core::alphabet::{Language, clean};
use blanks_core::wording::grouped;
use blanks_lists::packs::{self, Kind, Pack};
use serde::{Serialize, Serializer};

use super::chart::Chart;
use blanks_app::records::ListHeading;

#[derive(Serialize)]
struct Listing<'a> {
    name: &'a str,
    title: &'a str,
    #[serde(serialize_with = "kind_or_saved")]
    kind: Option<Kind>,
    language: Option<Language>,
    words: usize,
}

/// Writes a table of every pack, and then every saved list.
pub fn write(saved: &[ListHeading], out: &mut impl Write) -> Result<()> {
    chart(&listings(saved)).write(out)?;
    Ok(writeln!(out, "\nPlay one with `blanks hangman --pack animals`.")?)
}

/// Writes the same as JSON.
pub fn write_json(saved: &[ListHeading], out: &mut impl Write) -> Result<()> {
    serde_json::to_writer(&mut *out, &listings(saved))?;
    Ok(writeln!(out)?)
}

fn listings(saved: &[ListHeading]) -> Vec<Listing<'_>> {
    let built_in = packs::all().map(listing);
    built_in.chain(saved.iter().map(saved_listing)).collect()
}

fn listing<'a>(pack: &Pack) -> Listing<'a> {
    let &Pack { name, title, kind, .. } = pack;
    let (kind, language) = (Some(kind), Some(pack.language()));
    Listing { name, title, kind, language, words: pack.size() }
}

fn saved_listing(list: &ListHeading) -> Listing<'_> {
    let (name, language) = (&list.name, list.settings.language);
    Listing { name, title: name, kind: None, language, words: list.size }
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
            Some(Kind::Spelling) => "spellings, in weeks",
            None => "your saved list",
        };
        let size = grouped(words as u64);
        chart.row([name, title, holds, &size].map(|it| clean(it).into()), 0);
    }
    chart
}
