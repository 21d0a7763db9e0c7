//! How a version's puzzles sit on the page. Lengths are in millimetres, and
//! follow `sheet.css` on A4, the narrower paper.

use blanks_core::alphabet::{Lettering, graphemes, is_right_to_left, width};
use blanks_core::board::Cell;

use super::puzzle::Puzzle;

const BOX: f32 = 8.2;
const WIDE_BOX: f32 = 12.0;
const PICTURE: f32 = 18.0;
/// The room for boxes in one of two columns.
const HALF_LINE: f32 = 79.0;
/// The room for boxes beside a column of clues.
const BESIDE_CLUE: f32 = 109.0;
/// A clue wider than this would make a tall, thin column beside its boxes.
const MAX_SIDE_CLUE: usize = 110;
const MAX_PICTURE_CELLS: usize = 4;

/// The choices that all the puzzles of a version share, so that they line up
/// and no box's size hints at its letter.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    /// The category of every puzzle, if they have one in common.
    pub topic: Option<&'a str>,
    /// Where the clues go, as a class name.
    pub arrangement: &'static str,
    /// Whether boxes must hold whole syllables or wide characters.
    pub wide: bool,
    /// Which way most of the answers run, as a `dir` attribute.
    pub direction: &'static str,
}

impl<'a> Layout<'a> {
    /// The layout that suits these puzzles.
    pub fn of(puzzles: &[Puzzle<'a>]) -> Self {
        let topic = shared_category(puzzles);
        let answers = || puzzles.iter().map(|puzzle| puzzle.solved.cells());
        let wide = answers().flatten().any(is_wide);
        let arrangement = arrangement(puzzles, topic, wide);
        let leftward = answers().filter(|&c| direction(c) == "rtl").count();
        let most = if leftward * 2 > puzzles.len() { "rtl" } else { "ltr" };
        Self { topic, arrangement, wide, direction: most }
    }

    /// The most boxes of one word on a line, with room for a picture before
    /// them and an arrow after.
    pub fn line_length(self) -> usize {
        if self.wide { 12 } else { 18 }
    }
}

/// Which way some cells run, by their first letter, as a `dir` attribute.
pub fn direction(cells: &[Cell]) -> &'static str {
    let first = cells.iter().find_map(Cell::letter);
    if first.is_some_and(is_right_to_left) { "rtl" } else { "ltr" }
}

/// Whether a clue is a few emoji or other symbols, to be shown large.
pub fn is_picture(clue: &str) -> bool {
    let is_symbol = |cell: &str| {
        !cell.is_ascii() && Lettering::default().letter(cell).is_none()
    };
    let cells = || graphemes(clue).filter(|&cell| cell != " ");
    cells().count() <= MAX_PICTURE_CELLS && cells().all(is_symbol)
}

fn arrangement(
    puzzles: &[Puzzle],
    topic: Option<&str>,
    wide: bool,
) -> &'static str {
    let box_width = if wide { WIDE_BOX } else { BOX };
    let fits = |room: f32| {
        let mut lengths = puzzles.iter().map(|p| p.solved.cells().len());
        lengths.all(|cells| cells as f32 * box_width <= room)
    };
    let clues = || puzzles.iter().filter_map(|p| p.entry.clue());
    let has_text = clues().any(|clue| !is_picture(clue))
        || puzzles.iter().any(|p| p.entry.category() != topic);
    let widest = clues().map(width).max().unwrap_or(0);
    // An emoji is two columns wide.
    let picture = widest.div_ceil(2) as f32 * PICTURE;
    match has_text {
        true if fits(BESIDE_CLUE) && widest <= MAX_SIDE_CLUE => "beside",
        true => "stacked",
        false if fits(HALF_LINE - picture) => "paired",
        false => "single",
    }
}

fn shared_category<'a>(puzzles: &[Puzzle<'a>]) -> Option<&'a str> {
    let first = puzzles.first()?.entry.category();
    first.filter(|_| puzzles.iter().all(|p| p.entry.category() == first))
}

fn is_wide(cell: &Cell) -> bool {
    cell.letter().is_some() && width(cell.text("")) > 1
}
