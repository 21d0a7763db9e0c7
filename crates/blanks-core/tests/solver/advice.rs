use blanks_core::solver::{Difficulty, Origin};

use super::*;

const ORIGINS: [Origin; 3] =
    [Origin::Listed, Origin::Unlisted, Origin::Unknown];

fn from(origin: Origin) -> Question {
    Question { origin, ..left(6) }
}

#[test]
fn every_key_is_offered_once_before_the_advice_runs_out() {
    let solver = solver(&["cat", "cot", "a cab"]);
    for (origin, cells) in ORIGINS.into_iter().zip(["c_t", "____", "_ ___"]) {
        let mut board = board(cells, "");
        while let Some(advice) = solver.advise(&board, &from(origin)) {
            assert!(!board.has_tried(advice.letter), "{advice:?}");
            board.record(advice.letter, &[]);
        }
        assert!(('a'..='z').all(|c| board.has_tried(letter(c))), "{board:?}");
    }
}

#[test]
fn a_full_board_needs_no_advice_and_is_won() {
    let (solver, full) = (solver(&["cat"]), board("dog", ""));
    for origin in ORIGINS {
        assert_eq!(solver.advise(&full, &from(origin)), None);
        assert_eq!(solver.chance(&full, &from(origin)), Some(1.0));
    }
}

#[test]
fn with_no_misses_left_the_game_is_lost_but_there_is_still_a_guess() {
    let (solver, board) = (solver(&["cat", "cot"]), board("c_t", ""));
    assert_eq!(solver.chance(&board, &left(0)), Some(0.0));
    assert_eq!(solver.advise(&board, &left(0)).unwrap().letter, letter('a'));
}

#[test]
fn a_persons_secret_is_likelier_to_be_a_common_word() {
    let solver = Solver::new(weighted(&[("cot", 1.0), ("cut", 90.0)]));
    let chances = |origin| solver.letter_chances(&board("c_t", ""), origin);
    let even = [(letter('o'), 0.5), (letter('u'), 0.5)];
    assert_eq!(chances(Origin::Listed)[..2], even);
    let (likeliest, chance) = chances(Origin::Unknown)[0];
    assert_eq!(likeliest, letter('u'));
    assert!((0.75..1.0).contains(&chance), "{chance}");
}

#[test]
fn difficulty_rises_with_rarity_and_with_misses() {
    let pool = weighted(&[("zax", 1.0), ("tea", 9.0), ("ten", 5.0)]);
    let solver = solver(&["tea", "ten", "bat", "eat", "zax", "wax", "net"]);
    let levels = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
    let drawn = |pool: &Lexicon| levels.map(|l| solver.of_difficulty(pool, l));
    assert_eq!(drawn(&pool), [[1], [2], [0]]);
    let equally_common = weighted(&[("zax", 1.0), ("tea", 1.0), ("ten", 1.0)]);
    assert_eq!(drawn(&equally_common), [[1], [2], [0]]);
    assert_eq!(drawn(&weighted(&[("unlisted", 1.0)])), [[0], [0], [0]]);
    assert!(drawn(&weighted(&[])).iter().all(Vec::is_empty));
}
