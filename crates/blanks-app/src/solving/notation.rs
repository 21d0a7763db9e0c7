//! Boards as people type them or copy them from a game.

use blanks_core::alphabet::{Lettering, clean, graphemes};
use blanks_core::board::Board;
use blanks_core::lexicon::MAX_ENTRY_CHARS;

use crate::{Error, Result};

/// Signs that stand for a blank wherever they are.
const BLANKS: [char; 10] =
    ['_', '*', '＿', '□', '☐', '◻', '⬜', '■', '•', '◯'];

/// Signs for a blank on a board that has no better one.
const DASHES: [char; 4] = ['-', '–', '—', '−'];

/// Signs that part the words of a board with spaces between its letters.
const GAPS: [&str; 2] = ["/", "|"];

/// Reads a board in any of the usual notations, and checks it.
pub fn board(typed: &str, wrong: &str, lettering: Lettering) -> Result<Board> {
    literal(&plain(typed), wrong, lettering)
}

/// Reads clean text cell for cell, and checks that a game could reach it.
pub fn literal(
    cells: &str,
    wrong: &str,
    lettering: Lettering,
) -> Result<Board> {
    let board = unchecked(cells, wrong, lettering)?;
    check(&board)?;
    Ok(board)
}

/// A board in any of the usual notations, as clean text with `_` for blanks.
pub(super) fn plain(typed: &str) -> String {
    // Chat programs escape underscores and run dots together.
    let typed = typed.replace("\\_", "_").replace('…', "...");
    with_plain_blanks(&unspaced(&typed))
}

/// Reads clean text cell for cell, whether or not a game could reach it.
pub(super) fn unchecked(
    cells: &str,
    wrong: &str,
    lettering: Lettering,
) -> Result<Board> {
    let most = MAX_ENTRY_CHARS;
    let odd = wrong.chars().find(|c| c.is_numeric() || *c == '_');
    let why = if cells.len() > most && cells.chars().count() > most {
        message!("board-too-long", most)
    } else if cells.contains(char::REPLACEMENT_CHARACTER) {
        message!("board-control")
    } else if let Some(odd) = odd {
        message!("board-not-a-letter", sign = odd.to_string())
    } else {
        return Ok(Board::literal(cells, wrong, lettering));
    };
    Err(Error::Refused(why))
}

/// Checks that a game could reach a board.
pub(super) fn check(board: &Board) -> Result<()> {
    let why = match board.missed().iter().find(|&&it| board.shows(it)) {
        Some(letter) => message!("board-contradiction", letter),
        None if board.letter_count() == 0 => message!("board-no-letters"),
        None => return Ok(()),
    };
    Err(Error::Refused(why))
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
        let board = board(typed, "", Lettering::default()).unwrap();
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
