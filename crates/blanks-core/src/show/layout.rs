//! Lays a phrase out on the board's rows, balanced and centred.

use std::ops::Range;

use serde::Serialize;

use crate::board::{Board, Cell};

/// How much the board grows, in rows, before it stops growing wider.
const WIDEST_GROWTH: usize = 5;

/// One square of the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "types", ts(rename = "Square"))]
pub enum Tile {
    /// A missing corner.
    Outside,
    /// A square that the phrase does not use.
    Empty,
    /// A letter still hidden.
    Blank,
    /// A letter or a mark on show.
    Shown {
        /// What to draw.
        text: String,
        /// Whether the latest move turned it.
        fresh: bool,
    },
}

/// The cells that share a row.
type Line = Range<usize>;

/// Whether a phrase fits the usual rows of 12, 14, 14 and 12.
pub fn fits_the_board(board: &Board) -> bool {
    arrange(board.cells(), 0).is_some()
}

/// The whole board as rows of equal length, in reading order. It is the
/// usual board if the phrase fits that, and otherwise a larger one.
pub fn lay_out(board: &Board, fresh: &[usize]) -> Vec<Vec<Tile>> {
    let cells = board.cells();
    let (growth, lines) = (0..)
        .find_map(|growth| Some((growth, arrange(cells, growth)?)))
        .expect("a board with a row for each cell holds any phrase");
    let tile = |place: usize| match &cells[place] {
        Cell::Blank => Tile::Blank,
        Cell::Space => Tile::Empty,
        Cell::Letter { text, .. } | Cell::Mark { text } => {
            Tile::Shown { text: text.clone(), fresh: fresh.contains(&place) }
        }
    };
    let widths = row_widths(growth);
    let row = |(&width, line): (&usize, Line)| {
        let row = centred(line.map(tile).collect(), width, Tile::Empty);
        centred(row, widths[1], Tile::Outside)
    };
    widths.iter().zip(lines).map(row).collect()
}

fn centred(tiles: Vec<Tile>, width: usize, padding: Tile) -> Vec<Tile> {
    let mut row = vec![padding.clone(); (width - tiles.len()) / 2];
    row.extend(tiles);
    row.resize(width, padding);
    row
}

fn row_widths(growth: usize) -> Vec<usize> {
    let width = 14 + 2 * growth.min(WIDEST_GROWTH);
    let mut widths = vec![width; 4 + growth];
    (widths[0], widths[3 + growth]) = (width - 2, width - 2);
    widths
}

/// A line for every row, using as few rows as possible, near the middle.
fn arrange(cells: &[Cell], growth: usize) -> Option<Vec<Line>> {
    let widths = row_widths(growth);
    let longest = (growth >= WIDEST_GROWTH).then_some(widths[0]);
    let pieces = pieces(cells, longest);
    (0..=widths.len()).find_map(|used| {
        let spare = widths.len() - used;
        [spare / 2, spare.div_ceil(2)].into_iter().find_map(|top| {
            let mut lines = vec![0..0; top];
            lines.extend(balance(&pieces, &widths[top..top + used])?);
            lines.resize(widths.len(), 0..0);
            Some(lines)
        })
    })
}

/// The runs of cells that must share a row: words, or their parts up to a
/// hyphen. A run is cut if it would be longer than `longest`.
fn pieces(cells: &[Cell], longest: Option<usize>) -> Vec<Line> {
    let mut pieces: Vec<Line> = Vec::new();
    for place in (0..cells.len()).filter(|&p| cells[p] != Cell::Space) {
        match pieces.last_mut() {
            Some(piece)
                if piece.end == place
                    && cells[place - 1].text("") != "-"
                    && Some(piece.len()) != longest =>
            {
                piece.end += 1;
            }
            _ => pieces.push(place..place + 1),
        }
    }
    pieces
}

/// Shares the pieces among all these rows, as evenly as they can be: with
/// the least sum of squared lengths.
fn balance(pieces: &[Line], widths: &[usize]) -> Option<Vec<Line>> {
    // For each count of pieces, the best way to fill the rows so far.
    let mut best: Vec<Option<Vec<Line>>> = vec![None; pieces.len() + 1];
    best[0] = Some(Vec::new());
    let cost = |lines: &Vec<Line>| -> usize {
        lines.iter().map(|line| line.len().pow(2)).sum()
    };
    for &width in widths {
        let ending_at = |end: usize| {
            let from = |start: usize| {
                let line = pieces[start].start..pieces[end - 1].end;
                let before = best[start].as_deref();
                let before = before.filter(|_| line.len() <= width)?;
                Some([before, &[line]].concat())
            };
            (0..end).rev().filter_map(from).min_by_key(cost)
        };
        best = (0..=pieces.len()).map(ending_at).collect();
    }
    best.pop().flatten()
}
