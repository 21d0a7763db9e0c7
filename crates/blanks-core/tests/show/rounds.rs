use crate::rig::*;

#[test]
fn a_consonant_pays_for_each_occurrence_and_keeps_the_turn() {
    let mut show = Rig::rounds(&["Sea otter"]);
    show.spin_and_call(650, "t");
    assert_eq!((show.money(), show.view().on_turn), (vec![1300, 0], Some(0)));
    assert_eq!(
        show.last_event(),
        Event::Found { letter: letter("t"), count: 2, paid: 1300 }
    );
    assert_eq!(show.board(), "___ _TT__");
}

#[test]
fn a_vowel_costs_a_flat_250_found_or_not() {
    let mut show = Rig::rounds(&["Sea otter"]);
    show.spin_and_call(500, "t").act(call("e"));
    assert_eq!((show.money(), show.view().on_turn), (vec![750, 0], Some(0)));
    show.act(call("u"));
    assert_eq!((show.money(), show.view().on_turn), (vec![500, 0], Some(1)));
}

#[test]
fn banked_money_cannot_buy_a_vowel() {
    let mut show = Rig::rounds(&["Sea otter"]);
    show.send(HOST, Command::Correct { seat: 0, total: 5000 });
    assert_eq!(show.refusal(RED, call("e")), Refusal::CannotAfford(250));
}

#[test]
fn the_turn_passes_on_every_kind_of_bad_luck() {
    let mishaps: [fn(&mut Rig) -> &mut Rig; 6] = [
        |show| show.spin_and_call(500, "z"),
        |show| show.spin_and_call(500, "t"),
        |show| show.act(solve("sea utter")),
        |show| show.land(Move::Spin, Wedge::LoseATurn),
        |show| show.act(Command::Pass),
        Rig::tick,
    ];
    for mishap in mishaps {
        let mut show = Rig::rounds(&["Sea otter"]);
        mishap(show.spin_and_call(500, "t"));
        assert_eq!(show.view().on_turn, Some(1));
        assert_eq!(show.money(), [1000, 0]);
    }
}

#[test]
fn bankrupt_wipes_only_this_rounds_money() {
    let mut show = Rig::rounds(&["Pine forest", "Sea otter"]);
    show.act(solve("pine forest")).tick().act(Command::Pass);
    show.spin_and_call(900, "t").land(Move::Spin, Wedge::Bankrupt);
    assert_eq!((show.money(), show.totals()), (vec![0, 0], vec![1000, 0]));
    assert_eq!(
        show.last_event(),
        Event::Spun { seat: 0, wedge: Wedge::Bankrupt, lost: 1800 }
    );
    assert_eq!(show.view().on_turn, Some(1));
}

#[test]
fn only_the_solver_banks_and_at_least_1000() {
    let mut show = Rig::rounds(&["Sea otter", "Pine forest"]);
    show.spin_and_call(900, "t").act(Command::Pass);
    show.spin_and_call(500, "s").act(solve("Sea otter"));
    assert_eq!(show.totals(), [0, 1000]);
    show.tick().spin_and_call(2500 + 1000, "p").act(solve("Pine forest"));
    assert_eq!(show.totals(), [0, 4500]);
}

#[test]
fn the_top_wedge_rises_and_seats_take_turns_to_start() {
    let phrases = ["one", "two", "three", "four", "five"];
    let (mut show, mut seen) = (Rig::rounds(&phrases), vec![]);
    for phrase in phrases {
        let view = show.view();
        seen.push((view.wheel[23].cash().unwrap(), view.on_turn.unwrap()));
        if !show.act(solve(phrase)).0.is_over() {
            show.tick();
        }
    }
    assert_eq!(seen, [(2500, 0), (3500, 1), (3500, 0), (5000, 1), (5000, 0)]);
    assert_eq!(show.view().winner, Some(0));
}

#[test]
fn a_slip_is_refused_and_costs_nothing() {
    let mut show = Rig::rounds(&["Sea otter"]);
    assert_eq!(show.refusal(RED, call("t")), Refusal::SpinFirst);
    assert_eq!(show.refusal(RED, solve(" ?! ")), Refusal::EmptyAnswer);
    show.land(Move::Spin, Wedge::Cash(500));
    for command in [call("e"), Command::Spin, solve("sea otter")] {
        assert_eq!(show.refusal(RED, command), Refusal::ConsonantNeeded);
    }
    for text in ["", "7", "st"] {
        assert_eq!(show.refusal(RED, call(text)), Refusal::NotALetter);
    }
    assert!(matches!(show.refusal(RED, call("ж")), Refusal::NoSuchKey(_)));
}

