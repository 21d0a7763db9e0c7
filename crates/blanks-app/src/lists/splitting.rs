//! A term's words as one list for each week.

use std::collections::BTreeMap;

use blanks_core::alphabet::clean;
use serde::Deserialize;

use crate::records::{ListEntry, ListHeading, SavedList};
use crate::seal::checksum;
use crate::{App, Error, Result, limits, lock};

/// What the editor sends beside a list that is to be split.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[cfg_attr(feature = "types", ts(optional_fields))]
pub struct ListSplit {
    /// The list's key, or the one that it would be saved under. Its parts'
    /// keys come from this, so splitting it again makes no more lists.
    key: Option<String>,
    /// Whether the parts of an earlier split may be changed.
    replace: Option<bool>,
}

impl App {
    /// Saves a list for each category of one, or else none at all.
    pub fn add_list_in_parts(
        &self,
        list: SavedList,
        ListSplit { key, replace }: ListSplit,
    ) -> Result<Vec<ListHeading>> {
        let key = self.chosen_id(key.map(|it| it.replace('~', "")))?;
        let _editing = lock(&self.live.editing);
        let mut saved = self.list_headings()?;
        let mut parts = Vec::new();
        let mut changed = Vec::new();
        for (category, part) in list.parts()? {
            let own = format!("{}{:08x}", &key[..24], checksum(&category));
            let is_alike = |it: &ListHeading| {
                it.is_called(&part.name) && it.settings == part.settings
            };
            let twin = self.list_of_entries(&part.entries, is_alike)?;
            let id = twin.map_or(own, |it| it.id);
            let earlier = self.saved_list(&id).ok().map(|it| it.list);
            changed.extend(earlier.filter(|it| !it.plays_as(&part)));
            parts.push((id, part));
        }
        if !changed.is_empty() && replace != Some(true) {
            let names = changed.iter().map(|it| format!("“{}”", it.name));
            let names = Vec::from_iter(names).join(", ");
            return Err(Error::Stale(message!("list-parts-saved", names)));
        }
        self.together(|app| {
            let save = |(id, part)| {
                let heading = app.save_list(id, part, &saved);
                saved.push(heading.clone());
                heading
            };
            Ok(parts.into_iter().map(save).collect())
        })
    }
}

impl SavedList {
    /// Whether two lists differ in nothing but their names.
    pub(crate) fn plays_as(&self, other: &Self) -> bool {
        self.settings == other.settings && self.entries == other.entries
    }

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

    /// Each category, and its list.
    fn parts(&self) -> Result<Vec<(String, Self)>> {
        let groups = self.by_category();
        let most = limits::LIST_PARTS;
        if !(1..=most).contains(&groups.len()) {
            return Err(Error::Refused(message!("list-parts", most)));
        }
        groups
            .into_iter()
            .map(|(name, entries)| {
                Ok((name.clone(), self.part(&name, entries)?))
            })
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
        let problems = part.examine()?.problems;
        for problem in problems.iter().rev().filter(|it| it.repeats) {
            part.entries.remove(problem.entry);
        }
        part.playable()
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
