//! Rules that hold in every position that any mix of commands can reach.

use blanks_core::alphabet::reads_the_same;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use crate::computers::{brain, step};
use crate::rig::*;

const PHRASES: &[&str] = &[
    "Pine forest",
    "Sea otter",
    "Eau",
    "Tsk tsk",
    "Tattoo",
    "Jukebox",
    "Zzz",
];

const SLOTS: &[Slot] =
    &[Slot::TossUp, Slot::TossUp, Slot::Round, Slot::Bonus, Slot::Spare];

pub fn config(cases: u32) -> Config {
    let rng_seed = RngSeed::Fixed(7);
    Config { cases, rng_seed, failure_persistence: None, ..Config::default() }
}

type Script = (Setup, Vec<(Index, Index)>);

fn scripts() -> impl Strategy<Value = Script> {
    let players = prop::sample::select(&["A,B", "A,bot:hard,C", "bot:easy,B"]);
    let slots = prop::sample::subsequence(SLOTS, 0..=SLOTS.len());
    let choices = (players, 0..5_usize, any::<bool>(), any::<u64>(), slots);
    let setup = choices.prop_map(|(players, rounds, quick, seed, slots)| {
        let (plan, list) = (plan(players, rounds, quick), list(PHRASES));
        let puzzles = PHRASES.iter().map(|it| Puzzle::typed(it, None));
        let order = [Slot::Round].into_iter().chain(slots).zip(puzzles);
        match rounds {
            0 => Setup::in_order(plan, &list, seed),
            4 => Setup::ordered(plan, order.collect(), &list, seed),
            _ => Setup::draw(plan, &list, seed),
        }
        .unwrap()
    });
    (setup, prop::collection::vec(any::<(Index, Index)>(), 160))
}

/// The commands that a view's actions stand for, with the host's answer.
fn on_offer(view: &View, pick: Index) -> Vec<(Sender, Command)> {
    let keys: Vec<_> = view.keys.iter().filter(|key| key.callable).collect();
    let command = |action: &Action| match action {
        Action::Spin => Command::Spin,
        Action::Call | Action::Buy | Action::Pick => {
            call(&pick.get(&keys).letter.to_string())
        }
        Action::Solve if pick.index(3) > 0 => solve("not this"),
        Action::Solve => solve(view.answer.as_ref().unwrap()),
        Action::Pass => Command::Pass,
        Action::Buzz => Command::Buzz,
        Action::Judge => Command::Judge { right: pick.index(4) == 0 },
        Action::FinalSpin => Command::FinalSpin,
        Action::Replace => {
            let unseen = Puzzle::typed(&format!("Flat {} B", view.turn), None);
            Command::Replace { next: false, with: Replacement::Typed(unseen) }
        }
        Action::Skip => Command::Skip,
        Action::Undo => Command::Undo,
        Action::Correct => {
            Command::Correct { seat: pick.index(2), total: 1000 }
        }
        Action::Pause => Command::Pause,
        Action::Resume => Command::Resume,
    };
    let people = view.seats.iter().enumerate();
    let people = people.filter(|(_, seat)| seat.computer.is_none());
    people
        .map(|(seat, person)| (Sender::Seat(seat), &person.actions))
        .chain([(HOST, &view.host_actions)])
        .flat_map(|(who, list)| list.iter().map(move |a| (who, command(a))))
        .chain(view.may_hurry.then_some((HOST, Command::Hurry)))
        .collect()
}

/// Plays a script, mostly by players' moves, and checks each change.
fn walk((setup, picks): Script, mut check: impl FnMut(&Referee, &Referee)) {
    let brain = brain(&setup);
    let mut show = Referee::new(setup).unwrap();
    let more = ["Quay", "Fjord", "Ivy wall", "Lynx", "Old mill", "Gnu", "Yak"];
    show.lend(more.map(|it| Puzzle::typed(it, None)).into());
    for (which, detail) in picks {
        let before = show.clone();
        let mut offers = on_offer(&show.view(Audience::Host), detail);
        if which.index(97) % 8 > 0 {
            offers.retain(|(_, c)| c.is_play() || *c == Command::Resume);
        }
        match offers.get(which.index(offers.len() + 1)).cloned() {
            // These depend on the phrases that are left, so may be refused.
            _ if show.is_over() => _ = show.handle(HOST, Command::Rematch),
            _ if which.index(89) % 30 == 0 => {
                let next = detail.index(2) == 0;
                let with = Replacement::Unused;
                _ = show.handle(HOST, Command::Replace { next, with });
            }
            Some((sender, command)) => show.handle(sender, command).unwrap(),
            None => _ = step(&mut show, &brain),
        }
        check(&before, &show);
    }
}

