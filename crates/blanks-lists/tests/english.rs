//! The English corpus, and what a solver gains by it.

use std::sync::{Arc, LazyLock};

use blanks_core::alphabet::Lettering;
use blanks_core::board::Board;
use blanks_core::corpus::{Corpus, Token};
use blanks_core::lexicon::{Draft, Lexicon};
use blanks_core::solver::{Origin, Solver};
use blanks_lists::packs::{self, CORPUS};

/// The solver of hints on English phrases, which has been told of none.
static STRANGER: LazyLock<Solver> = LazyLock::new(|| {
    Solver::new(packs::dictionary(Lettering::default()).into())
});

fn token(word: &str) -> Token {
    CORPUS.find(word).unwrap()
}

fn tokens() -> Vec<Token> {
    let mut tokens = Vec::from_iter(CORPUS.words().filter_map(|it| it.1));
    tokens.sort_unstable();
    tokens
}

fn board(text: &str) -> Board {
    Board::literal(text, "", Lettering::default())
}

fn best(solver: &Solver, board: &Board) -> String {
    solver.answers(board, 1).remove(0).text
}

fn backed(list: Lexicon) -> Solver {
    let behind = vec![Arc::clone(STRANGER.lexicon())];
    Solver::new(list.into()).with_dictionaries(behind)
}

#[test]
fn every_word_is_found_where_it_lies() {
    for (word, token) in CORPUS.words() {
        let word = str::from_utf8(word).unwrap();
        assert_eq!(CORPUS.find(word), token, "{word}");
    }
    assert_eq!(CORPUS.find("House"), Some(token("HOUSE")));
    assert_eq!(["housx", "été"].map(|it| CORPUS.find(it)), [None; 2]);
}

#[test]
fn a_pair_has_about_the_chance_that_sphinx_gives_it() {
    let (mut row, cream) =
        (CORPUS.after(token("ice")).unwrap(), token("cream"));
    let chance = row.chance(Some(cream), CORPUS.chance(cream));
    assert!((0.75..1.33).contains(&(chance / 0.188)), "{chance}");
}

#[test]
fn a_row_read_in_one_pass_agrees_with_single_searches_and_adds_up() {
    for last in ["the", "ice", "of", "birthday"].map(token) {
        let (mut row, mut total) = (CORPUS.after(last).unwrap(), 0.0);
        for next in tokens() {
            let (word, alone) = (Some(next), CORPUS.chance(next));
            let chance = row.chance(word, alone);
            assert_eq!(
                chance,
                CORPUS.after(last).unwrap().chance(word, alone)
            );
            total += chance;
        }
        assert!((0.75..1.33).contains(&total), "{last:?}: {total}");
    }
}

#[test]
fn a_missing_corpus_knows_nothing() {
    let empty = Corpus::new(&[]);
    assert_eq!((empty.words().count(), empty.find("the")), (0, None));
    assert!(empty.after(token("the")).is_none());
}

#[test]
fn a_word_is_chosen_to_suit_the_words_before_it() {
    for (text, wanted) in [
        ("HAPP_ BIRTHDA_ T_ ___", "HAPPY BIRTHDAY TO YOU"),
        ("ONC_ UPON A ____", "ONCE UPON A TIME"),
        ("I DON'_ _NO_", "I DON'T KNOW"),
    ] {
        assert_eq!(best(&STRANGER, &board(text)), wanted);
    }
}

#[test]
fn an_excluded_word_is_never_offered_but_stays_on_show() {
    let excluded = CORPUS.words().filter(|it| it.1.is_none());
    let excluded = excluded.map(|it| str::from_utf8(it.0).unwrap());
    let excluded = Vec::from_iter(excluded);
    assert!(excluded.len() > 100);
    let knowing = backed(Lexicon::of(Lettering::default(), excluded.clone()));
    for word in excluded {
        let hidden = word.replace(&word[word.len() - 1..], "_");
        for solver in [&STRANGER, &knowing] {
            let answers = solver.answers(&board(&format!("2 {hidden}")), 50);
            assert!(answers.iter().all(|it| it.text[2..] != *word), "{word}");
        }
        let shown = best(&STRANGER, &board(&format!("{word} _")));
        assert!(shown.starts_with(word), "{shown}");
    }
}

#[test]
fn an_innocent_board_is_offered_no_sexual_word() {
    for (hidden, word) in [
        ("p_n_s", "penis"),
        ("a_al", "anal"),
        ("_ex", "sex"),
        ("happy c_i_o_a_", "happy clitoral"),
    ] {
        let answers = STRANGER.answers(&board(hidden), 500);
        assert!(answers.iter().all(|it| !it.text.eq_ignore_ascii_case(word)));
    }
    let answers = STRANGER.answers(&board("p_n_s"), 500);
    assert!(answers.iter().any(|it| it.text.eq_ignore_ascii_case("pints")));
}

#[test]
fn a_category_favours_the_words_of_its_puzzles() {
    let puzzles = [
        ("Carrot cake", "Food & Drink"),
        ("Cake stand", "Food & Drink"),
        ("Frozen lake", "Places"),
        ("Lake shore", "Places"),
    ];
    let drafts = puzzles.map(|(text, category)| Draft {
        category: Some(category),
        ..Draft::plain(text)
    });
    let solver = backed(Lexicon::of_drafts(Lettering::default(), drafts));
    let cake = |category| {
        let answers = solver.answers(&board("BIG _AKE").under(category), 20);
        answers.iter().find(|it| it.text == "BIG CAKE").unwrap().chance
    };
    assert!(cake(Some("food and drink")) > 1.5 * cake(None));
    assert!(cake(Some("PLACE")) < cake(None) / 1.5);
    assert_eq!(cake(Some("Sport")), cake(None));
}

#[test]
fn a_person_is_expected_to_choose_the_commoner_word() {
    let list = Arc::new(Lexicon::of(Lettering::default(), ["louse", "house"]));
    let plain = Solver::new(list.clone());
    let weighed = Solver::new(list).with_frequencies(&CORPUS);
    let board = board("_OUSE");
    assert_eq!(best(&plain, &board), "LOUSE");
    assert_eq!(best(&weighed, &board), "HOUSE");
    assert!(weighed.letter_chances(&board, Origin::Unknown)[0].1 > 0.6);
    assert_eq!(weighed.letter_chances(&board, Origin::Listed)[0].1, 0.5);
}

#[test]
fn a_list_that_gives_its_own_frequencies_keeps_them() {
    let drafts = [("house", 1.0), ("louse", 2.0)]
        .map(|(text, n)| Draft { commonness: Some(n), ..Draft::plain(text) });
    let list = Lexicon::of_drafts(Lettering::default(), drafts);
    let solver = Solver::new(list.into()).with_frequencies(&CORPUS);
    assert_eq!(best(&solver, &board("_OUSE")), "LOUSE");
}
