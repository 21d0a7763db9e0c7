//! Large letters, drawn in half blocks.

/// A line for each character: the character, then its six rows of dots.
const GLYPHS: &str = include_str!("font.txt");

/// The columns that a large letter fills.
pub const COLUMNS: u16 = 5;
/// The rows that a large letter fills.
pub const ROWS: u16 = 3;

/// The rows of a character's large form, if it has one.
pub fn large(character: &str) -> Option<Vec<String>> {
    let mut glyphs = GLYPHS.lines().filter_map(|line| line.split_once(' '));
    let (_, dots) = glyphs.find(|(name, _)| *name == character)?;
    let dots: Vec<_> = dots.split(' ').collect();
    let row = |pair: &[&str]| {
        pair[0].chars().zip(pair[1].chars()).map(block).collect()
    };
    Some(dots.chunks_exact(2).map(row).collect())
}

fn block(dots: (char, char)) -> char {
    match dots {
        ('#', '#') => '█',
        ('#', _) => '▀',
        (_, '#') => '▄',
        _ => ' ',
    }
}
