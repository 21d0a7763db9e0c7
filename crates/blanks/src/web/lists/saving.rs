//! What a list must be to be saved, and how it gets its name.

use anyhow::Result;
use blanks_core::wording::grouped;
use blanks_lists::packs;

use super::drafts::{Problem, examine};
use crate::lists::{Loaded, Source};
use crate::store::{
    ListEntry, ListHeading, ListSettings, SavedList, Store, new_id,
};
use crate::web::app::App;
use crate::web::fault::{Fault, Reply};
use crate::web::{limits, shelf};

/// Saves a list whose every entry can be played. With no name it gets one,
/// and with a name that is taken it gets a number too.
pub fn save(app: &App, id: String, mut list: SavedList) -> Reply<ListHeading> {
    shelf::style(list.settings)?;
    let (lexicon, problems) = examine(&list)?;
    if let Some(Problem { entry, message }) = problems.first() {
        return Err(Fault::refused(format!("Entry {}: {message}", entry + 1)));
    }
    if lexicon.is_empty() {
        return Err(Fault::refused("Please add at least one word first."));
    }
    list.entries = ListEntry::all_of(&lexicon);
    let mut others = app.database.with(Store::list_headings)?;
    others.retain(|other| other.id != id);
    list.name = choose_name(&list.name, &others)?;
    app.database.with(|store| store.put_list(&id, &list))?;
    app.shelf.unload(&id);
    Ok(ListHeading { id, name: list.name, size: lexicon.len() as u32 })
}

/// Saves a list from the command line, and gives its key. The same words are
/// not saved twice, and no other list is overwritten.
pub fn preload(app: &App, loaded: &Loaded) -> Result<String> {
    let spelling = loaded.lexicon.spelling();
    let (language, accents) = (spelling.language, spelling.accents);
    let entries = ListEntry::all_of(&loaded.lexicon);
    let others = app.database.with(Store::list_headings)?;
    for other in others.iter().filter(|it| it.size as usize == entries.len()) {
        let saved = app.saved_list(&other.id)?;
        let is_as_asked = spelling == Default::default()
            || spelling == saved.settings.spelling();
        if saved.entries == entries && is_as_asked {
            return Ok(other.id.clone());
        }
    }
    let name = short_name(loaded);
    let settings =
        ListSettings { language, accents, ..ListSettings::default() };
    Ok(save(app, new_id(), SavedList { name, settings, entries })?.id)
}

/// Refuses more entries than a saved list may have.
pub fn check_size(entries: usize) -> Reply<()> {
    let most = limits::LIST_ENTRIES;
    if entries <= most {
        return Ok(());
    }
    Err(Fault::refused(format!(
        "That list has {} entries, and one in the browser can have {}. \
         Please split it, or play it in the terminal.",
        grouped(entries as u64),
        grouped(most as u64)
    )))
}

/// A list's file without folder or extension.
fn short_name(loaded: &Loaded) -> String {
    let stem = match &loaded.source {
        Source::Files(paths) => {
            paths.first().and_then(|path| path.file_stem())
        }
        Source::Pack(_) => None,
    };
    let name =
        stem.map_or((&loaded.name).into(), |stem| stem.to_string_lossy());
    name.chars().take(limits::LIST_NAME).collect()
}

fn choose_name(typed: &str, others: &[ListHeading]) -> Reply<String> {
    let name = limits::short_text(typed, limits::LIST_NAME, "A list's name")?;
    if name.is_empty() {
        let today = crate::play::daily::today().strftime("%-d %B");
        return Ok(free_name(&format!("Words of {today}"), others));
    }
    Ok(free_name(&name, others))
}

/// The name, with a number after it if `--pack` would find something else.
fn free_name(name: &str, others: &[ListHeading]) -> String {
    let is_free = |name: &String| {
        packs::find(name).is_none()
            && !others.iter().any(|it| it.is_called(name))
    };
    let stem: String = name.chars().take(limits::LIST_NAME - 5).collect();
    let numbered = (2..).map(|number| format!("{} {number}", stem.trim_end()));
    let mut names = std::iter::once(name.to_owned()).chain(numbered);
    names.find(is_free).unwrap_or_default()
}
