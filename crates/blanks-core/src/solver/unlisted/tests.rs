use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::print::Print;
use super::rewrite::Rewriter;
use super::*;
use crate::alphabet::Lettering;

const VERBS: [&str; 12] = [
    "walk", "talk", "pull", "push", "lift", "rest", "turn", "look", "melt",
    "pick", "roll", "wash",
];

fn model<S: AsRef<str>>(entries: &[S]) -> Model {
    let entries = entries.iter().map(S::as_ref);
    Model::learn(Arc::new(Lexicon::of(Lettering::default(), entries)))
}

fn board(text: &str, missed: &str) -> Board {
    Board::literal(text, missed, Lettering::default())
}

fn guess(model: &Model, text: &str, missed: &str) -> Option<char> {
    let board = board(text, missed);
    let best = model.best_guess(&board, Some(3), &Cancel::default());
    best.map(|(letter, _)| letter.as_char())
}

/// Each verb in four forms, and some other words.
fn verbs_and(others: &[&str]) -> Model {
    let forms = VERBS.iter().flat_map(|verb| {
        ["{}", "{}ed", "{}ing", "re{}"].map(|form| form.replace("{}", verb))
    });
    model(&Vec::from_iter(forms.chain(others.iter().map(|w| w.to_string()))))
}

#[test]
fn a_missing_form_of_a_listed_word_is_expected() {
    let model = verbs_and(&["jump", "jumping"]);
    for text in ["_UMPED", "RE_UMP"] {
        let (letter, chance) = model.letter_chances(&board(text, ""))[0];
        assert!(letter.as_char() == 'J' && chance > 0.9, "{text}: {chance}");
    }
}

#[test]
fn a_listed_word_is_not_the_secret_but_may_be_part_of_it() {
    let model = model(&["quiz", "quit", "quip", "quid", "aquiver"]);
    assert_eq!(guess(&model, "QUI_", "TPD"), Some('V'));
    assert_eq!(guess(&model, "QUI_ QUI_", "TPD"), Some('Z'));
}

#[test]
fn spelling_is_learned_in_any_alphabet() {
    let model = model(&["красный", "белый", "новый", "старый", "дом"]);
    assert_eq!(guess(&model, "ДОБР_Й", ""), Some('Ы'));
}

#[test]
fn a_letter_that_the_list_lacks_is_guessed_when_it_must_be() {
    let model = model(&["cab"]);
    assert_eq!(guess(&model, "CAB_", "DEFGHIJKLMNOPRSTUVWXYZ"), Some('Q'));
    assert_eq!(guess(&model, "CAB_", "DEFGHIJKLMNOPQRSTUVWXYZ"), None);
    assert_eq!(guess(&model, "CAB", ""), None);
}

#[test]
fn a_cancelled_search_gives_the_likeliest_letter() {
    let (model, board) = (verbs_and(&[]), board("_____", "E"));
    let cancel = Cancel::default();
    cancel.cancel();
    let likeliest = model.letter_chances(&board).first().copied();
    assert_eq!(model.best_guess(&board, Some(2), &cancel), likeliest);
}

#[test]
fn earlier_questions_do_not_change_an_answer() {
    let (fresh, used) = (verbs_and(&["jump"]), verbs_and(&["jump"]));
    used.letter_chances(&board("_______", ""));
    let board = board("____E_", "A");
    assert_eq!(fresh.letter_chances(&board), used.letter_chances(&board));
}

#[test]
fn the_largest_alphabet_and_the_longest_board_are_answered() {
    let letters: Vec<_> = ('一'..).take(256).collect();
    let words: Vec<_> = letters.windows(200).map(String::from_iter).collect();
    let board = board(&"_".repeat(200), "");
    let best = model(&words).best_guess(&board, Some(6), &Cancel::default());
    assert!(
        best.is_some_and(|(l, p)| letters.contains(&l.as_char()) && p > 0.5)
    );
}

