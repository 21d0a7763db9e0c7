use std::collections::BTreeSet;

use crate::rig::*;

#[test]
fn a_show_seats_two_to_six_people_teams_or_computers() {
    let seats: Seats = " The Reds ,bot:hard,BOT:Hard".parse().unwrap();
    let names: Vec<_> = seats.iter().map(|seat| &seat.name).collect();
    assert_eq!(names, ["The Reds", "Hard Bot", "Hard Bot 2"]);
    assert_eq!(seats[2].computer, Some(Level::Hard));
    let fault = |text: &str| text.parse::<Seats>().unwrap_err();
    assert_eq!(fault("Red"), BadSeats::Count);
    assert_eq!(fault("a,b,c,d,e,f,g"), BadSeats::Count);
    assert_eq!(fault("Red,,Blue"), BadSeats::Name);
    assert_eq!(fault("Red,red"), BadSeats::Twins("red".into()));
    assert_eq!(fault("Red,bot:evil"), BadSeats::Level("bot:evil".into()));
}

#[test]
fn the_wheel_has_the_usual_24_wedges() {
    let wheel = serde_json::to_string(&Settings::default().wheel).unwrap();
    let usual = "[bankrupt,900,500,650,500,800,lose_a_turn,700,850,650,\
        bankrupt,600,500,550,600,500,700,500,650,600,700,900,500,top]";
    assert_eq!(wheel.replace('"', ""), usual);
}

#[test]
fn every_wedge_is_equally_likely() {
    let start = setup(plan("Red,Blue", 1, true), &["Sea otter"]);
    let mut counts = [0; 24];
    for seed in 0..4800 {
        let setup = Setup { seed, ..start.clone() };
        let mut show = Referee::replay(setup, &[Move::Next]).unwrap();
        show.handle(RED, Command::Spin).unwrap();
        let Move::Spin(wedge) = show.moves()[1] else { unreachable!() };
        counts[wedge] += 1;
    }
    assert!(counts.iter().all(|n| (150..250).contains(n)), "{counts:?}");
}

#[test]
fn settings_that_would_spoil_a_show_are_named() {
    for (json, name) in [
        (r#"{"wheel": ["bankrupt", "lose_a_turn"]}"#, "wheel"),
        (r#"{"wheel": [500]}"#, "wheel"),
        (r#"{"top": []}"#, "top"),
        (r#"{"prizes": [1000000001]}"#, "prizes"),
        (r#"{"tie_break": 0}"#, "tie_break"),
        (r#"{"timers": {"turn": -5}}"#, "turn"),
        (r#"{"timers": {"reveal": 0}}"#, "reveal"),
    ] {
        let settings: Settings = serde_json::from_str(json).unwrap();
        let fault = settings.check().unwrap_err().to_string();
        assert!(fault.starts_with(&format!("\"{name}\" must")), "{fault}");
    }
}

#[test]
fn no_phrase_is_played_twice_and_the_longest_go_to_the_rounds() {
    let phrases = ["a", "bb", "ccc", "dddd", "eeeee", "ffffff"];
    let drawn =
        Setup::draw(plan("A,B", 3, false), &list(&phrases), 5).unwrap();
    let lengths: Vec<_> = drawn.puzzles.iter().map(|p| p.text.len()).collect();
    assert_eq!(BTreeSet::from_iter(&lengths).len(), 6);
    assert!(lengths[2..5].iter().all(|&length| length > 3));
}

#[test]
fn a_list_too_short_for_the_show_is_refused() {
    let drawn = Setup::draw(plan("A,B", 3, false), &list(&["a", "b"]), 1);
    assert_eq!(drawn, Err(BadSetup::TooFewPuzzles { needed: 6, found: 2 }));
}
