//! A letter on a tile, at sizes from a poster's to a single cell.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;

use super::{font, text};
use crate::tui::shell::Surface;
use crate::tui::theme;

const OUTLINE: [[&str; 3]; 3] =
    [["╭", "─", "╮"], ["│", " ", "│"], ["╰", "─", "╯"]];
const SOLID: [[&str; 3]; 3] =
    [["▗", "▄", "▖"], ["▐", " ", "▌"], ["▝", "▀", "▘"]];

/// How large tiles are drawn, from the largest down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scale {
    /// A frame round a large letter.
    Poster,
    /// A square frame.
    Square,
    /// A frame that hugs its letter.
    Slim,
    /// One row, with room on every side.
    Chip,
    /// One row, with a gap between letters.
    Flat,
    /// Letters side by side.
    Tight,
}

/// A scale, fitted to the widest letter that it must hold.
#[derive(Clone, Copy, Debug)]
pub struct Mould {
    scale: Scale,
    widest: u16,
}

/// One tile. A fill makes it solid; any other style leaves it an outline.
#[derive(Clone, Debug)]
pub struct Tile {
    /// Its letter, or nothing for a blank.
    pub text: String,
    /// Its look.
    pub style: Style,
    /// The look of its frame, if it has one. Punctuation has none.
    pub edge: Option<Style>,
}

impl Tile {
    /// A tile whose frame matches it.
    pub fn new(text: impl ToString, style: Style) -> Self {
        Self { text: text.to_string(), style, edge: Some(style) }
    }

    /// Plain text in a faint frame.
    pub fn quiet(text: impl ToString) -> Self {
        Self { edge: Some(theme::MUTED), ..Self::new(text, theme::PLAIN) }
    }

    /// Text that takes a tile's room but has no frame.
    pub fn bare(text: impl ToString, style: Style) -> Self {
        Self { edge: None, ..Self::new(text, style) }
    }
}

impl Scale {
    /// The mould for these letters, unless the scale cannot draw them all.
    pub fn mould(
        self,
        letters: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Option<Mould> {
        let mut widest = 1;
        for letter in letters {
            let letter = letter.as_ref();
            if self == Self::Poster && !letter.trim().is_empty() {
                font::large(letter)?;
            }
            widest = widest.max(text::width(letter));
        }
        Some(Mould { scale: self, widest })
    }
}

impl Mould {
    /// The room that one tile fills.
    fn size(self) -> Size {
        match self.scale {
            Scale::Poster => Size::new(font::COLUMNS + 4, font::ROWS + 2),
            Scale::Square => Size::new(self.widest + 4, 3),
            Scale::Slim => Size::new(self.widest + 2, 3),
            Scale::Chip => Size::new(self.widest + 2, 1),
            Scale::Flat | Scale::Tight => Size::new(self.widest, 1),
        }
    }

    fn gap(self) -> Size {
        match self.scale {
            Scale::Chip => Size::new(1, 1),
            Scale::Flat => Size::new(1, 0),
            _ => Size::ZERO,
        }
    }

    /// Whether its tiles have frames.
    pub fn is_framed(self) -> bool {
        self.scale <= Scale::Slim
    }

    /// How many tiles fit across so many columns.
    pub fn across(self, columns: u16) -> usize {
        let gap = self.gap().width;
        ((columns + gap) / (self.size().width + gap)).into()
    }

    /// The columns that so many tiles fill.
    pub fn width(self, tiles: usize) -> u16 {
        span(tiles, self.size().width, self.gap().width)
    }

    /// The rows that so many lines of tiles fill.
    pub fn height(self, lines: usize) -> u16 {
        span(lines, self.size().height, self.gap().height)
    }

    /// Where each tile of a line goes, centred in an area, from the left.
    pub fn places(self, area: Rect, line: usize, tiles: usize) -> Vec<Rect> {
        let (Size { width, height }, gap) = (self.size(), self.gap());
        let left = area.x + area.width.saturating_sub(self.width(tiles)) / 2;
        let y = area.y + text::cells(line) * (height + gap.height);
        let place =
            |n| Rect::new(left + n * (width + gap.width), y, width, height);
        (0..text::cells(tiles)).map(place).collect()
    }

    /// [`Self::places`] in reading order.
    pub fn reading(
        self,
        area: Rect,
        (line, tiles): (usize, usize),
        right_to_left: bool,
    ) -> Vec<Rect> {
        let mut places = self.places(area, line, tiles);
        if right_to_left {
            places.reverse();
        }
        places
    }

    /// Draws a tile in one of its [`Self::places`].
    pub fn draw(self, surface: &mut Surface, tile: &Tile, place: Rect) {
        let framed = self.is_framed();
        let inside = place.inner(Margin::new(framed.into(), framed.into()));
        if let Some(edge) = tile.edge.filter(|_| framed) {
            frame(surface, edge, place);
        }
        let paper = tile.style.not_crossed_out();
        let is_blank = tile.edge.is_some() && tile.text.is_empty();
        let rows = match self.scale {
            Scale::Poster => font::large(&tile.text)
                .unwrap_or_else(|| vec![String::new(), tile.text.clone()]),
            _ if is_blank && !framed => vec!["_".repeat(self.widest.into())],
            _ => vec![tile.text.clone()],
        };
        for (index, row) in inside.rows().enumerate() {
            let text = rows.get(index).map_or("", String::as_str);
            let margin = row.width.saturating_sub(text::width(text)) / 2;
            surface.put((row.x, row.y), &" ".repeat(row.width.into()), paper);
            surface.put((row.x + margin, row.y), text, tile.style);
        }
    }
}

fn span(count: usize, each: u16, gap: u16) -> u16 {
    text::cells(count * usize::from(each + gap)).saturating_sub(gap)
}

/// Draws the edge of an area: solid for a fill, and otherwise an outline.
pub fn frame(surface: &mut Surface, style: Style, area: Rect) {
    let parts = if theme::is_fill(style) { SOLID } else { OUTLINE };
    let inner = usize::from(area.width.saturating_sub(2));
    let edge = theme::edge(style);
    for y in area.top()..area.bottom() {
        let band =
            usize::from(y > area.y) + usize::from(y + 1 == area.bottom());
        let [left, middle, right] = parts[band];
        let row = format!("{left}{}{right}", middle.repeat(inner));
        surface.put((area.x, y), &row, edge);
        if band == 1 {
            surface.put((area.x + 1, y), &middle.repeat(inner), theme::PLAIN);
        }
    }
}
