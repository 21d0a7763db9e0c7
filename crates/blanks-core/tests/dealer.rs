//! The rules of the three games, as the dealer applies them.

use std::sync::Arc;

use blanks_core::alphabet::{Accents, Lettering};
use blanks_core::dealer::{
    Clues, Command, Dealer, Figures, Finish, GameRecord, Setup, Style,
};
use blanks_core::game::{Move, Refusal, Rules, Status};
use blanks_core::lexicon::{Draft, Lexicon};
use blanks_core::solver::{Advice, Solver};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const WORDS: [&str; 8] =
    ["deal", "dell", "dial", "déjà", "tear", "teal", "monk", "a deal"];

fn solver(words: &[&str]) -> Arc<Solver> {
    let list = Lexicon::of(Lettering::default(), words.iter().copied());
    Arc::new(Solver::new(list.into()))
}

fn style(rules: Rules) -> Style {
    Style { rules, ..Style::default() }
}

fn listed(solver: &Arc<Solver>, id: usize, rules: Rules) -> Dealer {
    let list = solver.lexicon();
    let keys = list.alphabet().keys();
    let setup = Setup::listed(list.entry(id), &keys, style(rules));
    Dealer::new(setup, Some(solver.clone())).unwrap()
}

fn evil(solver: &Arc<Solver>, misses: u32) -> Dealer {
    let (list, rules) = (solver.lexicon(), Rules::Standard { misses });
    let keys = list.alphabet().keys();
    let setup = Setup::evil(list.entry(0), &keys, style(rules));
    Dealer::new(setup, Some(solver.clone())).unwrap()
}

fn reverse(words: &[&str], shape: &str) -> Dealer {
    let solver = solver(words);
    let keys = solver.lexicon().alphabet().keys();
    let setup = Setup::reverse(shape, &keys, Style::default()).unwrap();
    let mut dealer = Dealer::new(setup, Some(solver)).unwrap();
    dealer.send_and_wait(dealer.opening().unwrap()).unwrap();
    dealer
}

fn game(secret: &str, rules: Rules) -> Dealer {
    listed(&solver(&[secret]), 0, rules)
}

fn typed(dealer: &mut Dealer, text: &str) -> Result<(), Refusal> {
    dealer.send_and_wait(Command::Type(text.into()))
}

fn play(dealer: &mut Dealer, texts: &[&str]) {
    texts.iter().for_each(|text| typed(dealer, text).unwrap());
}

fn ending(dealer: &Dealer) -> (Finish, String) {
    let ending = dealer.view().ending.unwrap();
    (ending.finish, ending.answer)
}

#[test]
fn each_slip_has_its_own_refusal_and_costs_nothing() {
    let mut dealer = game("orange", Rules::default());
    play(&mut dealer, &["o", "z"]);
    let slips = ["", "8", "ab", "O", "Z"];
    let messages: std::collections::HashSet<_> = slips
        .map(|slip| typed(&mut dealer, slip).unwrap_err())
        .map(|why| format!("{why:?}"))
        .into();
    assert_eq!((messages.len(), dealer.view().misses), (slips.len(), 1));
}

#[test]
fn under_classic_rules_every_slip_costs_a_miss() {
    let mut dealer = game("orange", Rules::Classic);
    play(&mut dealer, &["o", "O", "", "8", "?", "orange", "!"]);
    assert_eq!(dealer.status(), Status::Lost);
}

#[test]
fn a_wrong_answer_costs_one_miss_and_a_right_one_wins() {
    let mut dealer = game("Rock 'n' roll", Rules::default());
    play(&mut dealer, &["rock n rule"]);
    let again = typed(&mut dealer, "ROCKNRULE");
    assert_eq!(again, Err(Refusal::RepeatedAnswer("ROCK N RULE".into())));
    play(&mut dealer, &["rock-n-ROLL!"]);
    assert_eq!((dealer.status(), dealer.view().misses), (Status::Won, 1));
}

#[test]
fn a_phrase_puzzle_cannot_be_lost_and_counts_only_guesses() {
    let mut dealer = game("Hi!", Rules::Puzzle);
    play(&mut dealer, &["a", "b", "c", "d", "e", "f", "g", "h"]);
    for slip in ["h", "a", "", "ho"] {
        assert!(typed(&mut dealer, slip).is_err());
    }
    play(&mut dealer, &["i"]);
    assert_eq!(ending(&dealer), (Finish::Uncovered(9), "HI!".into()));
}

