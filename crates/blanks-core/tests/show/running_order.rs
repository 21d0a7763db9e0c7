//! Which phrase goes in which part of a show.

use blanks_core::alphabet::Lettering;
use blanks_core::lexicon::{Draft, Lexicon};

use crate::rig::Slot::*;
use crate::rig::*;

/// A list of the one-letter phrases `a`, `b` and so on, with these marks.
fn marked(rounds: &[&str]) -> Lexicon {
    let letters = Vec::from_iter(('a'..='z').map(String::from));
    let drafts = letters.iter().zip(rounds).map(|(text, &round)| Draft {
        round: Some(round),
        ..Draft::plain(text)
    });
    Lexicon::of_drafts(Lettering::default(), drafts)
}

/// The phrases of the toss-ups, the rounds and the bonus, with `|` between.
fn parts(setup: &Setup) -> String {
    let of = |slot| {
        let placed = setup.plan.slots().zip(&setup.puzzles);
        let same = placed.filter(|it| it.0 == slot);
        String::from_iter(same.map(|it| &*it.1.text))
    };
    [TossUp, Round, Bonus].map(of).join("|")
}

fn in_order(rounds: &[&str], quick: bool) -> String {
    parts(&Setup::in_order(plan("A,B", 3, quick), &marked(rounds), 1).unwrap())
}

#[test]
fn a_list_in_order_is_all_played_and_its_last_phrase_is_the_bonus() {
    assert_eq!(in_order(&[""; 6], false), "ab|cde|f");
    assert_eq!(in_order(&[""; 12], false), "ab|cdefghijk|l");
    assert_eq!(in_order(&[""; 4], true), "|abcd|");
}

#[test]
fn a_short_list_in_order_gives_up_toss_ups_and_then_the_bonus() {
    let shows = [3, 2, 1].map(|size| in_order(&vec![""; size], false));
    assert_eq!(shows, ["a|b|c", "|a|b", "|a|"]);
}

#[test]
fn a_round_column_places_its_phrases_in_order() {
    let rounds = ["Finale", "2", "toss-up", "Round 1", "spare", ""];
    assert_eq!(in_order(&rounds, false), "c|dbf|a");
}

#[test]
fn plain_phrases_fill_the_gaps_between_numbered_rounds() {
    let rounds = ["4", "", "2", "", "2", "", "9", "", "round"];
    assert_eq!(in_order(&rounds, true), "|bceadfhgi|");
}

#[test]
fn a_list_in_order_that_is_too_long_is_refused_with_its_length() {
    let texts = Vec::from_iter((0..20_000).map(|it| format!("Room {it}")));
    let long = Lexicon::of(Lettering::default(), texts.iter().map(|it| &**it));
    let refusal = Setup::in_order(plan("A,B", 3, true), &long, 1);
    assert_eq!(refusal, Err(BadSetup::OrderedRounds(20_000)));
}

#[test]
fn a_round_column_places_its_phrases_in_every_draw() {
    let list = marked(&["", "bonus", "", "", "2", "", "", "", "", "", "", ""]);
    for seed in 0..30 {
        let setup = Setup::draw(plan("A,B", 3, false), &list, seed).unwrap();
        let drawn = parts(&setup);
        assert_eq!((&drawn[4..5], &drawn[6..]), ("e", "|b"), "{drawn}");
    }
}

#[test]
fn a_hosts_own_order_needs_a_round_and_has_one_bonus_at_most() {
    let ordered = |slots: &[Slot]| {
        let texts = ["a", "b", "é"].map(|it| Puzzle::typed(it, None));
        let order = slots.iter().copied().zip(texts).collect();
        Setup::ordered(plan("A,B", 3, false), order, &list(&["x"]), 1)
    };
    assert_eq!(parts(&ordered(&[Bonus, TossUp, Bonus]).unwrap()), "b|a|é");
    assert_eq!(ordered(&[TossUp, Bonus]), Err(BadSetup::OrderedRounds(0)));
}

#[test]
fn a_person_may_be_called_bot() {
    let seats: Seats = "person:Bot,bot".parse().unwrap();
    assert_eq!((&*seats[0].name, seats[0].computer), ("Bot", None));
    assert_eq!(seats[1].computer, Some(Level::Medium));
}