#[test]
fn looking_ahead_counts_the_words_found_with_the_misses_left() {
    let mut words = Completions::default();
    for word in [[0, 1, 2], [0, 3, 1], [0, 4, 5], [6, 7, 8]] {
        words.add(&word, 1.0);
    }
    let mut suspects = Suspects::new(&words, 0..9);
    let mut won = |rank, lives| suspects.chance_won(rank, lives);
    assert_eq!([won(0, 1), won(1, 1), won(2, 1)], [0.5, 0.5, 0.25]);
    assert_eq!([won(0, 2), won(1, 2), won(1, 3)], [1.0, 0.75, 1.0]);
}

#[test]
fn thinning_keeps_the_heavy_items_and_the_total() {
    let mut weights = vec![1.0; 1000];
    weights[500] = 4000.0;
    thin(&mut weights, 20, |weight| weight);
    assert!(weights.len() <= 21 && weights.contains(&4000.0));
    assert!((weights.iter().sum::<f32>() - 4999.0).abs() < 60.0);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn after_any_letters_the_chances_of_the_next_add_up_to_one(
        words in prop::collection::vec(prop::collection::vec(0..4_u16, 1..12), 0..40),
        start in prop::collection::vec(0..5_u16, 0..10),
    ) {
        let chain = Chain::learn(&words.iter().collect(), 5, ORDER);
        let state = start.iter().fold(chain.start(), |s, &l| chain.step(s, l).0);
        let mut total = chain.step(state, EDGE).1;
        chain.steps(state, |symbol| symbol != EDGE, |symbol, next, chance| {
            assert_eq!(chain.step(state, symbol), (next, chance));
            total += chance;
        });
        prop_assert!((total - 1.0).abs() < 1e-4, "{total}");
    }

    #[test]
    fn a_rule_gives_the_fingerprint_of_the_word_that_it_spells(
        words in prop::collection::vec(prop::collection::vec(0..2_u16, 3..9), 150),
    ) {
        let rewriter = Rewriter::learn(Arc::new(words.iter().collect()));
        let (mut word, mut made) = (Vec::new(), 0);
        for &rule in rewriter.rules() {
            for (print, source) in rewriter.results(rule, 6) {
                rewriter.apply(rule, source, &mut word);
                prop_assert!(word.len() == 6 && print == Print::of(&word));
                made += 1;
            }
        }
        prop_assert!(made > 0);
    }

    #[test]
    fn a_wide_beam_finds_each_word_with_its_exact_chance(text in "[_AB]{0,4}") {
        let model = model(&["abc", "cab", "baba", "cc"]);
        let pattern = model.key.pattern(board(&text, "").cells(), &[2, 3]);
        let sample = beam::complete(model.chain(), &pattern, 100);
        let blanks = text.matches('_').count();
        prop_assert_eq!(sample.words.iter().count(), 1 << blanks);
        for (word, share) in sample.words.iter() {
            let found = share.ln() + sample.ln_chance;
            prop_assert!(pattern.fits(word));
            prop_assert!((found - model.chain().ln_chance(word)).abs() < 1e-4);
        }
    }

    #[test]
    fn any_open_board_gets_an_untried_letter_and_sound_chances(
        entries in prop::collection::vec("[ab][abcé '-]{0,7}", 1..200),
        text in "[_AΩ' 1]{0,4}_{1,4}",
        missed in "[B-Z]{0,6}",
        lives in prop::option::of(0..8_u32),
    ) {
        let (model, board) = (model(&entries), board(&text, &missed));
        let chances = model.letter_chances(&board);
        let best = model.best_guess(&board, lives, &Cancel::default());
        prop_assert!(best.is_some_and(|best| chances.contains(&best)));
        prop_assert!(chances.iter().map(|c| c.1).sum::<f64>() > 0.999);
        for (letter, chance) in chances {
            prop_assert!(!board.has_tried(letter));
            prop_assert!((0.0..=1.0).contains(&chance));
        }
    }
}