#[test]
fn giving_up_shows_the_answer_without_rubbing_it_in() {
    let mut dealer = game("orange", Rules::default());
    dealer.send_and_wait(Command::GiveUp).unwrap();
    assert_eq!(dealer.status(), Status::Lost);
    assert_eq!(ending(&dealer), (Finish::GivenUp, "ORANGE".into()));
}

#[test]
fn a_hangul_vowel_is_explained_and_costs_nothing() {
    let mut dealer = game("사과", Rules::default());
    assert_eq!(typed(&mut dealer, "ㅏ"), Err(Refusal::InsideASyllable));
    play(&mut dealer, &["ㅅ", "ㄱ"]);
    assert_eq!((dealer.status(), dealer.view().misses), (Status::Won, 0));
}

#[test]
fn a_list_in_another_script_gives_no_counts_or_hints() {
    let solver = solver(&WORDS);
    let keys = solver.lexicon().alphabet().keys();
    let setup = Setup::typed("кот", &keys, Style::default()).unwrap();
    let mut dealer = Dealer::new(setup, Some(solver)).unwrap();
    assert_eq!(typed(&mut dealer, "?"), Err(Refusal::NoHint));
    assert_eq!(dealer.view().matches, None);
}

#[test]
fn the_computer_does_not_doubt_a_phrase_for_being_unlisted() {
    let mut dealer = reverse(&["aab", "aba"], "3 3");
    play(&mut dealer, &["1"]);
    assert_eq!(
        (dealer.view().matches, dealer.view().has_doubt()),
        (None, false)
    );
}

#[test]
fn a_hint_is_recorded_once_however_often_it_is_asked_for() {
    let mut dealer = game("aaa", Rules::default());
    play(&mut dealer, &["?", "?"]);
    let Advice { letter, reason } = dealer.view().advice.unwrap();
    assert_eq!(letter.as_char(), 'A');
    let mut resumed =
        Dealer::new(dealer.record(), Some(solver(&["aaa"]))).unwrap();
    play(&mut resumed, &["?"]);
    assert_eq!(resumed.record().moves, [Move::Hint { letter, reason }]);
}

#[test]
fn a_review_is_thought_about_once() {
    let mut dealer = game("ox", Rules::default());
    play(&mut dealer, &["ox"]);
    dealer.send_and_wait(Command::Review).unwrap();
    assert!(dealer.send(Command::Review).unwrap().is_none());
}

#[test]
fn thinking_about_an_earlier_board_is_refused() {
    let mut dealer = game("orange", Rules::default());
    let job = dealer.send(Command::Hint).unwrap().unwrap();
    play(&mut dealer, &["o"]);
    assert_eq!(dealer.send_and_wait(job.run()), Err(Refusal::NotNow));
}

#[test]
fn a_clue_is_shown_always_on_request_or_never() {
    let draft = Draft { clue: Some("Purrs"), ..Draft::plain("cat") };
    let list = Lexicon::of_drafts(Lettering::default(), [draft]);
    let seen = |clues| {
        let style = Style { clues, ..Style::default() };
        let setup = Setup::listed(list.entry(0), list.alphabet(), style);
        let mut dealer = Dealer::new(setup, None).unwrap();
        let before = dealer.view().clue.is_some();
        typed(&mut dealer, "!").ok();
        (before, dealer.view().clue.is_some())
    };
    assert_eq!(seen(Clues::Always), (true, true));
    assert_eq!(seen(Clues::Ask), (false, true));
    assert_eq!(seen(Clues::Never), (false, false));
}

#[test]
fn a_review_sets_each_guess_beside_the_solvers() {
    let solver = solver(&["bat", "cat"]);
    let mut dealer = listed(&solver, 0, Rules::Standard { misses: 1 });
    play(&mut dealer, &["a", "c"]);
    dealer.send_and_wait(Command::Review).unwrap();
    let review = dealer.view().review.unwrap();
    let chances = Vec::from_iter(review.iter().map(|it| it.figures));
    let falling_to = |after| Figures::Winning(Some(0.5), Some(after));
    assert_eq!(chances, [falling_to(0.5), falling_to(0.0)]);
    assert!(review.iter().all(|verdict| verdict.best.is_some()));
}

