//! Gives roles to the columns that neither the user nor a header names.

use super::names::Name;
use super::plan::Plan;
use super::profile::{self, Content, Profile};
use super::{Row, Table};
use crate::Role;
use crate::intake::Intake;

impl Plan<'_> {
    /// The columns that have no role, and no name that rules one out.
    fn spare<'p>(
        &self,
        profiles: &'p [Profile],
        content: Content,
    ) -> Vec<&'p Profile> {
        let is_spare = |it: &&Profile| {
            let name = self.name(it.column).and_then(Name::of);
            it.content == content
                && !self.roles.contains_key(&it.column)
                && name
                    .is_none_or(|it| it.role.is_some() && !it.is_last_resort())
        };
        profiles.iter().filter(is_spare).collect()
    }

    /// Finds categories that are given only atop each group of rows, as
    /// merged cells are.
    pub(super) fn guess_groups(&mut self, profiles: &[Profile], rows: &[Row]) {
        let [first, rest @ ..] = profiles else { return };
        let is_filled = |row: &Row| row.get(first.column).is_some();
        let is_full =
            |it: &Profile| it.content == Content::Text && it.filled == 1.0;
        self.is_grouped = first.content == Content::Text
            && first.filled <= 0.5
            && first.words <= 3.0
            && rest.iter().any(is_full)
            && is_filled(&rows[0])
            && rows.iter().skip_while(|row| is_filled(row)).any(is_filled)
            && match self.column(Role::Category) {
                Some(column) => column == first.column,
                None => self
                    .spare(profiles, Content::Text)
                    .iter()
                    .any(|it| it.column == first.column),
            };
        if self.is_grouped {
            self.roles.insert(first.column, Role::Category);
        }
    }

    /// Finds the column of entries, when nothing names it.
    pub(super) fn guess_words(
        &mut self,
        table: &Table,
        profiles: &[Profile],
        rows: usize,
        intake: &mut Intake,
    ) {
        if table.is_word_first
            && let Some(column) = after_labels(profiles, intake)
        {
            self.roles.insert(column, Role::Word);
            return;
        }
        let mut texts = self.spare(profiles, Content::Text);
        let fullest = texts.iter().map(|it| it.filled).fold(0.0, f32::max);
        texts.retain(|it| it.filled * 4.0 >= fullest);
        let is_free = !table.is_word_first && intake.options.format.is_none();
        let Some(&first) = texts.first().filter(|_| !table.is_word_first)
        else {
            let labels = self.spare(profiles, Content::Labels);
            let first = labels
                .first()
                .copied()
                .filter(|_| !table.is_word_first)
                .or(profiles.first());
            self.roles.insert(first.map_or(0, |it| it.column), Role::Word);
            return;
        };
        if is_free
            && self.roles.is_empty()
            && table.header.is_none()
            && profile::are_all_words(profiles)
            && texts.len() > 1
        {
            return self.guess_among_words(&texts, profiles, rows, intake);
        }
        // Flashcards put the term first, however long it is.
        let is_clue_first = first.single < 0.5
            && (!intake.admits_phrases()
                || (first.words >= 3.0 && table.delimiter != Some('\t')));
        let plainer =
            texts.iter().find(|it| it.single >= 0.8 && first.single < 0.5);
        let (word, other) = match plainer {
            Some(&plainer) if is_clue_first => (plainer, Some(first)),
            _ => (first, plainer.copied()),
        };
        self.roles.insert(word.column, Role::Word);
        if let Some(other) = other {
            let message =
                format!("Column {} was read as the entries.", word.column + 1);
            intake.doubt(message, format!("--column {}", other.column + 1));
        }
    }

    /// Two columns of single words are usually words and translations, and
    /// more are usually a grid. Neither is certain.
    fn guess_among_words(
        &mut self,
        texts: &[&Profile],
        profiles: &[Profile],
        rows: usize,
        intake: &mut Intake,
    ) {
        let [first, second] = [texts[0].column + 1, texts[1].column + 1];
        if texts.len() == 2 && rows > 1 {
            self.roles.insert(first - 1, Role::Word);
            intake.doubt(
                format!("Column {first} was read as entries and column {second} as their clues."),
                format!("--format grid or --column {second}"),
            );
            return;
        }
        self.is_grid = profiles.iter().all(|it| it.content == Content::Text);
        if !self.is_grid {
            let words = self.spare(profiles, Content::Text);
            self.roles.extend(words.iter().map(|it| (it.column, Role::Word)));
        }
        if rows > 1 {
            intake.doubt(
                "Every cell was read as an entry.",
                format!("--column {first}"),
            );
        }
    }

    /// Finds the clue, the category and the count among unnamed columns.
    pub(super) fn guess_details(&mut self, profiles: &[Profile]) {
        let word = self.column(Role::Word).unwrap_or(0);
        let mut clues = self.spare(profiles, Content::Text);
        clues.sort_by(|a, b| b.words.total_cmp(&a.words));
        clues.extend(self.spare(profiles, Content::Pictures));
        let mut labels = self.spare(profiles, Content::Labels);
        labels.retain(|it| {
            self.header.is_none() || self.name(it.column).is_some()
        });
        let mut counts = self.spare(profiles, Content::Amounts);
        // Numbers before the entry, or under another name, are not counts.
        counts.retain(|it| it.column > word && self.name(it.column).is_none());
        let categories = labels.first().or(clues
            .get(1)
            .filter(|it| self.header.is_none() && it.words <= 3.0));
        for (role, found) in [
            (Role::Clue, clues.first()),
            (Role::Category, categories),
            (Role::Count, counts.first()),
        ] {
            if let (None, Some(profile)) = (self.column(role), found) {
                self.roles.insert(profile.column, role);
            }
        }
    }
}

/// The second side of pairs such as `pet: cat`, if the first repeats itself
/// enough to be their categories.
fn after_labels(profiles: &[Profile], intake: &mut Intake) -> Option<usize> {
    let [first, second] = profiles else { return None };
    if intake.options.format.is_some() || second.content != Content::Text {
        return None;
    }
    if first.content == Content::Labels {
        let message = "The side that repeats was read as the categories.";
        intake.doubt(message, "--format pairs");
        return Some(second.column);
    }
    if first.repeated > 0.15 {
        let message =
            "The first side was read as the entries, though it repeats.";
        intake.doubt(message, "--column 2");
    }
    None
}
