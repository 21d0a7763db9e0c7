use crate::rig::*;

const GREEN: Sender = Sender::Seat(2);

#[test]
fn cells_appear_one_by_one_until_the_first_buzz() {
    let mut show = Rig::whole("Quiz");
    assert_eq!(show.tick().tick().view().board.blanks(), 8);
    let reveal = show.view().due.unwrap();
    show.send(BLUE, Command::Buzz);
    assert!(!show.0.tick(reveal.id));
    let late = show.refusal(RED, Command::Buzz);
    assert_eq!(late, Refusal::NotYourTurn("Blue".into()));
}

#[test]
fn a_wrong_or_late_answer_locks_that_seat_out() {
    let mut show = Rig::whole("Quiz");
    show.send(BLUE, Command::Buzz).act(solve("fine forest"));
    let again = show.refusal(BLUE, Command::Buzz);
    assert_eq!(again, Refusal::LockedOut("Blue".into()));
    show.send(RED, Command::Buzz).tick();
    let actions = [0, 1, 2].map(|seat| show.actions(seat));
    assert_eq!(actions, [vec![], vec![], vec![Action::Buzz]]);
}

#[test]
fn toss_ups_pay_1000_then_2000_and_the_second_decides_who_starts() {
    let mut show = Rig::whole("Quiz");
    show.send(BLUE, Command::Buzz).act(solve("pine forest")).tick();
    show.send(GREEN, Command::Buzz).act(solve("sea otter")).tick();
    assert_eq!(show.totals(), [0, 1000, 2000]);
    assert_eq!(show.view().stage, Some(Stage::Round(0)));
    assert_eq!(show.view().on_turn, Some(2));
}

#[test]
fn a_toss_up_ends_unwon_when_everyone_is_locked_out() {
    let mut show = Rig::whole("Quiz");
    for seat in [RED, BLUE, GREEN] {
        show.send(seat, Command::Buzz).act(Command::Pass);
    }
    assert_eq!(
        show.last_event(),
        Event::Unsolved { answer: "PINE FOREST".into(), prize: None }
    );
    assert_eq!(show.tick().view().stage, Some(Stage::TossUp(1)));
}

#[test]
fn a_toss_up_ends_unwon_with_its_last_cell() {
    let mut show = Rig::whole("Quiz");
    for _ in 0..10 {
        show.tick();
    }
    assert_eq!(show.refusal(RED, Command::Buzz), Refusal::NotNow);
    assert_eq!(show.totals(), [0, 0, 0]);
}

/// Red and Blue have won a round each, and Green has won none.
fn tied(phrases: &[&str]) -> Rig {
    let mut show = Rig::new(plan("Red,Blue,Green", 2, true), phrases);
    show.act(solve("one")).tick().act(solve("two")).tick();
    show
}

#[test]
fn a_toss_up_among_the_leaders_breaks_a_tie() {
    let mut show = tied(&["one", "two", "three"]);
    assert_eq!(show.view().stage, Some(Stage::TieBreak(0)));
    assert_eq!(show.actions(2), []);
    show.send(BLUE, Command::Buzz).act(solve("three"));
    assert_eq!(show.view().winner, Some(1));
}

#[test]
fn a_tie_is_drawn_by_lot_when_the_puzzles_run_out() {
    let mut show = tied(&["one", "two", "ox"]);
    let winner = show.tick().tick().tick().view().winner.unwrap();
    assert_eq!(show.totals()[winner], 2000);
    assert_eq!(show.0.moves().last(), Some(&Move::Lot(winner)));
}
