//! `--self-play`: the solver plays a whole list, and reports on its games.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::Write;
use std::sync::Arc;

use anyhow::{Result, ensure};
use blanks_core::lexicon::{Entry, Lexicon};
use blanks_core::solver::Solver;
use blanks_core::wording::{counted, grouped};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::report::{BOLD, write_grid};
use super::solvers::Solvers;
use super::{Options, TICK, json};
use crate::output;

/// With `--unlisted`, one entry in this many is kept from the solver.
const HOLD_OUT: usize = 10;

/// The columns of the histogram's longest bar.
const BAR: usize = 40;

/// The results of some games. A lost game is played on to its end, and all
/// its misses count.
#[derive(Default, Serialize)]
struct Tally {
    games: usize,
    wins: usize,
    misses: u64,
}

#[derive(Default, Serialize)]
struct Results {
    #[serde(flatten)]
    all: Tally,
    /// The games with no miss, with one, and so on.
    histogram: Vec<usize>,
    lengths: BTreeMap<usize, Tally>,
    hardest: Vec<Hard>,
}

#[derive(Serialize)]
struct Hard {
    answer: String,
    misses: u32,
}

/// Plays the list and writes the report.
pub fn run(solvers: &Solvers) -> Result<()> {
    let (solver, secrets) = deal(solvers)?;
    let style = "Playing {wide_bar} {human_pos} of {human_len} ({elapsed})";
    let bar = ProgressBar::new(secrets.len() as u64)
        .with_style(ProgressStyle::with_template(style)?);
    bar.enable_steady_tick(TICK);
    let question = solvers.options.question(0, &solvers.cancel);
    let misses = solver.self_play(&secrets, &question, |n| bar.inc(n as u64));
    bar.finish_and_clear();
    let results = Results::of(&secrets, &misses, &solvers.options);
    let mut out = output::stdout();
    match solvers.options.json {
        true => json::write_line(&mut out, &results)?,
        false => results.write(&mut out, &solvers.options)?,
    }
    Ok(out.flush()?)
}

/// The solver, and the secrets that it is to find.
fn deal(solvers: &Solvers) -> Result<(Solver, Arc<Lexicon>)> {
    let list = solvers.lexicon();
    if !solvers.options.unlisted {
        return Ok((Solver::new(list.clone()), list.clone()));
    }
    ensure!(
        list.len() >= HOLD_OUT,
        "--unlisted plays a tenth of the list, so it needs {HOLD_OUT} entries"
    );
    let part = |held: bool| {
        let is_held =
            |entry: &Entry| (entry.id() + 1).is_multiple_of(HOLD_OUT);
        let entries = list.entries().filter(|entry| is_held(entry) == held);
        Arc::new(Lexicon::of_drafts(
            list.spelling(),
            entries.map(Entry::draft),
        ))
    };
    let solver = Solver::new(part(false));
    let solver = match solver.composes(&list.entry(0).secret().opening()) {
        true => solvers.backed(solver.lexicon().clone()),
        false => solver,
    };
    Ok((solver, part(true)))
}

impl Tally {
    fn add(&mut self, misses: u32, limit: u32) {
        self.games += 1;
        self.wins += usize::from(misses < limit);
        self.misses += u64::from(misses);
    }

    fn win_rate(&self) -> String {
        format!("{:.2}%", 100.0 * self.wins as f64 / self.games as f64)
    }

    fn mean_misses(&self) -> String {
        format!("{:.2}", self.misses as f64 / self.games as f64)
    }
}

impl Results {
    fn of(secrets: &Lexicon, misses: &[u32], options: &Options) -> Self {
        let most = misses.iter().max().map_or(0, |&most| most as usize);
        let mut results =
            Self { histogram: vec![0; most + 1], ..Self::default() };
        for (entry, &misses) in secrets.entries().zip(misses) {
            let length = results.lengths.entry(entry.letter_count());
            length.or_default().add(misses, options.misses);
            results.all.add(misses, options.misses);
            results.histogram[misses as usize] += 1;
        }
        let mut ids =
            Vec::from_iter((0..misses.len()).filter(|&id| misses[id] > 0));
        ids.sort_by_key(|&id| Reverse(misses[id]));
        let hard = |id| Hard {
            answer: secrets.spelling().shown(secrets.entry(id).text()),
            misses: misses[id],
        };
        results.hardest =
            ids.into_iter().take(options.top).map(hard).collect();
        results
    }

    fn write(&self, out: &mut impl Write, options: &Options) -> Result<()> {
        let all = &self.all;
        let (wins, rate) = (grouped(all.wins as u64), all.win_rate());
        let games = counted(all.games, "game", "games");
        writeln!(out, "{BOLD}Won {wins} of {games} ({rate}).{BOLD:#}")?;
        if options.unlisted {
            writeln!(
                out,
                "The solver played every tenth entry, and knew the rest."
            )?;
        }
        let (limit, mean) = (options.misses, all.mean_misses());
        writeln!(
            out,
            "Miss {limit} loses. Played to the end, a game averaged {mean} misses."
        )?;
        self.write_histogram(out, limit)?;
        self.write_lengths(out)?;
        if !self.hardest.is_empty() {
            writeln!(out, "\n{BOLD}The hardest, with their misses{BOLD:#}")?;
        }
        let cell = |hard: &Hard| format!("{} {}", hard.answer, hard.misses);
        Ok(write_grid(out, &Vec::from_iter(self.hardest.iter().map(cell)))?)
    }

    fn write_histogram(&self, out: &mut impl Write, limit: u32) -> Result<()> {
        writeln!(out, "\n{BOLD}Misses      Games{BOLD:#}")?;
        let tallest = self.histogram.iter().copied().max().unwrap_or(1);
        for (misses, &games) in (0..).zip(&self.histogram) {
            let bar = "#".repeat((games * BAR).div_ceil(tallest));
            let outcome = if misses < limit { "won" } else { "lost" };
            let games = grouped(games as u64);
            let row = format!("{misses:>6} {games:>10}  {outcome:<4} {bar}");
            writeln!(out, "{}", row.trim_end())?;
        }
        Ok(())
    }

    fn write_lengths(&self, out: &mut impl Write) -> Result<()> {
        let heading = "Length      Games        Won     Rate  Misses";
        writeln!(out, "\n{BOLD}{heading}{BOLD:#}")?;
        for (length, tally) in &self.lengths {
            let [games, wins] =
                [tally.games, tally.wins].map(|n| grouped(n as u64));
            let (rate, mean) = (tally.win_rate(), tally.mean_misses());
            writeln!(
                out,
                "{length:>6} {games:>10} {wins:>10} {rate:>8} {mean:>7}"
            )?;
        }
        Ok(())
    }
}