#[test]
fn a_friends_secret_is_reviewed_with_chances_if_the_list_has_it() {
    let solver = solver(&["bat", "cat"]);
    let keys = solver.lexicon().alphabet().keys();
    let setup = Setup::typed("cat", &keys, Style::default()).unwrap();
    let mut dealer = Dealer::new(setup, Some(solver)).unwrap();
    play(&mut dealer, &["cat"]);
    dealer.send_and_wait(Command::Review).unwrap();
    let sure = Figures::Winning(Some(1.0), Some(1.0));
    assert_eq!(dealer.view().review.unwrap()[0].figures, sure);
}

#[test]
fn the_adversary_takes_the_win_instead_of_the_largest_family() {
    let mut dealer = evil(&solver(&["deal", "tear", "monk"]), 1);
    play(&mut dealer, &["e"]);
    assert_eq!(ending(&dealer), (Finish::Lost, "MONK".into()));
}

#[test]
fn the_adversary_dodges_whole_answers_while_it_has_another_word() {
    let mut dealer = evil(&solver(&["bat", "cat", "hat"]), 6);
    play(&mut dealer, &["bat", "cat", "hat"]);
    assert_eq!((dealer.status(), dealer.view().misses), (Status::Won, 2));
}

#[test]
fn an_evil_game_goes_on_from_its_last_word_when_the_list_has_gone() {
    let mut dealer = evil(&solver(&["deal", "monk"]), 6);
    play(&mut dealer, &["e"]);
    let mut resumed = Dealer::new(dealer.record(), None).unwrap();
    play(&mut resumed, &["m", "o", "n", "k"]);
    assert_eq!(resumed.status(), Status::Won);
}

#[test]
fn a_reply_may_be_places_or_a_drawn_board_and_can_be_taken_back() {
    let mut dealer = reverse(&["aab", "aba", "caa"], "3");
    for reply in ["1 3", "3,1", "a_a", "A _ A"] {
        play(&mut dealer, &[reply]);
        assert_eq!(dealer.view().board.spaced("_"), "A _ A");
        play(&mut dealer, &["undo"]);
    }
    assert_eq!(typed(&mut dealer, "undo"), Err(Refusal::NothingToTakeBack));
}

#[test]
fn a_reply_that_writes_out_a_syllable_is_counted_by_it() {
    for (words, shape, drawn) in [
        (["사과", "사자", "소금"], "2", "사_"),
        (["किला", "किरा", "कोना"], "2", "कि_"),
    ] {
        let mut dealer = reverse(&words, shape);
        play(&mut dealer, &["1"]);
        assert_eq!(dealer.view().matches, Some(3));
        play(&mut dealer, &["undo", drawn]);
        assert_eq!(dealer.view().matches, Some(2));
    }
}

#[test]
fn a_contradictory_reply_is_pointed_out() {
    let mut dealer = reverse(&["aab", "aba", "caa"], "3");
    play(&mut dealer, &["1 3"]);
    for reply in ["1", "4", "_a_", "_z_", "maybe"] {
        let refusal = typed(&mut dealer, reply).unwrap_err();
        assert!(matches!(refusal, Refusal::Contradiction(_)), "{reply}");
    }
    dealer.send_and_wait(Command::GiveUp).unwrap();
    assert!(dealer.send(Command::Name("cabs".into())).is_err());
    dealer.send_and_wait(Command::Name("caa".into())).unwrap();
    let named = dealer.view().named.unwrap();
    assert_eq!(
        (&*named.word, named.misplaced.unwrap().as_char()),
        ("CAA", 'A')
    );
}

#[test]
fn a_replay_trusts_replies_that_todays_keys_would_not_give() {
    let mut record = game("café", Rules::Standard { misses: 2 }).record();
    let moves = r#"[
        {"move": "guess", "letter": "E", "found": []},
        {"move": "guess", "letter": "É", "found": [
            {"place": 3, "letter": "É", "text": "É"}]},
        {"move": "guess", "letter": "Ж", "found": []}
    ]"#;
    record.moves = serde_json::from_str(moves).unwrap();
    let game = record.replay().unwrap();
    assert_eq!(game.board().spaced("_"), "_ _ _ É");
    assert_eq!((game.status(), game.misses()), (Status::Lost, 2));
}

