use super::*;

fn exact(misses_left: Option<u32>) -> Question {
    let effort = Some(Question::EXACT);
    Question { misses_left, effort, ..Question::default() }
}

fn lower(letter: Option<Letter>) -> char {
    letter.unwrap().as_char().to_ascii_lowercase()
}

proptest! {
    #![proptest_config(config(50))]

    #[test]
    fn the_exact_search_proves_what_brute_force_finds(
        words in small_list(),
        misses in 1..4u32,
    ) {
        let found = solver(&words).analyse(&board("___", ""), &exact(Some(misses)));
        let (wins, best) = (found.wins.unwrap(), brute::wins(&words, misses));
        prop_assert_eq!((wins.at_least, wins.at_most), (best, best));
        prop_assert_eq!(brute::wins_after(&words, lower(found.guess), misses), best);
    }

    #[test]
    fn with_no_way_to_lose_the_guess_makes_the_fewest_misses(words in small_list()) {
        let found = solver(&words).analyse(&board("___", ""), &exact(None));
        let made = brute::misses_after(&words, lower(found.guess));
        prop_assert_eq!(made, brute::misses(&words));
    }

    #[test]
    fn of_the_guesses_that_win_most_it_takes_the_one_that_misses_least(
        words in small_list(),
        misses in 2..5u32,
    ) {
        let found = solver(&words).analyse(&board("___", ""), &exact(Some(misses)));
        let best = found.wins.unwrap().at_least;
        let wins_most = |&c: &char| brute::wins_after(&words, c, misses) == best;
        let winners = brute::telling(&words).into_iter().filter(wins_most);
        let fewest = winners.map(|c| brute::misses_after(&words, c)).min();
        prop_assert_eq!(Some(brute::misses_after(&words, lower(found.guess))), fewest);
    }

    #[test]
    fn playing_on_wins_as_often_as_the_chance_says(
        words in proptest::collection::btree_set("[a-j]{3}", 20..80),
        effort in 1..5u8,
    ) {
        let solver = solver(&Vec::from_iter(words));
        let question = Question { effort: Some(effort), ..left(3) };
        let games = solver.self_play(solver.lexicon(), &question, |_| ());
        let won = games.iter().filter(|&&misses| misses < 3).count();
        let chance = solver.chance(&board("___", ""), &question);
        prop_assert_eq!(chance, Some(won as f64 / games.len() as f64));
    }
}

#[test]
fn letters_past_the_first_block_of_a_large_alphabet_are_searched() {
    let kana = "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよ";
    let mut words = Vec::from_iter(kana.chars().map(String::from));
    words.extend(["あん", "んい", "うえ"].map(String::from));
    let found = solver(&words).analyse(&board("__", ""), &left(1));
    assert_eq!(found.guess, Some(letter('ん')));
    assert_eq!(found.wins.unwrap().at_least, 2);
}

#[test]
fn entries_that_differ_only_in_accents_are_all_won_together() {
    let solver = solver(&["cote", "côte", "coté", "côté"]);
    assert_eq!(solver.chance(&board("____", ""), &left(1)), Some(1.0));
}

#[test]
fn a_cancelled_search_still_gives_the_most_frequent_letter() {
    let question = left(2);
    question.cancel.cancel();
    let solver = solver(&["bat", "cot", "hut", "dog", "pig"]);
    let advice = solver.analyse(&board("___", ""), &question);
    assert_eq!((advice.guess.unwrap(), advice.chance()), (letter('t'), None));
}
