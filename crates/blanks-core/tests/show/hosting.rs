use crate::rig::*;

#[test]
fn only_the_seat_on_turn_may_play_and_only_the_host_may_rule() {
    let mut show = Rig::rounds(&["Sea otter"]);
    let early = show.refusal(BLUE, Command::Spin);
    assert_eq!(early, Refusal::NotYourTurn("Red".into()));
    for power in [Command::Judge { right: true }, Command::Undo, Command::Skip]
    {
        assert_eq!(show.refusal(RED, power), Refusal::HostOnly);
    }
    let stranger = show.refusal(Sender::Seat(9), Command::Spin);
    assert_eq!(stranger, Refusal::NoSuchSeat);
}

#[test]
fn the_host_may_play_for_a_person_but_not_for_a_computer() {
    let mut show = Rig::new(plan("Red,bot:easy", 1, true), &["Sea otter"]);
    show.send(HOST, Command::Pass);
    let refusal = show.refusal(HOST, Command::Pass);
    assert_eq!(refusal, Refusal::NotYourTurn("Easy Bot".into()));
}

#[test]
fn the_host_judges_a_spoken_answer() {
    let mut show = Rig::rounds(&["Sea otter"]);
    show.send(HOST, Command::Judge { right: false });
    show.send(HOST, Command::Judge { right: true });
    assert_eq!(show.totals(), [0, 1000]);
}

#[test]
fn only_the_host_sees_the_answer() {
    let show = Rig::rounds(&["Sea otter"]);
    let audiences = [Audience::Host, Audience::Stage, Audience::Seat(0)];
    let answers = audiences.map(|audience| show.0.view(audience).answer);
    assert_eq!(answers, [Some("SEA OTTER".into()), None, None]);
}

#[test]
fn undo_goes_back_past_computers_to_the_last_human_decision() {
    let mut show = Rig::new(plan("Red,bot:easy", 1, true), &["Sea otter"]);
    assert_eq!(show.refusal(HOST, Command::Undo), Refusal::NothingToUndo);
    let before = show.spin_and_call(500, "t").0.moves().to_vec();
    show.act(solve("sea utter")).land(Move::Spin, Wedge::Cash(500));
    assert_eq!(show.send(HOST, Command::Undo).0.moves(), before);
    assert_eq!((show.money(), show.view().on_turn), (vec![1000, 0], Some(0)));
}

#[test]
fn redo_brings_back_all_that_each_undo_took_until_a_new_move() {
    let mut show = Rig::new(plan("Red,bot:easy", 1, true), &["Sea otter"]);
    show.spin_and_call(500, "t").act(solve("sea utter"));
    let played = show.land(Move::Spin, Wedge::Cash(500)).0.moves().to_vec();
    show.send(HOST, Command::Undo).send(HOST, Command::Undo);
    show.send(HOST, Command::Redo).send(HOST, Command::Redo);
    assert_eq!(show.0.moves(), played);
    assert_eq!(show.refusal(HOST, Command::Redo), Refusal::NotNow);
    show.send(HOST, Command::Undo).act(Command::Pass);
    assert_eq!(show.refusal(HOST, Command::Redo), Refusal::NotNow);
}

#[test]
fn undo_can_reopen_a_show_that_a_misjudgement_ended() {
    let mut show = Rig::rounds(&["Sea otter"]);
    show.send(HOST, Command::Judge { right: true }).send(HOST, Command::Undo);
    assert_eq!((show.view().winner, show.totals()), (None, vec![0, 0]));
}

#[test]
fn undoing_a_spin_does_not_buy_a_better_one() {
    let mut show = Rig::rounds(&["Sea otter"]);
    let first = show.act(Command::Spin).view().spin;
    show.send(HOST, Command::Undo);
    assert_eq!(show.act(Command::Spin).view().spin, first);
}

#[test]
fn a_correction_sets_a_total_and_leaves_the_timer_running() {
    let mut show = Rig::rounds(&["Sea otter"]);
    let timer = show.view().due;
    show.send(HOST, Command::Correct { seat: 1, total: 4200 });
    assert_eq!((show.totals(), show.view().due), (vec![0, 4200], timer));
    let huge = Command::Correct { seat: 1, total: Money::MAX };
    assert_eq!(show.refusal(HOST, huge), Refusal::TooLarge);
    assert_eq!(show.act(solve("sea otter")).view().winner, Some(1));
}

#[test]
fn a_pause_freezes_play_and_timers() {
    let mut show = Rig::rounds(&["Sea otter"]);
    let timer = show.view().due.unwrap();
    show.send(HOST, Command::Pause);
    assert_eq!(show.refusal(RED, Command::Spin), Refusal::Paused);
    assert!(!show.0.tick(timer.id));
    assert_eq!(show.send(HOST, Command::Resume).view().due, Some(timer));
}

#[test]
fn timers_can_be_off_and_cannot_be_skipped() {
    let mut timed = Rig::rounds(&["Sea otter"]);
    assert_eq!(timed.refusal(HOST, Command::Skip), Refusal::NotNow);
    let mut plan = plan("Red,Blue", 1, true);
    plan.settings.timers.switch_off();
    assert_eq!(Rig::new(plan, &["Sea otter"]).view().due, None);
}

#[test]
fn a_save_with_an_illegal_move_is_rejected() {
    let setup = setup(plan("Red,Blue", 1, true), &["Sea otter"]);
    let replayed = Referee::replay(setup, &[Move::Next, Move::Spin(24)]);
    assert_eq!(replayed.unwrap_err(), BadSave::Move(2));
}
