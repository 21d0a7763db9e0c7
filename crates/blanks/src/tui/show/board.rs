//! The show's board, as large as its room allows.

use blanks_core::show::{Tile as Square, View};
use ratatui::layout::{Rect, Size};

use crate::tui::shell::Surface;
use crate::tui::theme;
use crate::tui::widgets::tile::{Mould, Scale, Tile};

const SCALES: [Scale; 5] =
    [Scale::Poster, Scale::Square, Scale::Slim, Scale::Flat, Scale::Tight];

/// The rows to draw, and their scale.
pub struct Board<'a> {
    view: &'a View,
    rows: Vec<&'a [Square]>,
    mould: Mould,
}

impl<'a> Board<'a> {
    /// The largest board that fits. Unused rows go before the tiles shrink.
    pub fn fit(view: &'a View, room: Size) -> Option<Self> {
        let all: Vec<_> = view.rows.iter().map(Vec::as_slice).collect();
        let mut used = all.clone();
        used.retain(|row| {
            !row.iter().all(|square| {
                matches!(square, Square::Outside | Square::Empty)
            })
        });
        let keys = view.keys.iter().map(|key| key.letter.to_string());
        let shown = view.board.cells().iter().map(|c| c.text("").to_owned());
        let letters: Vec<_> = keys.chain(shown).collect();
        let moulds = SCALES.iter().filter_map(|scale| scale.mould(&letters));
        let mut boards = moulds.flat_map(|mould| {
            [all.clone(), used.clone()].map(|rows| Self { view, rows, mould })
        });
        boards.find(|b| b.height() <= room.height && b.width() <= room.width)
    }

    /// The rows of the screen that it fills.
    pub fn height(&self) -> u16 {
        self.mould.height(self.rows.len())
    }

    fn width(&self) -> u16 {
        self.mould.width(self.rows.first().map_or(0, |row| row.len()))
    }

    /// Draws it at the top of an area.
    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        for (line, row) in self.rows.iter().enumerate() {
            let places = self.mould.reading(
                area,
                (line, row.len()),
                self.view.right_to_left,
            );
            for (square, place) in row.iter().zip(places) {
                self.mould.draw(surface, &self.tile(square), place);
            }
        }
    }

    fn tile(&self, square: &Square) -> Tile {
        let solved = self.view.board.is_solved();
        match square {
            Square::Empty if self.mould.is_framed() => {
                Tile::new("·", theme::MUTED)
            }
            Square::Outside | Square::Empty => Tile::bare("", theme::PLAIN),
            Square::Blank => Tile::new("", theme::BLUE),
            Square::Shown { text, fresh: true } if !solved => {
                Tile::new(text, theme::GOLD)
            }
            Square::Shown { text, .. } => Tile::new(text, theme::GREEN),
        }
    }
}
