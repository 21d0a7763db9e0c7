//! Plays 1,000 seeded two-seat shows for each pairing of computer players,
//! and fails unless the stronger wins at least 65% of them. A number as an
//! argument plays that many instead.

use std::io::{Write, stdout};
use std::process::ExitCode;
use std::sync::Arc;

use blanks_core::alphabet::Lettering;
use blanks_core::lexicon::Lexicon;
use blanks_core::show::{Audience, Brain, Cue, Move, Plan, Referee, Setup};
use blanks_lists::packs;

const SHOWS: u64 = 1000;
const TARGET: f64 = 0.65;

/// Learning is slower than playing, so this many shows share a brain, which
/// forgets the phrases of them all.
const BATCH: usize = 20;

/// Each pairing, the stronger player first.
const PAIRINGS: [[&str; 2]; 2] =
    [["bot:hard", "bot:medium"], ["bot:medium", "bot:easy"]];

#[derive(Default)]
struct Tally {
    wins: u32,
    answers: u32,
    wrong_answers: u32,
}

fn main() -> std::io::Result<ExitCode> {
    let asked = std::env::args().find_map(|argument| argument.parse().ok());
    let (shows, lettering) = (asked.unwrap_or(SHOWS), Lettering::default());
    let phrases = packs::PHRASES.lexicon(lettering);
    let words = [packs::dictionary(lettering), packs::names(lettering)];
    let words = words.map(Arc::new);
    let tallies = std::thread::scope(|scope| {
        let (phrases, words) = (&phrases, &words);
        PAIRINGS
            .map(|pair| {
                scope.spawn(move || contest(pair, shows, phrases, words))
            })
            .map(|thread| thread.join().expect("no show panics"))
    });
    let mut met = true;
    for ([stronger, weaker], tally) in PAIRINGS.into_iter().zip(tallies) {
        met &= f64::from(tally.wins) >= TARGET * shows as f64;
        writeln!(
            stdout(),
            "{stronger} beats {weaker} in {} of {shows} shows; {} of their \
             {} answers were wrong",
            tally.wins,
            tally.wrong_answers,
            tally.answers
        )?;
    }
    Ok(if met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn contest(
    pair: [&str; 2],
    shows: u64,
    list: &Lexicon,
    words: &[Arc<Lexicon>],
) -> Tally {
    let setups: Vec<_> = (0..shows).map(|n| setup(pair, list, n)).collect();
    let mut tally = Tally::default();
    for batch in setups.chunks(BATCH) {
        let in_play = batch.iter().flat_map(|setup| setup.puzzles.clone());
        let brain = Brain::new(&Vec::from_iter(in_play), list, words);
        for setup in batch {
            play(setup, &brain, &mut tally);
        }
    }
    tally
}

/// The stronger player takes the first seat in every other show.
fn stronger_seat(seed: u64) -> usize {
    usize::from(seed % 2 == 1)
}

fn setup(mut pair: [&str; 2], list: &Lexicon, seed: u64) -> Setup {
    pair.rotate_left(stronger_seat(seed));
    let plan = Plan::new(pair.join(",").parse().expect("these are players"));
    Setup::draw(plan, list, seed).expect("the pack has enough phrases")
}

fn play(setup: &Setup, brain: &Brain, tally: &mut Tally) {
    let mut show = Referee::new(setup.clone()).expect("it has been checked");
    while let Some(due) = show.due() {
        if let Some(job) = show.job() {
            show.conclude(job.run(brain));
        } else if show.tick(due.id)
            && matches!(show.moves().last(), Some(Move::Solve(_)))
        {
            let view = show.view(Audience::Stage);
            let mut said = view.events.iter().rev().map(|it| it.1.cue());
            let verdict = said.find(|&k| k == Cue::Solved || k == Cue::Miss);
            tally.answers += 1;
            tally.wrong_answers += u32::from(verdict == Some(Cue::Miss));
        }
    }
    let winner = show.view(Audience::Stage).winner;
    tally.wins += u32::from(winner == Some(stronger_seat(setup.seed)));
}
