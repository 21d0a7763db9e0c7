//! Finds the titles above a list, in a text or a sheet alike.

use std::ops::Range;

use crate::row::{Kind, Row};
use crate::shape::{
    begins_in_lower_case, begins_in_upper_case, has_letter, is_rule, is_word,
    names_a_list, share,
};
use crate::{Reason, table};

/// The most rows that may stand above a list without being part of it.
const MOST_TITLES: usize = 4;

/// The rows at the top that are no part of a list.
#[derive(Default)]
pub struct Titles {
    pub numbers: Range<usize>,
    /// Whether only a blank line tells them from the list's phrases.
    pub are_doubtful: bool,
}

impl Titles {
    /// Those among a list's first rows.
    pub fn of(rows: &[Row]) -> Self {
        let is_shown = |it: &&Row| it.is_listed() || it.kind == Kind::Heading;
        let shown = Vec::from_iter(rows.iter().filter(is_shown));
        let headings = shown.iter().take_while(|it| !it.is_listed()).count();
        let shown = &shown[headings..];
        let is_top = |it: &&&Row| it.is_listed() && !it.is_marked;
        let top = shown.iter().take(MOST_TITLES).take_while(is_top).count();
        let found = (1..=top).rev().find_map(|count| {
            let (above, below) = shown.split_at(count);
            let last = above[count - 1].number;
            let is_ruled = rows.iter().any(|it| {
                it.number == last + 1
                    && it.kind == Kind::Aside(Reason::Header)
                    && is_rule(it.head())
            });
            let list = List::of(below, last)?;
            if headings > 0 && !list.is_marked {
                return None;
            }
            let is_title = |it: &&Row| list.is_below_title(it, is_ruled);
            let are_doubtful = !above.iter().all(is_title);
            let is_lone_phrase = count == 1 && list.may_be_below(above[0]);
            (!are_doubtful || is_lone_phrase).then_some(Self {
                numbers: above[0].number..last + 1,
                are_doubtful,
            })
        });
        found.unwrap_or_default()
    }
}

/// What the rows below a would-be title have in common.
struct List {
    /// A blank line is above them, and few are among them.
    is_apart: bool,
    is_marked: bool,
    /// They begin with one of several headings.
    has_parts: bool,
    is_divided: bool,
    /// They have only an entry and its clue, so one may lack its clue.
    is_narrow: bool,
    has_words: bool,
    has_capitals: bool,
}

impl List {
    fn of(rows: &[&Row], above: usize) -> Option<Self> {
        let first = rows.first()?;
        let listed = || rows.iter().filter(|it| it.is_listed());
        let most =
            |test: &dyn Fn(&Row) -> bool| share(listed(), |it| test(it)) > 0.8;
        let gaps =
            share(rows.windows(2), |it| it[1].number > it[0].number + 1);
        let headings = rows.len() - listed().count();
        let words = |it: &Row| {
            it.head().split(' ').filter(|it| has_letter(it)).count()
        };
        Some(Self {
            is_apart: first.number > above + 1 && gaps <= 0.4,
            is_marked: listed().take(1).all(|it| it.is_marked)
                && most(&|it| it.is_marked),
            has_parts: first.kind == Kind::Heading && headings > 1,
            is_divided: most(&|it| it.cells.len() > 1),
            is_narrow: listed().count() > 1 && most(&|it| it.cells.len() <= 2),
            has_words: share(listed(), |it| words(it) == 1) > 0.6,
            has_capitals: !most(&|it| !begins_in_upper_case(it.head())),
        })
    }

    /// A title shows itself in two ways, since an entry may differ in one.
    fn is_below_title(&self, row: &Row, is_ruled: bool) -> bool {
        let head = row.head();
        let is_whole = row.cells.len() == 1;
        let is_narrower = is_whole && self.is_divided;
        let is_grander = begins_in_upper_case(head) && !self.has_capitals;
        let is_longer = !is_word(head) && self.has_words;
        let is_named = names_a_list(head)
            && !begins_in_lower_case(head)
            && !(is_whole && is_word(head))
            || is_whole && table::is_header(&Row::of(0, head.split(' ')));
        let is_set_off =
            self.is_apart && (is_whole || head.contains(char::is_numeric));
        if table::is_header(row) {
            false
        } else if is_ruled || self.is_marked || self.has_parts {
            is_whole && !begins_in_lower_case(head) || is_named || is_set_off
        } else if is_named {
            is_set_off || is_narrower || is_grander || is_longer
        } else if is_set_off {
            is_narrower || is_longer
        } else {
            is_narrower && is_grander && !(is_word(head) && self.is_narrow)
        }
    }

    /// Among phrases, only so much can be told from a blank line.
    fn may_be_below(&self, row: &Row) -> bool {
        self.is_apart && row.cells.len() == 1 && !is_word(row.head())
    }
}
