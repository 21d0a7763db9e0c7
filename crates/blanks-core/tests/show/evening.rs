//! What a host does over an evening: replacing, hurrying and rematches.

use crate::computers::{brain, step};
use crate::rig::*;

const PHRASES: &[&str] = &["Sea otter", "Pine forest", "Country fair"];

fn replace(next: bool, text: Option<&str>) -> Command {
    let typed = text.map(|it| Replacement::Typed(Puzzle::typed(it, None)));
    Command::Replace { next, with: typed.unwrap_or(Replacement::Unused) }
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
    assert_eq!(none_left, Refusal::NoPhraseLeft);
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

#[test]
fn a_dropped_phrase_is_never_drawn_even_if_it_is_lent() {
    let all = ["Hapy birthday", "Sea otter", "Pine forest", "Country fair"];
    let order = vec![(Slot::Round, Puzzle::typed("Happy birthday", None))];
    let dropped = ["Hapy birthday", "sea  OTTER"].map(String::from);
    let plan = plan("Red,Blue", 1, true);
    let setup = Setup::draft(plan, order, &dropped, &list(&all), 1);
    assert_eq!(setup.reserve.len(), 2);
    let mut show = Rig(Referee::new(setup).unwrap());
    show.0.lend(all.map(|it| Puzzle::typed(it, None)).into());
    for _ in 0..2 {
        show.tick().send(HOST, Command::Judge { right: true });
        show.send(HOST, Command::Rematch);
    }
    show.tick();
    let none_left = show.refusal(HOST, replace(false, None));
    assert_eq!(none_left, Refusal::NoPhraseLeft);
    show.send(HOST, Command::Judge { right: true });
    let short = show.refusal(HOST, Command::Rematch);
    assert_eq!(short, Refusal::TooFewPhrases(1));
}

#[test]
fn a_phrase_that_is_back_in_the_order_is_not_dropped() {
    let order = vec![(Slot::Round, Puzzle::typed("Sea otter", None))];
    let dropped = ["Sea otter", "Pine forest"].map(String::from);
    let plan = plan("Red,Blue", 1, true);
    let setup = Setup::draft(plan, order, &dropped, &list(PHRASES), 1);
    assert_eq!(setup.dropped, ["Pine forest"]);
}

#[test]
fn a_category_alone_draws_a_phrase_of_that_category_or_is_refused() {
    let of = |category: &str| Command::Replace {
        next: false,
        with: Replacement::OfCategory(category.into()),
    };
    let mut show = Rig::rounds(PHRASES);
    let more = [("Ox", "Farm"), ("Eel", "Sea"), ("Hen", "Farm")];
    show.0.lend(more.map(|it| Puzzle::typed(it.0, Some(it.1))).into());
    assert_eq!(answer(show.send(HOST, of("sea"))), "EEL");
    let none_left = show.refusal(HOST, of("sea"));
    assert_eq!(none_left, Refusal::NoneOfCategory("sea".into()));
}

#[test]
fn replace_is_offered_only_while_a_puzzle_is_in_play() {
    let offered = |it: &Rig| it.view().host_actions.contains(&Action::Replace);
    let setup = setup(plan("Red,Blue", 3, true), PHRASES);
    let mut show = Rig(Referee::new(setup).unwrap());
    assert!(!offered(&show));
    assert!(offered(show.tick()));
    assert!(!offered(show.act(solve("sea otter"))));
}

#[test]
fn the_final_spin_stands_when_its_puzzle_is_replaced() {
    let mut show = Rig::rounds(PHRASES);
    show.land(Move::FinalSpin, Wedge::Cash(500));
    show.send(HOST, replace(false, Some("Ox")));
    show.send(HOST, replace(false, Some("Fox")));
    show.0 = Referee::replay(show.0.setup().clone(), show.0.moves()).unwrap();
    assert_eq!(show.view().part, Some(Part::FinalRound(1)));
    assert_eq!(show.act(call("x")).money(), [1500, 0]);
    assert_eq!(show.act(solve("fox")).view().winner, Some(0));
}

#[test]
fn a_save_whose_replacement_cancelled_the_final_spin_replays_as_it_went() {
    let mut show = Rig::rounds(PHRASES);
    show.send(HOST, Command::FinalSpin);
    let then = [Move::Replace(Puzzle::typed("Ox", None)), Move::Spin(0)];
    let moves = [show.0.moves(), &then].concat();
    show.0 = Referee::replay(show.0.setup().clone(), &moves).unwrap();
    assert_eq!(show.view().part, Some(Part::Round { number: 1, rounds: 3 }));
}

#[test]
fn the_host_is_told_when_an_undo_brings_a_replaced_phrase_back() {
    let mut show = Rig::rounds(PHRASES);
    show.send(HOST, replace(true, Some("Ox"))).send(HOST, Command::Undo);
    assert_eq!(show.0.view(Audience::Host).undone, Some(Event::Substituted));
}
