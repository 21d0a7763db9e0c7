//! Whether a table's first row is like the rest.

use crate::shape::{
    self, begins_in_lower_case, begins_in_upper_case, is_address, share,
    word_count,
};
use crate::table::Row;

/// How far a row of labels stands out from those below it, from 0 to 1: as
/// words do above numbers, or capitals above lower case.
pub fn oddness(first: &Row, below: &[Row]) -> f32 {
    let is_capitalised = first.texts().all(begins_in_upper_case);
    let column_oddness = |(column, label): &(usize, std::borrow::Cow<str>)| {
        let cells = || below.iter().filter_map(|row| row.get(*column));
        let unlike = |test: &dyn Fn(&str) -> bool| {
            cells().count() > 1 && !test(label) && share(cells(), test) > 0.9
        };
        let is_first = *column == first.cells[0].0;
        if unlike(&|it| shape::number(it).is_some() || is_address(it))
            || unlike(&|it| !it.contains(shape::is_latin) && !it.is_ascii())
        {
            0.9
        } else if is_capitalised && is_first && unlike(&begins_in_lower_case) {
            0.7
        } else if is_capitalised
            && unlike(&|it| word_count(it) > word_count(label))
        {
            0.4
        } else {
            0.0
        }
    };
    first.cells.iter().map(column_oddness).fold(0.0, f32::max)
}
