//! `--self-play`: the solver plays a whole list, and reports on its games.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use blanks_core::lexicon::Lexicon;
use blanks_core::wording::{counted, grouped};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use super::comparison::Comparison;
use super::referee::{self, Rival};
use super::report::{BOLD, write_grid};
use super::secrets::Deal;
use super::solvers::Solvers;
use super::{Options, TICK, json};
use crate::output;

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
    #[serde(skip_serializing_if = "Option::is_none")]
    against: Option<Comparison>,
    /// Whether the secrets were a tenth of the list, kept from the solver.
    #[serde(skip)]
    is_held_out: bool,
}

#[derive(Serialize)]
struct Hard {
    answer: String,
    misses: u32,
}

/// Plays the `given` secrets or else the list, and writes the report. A
/// rival plays first, so that a fault of its own is reported at once.
pub fn run(
    solvers: &Solvers,
    given: Option<&Lexicon>,
    rival: Option<&Rival>,
) -> Result<()> {
    let (deal, options) = (Deal::new(solvers, given)?, &solvers.options);
    let secrets = &*deal.secrets;
    let referee = |rival| {
        let bar = progress("The bot is playing", secrets)?;
        referee::play(rival, (secrets, options.misses), &bar)
    };
    let bots = rival.map(referee).transpose()?;
    let question = options.question(0, &solvers.cancel);
    let misses = deal.play(&question, &progress("Playing", secrets)?);
    let mut results = Results::of(secrets, &misses, options);
    results.is_held_out = options.unlisted && given.is_none();
    results.against =
        bots.map(|bots| Comparison::of(secrets, [&misses, &bots], options));
    let mut out = output::stdout();
    match &results.against {
        _ if options.json => json::write_line(&mut out, &results)?,
        Some(comparison) => comparison.write(&mut out, options.misses)?,
        None => results.write(&mut out, options)?,
    }
    Ok(out.flush()?)
}

/// A bar that counts finished games, and goes when it is dropped.
fn progress(doing: &'static str, secrets: &Lexicon) -> Result<ProgressBar> {
    let style = "{msg} {wide_bar} {human_pos} of {human_len} ({elapsed})";
    let bar = ProgressBar::new(secrets.len() as u64)
        .with_style(ProgressStyle::with_template(style)?)
        .with_message(doing)
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(TICK);
    Ok(bar)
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
            answer: secrets.lettering().shown(secrets.entry(id).text()),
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
        if self.is_held_out {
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
