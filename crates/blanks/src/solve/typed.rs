//! Boards as people type them or copy them from a game.

use anyhow::{Result, bail, ensure};
use blanks_core::alphabet::{Spelling, clean, graphemes};
use blanks_core::board::Board;
use blanks_core::lexicon::MAX_ENTRY_CHARS;

use crate::output::Misuse;

/// Signs that stand for a blank wherever they are.
const BLANKS: [char; 10] =
    ['_', '*', '＿', '□', '☐', '◻', '⬜', '■', '•', '◯'];

/// Signs for a blank on a board that has no better one.
const DASHES: [char; 4] = ['-', '–', '—', '−'];

/// Signs that part the words of a board with spaces between its letters.
const GAPS: [&str; 2] = ["/", "|"];

/// One board from the arguments that the shell split it into.
pub fn joined(first: &str, rest: &[String]) -> Result<String> {
    // A board may begin with dashes, so clap lets a mistyped option through.
    let is_option = first.strip_prefix("--").is_some_and(|name| {
        name.starts_with(|c: char| c.is_ascii_lowercase())
    });
    if is_option && !rest.is_empty() {
        bail!(Misuse(format!(
            "there is no option {first}; if it begins the board, put the \
             board in quotes"
        )));
    }
    Ok(rest.iter().fold(first.to_owned(), |board, more| board + " " + more))
}

/// Reads a board in any of the usual notations.
pub fn board(typed: &str, wrong: &str, spelling: Spelling) -> Result<Board> {
    // Chat programs escape underscores and run dots together.
    let typed = typed.replace("\\_", "_").replace('…', "...");
    literal(&with_plain_blanks(&unspaced(&typed)), wrong, spelling)
}

/// Reads clean text cell for cell, and checks that a game could reach it.
pub fn literal(cells: &str, wrong: &str, spelling: Spelling) -> Result<Board> {
    ensure!(
        cells.len() <= MAX_ENTRY_CHARS
            || cells.chars().count() <= MAX_ENTRY_CHARS,
        "the board is too long; use at most {MAX_ENTRY_CHARS} characters"
    );
    ensure!(
        !cells.contains(char::REPLACEMENT_CHARACTER),
        "the board holds a control character; use letters and _ for blanks"
    );
    if let Some(odd) = wrong.chars().find(|c| c.is_numeric() || *c == '_') {
        bail!("{odd} is not a letter, so it cannot be a wrong guess");
    }
    let board = Board::literal(cells, wrong, spelling);
    ensure!(
        board.letter_count() > 0,
        "the board has no letters or blanks; write it like or_n_e"
    );
    if let Some(both) = board.missed().iter().find(|&&l| board.shows(l)) {
        bail!(
            "{both} is on the board and among the wrong letters; remove it \
             from one of them"
        );
    }
    Ok(board)
}

/// Closes up `O R _ N _ E`, where a wider gap or a slash parts two words.
fn unspaced(typed: &str) -> String {
    let cleaned = clean(typed);
    if cleaned.split(' ').any(|cell| graphemes(cell).count() > 1) {
        return clean(&cleaned.replace(" / ", " ").replace(" | ", " ")).into();
    }
    let cells = typed.split(char::is_whitespace).map(|cell| match cell {
        _ if cell.is_empty() || GAPS.contains(&cell) => " ",
        _ => cell,
    });
    clean(&cells.collect::<String>()).into()
}

/// Turns the signs that this board uses for blanks into underscores, and
/// leaves the others as punctuation.
fn with_plain_blanks(cells: &str) -> String {
    let (body, end) = match cells.strip_suffix('?') {
        Some(body) if is_question(body) => (body, "?"),
        _ => (cells, ""),
    };
    let count = |signs: &[char]| body.matches(signs).count();
    let weak: &[char] = match count(&BLANKS) + count(&['?']) {
        0 if count(&['.']) > count(&DASHES) => &['.'],
        0 => &DASHES,
        _ => &[],
    };
    let is_blank = |c| BLANKS.contains(&c) || c == '?' || weak.contains(&c);
    body.replace(is_blank, "_") + end
}

/// Whether a question mark after this text is punctuation: the text is a
/// phrase, and has its own sign for a blank.
fn is_question(body: &str) -> bool {
    let has_blanks =
        body.contains(BLANKS) || body.contains(DASHES) || body.contains('.');
    body.contains(' ') && !body.contains('?') && has_blanks
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(typed: &str) -> String {
        let board = board(typed, "", Spelling::default()).unwrap();
        board.cells().iter().map(|cell| cell.text("_")).collect()
    }

    #[test]
    fn every_usual_notation_gives_the_same_word() {
        let notations = [
            "or_n_e",
            "O R _ N _ E",
            " or?n?e ",
            "or.n.e",
            "OR*N*E",
            "or_n?e",
            "O R - N - E",
            "or–n–e",
            r"o r \_ n \_ e",
            "O\u{a0}R □ N □ E",
        ];
        for typed in notations {
            assert_eq!(read(typed), "OR_N_E", "{typed}");
        }
        assert_eq!(read("- U M - - I N"), "_UM__IN");
        assert_eq!(read("a…e"), "A___E");
    }

    #[test]
    fn a_wider_gap_or_a_slash_parts_two_words() {
        for typed in
            ["T_E  E_D", "T _ E   E _ D", "t _ e / e _ d", "t-e | e-d"]
        {
            assert_eq!(read(typed), "T_E E_D", "{typed}");
        }
    }

    #[test]
    fn signs_that_are_not_this_boards_blank_stay_as_punctuation() {
        assert_eq!(read("w_ll-kn_wn"), "W_LL-KN_WN");
        assert_eq!(read("w?ll-kn?wn"), "W_LL-KN_WN");
        assert_eq!(read("mr. -o-es"), "MR. _O_ES");
        assert_eq!(read("wh_'s th_r_?"), "WH_'S TH_R_?");
        assert_eq!(read("wh?'s ther?"), "WH_'S THER_");
    }
}
