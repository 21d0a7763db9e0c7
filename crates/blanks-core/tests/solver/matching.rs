use super::*;

/// Whether a text fits, by the rules as a player would say them.
fn fits(text: &str, cells: &str, missed: &str, crossword: bool) -> bool {
    let agree = |(c, cell): (char, char)| match cell {
        '_' => c.is_alphabetic() && (crossword || !cells.contains(c)),
        _ => c == cell,
    };
    text.len() == cells.len()
        && text.chars().zip(cells.chars()).all(agree)
        && !text.contains(|c| missed.contains(c))
}

proptest! {
    #![proptest_config(config(80))]

    #[test]
    fn the_bitsets_agree_with_a_plain_filter(
        texts in proptest::collection::vec("[a-e][a-e '-]?[a-e]{2}", 1..400),
        cells in "(_|_|_|[a-f])(_|_|[a-e '-])?(_|_|[a-e])_",
        missed in "[a-f]{0,2}",
        crossword: bool,
    ) {
        let solver = solver(&texts);
        let solver = if crossword { solver.for_crosswords() } else { solver };
        let (board, list) = (board(&cells, &missed), solver.lexicon());
        let text = |id| list.entry(id).text();
        let fit = |&id: &usize| fits(text(id), &cells, &missed, crossword);
        let wanted = Vec::from_iter((0..list.len()).filter(fit));
        prop_assert_eq!(&solver.matches(&board), &wanted);
        prop_assert_eq!(solver.count(&board), wanted.len());

        let holders = |c| wanted.iter().filter(|&&id| text(id).contains(c)).count();
        let untried = ('a'..='e').filter(|&c| !cells.contains(c));
        let letters = untried.map(|c| (letter(c), holders(c)));
        let letters = Vec::from_iter(letters.filter(|held| held.1 > 0));
        let question = Question { effort: Some(0), ..left(6) };
        prop_assert_eq!(solver.analyse(&board, &question).letters, letters);
    }
}

#[test]
fn a_plain_letter_matches_its_accented_forms() {
    assert_eq!(solver(&["côté", "cote", "cité"]).count(&board("_o_e", "")), 2);
}

#[test]
fn a_board_longer_than_any_entry_can_be_has_no_matches() {
    assert_eq!(solver(&["cat"]).count(&board(&"_".repeat(300), "")), 0);
}

#[test]
fn answers_come_commonest_first_with_their_share() {
    let list = weighted(&[("cot", 1.0), ("cat", 6.0), ("cut", 3.0)]);
    let answers = Solver::new(list).answers(&board("c_t", ""), 2);
    let answers = Vec::from_iter(answers.iter().map(|a| (&*a.text, a.chance)));
    assert_eq!(answers, [("CAT", 0.6), ("CUT", 0.3)]);
}

#[test]
fn a_crossword_phrase_may_repeat_its_letters_in_the_blanks() {
    let words = weighted(&[("that", 2.0), ("tent", 1.0), ("toot", 4.0)]);
    let solver = solver(&["a b"]).with_dictionaries(vec![words]);
    let answers = solver.for_crosswords().answers(&board("t___ __n_", ""), 2);
    let answers = Vec::from_iter(answers.iter().map(|answer| &*answer.text));
    assert_eq!(answers, ["TOOT TENT", "THAT TENT"]);
}
