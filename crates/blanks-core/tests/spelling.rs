//! Spelling a whole word, and the support that a game can begin with.

use blanks_core::alphabet::{Accents, Lettering};
use blanks_core::dealer::{Command, Dealer, Given, KeyState, Setup, Style};
use blanks_core::game::{Refusal, Rules, Status};
use blanks_core::lexicon::Lexicon;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn setup(secret: &str, rules: Rules) -> Setup {
    let strict = Lettering { accents: Accents::Strict, language: None };
    let (list, style) = (Lexicon::of(strict, [secret]), Style::default());
    Setup::listed(
        list.entry(0),
        &list.alphabet().keys(),
        Style { rules, ..style },
    )
}

fn spell(secret: &str) -> Dealer {
    Dealer::new(setup(secret, Rules::Spelling), None).unwrap()
}

fn supported(secret: &str, rules: Rules, given: Given, extra: u32) -> Dealer {
    Dealer::new(setup(secret, rules).supported(given, extra), None).unwrap()
}

fn typed(dealer: &mut Dealer, text: &str) -> Result<(), Refusal> {
    dealer.send_and_wait(Command::Type(text.into()))
}

fn board(dealer: &Dealer) -> String {
    dealer.view().board.cells().iter().map(|it| it.text("_")).collect()
}

#[test]
fn a_wrong_try_keeps_its_right_letters() {
    for (secret, text, kept) in [
        ("believe", "beleive", "BEL__VE"),
        ("necessary", "necesary", "NECES_ARY"),
        ("until", "untill", "UNTI_"),
        ("friend", "frend", "FR_END"),
        ("café", "cafe", "CAF_"),
        ("ice cream", "icecreem", "ICE CRE_M"),
        ("사과", "사가", "사_"),
    ] {
        let mut game = spell(secret);
        typed(&mut game, text).unwrap();
        assert_eq!(board(&game), kept);
        assert_eq!(game.view().misses_left, Some(2));
        assert!(
            game.view().keys.iter().all(|it| it.state == KeyState::Untried)
        );
    }
}

#[test]
fn the_third_wrong_try_loses_and_a_right_one_wins() {
    for (last, status) in [("believe", Status::Won), ("belive", Status::Lost)]
    {
        let mut game = spell("believe");
        for text in ["beleive", "bilieve", last] {
            typed(&mut game, text).unwrap();
        }
        assert_eq!(game.status(), status);
    }
}

#[test]
fn a_lone_letter_a_repeat_and_the_wrong_keyboard_cost_no_try() {
    let mut game = spell("believe");
    typed(&mut game, "beleive").unwrap();
    assert_eq!(typed(&mut game, "e"), Err(Refusal::OnlyALetter));
    for text in ["BELEIVE", "иудшуму", "12", &"e".repeat(999)] {
        assert!(typed(&mut game, text).is_err(), "{text}");
    }
    assert_eq!(game.view().misses, 1);
    let mut short = spell("I");
    typed(&mut short, "i").unwrap();
    assert_eq!(short.status(), Status::Won);
}

#[test]
fn support_gives_letters_but_never_the_whole_word() {
    let hangman = Rules::default();
    for (secret, rules, given, opening) in [
        ("eerie", hangman, Given::First, "EE__E"),
        ("eerie", Rules::Spelling, Given::First, "E____"),
        ("believe", hangman, Given::Vowels, "_E_IE_E"),
        ("eau", hangman, Given::Vowels, "___"),
    ] {
        assert_eq!(board(&supported(secret, rules, given, 0)), opening);
    }
}

#[test]
fn extra_misses_stop_at_the_most_that_a_figure_can_show() {
    for (extra, left) in [(2, 8), (11, 12)] {
        let view =
            supported("ox", Rules::default(), Given::None, extra).view();
        assert_eq!(view.misses_left, Some(left));
        assert_eq!(view.drawing.unwrap().limit, left);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn only_the_right_spelling_wins_and_every_game_replays(
        secret in "[abe]{1,4}",
        tries in prop::collection::vec("[abe]{1,5}", 0..8),
    ) {
        let mut game = supported(&secret, Rules::Spelling, Given::Vowels, 2);
        for text in tries {
            if typed(&mut game, &text).is_ok() {
                prop_assert_eq!(game.status() == Status::Won, text == secret);
            }
        }
        let again = Dealer::new(game.record(), None).unwrap();
        prop_assert_eq!(again.view(), game.view());
    }
}
