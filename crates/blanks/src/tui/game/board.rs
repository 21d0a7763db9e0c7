//! The board as tiles, wrapped by word.

use std::ops::Range;

use blanks_core::board::Cell;
use blanks_core::dealer::View;
use blanks_core::game::Status;
use ratatui::layout::Rect;

use super::playing::Playing;
use crate::tui::shell::{Input, Surface};
use crate::tui::theme;
use crate::tui::widgets::tile::{Mould, Scale, Tile};

/// A board broken into lines at one scale.
pub struct Tiling {
    mould: Mould,
    /// The cells on each line.
    lines: Vec<Range<usize>>,
    /// Whether a word had to be split between lines.
    pub splits_a_word: bool,
}

impl Tiling {
    /// Wraps a board, if this scale can draw it.
    pub fn new(view: &View, scale: Scale, columns: u16) -> Option<Self> {
        let cells = view.answer.as_ref().unwrap_or(&view.board).cells();
        // The keys count, so that tiles keep their size as letters appear.
        let keys = view.keys.iter().map(|key| key.letter.to_string());
        let shown = cells.iter().map(|cell| cell.text("").to_owned());
        let mould = scale.mould(keys.chain(shown))?;
        let across = Some(mould.across(columns)).filter(|&n| n > 0)?;
        let words = || cells.split(|cell| *cell == Cell::Space);
        let longest = words().map(<[Cell]>::len).max().unwrap_or(0);
        // The narrowest wrapping with no more lines is the best balanced.
        let fewest = wrap(cells, across).len();
        let mut wrappings =
            (longest.min(across).max(1)..=across).map(|n| wrap(cells, n));
        let lines = wrappings.find(|lines| lines.len() == fewest)?;
        Some(Self { mould, lines, splits_a_word: longest > across })
    }

    /// The rows that it fills.
    pub fn height(&self) -> u16 {
        self.mould.height(self.lines.len())
    }

    /// Draws a game's board.
    pub fn draw(&self, game: &Playing, surface: &mut Surface, area: Rect) {
        for (number, line) in self.lines.iter().enumerate() {
            let spots = self.mould.reading(
                area,
                (number, line.len()),
                game.view.right_to_left,
            );
            for (place, spot) in line.clone().zip(spots) {
                let tile = tile(game, place);
                self.mould.draw(surface, &tile, spot);
                if tile.edge.is_some() {
                    surface.on_click(spot, Input::Pick(place));
                }
                if game.is_reverse() && !game.is_over() && place == game.cursor
                {
                    surface.cursor = Some(
                        (spot.x + spot.width / 2, spot.y + spot.height / 2)
                            .into(),
                    );
                }
            }
        }
    }
}

/// Fills lines of at most `across` cells, breaking at spaces if it can.
fn wrap(cells: &[Cell], across: usize) -> Vec<Range<usize>> {
    let (mut lines, mut start) = (Vec::new(), 0);
    while cells.len() - start > across {
        let reach = &cells[start..=start + across];
        let space = reach.iter().rposition(|cell| *cell == Cell::Space);
        let end = start + space.unwrap_or(across);
        lines.push(start..end);
        start = end + usize::from(space.is_some());
    }
    lines.push(start..cells.len());
    lines
}

fn tile(game: &Playing, place: usize) -> Tile {
    let view = &game.view;
    let answer = view.answer.as_ref().map(|board| &board.cells()[place]);
    let guess = view.advice.as_ref().filter(|_| game.marked.contains(&place));
    let playing = view.status == Status::Playing;
    let pointed = playing && game.is_reverse() && place == game.cursor;
    let is_fresh =
        playing && !game.is_reverse() && game.fresh.contains(&place);
    match (&view.board.cells()[place], guess, answer) {
        (Cell::Space, ..) => Tile::bare("", theme::PLAIN),
        (Cell::Mark { text }, ..) => Tile::bare(text, theme::STRONG),
        (_, Some(guess), _) => Tile::new(guess.letter, theme::GOLD),
        (Cell::Letter { text, .. }, ..) if is_fresh => {
            Tile::new(text, theme::GOLD)
        }
        (Cell::Letter { text, .. }, ..) => Tile::new(text, theme::GREEN),
        (Cell::Blank, _, Some(cell)) => Tile::new(cell.text(""), theme::BAD),
        _ if pointed => Tile::new("", theme::ACCENT),
        _ => Tile::new("", theme::PLAIN),
    }
}
