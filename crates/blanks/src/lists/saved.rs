//! Lists that were saved in the browser, which `--pack` finds by name.

use anyhow::Result;
use blanks_core::alphabet::Spelling;

use super::ListArgs;
use crate::store::{SavedList, Store};

/// Every saved list, the latest first.
pub fn all() -> Result<Vec<SavedList>> {
    matching(None)
}

/// The saved list that `--pack` names, unless that is a built-in one.
pub fn chosen(args: &ListArgs) -> Result<Option<SavedList>> {
    match args.pack.as_deref() {
        Some(name) if blanks_lists::packs::find(name).is_none() => {
            Ok(matching(Some(name))?.into_iter().next())
        }
        _ => Ok(None),
    }
}

/// A list's own language and accents, unless the options say otherwise.
pub fn spelling(list: &SavedList, args: &ListArgs) -> Spelling {
    Spelling {
        language: args.lang.or(list.settings.language),
        accents: args.accents.unwrap_or(list.settings.accents),
    }
}

/// Merely looking never makes a database.
fn matching(name: Option<&str>) -> Result<Vec<SavedList>> {
    let Some(path) = Store::usual_path().ok().filter(|it| it.exists()) else {
        return Ok(Vec::new());
    };
    let store = Store::open(&path)?;
    let mut headings = store.list_headings()?;
    headings.retain(|it| name.is_none_or(|name| it.is_called(name)));
    headings.iter().filter_map(|it| store.list(&it.id).transpose()).collect()
}