#[test]
fn a_record_whose_moves_do_not_fit_its_secret_is_refused() {
    let mut dealer = game("cat", Rules::default());
    play(&mut dealer, &["c"]);
    let mut record = dealer.record();
    record.setup.secret = "dog".into();
    assert!(Dealer::new(record, None).is_err());
}

fn commands() -> impl Strategy<Value = Vec<Command>> {
    let word = prop::sample::select(&WORDS[..]).prop_map(String::from);
    let command = prop_oneof![
        12 => "[adeiltrkmÉ]".prop_map(Command::Type),
        3 => "[a-e?!8 é]{0,4}".prop_map(Command::Type),
        2 => word.prop_map(Command::Answer),
        1 => prop::sample::select(vec![Command::Clue, Command::TakeBack]),
    ];
    prop::collection::vec(command, 0..16)
}

/// Any kind of game on [`WORDS`].
fn any_game(solver: &Arc<Solver>, kind: usize, id: usize) -> Dealer {
    match [Rules::Classic, Rules::default(), Rules::Puzzle].get(kind) {
        Some(&rules) => listed(solver, id, rules),
        None => evil(solver, 4),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_replay_equals_live_play(
        kind in 0..4usize, id in 0..WORDS.len(), commands in commands(),
    ) {
        let solver = solver(&WORDS);
        let mut live = any_game(&solver, kind, id);
        for command in commands {
            live.send_and_wait(command).ok();
            let saved = serde_json::to_string(&live.record()).unwrap();
            let record: GameRecord = serde_json::from_str(&saved).unwrap();
            let replayed = Dealer::new(record, Some(solver.clone())).unwrap();
            prop_assert_eq!(replayed.view(), live.view());
        }
    }

    #[test]
    fn a_refusal_changes_nothing(
        kind in 0..4usize, id in 0..WORDS.len(), commands in commands(),
    ) {
        let mut dealer = any_game(&solver(&WORDS), kind, id);
        for command in commands {
            let before = (dealer.view(), dealer.record());
            if dealer.send_and_wait(command).is_err() {
                prop_assert_eq!((dealer.view(), dealer.record()), before);
            }
        }
    }

    #[test]
    fn two_secrets_that_look_alike_give_equal_views(
        kind in 0..3usize, ids in [0..7usize, 0..7usize], commands in commands(),
    ) {
        let solver = solver(&WORDS);
        let [mut one, mut other] = ids.map(|id| any_game(&solver, kind, id));
        for command in commands {
            let alike = one.view().board == other.view().board;
            if !alike || one.status() != Status::Playing {
                break;
            }
            prop_assert_eq!(one.view(), other.view());
            one.send_and_wait(command.clone()).ok();
            other.send_and_wait(command).ok();
        }
    }
}

#[test]
fn any_form_of_an_entry_answers_it() {
    let draft = Draft { has_forms: true, ..Draft::plain("(el) pato/a") };
    let list = Lexicon::of_drafts(Lettering::default(), [draft]);
    let keys = list.alphabet().keys();
    let setup = Setup::listed(list.entry(0), &keys, Style::default());
    for answer in ["pato", "pata", "el pato", "(el) pato/a"] {
        let mut dealer = Dealer::new(setup.clone(), None).unwrap();
        assert_eq!(dealer.view().board.cells().len(), 4);
        let wrong = dealer.send_and_wait(Command::Answer("el gato".into()));
        assert_eq!(wrong, Err(Refusal::WrongLength { typed: 6, wanted: 4 }));
        dealer.send_and_wait(Command::Type(answer.into())).unwrap();
        let replayed = Dealer::new(dealer.record(), None).unwrap();
        let ending = replayed.view().ending.unwrap();
        assert_eq!(ending.finish, Finish::Won);
        assert_eq!(ending.written.as_deref(), Some("(EL) PATO/A"));
    }
}

#[test]
fn a_game_saved_when_a_small_kana_had_its_own_key_can_still_be_won() {
    let mut setup = game("がっこう", Rules::default()).record().setup;
    let strict =
        Lettering { accents: Accents::Strict, ..Lettering::default() };
    setup.keys.extend(strict.letters("っ"));
    let mut dealer = Dealer::new(setup, None).unwrap();
    play(&mut dealer, &["つ", "か", "っ", "こ", "う"]);
    assert_eq!((dealer.status(), dealer.view().misses), (Status::Won, 1));
}
