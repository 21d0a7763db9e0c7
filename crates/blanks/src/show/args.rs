//! The options of `blanks show`, and the show that they describe.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use blanks_core::lexicon::{Entry, Lexicon};
use blanks_core::show::{
    BadSetup, MAX_ROUNDS, Plan, Seats, Settings, Setup, fits_the_board,
};
use blanks_core::wording::{counted, grouped};
use clap::builder::RangedU64ValueParser;

use super::Session;
use crate::cli::Misuse;
use crate::lists::{Fallback, ListArgs};
use crate::output::notice;
use crate::store::Journal;

/// How many of the phrases that need a larger board are named.
const NAMED_MISFITS: usize = 10;

/// Far more than any settings need.
const MAX_SETTINGS_BYTES: u64 = 1 << 20;

/// The options of `blanks show`.
#[derive(Clone, Debug, clap::Args)]
pub struct Args {
    /// Two to six names; bot:easy, bot:medium and bot:hard are computers
    #[arg(long, value_name = "NAMES", default_value = "Player,bot:medium")]
    players: Seats,
    /// How many main rounds to play
    #[arg(long, value_name = "N", default_value_t = 3)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new()
        .range(1..=MAX_ROUNDS as u64))]
    rounds: usize,
    /// Play the main rounds only: no opening toss-ups and no bonus round
    #[arg(long)]
    quick: bool,
    /// Give people as long as they like
    #[arg(long)]
    no_timers: bool,
    /// Read wedges, prices and timers from this JSON file
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
    /// Print the settings as JSON, to save and edit, and play nothing
    #[arg(long)]
    pub print_settings: bool,
    /// Play a line at a time, even on a terminal
    #[arg(long)]
    pub plain: bool,
    /// Go on with the last unfinished show
    #[arg(long = "continue", conflicts_with_all = [
        "players", "rounds", "quick", "settings", "seed", "words", "pack",
    ])]
    resume: bool,
    /// Draw the same puzzles and spins each time; nothing is saved
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    list: ListArgs,
}

impl Args {
    /// The show to play: a saved one or a new one.
    pub fn session(&self) -> Result<Session> {
        let journal = match self.seed {
            Some(_) => Journal::off(),
            None => Journal::open(),
        };
        if self.resume {
            match journal.with(|store| store.unfinished_show()).flatten() {
                Some(mut saved) => {
                    self.apply_timers(&mut saved.setup.plan.settings);
                    return Session::resume(saved, journal);
                }
                None => notice(
                    "There is no show to continue, so here is a new one.",
                ),
            }
        }
        Ok(Session::new(self.setup()?, journal)?)
    }

    /// The settings that the options ask for.
    pub fn settings(&self) -> Result<Settings> {
        let mut settings = match &self.settings {
            Some(path) => read_settings(path)
                .with_context(|| path.display().to_string())?,
            None => Settings::default(),
        };
        self.apply_timers(&mut settings);
        Ok(settings)
    }

    fn apply_timers(&self, settings: &mut Settings) {
        if self.no_timers {
            settings.timers.switch_off();
        }
    }

    fn setup(&self) -> Result<Setup> {
        let (seats, settings) = (self.players.clone(), self.settings()?);
        let people = seats.iter().any(|seat| seat.computer.is_none());
        if people && self.list.words.iter().any(|path| path == "-") {
            bail!(Misuse(
                "the players need standard input; put the phrases in a file"
                    .into()
            ));
        }
        let list = ListArgs { phrases: true, ..self.list.clone() };
        let list = list.load(Fallback::Phrases)?;
        let (rounds, quick) = (self.rounds, self.quick);
        let plan = Plan { seats, rounds, quick, settings };
        let seed = self.seed.unwrap_or_else(rand::random);
        let setup = Setup::draw(plan, &list.lexicon, seed)
            .map_err(|fault| anyhow::anyhow!(with_cure(&fault)))
            .context(list.name)?;
        if !list.source.is_built_in() {
            misfits(&list.lexicon).inspect(|text| notice(text));
        }
        Ok(setup)
    }
}

fn read_settings(path: &Path) -> Result<Settings> {
    let file = File::open(path)?.take(MAX_SETTINGS_BYTES);
    let text = std::io::read_to_string(file)?;
    // Some editors begin a file with a byte order mark.
    let settings: Settings = serde_json::from_str(
        text.trim_start_matches('\u{feff}'),
    )
    .map_err(|e| anyhow::anyhow!("{e}; --print-settings shows the form"))?;
    settings.check()?;
    Ok(settings)
}

fn with_cure(fault: &BadSetup) -> String {
    match fault {
        BadSetup::TooFewPuzzles { found, .. } => format!(
            "{fault}; add more, or play each as a round with \
             --quick --rounds {}",
            found.min(&MAX_ROUNDS)
        ),
        _ => fault.to_string(),
    }
}

/// A notice that names the phrases too long for the usual board, if any is.
pub fn misfits(list: &Lexicon) -> Option<String> {
    // Whatever fills no more than one row needs no laying out.
    let too_long = |entry: &Entry<'_>| {
        entry.codes().len() > 14 && !fits_the_board(&entry.secret().opening())
    };
    let phrases: Vec<_> = list.entries().filter(too_long).collect();
    let mut lines = vec![format!(
        "{} not fit the usual board, and will get a larger one:",
        counted(phrases.len(), "phrase does", "phrases do")
    )];
    let (named, rest) = phrases.split_at(phrases.len().min(NAMED_MISFITS));
    lines.extend(named.iter().map(|entry| format!("  {}", entry.text())));
    if !rest.is_empty() {
        lines.push(format!("  and {} more", grouped(rest.len() as u64)));
    }
    (!phrases.is_empty()).then(|| lines.join("\n"))
}
