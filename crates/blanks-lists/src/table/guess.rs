//! Gives roles to the columns that neither the user nor a header names.

use super::Table;
use super::names::Name;
use super::plan::Plan;
use super::profile::{self, Content, Profile};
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
                && name.is_none_or(|name| name.role.is_some())
        };
        profiles.iter().filter(is_spare).collect()
    }

    /// Finds the column of entries, when nothing names it.
    pub(super) fn guess_words(
        &mut self,
        table: &Table,
        profiles: &[Profile],
        rows: usize,
        intake: &mut Intake,
    ) {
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
