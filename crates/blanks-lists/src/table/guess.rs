//! Proposes roles for the columns that nobody has named.

use super::header::Top;
use super::names::role_of;
use super::profile::{self, Content, Profile};
use super::roles::{self, Said};
use super::{Scheme, Shape, Table};
use crate::intake::Intake;
use crate::report::excerpt;
use crate::row::Row;
use crate::shape::{self, mean, share, word_count};
use crate::{
    Options, ReadError, Role, TableChoices, Warning, is_vocabulary, judge,
};

/// How many columns are tried as the entries, or as the clues.
const MOST_TRIED: usize = 8;

/// How much likelier a reading is for finding a header of known names.
const NAMED_BONUS: f32 = 0.2;

/// A table's sampled rows below its header, and what each column holds.
pub struct Body<'s, 'a> {
    pub table: &'s Table<'a>,
    pub said: &'s TableChoices,
    pub options: &'s Options,
    top: Top,
    /// A scheme with its header, and no roles yet.
    pub blank: Scheme<'a>,
    pub rows: &'s [Row<'a>],
    pub profiles: Vec<Profile>,
}

impl<'s, 'a> Body<'s, 'a> {
    pub fn of(
        table: &'s Table<'a>,
        said: &'s TableChoices,
        options: &'s Options,
    ) -> Self {
        let top = Top::of(table, said.has_header, options);
        let (above, rows) = table.sample.split_at(top.rows());
        let blank = Scheme {
            shape: table.shape,
            header: table.header.as_ref().or(above.last()).cloned(),
            is_named: table.header.is_some() || top.is_named(),
            header_row: above.last().map_or(0, |it| it.number),
            ..Scheme::default()
        };
        let profiles = profile::profiles(rows);
        Self { table, said, options, top, blank, rows, profiles }
    }

