//! How a version's puzzles sit on the page. The numbers of boxes here follow
//! from the sizes in `sheet.css`, on A4, the narrower paper.

use blanks_core::alphabet::{Spelling, graphemes, is_right_to_left, width};
use blanks_core::board::Cell;

use super::puzzle::Puzzle;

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
        let room = if wide { 9 } else { 13 };
        let clues = || puzzles.iter().filter_map(|p| p.entry.clue());
        let has_text = clues().any(|clue| !is_picture(clue))
            || puzzles.iter().any(|p| p.entry.category() != topic);
        let fits_beside = answers().all(|cells| cells.len() <= room)
            && clues().all(|clue| width(clue) <= MAX_SIDE_CLUE);
        let arrangement = match (has_text, fits_beside) {
            (false, _) => "paired",
            (true, true) => "beside",
            (true, false) => "stacked",
        };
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
        !cell.is_ascii() && Spelling::default().letter(cell).is_none()
    };
    let cells = || graphemes(clue).filter(|&cell| cell != " ");
    cells().count() <= MAX_PICTURE_CELLS && cells().all(is_symbol)
}

fn shared_category<'a>(puzzles: &[Puzzle<'a>]) -> Option<&'a str> {
    let first = puzzles.first()?.entry.category();
    first.filter(|_| puzzles.iter().all(|p| p.entry.category() == first))
}

fn is_wide(cell: &Cell) -> bool {
    cell.letter().is_some() && width(cell.text("")) > 1
}