#[test]
fn an_answer_forgives_case_spacing_punctuation_and_accents() {
    let mut show = Rig::rounds(&["Crème brûlée, please!"]);
    show.act(solve("CREMEBRULEE  please"));
    assert_eq!(show.view().winner, Some(0));
}

#[test]
fn when_only_vowels_remain_there_is_no_spin() {
    let mut show = Rig::rounds(&["Tattoo"]);
    show.spin_and_call(500, "t");
    assert_eq!(show.last_event(), Event::OnlyVowels);
    assert_eq!(show.actions(0), [Action::Buy, Action::Solve, Action::Pass]);
    assert_eq!(show.refusal(RED, Command::Spin), Refusal::OnlyVowels);
}

#[test]
fn with_only_vowels_and_no_money_they_soon_become_free() {
    let mut show = Rig::rounds(&["Eau"]);
    assert_eq!(show.actions(0), [Action::Solve, Action::Pass]);
    show.act(Command::Pass).act(solve("eye"));
    assert_eq!(show.view().vowel_price, 0);
    assert_eq!(show.act(call("e")).board(), "E__");
}

#[test]
fn when_no_vowels_remain_none_is_sold() {
    let mut show = Rig::rounds(&["Street"]);
    show.spin_and_call(500, "t").act(call("e"));
    assert_eq!(show.last_event(), Event::NoVowels);
    assert_eq!(show.refusal(RED, call("a")), Refusal::NoVowels);
}

#[test]
fn an_alphabet_with_no_vowels_sells_none() {
    let mut show = Rig::rounds(&["שלום עולם"]);
    show.spin_and_call(500, "ו");
    assert_eq!(show.actions(0), [Action::Spin, Action::Solve, Action::Pass]);
    assert!(show.view().right_to_left);
    assert!(!format!("{:?}", show.view().events).contains("Vowels"));
}

#[test]
fn whoever_turns_the_last_letter_has_solved_it() {
    let mut show = Rig::rounds(&["Toot"]);
    show.spin_and_call(900, "t").act(call("o"));
    assert_eq!((show.totals(), show.view().winner), (vec![1550, 0], Some(0)));
}

#[test]
fn after_the_final_spin_each_seat_calls_one_letter_in_turn() {
    let mut show = Rig::rounds(&["Sea otter", "Never played"]);
    show.land(Move::FinalSpin, Wedge::Cash(600));
    assert_eq!(show.actions(0), [Action::Call, Action::Pass]);
    show.act(call("e"));
    assert_eq!(show.actions(0), [Action::Solve, Action::Pass]);
    show.act(Command::Pass).act(call("z")).act(call("s")).act(Command::Pass);
    assert_eq!(show.act(call("t")).money(), [1600, 3200]);
    assert_eq!(show.act(solve("sea otter")).view().winner, Some(1));
}

#[test]
fn any_form_of_a_puzzle_solves_it() {
    let mut setup = setup(plan("Red,Blue", 1, true), &["Harbour"]);
    setup.puzzles[0].written = Some("Harbour/Harbor".into());
    let mut show = Rig(blanks_core::show::Referee::new(setup).unwrap());
    show.tick().act(solve("harbor"));
    assert_eq!(show.board(), "HARBOUR");
}

#[test]
fn another_number_or_another_keyboard_solves_nothing_and_costs_no_turn() {
    let mut show = Rig::rounds(&["Apollo 13"]);
    assert_eq!(show.refusal(RED, solve("Apollo 11")), Refusal::WrongNumber);
    let cyrillic = Refusal::NoSuchKey(letter("а"));
    assert_eq!(show.refusal(RED, solve("аpollo")), cyrillic);
    assert_eq!(show.act(solve("apollo")).view().winner, Some(0));
}

#[test]
fn a_saved_show_replays_as_it_was_judged() {
    let quick = || plan("Red,Blue", 1, true);
    let solved = [Move::Next, Move::Solve("Apollo 11".into())];
    let show = Referee::replay(setup(quick(), &["Apollo 13"]), &solved);
    assert!(show.unwrap().is_over());

    let mut kana = setup(quick(), &["がっこう"]);
    kana.keys.push(serde_json::from_str("\"っ\"").unwrap());
    let mut show = Rig(Referee::replay(kana, &[Move::Next]).unwrap());
    assert_eq!(show.spin_and_call(500, "つ").board(), "____");
    assert_eq!(show.spin_and_call(500, "っ").board(), "_っ__");
}
