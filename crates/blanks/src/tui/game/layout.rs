//! Shares the screen among the parts of a game. The board comes first: the
//! gaps, the figure, the alphabet and the clue all give way to it.

use blanks_core::dealer::View;
use blanks_core::figure::TEXT_COLUMNS;
use ratatui::layout::{Constraint, Rect};

use super::board::Tiling;
use super::wording;
use crate::tui::widgets::chrome::{take_left, take_top};
use crate::tui::widgets::keyboard::Keyboard;
use crate::tui::widgets::text;
use crate::tui::widgets::tile::Scale;

const WIDEST: u16 = 164;
const NARROWEST_FIGURE: u16 = 12;
const WIDEST_FIGURE: u16 = 60;
/// Prose is hard to read in longer lines.
pub const WIDEST_PROSE: u16 = 72;

/// The arrangements to try, best first: the board's scale, the gap between
/// parts, and whether there is a figure.
const LADDER: [(Scale, u16, bool); 9] = [
    (Scale::Poster, 1, true),
    (Scale::Square, 1, true),
    (Scale::Slim, 1, true),
    (Scale::Square, 0, true),
    (Scale::Slim, 0, true),
    (Scale::Flat, 1, true),
    (Scale::Flat, 0, true),
    (Scale::Flat, 0, false),
    (Scale::Tight, 0, false),
];

/// Where each part of a game goes.
pub struct Layout {
    pub tiling: Tiling,
    pub figure: Rect,
    pub heading: Rect,
    pub board: Rect,
    pub meter: Rect,
    /// The rows kept for a message, at the top of [`Self::foot`].
    pub message_rows: u16,
    /// The message, with the alphabet or a text field under it.
    pub foot: Rect,
}

impl Layout {
    /// The best arrangement that fits, if any does.
    pub fn new(view: &View, keys: &Keyboard, body: Rect) -> Option<Self> {
        let body = body.centered_horizontally(Constraint::Max(WIDEST));
        LADDER.into_iter().find_map(|(scale, gap, has_figure)| {
            let mut column = body;
            let figure = if has_figure && view.drawing.is_some() {
                take_figure(&mut column)
            } else {
                Rect::ZERO
            };
            let tiling = Tiling::new(view, scale, column.width)
                .filter(|tiling| !(has_figure && tiling.splits_a_word))?;
            let heading =
                wording::heading(view, column.width.min(WIDEST_PROSE));
            let wants =
                Wants { heading: text::cells(heading.len()), gap, keys };
            Some(Self { figure, ..wants.stack(tiling, column, has_figure)? })
        })
    }
}

/// What the parts round the board would like.
struct Wants<'a> {
    heading: u16,
    gap: u16,
    keys: &'a Keyboard,
}

impl Wants<'_> {
    /// Stacks the parts in a column. Unless it is `choosy`, it settles for
    /// one row of the clue and one of the alphabet.
    fn stack(
        &self,
        tiling: Tiling,
        column: Rect,
        choosy: bool,
    ) -> Option<Layout> {
        let gap = self.gap;
        let message_rows = 2 + gap;
        let gaps = gap * (1 + u16::from(self.heading > 0));
        let fixed = tiling.height() + 1 + message_rows + gaps + gap;
        let spare = column.height.checked_sub(fixed)?;
        let least = if choosy { 2 + gap } else { 1 };
        let least_keys = self.keys.height(column.width, least);
        let heading = self.heading.min(spare.checked_sub(least_keys)?);
        if heading < self.heading.min(least) {
            return None;
        }
        let keys = self.keys.height(column.width, spare - heading);
        let high = Constraint::Length(fixed + heading + keys);
        let mut column = column.centered_vertically(high);
        let mut take = |rows| {
            let part = take_top(&mut column, rows);
            take_top(&mut column, gap.min(rows));
            part
        };
        let [heading, board, meter] =
            [heading, tiling.height(), 1].map(&mut take);
        let (figure, foot) = (Rect::ZERO, column);
        Some(Layout {
            tiling,
            figure,
            heading,
            board,
            meter,
            message_rows,
            foot,
        })
    }
}

fn take_figure(area: &mut Rect) -> Rect {
    let columns = match area.width {
        ..52 => NARROWEST_FIGURE,
        52..70 => text::cells(TEXT_COLUMNS),
        wide => (wide * 5 / 13).min(2 * area.height).min(WIDEST_FIGURE),
    };
    let figure = take_left(area, columns);
    take_left(area, 1);
    figure
}
