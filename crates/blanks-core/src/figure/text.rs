//! The figure as ASCII art.

use super::{Colour, Drawing};

/// The height of every figure as text.
pub const TEXT_ROWS: usize = 9;
/// The greatest width of a figure as text.
pub const TEXT_COLUMNS: usize = 19;

/// One character of a figure as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// Its row, from 0 at the top.
    pub row: usize,
    /// Its column, from 0 at the left.
    pub column: usize,
    /// Printable ASCII.
    pub symbol: char,
    /// The colour of the thing that it draws.
    pub colour: Colour,
}

impl Drawing {
    /// The characters to write, later ones over earlier ones.
    pub fn glyphs(self) -> impl Iterator<Item = &'static Glyph> {
        self.layers().flat_map(|layer| &layer.glyphs)
    }

    /// [`TEXT_ROWS`] lines of plain ASCII, with no trailing spaces.
    pub fn text(self) -> Vec<String> {
        let mut rows = [[' '; TEXT_COLUMNS]; TEXT_ROWS];
        for glyph in self.glyphs() {
            rows[glyph.row][glyph.column] = glyph.symbol;
        }
        let line = |row| String::from_iter(row).trim_end().to_owned();
        rows.map(line).into()
    }
}
