use std::sync::Arc;

use crate::rig::*;

const WORDS: &[&str] = &["pine", "forest", "sea", "otter", "country", "fair"];

pub fn brain(setup: &Setup) -> Brain {
    let known = list(&["A fair wind", "Forest fire"]);
    Brain::new(&setup.puzzles, &known, &[Arc::new(list(WORDS))])
}

/// Takes the next automatic step, and says whether there was one.
pub fn step(show: &mut Referee, brain: &Brain) -> bool {
    match (show.job(), show.due()) {
        (Some(job), _) => show.conclude(job.run(brain)),
        (None, Some(due)) => return show.tick(due.id),
        (None, None) => return false,
    }
    true
}

fn play_out(setup: Setup) -> Referee {
    let brain = brain(&setup);
    let mut show = Referee::new(setup).unwrap();
    while step(&mut show, &brain) {
        assert!(show.moves().len() < 3000, "the show does not end");
    }
    show
}

#[test]
fn every_show_of_computers_ends_whatever_the_phrases() {
    let awkward = [
        ["Pine forest", "Sea otter", "Country fair", "Quiz"],
        ["I", "Ouija", "Eau", "Rhythm"],
        ["שלום", "בוקר טוב", "תודה רבה", "לילה"],
        ["добрый день", "사과", "42nd St.", "é"],
    ];
    for (phrases, seed) in awkward.iter().cycle().zip(0..16) {
        let mut plan = plan("bot:easy,bot:medium,bot:hard", 1, false);
        plan.settings.vowel_price = [250, MAX_AMOUNT, 0][seed as usize % 3];
        let show = play_out(Setup { seed, ..setup(plan, phrases) });
        assert!(show.is_over(), "{phrases:?}");
    }
}

#[test]
fn computers_never_repeat_a_letter_or_solve_a_bare_board() {
    for seed in 0..10 {
        let start = setup(plan("bot:easy,bot:hard", 1, true), &["Sea otter"]);
        let show = play_out(Setup { seed, ..start });
        let is_call = |step: &&Move| matches!(step, Move::Call(_));
        let calls: Vec<_> = show.moves().iter().filter(is_call).collect();
        assert!(calls.len() >= 2);
        assert!((0..calls.len()).all(|i| !calls[..i].contains(&calls[i])));
    }
}

#[test]
fn a_computer_buzzes_for_a_toss_up_that_it_can_read() {
    let phrases = ["Country fair", "Pine forest", "Sea otter", "Quiz"];
    let show = play_out(setup(plan("bot:easy,bot:hard", 1, false), &phrases));
    let buzz = show.moves().iter().position(|m| *m == Move::Buzz(1)).unwrap();
    assert!((6..=10).contains(&buzz), "{buzz}");
    assert!(matches!(show.moves()[buzz + 1], Move::Solve(_)));
}

#[test]
fn a_computer_plays_the_same_whatever_is_hidden() {
    let opening = |phrase| {
        let show = play_out(setup(plan("bot:hard,bot", 1, true), &[phrase]));
        let called = show.moves().iter().find(|m| matches!(m, Move::Call(_)));
        called.cloned().unwrap()
    };
    assert_eq!(opening("Pine forest"), opening("Jazz hubbub"));
}

#[test]
fn a_thought_is_dropped_if_the_show_has_moved_on() {
    let phrases = ["Country fair", "Pine forest", "Sea otter", "Quiz"];
    let mut show = Rig::new(plan("Red,bot:hard", 1, false), &phrases);
    let thought = show.0.job().unwrap().run(&brain(show.0.setup()));
    let before = show.send(RED, Command::Buzz).view();
    show.0.conclude(thought);
    assert_eq!(show.view(), before);
}