/// The round's money and the totals that a move should leave, worked out
/// from the views on either side of it.
fn accounts(before: &View, step: &Move, after: &View) -> Vec<(Money, Money)> {
    let mut books: Vec<_> =
        before.seats.iter().map(|seat| (seat.round, seat.total)).collect();
    let seat = before.on_turn.unwrap_or(0);
    let wedge = |view: &View| view.wheel[view.spin.unwrap().wedge];
    match *step {
        Move::Spin(_) if wedge(after) == Wedge::Bankrupt => books[seat].0 = 0,
        Move::Call(letter) if "AEIOU".contains(letter.as_char()) => {
            books[seat].0 -= before.vowel_price;
        }
        Move::Call(letter) => {
            let count =
                after.board.revealed().filter(|&l| l == letter).count();
            let extra = if before.vowel_price == 0 { 1000 } else { 0 };
            let each = wedge(before).cash().unwrap() + extra;
            books[seat].0 += each * count as Money;
        }
        Move::Lot(seat) => books[seat].1 += 1000,
        Move::Correct { seat, total } => books[seat].1 = total,
        Move::Replace(_) | Move::ReplaceFinal(_) => {
            books.iter_mut().for_each(|book| book.0 = 0)
        }
        Move::Rematch(_) => books.fill((0, 0)),
        _ => {}
    }
    if !before.board.is_solved() && after.board.is_solved() {
        let winner = before.on_turn.or(leader(before)).unwrap();
        books[winner].1 += prize(before, step, after, books[seat].0);
        books.iter_mut().for_each(|book| book.0 = 0);
    }
    books
}

fn leader(view: &View) -> Option<usize> {
    (0..view.seats.len()).max_by_key(|&seat| view.seats[seat].total)
}

/// What a move that ended a puzzle should bank.
fn prize(before: &View, step: &Move, after: &View, round: Money) -> Money {
    let won = match step {
        Move::Solve(text) => {
            reads_the_same(text, after.answer.as_ref().unwrap())
        }
        Move::Judge(right) => *right,
        Move::Call(_) | Move::Pick(_) | Move::Seal(_) => true,
        Move::Reveal(_) => false,
        // Giving up while picking turns the picks, which may fill the board.
        _ => after
            .events
            .iter()
            .rev()
            .take(2)
            .any(|(_, event)| event.cue() == Cue::Solved),
    };
    match before.stage.unwrap() {
        _ if !won => 0,
        Stage::TossUp(index) => [1000, 2000][index],
        Stage::TieBreak(_) => 1000,
        Stage::Round(_) => round.max(1000),
        Stage::Bonus => after.prize.unwrap(),
    }
}

proptest! {
    #![proptest_config(config(16))]

    #[test]
    fn every_position_has_a_legal_move(script in scripts(), pick: Index) {
        walk(script, |_, show| {
            let view = show.view(Audience::Host);
            let offers = on_offer(&view, pick);
            let playable = offers.iter().any(|(_, command)| command.is_play());
            let automatic = view.due.is_some_and(|d| d.step != Step::TimeUp);
            assert!(playable || automatic || view.paused || show.is_over());
            for (sender, command) in offers {
                show.clone().handle(sender, command).unwrap();
            }
        });
    }

    #[test]
    fn money_adds_up_from_the_moves(script in scripts()) {
        walk(script, |before, after| {
            if let Some([step]) = after.moves().get(before.moves().len()..) {
                let [old, new] = [before, after].map(|s| s.view(Audience::Stage));
                let books = new.seats.iter().map(|s| (s.round, s.total));
                assert_eq!(Vec::from_iter(books), accounts(&old, step, &new));
            }
        });
    }

    #[test]
    fn a_replay_of_a_save_equals_live_play(script in scripts()) {
        walk(script, |_, live| {
            let save = serde_json::to_string(&(live.setup(), live.moves()));
            let (setup, moves): (Setup, Vec<Move>) =
                serde_json::from_str(&save.unwrap()).unwrap();
            let mut live = live.clone();
            live.handle(HOST, Command::Resume).ok();
            let replayed = Referee::replay(setup, &moves).unwrap();
            // A save does not keep the pace, or what an undo took back.
            let [live, replayed] = [live, replayed].map(|show| {
                let mut view = show.view(Audience::Host);
                view.host_actions.retain(|&action| action != Action::Skip);
                View { turn: 0, due: None, undone: None, events: vec![], ..view }
            });
            assert_eq!(live, replayed);
        });
    }

    #[test]
    fn no_players_view_holds_a_phrase_that_is_to_come(script in scripts()) {
        walk(script, |_, show| {
            let Some((_, next)) = show.view(Audience::Host).coming else { return };
            for audience in [Audience::Stage, Audience::Seat(0)] {
                // An undo cannot unsay an answer that the room has heard.
                let view = View { events: vec![], ..show.view(audience) };
                let all = format!("{view:?}").to_uppercase();
                assert!(!all.contains(&next.text.to_uppercase()), "{all}");
            }
        });
    }

    #[test]
    fn no_players_view_holds_an_answer_or_the_prize(script in scripts()) {
        walk(script, |_, show| {
            let host = show.view(Audience::Host);
            let Some(answer) = host.answer.filter(|_| !host.board.is_solved())
            else { return };
            for audience in [Audience::Stage, Audience::Seat(0)] {
                let mut view = show.view(audience);
                // An undo cannot unsay an answer that the room has heard.
                let undone = |(_, event): &(usize, Event)| *event == Event::Undone;
                let last = view.events.iter().rposition(undone);
                view.events.drain(..last.unwrap_or(0));
                let all = format!("{view:?}");
                assert!(!all.to_uppercase().contains(&answer), "{all}");
                assert_eq!(view.prize, None);
            }
        });
    }
}
