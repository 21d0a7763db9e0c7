//! A term's words as one list for each week.

use std::collections::{BTreeMap, BTreeSet};

use blanks_core::alphabet::clean;
use serde::Deserialize;
use ts_rs::TS;

use crate::records::{ListEntry, ListHeading, SavedList};
use crate::{App, Error, Result, limits, lock};

/// What the editor sends beside a list that is to be split.
#[derive(Default, Deserialize, TS)]
#[serde(default)]
pub struct ListRepeats {
    /// The entries that were skipped only for being in the list already. Each
    /// joins its own category, if the list still has that.
    repeats: Vec<ListEntry>,
}

impl App {
    /// Saves a new list for each category of one, or else none at all.
    pub fn add_list_in_parts(
        &self,
        mut list: SavedList,
        ListRepeats { mut repeats }: ListRepeats,
    ) -> Result<Vec<ListHeading>> {
        let named =
            BTreeSet::from_iter(list.entries.iter().map(|it| &it.category));
        repeats.retain(|it| named.contains(&it.category));
        list.entries.extend(repeats);
        let parts = list.parts()?.into_iter().map(SavedList::playable);
        let parts = parts.collect::<Result<Vec<_>>>()?;
        let _editing = lock(&self.live.editing);
        let mut saved = self.list_headings()?;
        let earlier = saved.len();
        self.together(|app| {
            for part in parts {
                saved.push(app.save_list(app.new_id(), part, &saved));
            }
            Ok(saved.split_off(earlier))
        })
    }
}

impl SavedList {
    /// The entries of each category, in the order that they first come.
    pub(super) fn by_category(&self) -> Vec<(String, Vec<&ListEntry>)> {
        let mut groups = Vec::new();
        let mut places = BTreeMap::new();
        for entry in
            self.entries.iter().filter(|it| !it.text.trim().is_empty())
        {
            let name = clean(entry.category.as_deref().unwrap_or_default());
            let place = *places.entry(name.clone()).or_insert_with(|| {
                groups.push((name.into_owned(), Vec::new()));
                groups.len() - 1
            });
            groups[place].1.push(entry);
        }
        groups
    }

    fn parts(&self) -> Result<Vec<Self>> {
        let groups = self.by_category();
        let most = limits::LIST_PARTS;
        if !(1..=most).contains(&groups.len()) {
            return Err(Error::Refused(message!("list-parts", most)));
        }
        groups
            .into_iter()
            .map(|(name, entries)| self.part(&name, entries))
            .collect()
    }

    /// A word may come again in a later week, but only once in each.
    fn part(&self, category: &str, entries: Vec<&ListEntry>) -> Result<Self> {
        let entries = entries.into_iter().cloned().collect();
        let mut part = Self {
            name: self.name_of_part(category),
            settings: self.settings,
            entries,
        };
        let (_, problems) = part.examine()?;
        for problem in problems.iter().rev().filter(|it| it.repeats) {
            part.entries.remove(problem.entry);
        }
        Ok(part)
    }

    /// `Spring: Week 1`, or only the category if there is no room for both.
    fn name_of_part(&self, category: &str) -> String {
        let names = [self.name.trim(), category];
        let whole =
            Vec::from_iter(names.into_iter().filter(|it| !it.is_empty()))
                .join(": ");
        if whole.chars().count() <= limits::LIST_NAME {
            return whole;
        }
        category.chars().take(limits::LIST_NAME).collect()
    }
}
