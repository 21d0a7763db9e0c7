//! The pars of the built-in words and phrases, beside the scores of someone who
//! follows every hint, and beside the time that those hints take.
//!
//! `cargo bench -p blanks-app --bench par`

use std::error::Error;
use std::io::Write;
use std::time::{Duration, Instant};

use blanks_app::sitting::{Choices, Sitting};
use blanks_app::storage::Memory;
use blanks_app::{App, FixedPlatform};
use blanks_core::dealer::{Command, Style};
use blanks_core::figure::MAX_MISSES;
use blanks_core::game::{Rules, Status};
use blanks_core::solver::Solver;
use blanks_lists::packs;

const GAMES: usize = 100;
const WORDS: Rules = Rules::Standard { misses: MAX_MISSES };

#[derive(Default)]
struct Totals {
    par: u32,
    hinted: u32,
    par_time: Duration,
    hint_time: Duration,
}

fn main() -> Result<(), Box<dyn Error>> {
    let app = App::new(FixedPlatform::default(), Memory::default());
    let mut out = std::io::stdout();
    writeln!(out, "Pack          Par  By hints  Par's time  Hints' time")?;
    for (pack, rules) in [
        ("english", WORDS),
        ("words-es", WORDS),
        ("pictures-it", WORDS),
        ("phrases", Rules::Puzzle),
        ("phrases-es", Rules::Puzzle),
    ] {
        let totals = play(&app, pack, rules)?;
        let [par, hinted] =
            [totals.par, totals.hinted].map(|it| f64::from(it) / GAMES as f64);
        let [first, second] =
            [totals.par_time, totals.hint_time].map(|it| it / GAMES as u32);
        writeln!(
            out,
            "{pack:11} {par:5.1} {hinted:9.1} {first:11.1?} {second:12.1?}"
        )?;
    }
    Ok(())
}

/// The hints' player names an English phrase as soon as the solver can.
fn play(app: &App, pack: &str, rules: Rules) -> blanks_app::Result<Totals> {
    let reader = Solver::new(packs::dictionary(Default::default()).into());
    let style = Style { rules, ..Style::default() };
    let choices =
        Choices { style, seed: Some(1), counts: false, ..Choices::default() };
    let mut sitting = Sitting::begin(app, choices, app.ready_list(pack)?)?;
    let mut totals = Totals::default();
    for _ in 0..GAMES {
        let start = Instant::now();
        while sitting.is_playing() {
            sitting.send_and_wait(app, Command::Hint)?;
            let Some(view) = sitting.game() else { break };
            let read =
                (pack == "phrases").then(|| reader.answers(&view.board, 1));
            let read = read.into_iter().flatten().next().map(|it| it.text);
            if read.is_none_or(|it| {
                sitting.send(app, Command::Answer(it)).is_err()
            }) {
                let letter = view.advice.map(|it| it.letter.to_string());
                sitting
                    .send(app, Command::Type(letter.unwrap_or_default()))?;
            }
        }
        totals.hint_time += start.elapsed();
        let start = Instant::now();
        let ended = sitting.game().filter(|it| it.status != Status::Playing);
        totals.par_time += start.elapsed();
        if let Some(score) = ended.and_then(|it| it.score) {
            totals.par += score.par;
            totals.hinted += score.yours;
        }
        sitting.next(app)?;
    }
    Ok(totals)
}