    /// The likely ways to read it, the plainest first.
    pub fn schemes(&self) -> Result<Vec<Scheme<'a>>, ReadError> {
        let schemes = match roles::said(self)? {
            Said::All(scheme) => vec![scheme],
            Said::Entries(scheme) => vec![self.completed(&scheme)],
            Said::Little(scheme) => self.proposals(&scheme),
        };
        Ok(schemes.into_iter().map(|it| self.finished(it)).collect())
    }

    /// Says what could be read otherwise, and what is not played.
    pub fn warn(
        &self,
        best: &Scheme<'a>,
        mut rivals: Vec<Scheme<'a>>,
        intake: &mut Intake,
    ) {
        if let Some(first) =
            self.table.sample.first().filter(|_| self.top.is_doubtful())
        {
            intake.warn(self.top.doubt(&excerpt(&first.joined())));
        }
        let Ok(Said::Little(named)) = roles::said(self) else { return };
        let defied = self.expected(&named).filter(|&it| !best.is_word(it));
        // Vocabulary can always be played the other way round.
        let after_words = best.column(Role::Word).map(|it| it + 1);
        rivals.retain(|_| {
            defied.is_some() || best.column(Role::Clue) != after_words
        });
        rivals.extend(defied.map(|it| self.with_words_in(it, &named)));
        let in_clues =
            best.column(Role::Clue).filter(|_| self.has_repeats(best));
        rivals.extend(in_clues.map(|it| self.with_words_in(it, &named)));
        if self.rows.len() > 1 && !rivals.is_empty() {
            intake.warn(doubt(best, &rivals));
        }
        if let Some(column) = self.table_beside(best) {
            let first = self.rows.iter().find_map(|row| row.get(column));
            let kind =
                format!("The table in column {} that begins", column + 1);
            intake.leave_out(&kind, first.unwrap_or_default());
        }
    }

    /// Whether its entries recur with other clues, as categories would.
    fn has_repeats(&self, scheme: &Scheme) -> bool {
        let [first, second] = &self.profiles[..] else { return false };
        self.is_word_first()
            && !self.table.has_headings
            && scheme.is_word(first.column)
            && self.rows.len() > 6
            && first.repeated > 0.15
            && second.repeated == 0.0
    }

    fn is_word_first(&self) -> bool {
        matches!(self.table.shape, Shape::Pairs | Shape::Counts)
    }

    /// A scheme with all that follows from its roles.
    fn finished(&self, mut scheme: Scheme<'a>) -> Scheme<'a> {
        let clues = scheme.column(Role::Clue);
        let has_clue = |row: &&Row| clues.and_then(|it| row.get(it)).is_some();
        let clued = self.rows.iter().filter(has_clue).count();
        let is_brief = |row: &Row| {
            row.is_marked || word_count(row.head()) <= 2 || has_clue(&row)
        };
        scheme.is_vocabulary = scheme.shape != Shape::Entries
            && is_vocabulary(clued, self.rows.len());
        scheme.may_have_prose = !scheme.is_named
            && (self.table.has_headings || clued * 5 > self.rows.len() * 2)
            && share(self.rows, is_brief) >= 0.5;
        let is_vouched = scheme.is_named
            && self.profiles.len() > 1
            && !(self.rows.len() == 1 && self.is_word_first());
        scheme.cost +=
            if is_vouched { -NAMED_BONUS } else { self.waste(&scheme) };
        scheme
    }

    /// What the header says, each column as the entries, and all of them.
    fn proposals(&self, named: &Scheme<'a>) -> Vec<Scheme<'a>> {
        let claimed = named.column(Role::Word);
        let mut columns = self.candidates(named);
        columns.retain(|&it| !named.is_word(it));
        let first = match claimed {
            Some(_) => self.completed(named),
            None if columns.is_empty() => self.with_words_in(0, named),
            None => self.with_words_in(columns.remove(0), named),
        };
        if self.options.format.is_some() {
            return vec![first];
        }
        let cost = match claimed.and_then(|it| named.meaning(it)) {
            Some(name) if name.is_telling => 0.6,
            Some(_) => 0.3,
            None if self.is_word_first() || named.is_named => 0.2,
            None => 0.09,
        };
        let later = columns.into_iter().take(MOST_TRIED).enumerate().map(
            |(place, it)| {
                let cost = cost + 0.1 * f32::from(place > 0);
                Scheme { cost, ..self.with_words_in(it, named) }
            },
        );
        [first].into_iter().chain(later).chain(self.grid(named)).collect()
    }

    /// The columns that could hold entries. Those that have another use come
    /// last, as do those that are mostly empty.
    fn candidates(&self, named: &Scheme) -> Vec<usize> {
        let is_text = |it: &&Profile| {
            matches!(it.content, Content::Text | Content::Labels)
        };
        let mut columns = Vec::from_iter(self.profiles.iter().filter(is_text));
        columns.retain(|it| {
            !named.is_grouped || !named.roles.contains_key(&it.column)
        });
        columns.sort_by_key(|it| {
            named.roles.contains_key(&it.column)
                || named.is_useless(it.column)
                || it.filled < 0.25
        });
        if columns.is_empty() {
            columns.extend(self.profiles.first());
        }
        columns.iter().map(|it| it.column).collect()
    }

    /// Two columns of single words are usually words and translations, and
    /// more are usually a grid.
    fn grid(&self, named: &Scheme<'a>) -> Option<Scheme<'a>> {
        let is_possible = !self.is_word_first()
            && !named.is_named
            && named.roles.is_empty()
            && profile::are_all_words(&self.profiles);
        let words =
            self.profiles.iter().filter(|it| it.content == Content::Text);
        let is_pair = words.clone().filter(|it| it.filled > 0.4).count() <= 2
            && self.rows.len() > 1;
        is_possible.then(|| Scheme {
            roles: words.map(|it| (it.column, Role::Word)).collect(),
            is_grid: true,
            cost: if is_pair { 0.08 } else { -0.01 },
            ..named.clone()
        })
    }

    /// The first column of another table that stands beside this one: after
    /// an empty column, under a name for entries, or like the entries and with
    /// clues of its own.
    fn table_beside(&self, scheme: &Scheme) -> Option<usize> {
        let is_text = |it: &&Profile| it.content == Content::Text;
        let profile =
            |column| self.profiles.iter().find(|it| it.column == column);
        let words = profile(scheme.column(Role::Word)?)?;
        let is_spare = |column| {
            scheme.role(column).is_none() && !scheme.is_useless(column)
        };
        let begins_one = |it: &&Profile| {
            let is_apart = scheme.roles.range(it.column..).next().is_none()
                && profile(it.column - 1).is_none();
            // A plural or an example holds its entry.
            let is_alike = (it.words - words.words).abs() < 0.5
                && self.clue_merit(words.column, it.column) > 0.7;
            let has_clues = is_spare(it.column + 1)
                && profile(it.column + 1).as_ref().is_some_and(is_text);
            let is_named_alike =
                scheme.name(it.column) == scheme.name(words.column);
            let is_named_so = scheme.name(it.column).and_then(role_of)
                == Some(Role::Word)
                && it.words < 2.0;
            is_apart || is_named_so || is_alike && has_clues && is_named_alike
        };
        let spare = self.profiles.iter().filter(|it| is_spare(it.column));
        spare.filter(is_text).find(begins_one).map(|it| it.column)
    }

    /// The cost of the text that a scheme leaves unused.
    fn waste(&self, scheme: &Scheme) -> f32 {
        let unused =
            self.spare(scheme).filter(|it| it.content == Content::Text);
        unused.map(|it| 0.04 * it.filled).sum::<f32>().min(0.1)
    }

    /// Where the header or the order of the columns would have the entries.
    /// To go against that is always a doubt.
    fn expected(&self, named: &Scheme) -> Option<usize> {
        let are_labels = |column| {
            let mut profiles = self.profiles.iter();
            profiles
                .any(|it| it.column == column && it.content == Content::Labels)
        };
        let first = self.candidates(named).first().copied();
        named
            .column(Role::Word)
            .or(first.filter(|&it| self.is_word_first() || !are_labels(it)))
    }

    fn with_words_in(&self, column: usize, named: &Scheme<'a>) -> Scheme<'a> {
        let mut scheme = named.clone();
        scheme.roles.retain(|_, role| *role != Role::Word);
        scheme.roles.insert(column, Role::Word);
        self.completed(&scheme)
    }

    /// A scheme with its clue, category and count found among spare columns.
    fn completed(&self, scheme: &Scheme<'a>) -> Scheme<'a> {
        let mut scheme = scheme.clone();
        for role in [Role::Clue, Role::Category, Role::Count] {
            let column = match role {
                _ if scheme.column(role).is_some() => None,
                Role::Clue => {
                    self.clues(&scheme).or(self.number_clues(&scheme))
                }
                Role::Category => self.categories(&scheme),
                _ => self.counts(&scheme),
            };
            scheme.roles.extend(column.map(|column| (column, role)));
        }
        scheme
    }

    /// The columns that have no role, and no name that rules one out.
    fn spare(&self, scheme: &Scheme) -> impl Iterator<Item = &Profile> {
        self.profiles.iter().filter(move |it| {
            !scheme.roles.contains_key(&it.column)
                && !scheme.is_useless(it.column)
        })
    }

    /// The column that makes the best clues. The nearer is the likelier, and
    /// one that a language heads is the translation.
    fn clues(&self, scheme: &Scheme) -> Option<usize> {
        let word = scheme.column(Role::Word)?;
        let is_clue = |it: &&Profile| {
            matches!(it.content, Content::Text | Content::Pictures)
        };
        let columns = self.spare(scheme).filter(is_clue).take(MOST_TRIED);
        let scored = columns.enumerate().filter_map(|(place, it)| {
            let merit = self.clue_merit(word, it.column);
            let language =
                scheme.meaning(it.column).and_then(|it| it.language);
            let score = merit * it.filled.sqrt() - 0.06 * place as f32
                + language.map_or(0.0, |_| 0.4);
            (merit > 0.15).then_some((score, it.column))
        });
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }

    fn clue_merit(&self, word: usize, clue: usize) -> f32 {
        let pairs =
            self.rows.iter().filter_map(|it| it.get(word).zip(it.get(clue)));
        mean(pairs.take(60), |(word, clue)| {
            let fullness = if word_count(clue) > 1 { 1.0 } else { 0.92 };
            fullness * judge::clue_merit(word, clue)
        })
    }

    /// Numbers alone beside a few entries are clues, as in `uno - 1`, unless
    /// they fall as counts do.
    fn number_clues(&self, scheme: &Scheme) -> Option<usize> {
        let [first, second] = &self.profiles[..] else { return None };
        let cells = self.rows.iter().filter_map(|row| row.get(second.column));
        let numbers = Vec::from_iter(cells.filter_map(shape::number));
        let is_falling =
            numbers.len() > 2 && numbers.is_sorted_by(|a, b| a >= b);
        let is_typed = self.is_word_first() && numbers.len() < 50;
        let is_rising =
            numbers.len() > 2 && numbers.is_sorted_by(|a, b| a < b);
        let is_clue = scheme.is_word(first.column)
            && self.table.shape != Shape::Counts
            && scheme.name(second.column).is_none()
            && second.content != Content::Labels
            && !is_falling
            && (is_typed || (is_rising && numbers.len() <= 100));
        is_clue.then_some(second.column)
    }

    fn categories(&self, scheme: &Scheme) -> Option<usize> {
        let mut unnamed =
            self.spare(scheme).filter(|_| scheme.header.is_none());
        let labels = self.spare(scheme).find(|it| {
            it.content == Content::Labels && scheme.header.is_none()
        });
        let short = || {
            unnamed.find(|it| {
                it.content == Content::Text
                    && it.words <= 3.0
                    && it.repeated > 0.1
            })
        };
        labels.or_else(short).map(|it| it.column)
    }

    /// Numbers before the entry, or under another name, are not counts.
    fn counts(&self, scheme: &Scheme) -> Option<usize> {
        let word = scheme.column(Role::Word)?;
        let is_count = |it: &&Profile| {
            it.content == Content::Amounts
                && it.column > word
                && scheme.name(it.column).is_none()
        };
        self.spare(scheme).find(is_count).map(|it| it.column)
    }

    /// The column of categories that are given only atop each group of rows,
    /// as merged cells are.
    pub fn groups(&self, scheme: &Scheme) -> Option<usize> {
        let [first, rest @ ..] = &self.profiles[..] else { return None };
        let is_filled = |row: &Row| row.get(first.column).is_some();
        let is_full =
            |it: &Profile| it.content == Content::Text && it.filled == 1.0;
        let name = scheme.meaning(first.column);
        let is_grouped = first.content == Content::Text
            && first.filled <= 0.5
            && first.words <= 3.0
            && rest.iter().any(is_full)
            && is_filled(&self.rows[0])
            && self
                .rows
                .iter()
                .skip_while(|row| is_filled(row))
                .any(is_filled)
            && match scheme.column(Role::Category) {
                Some(column) => column == first.column,
                None => name.is_none() && !scheme.is_word(first.column),
            };
        is_grouped.then_some(first.column)
    }
}

/// Says which columns were taken for entries, and which else could be.
fn doubt(best: &Scheme, rivals: &[Scheme]) -> Warning {
    let number = |scheme: &Scheme| scheme.column(Role::Word).unwrap_or(0) + 1;
    let grid = rivals.iter().find(|it| it.is_grid);
    let column = rivals.iter().find(|it| !it.is_grid).map(number);
    let taken = if best.is_grid {
        "Every cell was read as an entry.".into()
    } else {
        format!("Column {} was read as the entries.", number(best))
    };
    let other = match column {
        Some(column) => format!("They could be in column {column} instead."),
        None => "Every cell could be one instead.".into(),
    };
    let options = grid.map(|_| "--format grid".to_owned()).into_iter();
    let options = options.chain(column.map(|it| format!("--column {it}")));
    Warning {
        message: format!("{taken} {other}"),
        option: Some(options.collect::<Vec<_>>().join(" or ")),
        format: grid.map(|_| crate::Format::Grid),
    }
}
