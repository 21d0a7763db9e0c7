//! Warns where a table's first row could be either a header or an entry.

use super::names::{Name, is_usual_name};
use super::{Row, Table, profile};
use crate::intake::Intake;
use crate::report::excerpt;
use crate::shape::{
    begins_in_lower_case, begins_in_upper_case, is_word, word_count,
};

impl Table<'_> {
    /// Warns of a header that has no usual name to vouch for it.
    pub(super) fn doubt_header(&self, row: &Row, intake: &mut Intake) {
        let format = match self.delimiter {
            Some('\t') => "tsv",
            None if self.is_word_first => "pairs",
            _ => "csv",
        };
        if !row.texts().any(is_usual_name) {
            intake
                .doubt(read_as(row, "a header"), format!("--format {format}"));
        }
    }

    /// Warns of a header that may be the first row of a grid of words.
    pub(super) fn doubt_named_header(
        &self,
        rows: &[Row],
        intake: &mut Intake,
    ) {
        let [header, below @ ..] = rows else { return };
        let names = || header.texts().map(Name::of);
        let is_weak = !names().flatten().any(|name| name.is_telling)
            || (header.cells.len() > 2 && names().any(|name| name.is_none()));
        if self.delimiter.is_some()
            && is_left_to_us(intake)
            && is_weak
            && header.texts().all(|it| is_word(it) && begins_in_lower_case(it))
            && profile::are_all_words(&profile::profiles(below))
        {
            intake.doubt(read_as(header, "a header"), "--format grid");
        }
    }

    /// Warns of a first entry that may be a header of names we do not know:
    /// short labels, above cells that are all wordier.
    pub(super) fn doubt_first_entry(&self, rows: &[Row], intake: &mut Intake) {
        let [first, below @ ..] = rows else { return };
        let is_label = |it| begins_in_upper_case(it) && word_count(it) <= 2;
        let stands_out = |column, text| {
            let is_wordier = |it| word_count(it) > word_count(text);
            below.iter().all(|row| row.get(column).is_some_and(is_wordier))
        };
        if !self.is_word_first
            && is_left_to_us(intake)
            && first.cells.len() > 1
            && below.len() > 1
            && first.texts().all(is_label)
            && first.cells.iter().any(|it| stands_out(it.0, &it.1))
        {
            let option =
                format!("--column \"{}\"", excerpt(&first.cells[0].1));
            intake.doubt(read_as(first, "an entry, not as a header"), option);
        }
    }
}

fn is_left_to_us(intake: &Intake) -> bool {
    intake.options.format.is_none() && intake.options.columns.is_empty()
}

fn read_as(row: &Row, reading: &str) -> String {
    format!("“{}” was read as {reading}.", excerpt(&row.joined()))
}
