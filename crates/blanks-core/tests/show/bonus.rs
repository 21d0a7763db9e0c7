use blanks_core::alphabet::{Lettering, spaced};
use blanks_core::lexicon::Lexicon;

use crate::rig::*;

/// Blue leads with 4,000, and has just been given letters.
fn bonus(phrase: &str) -> Rig {
    let mut show = Rig::whole(phrase);
    show.send(BLUE, Command::Buzz).act(solve("pine forest")).tick();
    show.send(BLUE, Command::Buzz).act(solve("sea otter")).tick();
    show.act(solve("country fair")).tick().tick();
    show
}

#[test]
fn the_leader_is_given_r_s_t_l_n_e() {
    let show = bonus("Jumbled letters");
    assert_eq!(show.board(), "____LE_ LETTERS");
    let picks = Ask::Picks(Picks { consonants: 3, vowels: 1 });
    assert_eq!(show.view().awaiting, Prompt::Seat(1, picks));
}

#[test]
fn another_language_is_given_its_commonest_letters() {
    let spanish =
        Lettering { language: "es".parse().ok(), ..Default::default() };
    let list =
        Lexicon::of(spanish, ["mamá mima", "coco", "dedo", "papa", "ñuñu ba"]);
    let setup = Setup::draw(plan("A,B", 1, false), &list, 1).unwrap();
    assert_eq!(spaced(&setup.given), "M C D Ñ P A");
}

#[test]
fn three_consonants_and_a_vowel_are_turned_together() {
    let mut show = bonus("Jumbled letters");
    assert_eq!(show.act(call("m, b")).board(), "____LE_ LETTERS");
    let too_many = show.refusal(BLUE, call("cd"));
    let wanted = Picks { consonants: 1, vowels: 1 };
    assert_eq!(too_many, Refusal::WrongPicks(wanted));
    for repeat in ["r", "m", "dd"] {
        let refusal = show.refusal(BLUE, call(repeat));
        assert!(matches!(refusal, Refusal::AlreadyPicked(_)));
    }
    assert_eq!(show.act(call("ud")).board(), "_UMBLED LETTERS");
}

#[test]
fn the_prize_is_hidden_until_it_is_won() {
    let mut show = bonus("Jumbled letters");
    let prize = show.0.view(Audience::Host).prize.unwrap();
    assert_eq!(show.act(call("cdma")).0.view(Audience::Seat(1)).prize, None);
    show.act(solve("jumbled letters"));
    assert_eq!(show.view().prize, Some(prize));
    assert_eq!(show.totals(), [0, 4000 + prize, 0]);
}

#[test]
fn one_timer_covers_every_guess_and_the_leader_wins_regardless() {
    let mut show = bonus("Jumbled letters");
    let timer = show.act(call("cdma")).view().due.unwrap();
    assert_eq!((timer.step, timer.after_ms), (Step::TimeUp, 45_000));
    assert_eq!(show.act(solve("tumbled letters")).view().due, Some(timer));
    assert_eq!(show.tick().view().winner, Some(1));
    assert_eq!(show.totals(), [0, 4000, 0]);
}

#[test]
fn a_board_that_the_given_letters_fill_wins_the_prize() {
    let show = bonus("Letters");
    assert_eq!(show.totals()[1], 4000 + show.view().prize.unwrap());
}

#[test]
fn a_pick_is_neither_found_nor_missed_until_it_is_turned() {
    let mut show = bonus("Jumbled letters");
    let picked = |show: &Rig| {
        let keys = show.view().keys.into_iter().filter(|it| it.picked);
        spaced(&Vec::from_iter(keys.map(|it| it.letter)))
    };
    assert_eq!(picked(show.act(call("m z"))), "M Z");
    assert_eq!(picked(show.act(call("b u"))), "");
}
