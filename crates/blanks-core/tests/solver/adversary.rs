use blanks_core::board::Detail;

use super::*;

/// After E, four words that cost no miss, or three that can cost two.
const TRAP: [&str; 7] =
    ["eabc", "eacb", "ebac", "ebca", "dexy", "fexy", "gexy"];

fn dodge(
    words: &[impl AsRef<str>],
    guess: char,
    question: &Question,
) -> String {
    let solver = solver(words);
    let opening = solver.lexicon().entry(0).secret().opening();
    let opening = opening.with_detail(Detail::Accents);
    let all = solver.matches(&opening);
    let id = solver.dodge(&all, &opening, letter(guess), question).unwrap();
    solver.lexicon().entry(id).text().to_owned()
}

/// The misses that each reply can force from a perfect player, with the
/// words that give it.
fn forced(words: &[String], guess: char) -> Vec<(u32, Vec<String>)> {
    let forced = |(words, miss): (Vec<String>, bool)| {
        let falls_short =
            |&left: &u32| brute::wins(&words, left) < words.len();
        let later = (1..).take_while(falls_short).count() as u32;
        (later + u32::from(miss), words)
    };
    brute::families(words, guess).into_iter().map(forced).collect()
}

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn it_never_lets_a_forced_win_go(
        words in small_list(),
        guess in proptest::char::range('a', 'i'),
        misses_left in proptest::option::of(1..5u32),
    ) {
        let question = Question { misses_left, ..Question::default() };
        let chosen = dodge(&words, guess, &question);
        let replies = forced(&words, guess);
        let counted = |forced: u32| forced.min(misses_left.unwrap_or(u32::MAX));
        let ours = replies.iter().find(|reply| reply.1.contains(&chosen));
        let best = replies.iter().map(|reply| counted(reply.0)).max();
        prop_assert_eq!(ours.map(|reply| counted(reply.0)), best);
    }
}

#[test]
fn with_one_miss_left_a_guess_that_can_miss_does() {
    assert_eq!(dodge(&["deal", "tear", "monk"], 'e', &left(1)), "monk");
}

#[test]
fn a_small_family_that_is_hard_beats_a_large_one_that_is_easy() {
    assert!(dodge(&TRAP, 'e', &left(2)).ends_with("exy"));
}

#[test]
fn it_answers_only_from_the_candidates_that_it_is_given() {
    let solver = solver(&["deal", "tear", "monk"]);
    let dodge =
        |ids| solver.dodge(ids, &board("____", ""), letter('e'), &left(1));
    assert_eq!([dodge(&[1]), dodge(&[])], [Some(1), None]);
}

#[test]
fn accents_make_different_replies() {
    assert_eq!(dodge(&["bé", "ce", "de"], 'e', &left(2)), "ce");
}

#[test]
fn once_cancelled_it_keeps_the_largest_family() {
    let question = left(2);
    question.cancel.cancel();
    assert_eq!(dodge(&TRAP, 'e', &question), "eabc");
}
