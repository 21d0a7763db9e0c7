use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::alphabet::Lettering;
use crate::lexicon::Draft;
use crate::secret::Secret;

fn list(entries: &[&str]) -> Arc<Lexicon> {
    Arc::new(Lexicon::of(Lettering::default(), entries.iter().copied()))
}

fn board(text: &str, missed: &str) -> Board {
    Board::literal(text, missed, Lettering::default())
}

fn best(composer: &Composer, text: &str) -> String {
    composer.answers(&board(text, ""), 1).remove(0).text
}

#[test]
fn an_unlisted_phrase_is_made_of_listed_words() {
    let composer = Composer::new(list(&["red fox", "big barn"]), &[]);
    assert_eq!(best(&composer, "R__ __R_"), "RED BARN");
}

#[test]
fn a_seen_pair_beats_a_commoner_word() {
    let phrases =
        ["hot dog", "hot dog stand", "a log", "log in", "my log", "old log"];
    let composer = Composer::new(list(&phrases), &[]);
    assert_eq!(best(&composer, "HOT _OG"), "HOT DOG");
    assert_eq!(best(&composer, "ONE _OG"), "ONE LOG");
}

#[test]
fn the_commoner_dictionary_word_comes_first() {
    let drafts = [("vat", 1.0), ("cat", 30.0), ("bat", 5.0)]
        .map(|(text, n)| Draft { commonness: Some(n), ..Draft::plain(text) });
    let dictionary = Lexicon::of_drafts(Lettering::default(), drafts);
    let composer = Composer::new(list(&[]), &[Arc::new(dictionary)]);
    let texts = |missed| -> Vec<_> {
        let answers = composer.answers(&board("_AT", missed), 2);
        answers.into_iter().map(|answer| answer.text).collect()
    };
    assert_eq!(texts(""), ["CAT", "BAT"]);
    assert_eq!(texts("C"), ["BAT", "VAT"]);
}

#[test]
fn a_letter_shown_in_one_word_is_ruled_out_of_the_others() {
    let phrases = list(&["my cat", "top cat", "cat nap", "a bat"]);
    assert_eq!(best(&Composer::new(phrases, &[]), "CUTE _AT"), "CUTE BAT");
}

#[test]
fn lists_with_different_letters_share_one_vocabulary() {
    let composer = Composer::new(list(&["zoo quiz"]), &[list(&["bad"])]);
    assert_eq!(best(&composer, "_A_ Z__"), "BAD ZOO");
}

#[test]
fn marks_and_accents_are_kept() {
    let words = list(&["café", "owner", "don't", "l'été"]);
    let composer = Composer::new(words, &[]);
    assert_eq!(best(&composer, "2 _A__-_WN_R’S!"), "2 CAFÉ-OWNER’S!");
    assert_eq!(best(&composer, "D__'_"), "DON'T");
    assert_eq!(best(&composer, "_'_T_"), "L'ÉTÉ");
}

#[test]
fn a_slot_that_no_word_fits_is_spelled_out() {
    let words = list(&["singing", "ringing", "walking", "the"]);
    let composer = Composer::new(words, &[]);
    assert_eq!(best(&composer, "THE ZORB___"), "THE ZORBING");
}

#[test]
fn equal_rivals_share_the_chance() {
    let composer =
        Composer::new(list(&["big cat", "big bat", "big hat"]), &[]);
    let board = board("BIG _AT", "");
    let answers = composer.answers(&board, 2);
    assert!(answers.iter().all(|a| (0.3..0.5).contains(&a.chance)));
    for (letter, chance) in composer.letter_chances(&board) {
        let expected = if "CH".contains(letter.as_char()) { 0.5 } else { 0.0 };
        assert!((chance - expected).abs() < 0.05, "{letter}: {chance}");
    }
}

#[test]
fn a_reply_does_not_depend_on_the_boards_before_it() {
    let composer =
        || Composer::new(list(&["big cat", "big bat", "a hat"]), &[]);
    let used = composer();
    for missed in ["", "C", "C", "H", ""] {
        let board = board("BIG _AT", missed);
        assert_eq!(used.answers(&board, 3), composer().answers(&board, 3));
        assert_eq!(
            used.letter_chances(&board),
            composer().letter_chances(&board)
        );
    }
}

#[test]
fn a_full_board_is_its_own_answer() {
    let composer = Composer::new(list(&["big cat"]), &[]);
    let answers = composer.answers(&board("BIG ЖУК", ""), usize::MAX);
    assert_eq!(answers.len(), 1);
    assert_eq!(answers[0].text, "BIG ЖУК");
    assert!(answers[0].chance > 0.999);
}

#[test]
fn the_longest_boards_are_answered() {
    let composer = Composer::new(list(&["a big cat"]), &[]);
    for text in ["_".repeat(200), "_ ".repeat(100)] {
        let answer = composer.answers(&board(&text, ""), 1).remove(0);
        assert!(answer.text.len() == 200 && !answer.text.contains('_'));
        assert!((0.0..=1.0).contains(&answer.chance));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn answers_are_distinct_and_fit_and_their_chances_add_up(
        entries in prop::collection::vec("[abcéж '1-]{1,8}", 0..20),
        text in "[AЖΩ]?[_AЖΩ' 1-]{0,5}_[_ ]{0,3}",
        missed in "[B-Z]{0,6}",
    ) {
        let entries: Vec<_> = entries.iter().map(String::as_str).collect();
        let composer = Composer::new(list(&entries), &[list(&["cab"])]);
        let board = board(&crate::alphabet::clean(&text), &missed);
        let answers = composer.answers(&board, 10);
        prop_assert!(!answers.is_empty());
        prop_assert!(answers.is_sorted_by(|a, b| a.chance >= b.chance));
        prop_assert!(answers.iter().map(|a| a.chance).sum::<f64>() < 1.0001);
        for (place, Answer { text, .. }) in answers.iter().enumerate() {
            let secret = Secret::new(text, Lettering::default()).unwrap();
            prop_assert!(secret.explains(&board), "{text}");
            prop_assert!(answers[..place].iter().all(|a| a.text != *text));
        }
        for (letter, chance) in composer.letter_chances(&board) {
            prop_assert!(!board.has_tried(letter));
            prop_assert!((0.0..=1.0).contains(&chance));
        }
    }
}
