//! What a host does over an evening: replacing, hurrying and rematches.

use crate::computers::{brain, step};
use crate::rig::*;

const PHRASES: &[&str] = &["Sea otter", "Pine forest", "Country fair"];

fn replace(next: bool, text: Option<&str>) -> Command {
    Command::Replace { next, with: text.map(|it| Puzzle::typed(it, None)) }
}

fn answer(show: &Rig) -> String {
    show.0.view(Audience::Host).answer.unwrap()
}

fn one_round(players: &str) -> Rig {
    Rig::new(plan(players, 1, true), PHRASES)
}

#[test]
fn only_the_host_sees_what_is_next_and_may_change_it() {
    let mut show = Rig::rounds(PHRASES);
    assert_eq!(show.view().coming, None);
    let (_, next) = show.0.view(Audience::Host).coming.unwrap();
    assert_eq!(next.text, "Pine forest");
    assert_eq!(show.refusal(RED, replace(true, None)), Refusal::HostOnly);
    let timer = show.view().due;
    show.send(HOST, replace(true, Some("Happy birthday")));
    assert_eq!((answer(&show), show.view().due), ("SEA OTTER".into(), timer));
    show.act(solve("sea otter")).tick();
    assert_eq!(answer(&show), "HAPPY BIRTHDAY");
}

#[test]
fn a_spoiled_puzzle_begins_again_with_a_phrase_that_is_not_in_the_show() {
    let mut show = Rig::rounds(PHRASES);
    let none_left = show.refusal(HOST, replace(false, None));
    assert_eq!(none_left, Refusal::TooFewPhrases(1));
    let foreign = show.refusal(HOST, replace(false, Some("выдра")));
    assert_eq!(foreign, Refusal::Unplayable);
    show.spin_and_call(500, "t");
    show.0.lend(vec![
        Puzzle::typed("Pine forest", None),
        Puzzle::typed("Ox", None),
    ]);
    show.send(HOST, replace(false, None));
    assert_eq!((answer(&show), show.money()), ("OX".into(), vec![0, 0]));
    show.send(HOST, Command::Undo);
    assert_eq!(
        (show.board(), show.money()),
        ("___ _TT__".into(), vec![1000, 0])
    );
}

#[test]
fn a_rematch_brings_new_phrases_and_keeps_a_running_total() {
    let mut show = one_round("Red,Blue");
    assert_eq!(show.refusal(HOST, Command::Rematch), Refusal::NotNow);
    let mut seen = Vec::new();
    for played in 1..=3 {
        if played > 1 {
            show.send(HOST, Command::Rematch).tick();
        }
        let text = answer(&show);
        assert!(!seen.contains(&text) && show.totals() == [0, 0]);
        show.act(solve(&text));
        seen.push(text);
    }
    assert_eq!(show.view().seats[0].evening, Some(3000));
    assert_eq!(Vec::from_iter(show.0.results()), [[1000, 0]; 3]);
    assert_eq!(
        show.refusal(HOST, Command::Rematch),
        Refusal::TooFewPhrases(1)
    );
}

#[test]
fn a_person_starts_when_no_toss_up_decides() {
    assert_eq!(one_round("bot:easy,bot:hard,Ann").view().on_turn, Some(2));
}

#[test]
fn a_hurry_waits_for_nothing_until_a_person_may_act_and_then_sums_up() {
    let mut show = Rig::new(plan("Ann,bot:easy,bot:easy", 3, true), PHRASES);
    assert_eq!(show.refusal(RED, Command::Hurry), Refusal::NotNow);
    show.act(Command::Pass).send(RED, Command::Hurry);
    let (brain, heard) = (brain(show.0.setup()), show.view().events.len());
    while show.view().on_turn != Some(0) {
        assert_eq!(show.view().due.unwrap().after_ms, 0);
        assert_eq!(show.view().events.len(), heard);
        step(&mut show.0, &brain);
    }
    assert!(matches!(show.last_event(), Event::Meanwhile { .. }));
    assert_eq!(show.view().due.unwrap().after_ms, 60_000);
}

#[test]
fn a_correction_after_the_winner_can_change_the_winner() {
    let mut show = one_round("Red,Blue");
    show.act(solve("sea otter"));
    show.send(HOST, Command::Correct { seat: 1, total: 4200 });
    assert_eq!(show.view().winner, Some(1));
}

#[test]
fn the_host_is_told_what_an_undo_took_back() {
    let mut show = one_round("Red,Blue");
    show.act(Command::Pass).send(HOST, Command::Undo);
    assert_eq!(show.0.view(Audience::Host).undone, Some(Event::Passed(0)));
    assert_eq!(show.view().undone, None);
}

#[test]
fn the_title_follows_the_final_spin() {
    let mut show = Rig::rounds(PHRASES);
    show.send(HOST, Command::FinalSpin);
    assert_eq!(show.view().part, Some(Part::FinalRound(1)));
}
