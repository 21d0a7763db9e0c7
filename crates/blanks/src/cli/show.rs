//! The options of `blanks show`, and the show that they describe.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use blanks_app::show::{Session, misfits, unread_rounds};
use blanks_app::{App, fields};
use blanks_core::show::{BadSetup, MAX_ROUNDS, Plan, Seats, Settings, Setup};
use clap::builder::RangedU64ValueParser;

use super::list::{Fallback, ListArgs};
use super::{is_full_screen, with_app};
use crate::output::{self, Misuse, notice};
use crate::{line, tui};

/// Far more than any settings need.
const MAX_SETTINGS_BYTES: u64 = 1 << 20;

/// The options of `blanks show`.
#[derive(Clone, Debug, clap::Args)]
pub struct Args {
    /// Two to six names; bot:easy, bot:medium and bot:hard are computers,
    /// and person:Bot is not
    #[arg(long, value_name = "NAMES", default_value = "Player,bot:medium")]
    players: Seats,
    /// How many main rounds to play
    #[arg(long, value_name = "N", default_value_t = 3)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new()
        .range(1..=MAX_ROUNDS as u64))]
    rounds: usize,
    /// Play the whole list as written: toss-ups, rounds, and last the bonus
    #[arg(long, conflicts_with = "rounds")]
    in_order: bool,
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
    print_settings: bool,
    /// Play a line at a time, even on a terminal
    #[arg(long)]
    plain: bool,
    /// Go on with the last unfinished show
    #[arg(long = "continue", conflicts_with_all = [
        "players", "rounds", "quick", "settings", "seed", "words", "pack",
        "in_order",
    ])]
    resume: bool,
    /// Draw the same puzzles and spins each time; nothing is saved
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    list: ListArgs,
}

/// Plays a show in the face that suits the terminal and the options.
pub fn run(args: &Args) -> Result<()> {
    if args.print_settings {
        let mut out = output::stdout();
        serde_json::to_writer_pretty(&mut out, &args.settings()?)?;
        writeln!(out)?;
        return Ok(out.flush()?);
    }
    with_app(args.seed.is_none(), |app| {
        if is_full_screen(args.plain) {
            tui::show(Arc::clone(&app), || args.session(&app))
        } else {
            line::show(Arc::clone(&app), || args.session(&app))
        }
    })
}

impl Args {
    /// The show to play: a saved one or a new one.
    fn session(&self, app: &App) -> Result<Session> {
        match self.resume.then(|| app.unfinished_show()) {
            Some(Some(mut saved)) => {
                self.apply_timers(
                    &mut Arc::make_mut(&mut saved.setup).plan.settings,
                );
                return Ok(Session::resume(app, saved)?);
            }
            Some(None) => {
                notice("There is no show to continue, so here is a new one.")
            }
            None => {}
        }
        Ok(Session::begin(app, self.setup()?)?)
    }

    /// The settings that the options ask for.
    fn settings(&self) -> Result<Settings> {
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
        if people && self.list.reads_standard_input() {
            bail!(Misuse(
                "the players need standard input; put the phrases in a file"
                    .into()
            ));
        }
        let list = ListArgs { phrases: true, ..self.list.clone() };
        let list = list.load(Fallback::Phrases)?;
        let (rounds, quick) = (self.rounds, self.quick);
        let plan = Plan { rounds, quick, settings, ..Plan::new(seats) };
        let seed = self.seed.unwrap_or_else(rand::random);
        let arrange =
            if self.in_order { Setup::in_order } else { Setup::draw };
        let setup = arrange(plan, &list.lexicon, seed)
            .map_err(|fault| anyhow!(with_cure(&fault)))
            .context(list.name.clone())?;
        if !list.is_built_in() {
            let notices = [misfits, unread_rounds].map(|it| it(&list.lexicon));
            notices.iter().flatten().for_each(notice);
        }
        Ok(setup)
    }
}

fn read_settings(path: &Path) -> Result<Settings> {
    let file = File::open(path)?.take(MAX_SETTINGS_BYTES);
    let text = std::io::read_to_string(file)?;
    // Some editors begin a file with a byte order mark.
    let text = text.trim_start_matches('\u{feff}');
    let cure = "--print-settings shows the form";
    let json: serde_json::Value = serde_json::from_str(text)
        .map_err(|why| anyhow!("this is not JSON: {why}; {cure}"))?;
    let settings: Settings = fields::read(json).map_err(|field| {
        match (rule_for(&field.name), &*field.name) {
            (Some(rule), name) => anyhow!("\"{name}\" must {rule}; {cure}"),
            (None, "") => anyhow!("this is not a set of settings; {cure}"),
            (None, name) => anyhow!("\"{name}\" is an unknown field; {cure}"),
        }
    })?;
    settings.check()?;
    Ok(settings)
}

/// What a setting that could not be read must be.
fn rule_for(key: &str) -> Option<&'static str> {
    Some(match key {
        "wheel" => {
            "be a list, and a wedge must be a whole amount, \"top\", \"bankrupt\" or \"lose_a_turn\""
        }
        "top" | "toss_ups" | "prizes" => {
            "be a list of whole amounts, with no currency sign"
        }
        "vowel_price" | "minimum_win" | "tie_break" | "final_spin_extra" => {
            "be a whole amount, with no currency sign"
        }
        "turn" | "answer" | "bonus" => "be seconds, or null for no limit",
        "reveal" | "computer" | "interval" => "be a number of seconds",
        "timers" => "hold the timers by name",
        _ => return None,
    })
}

fn with_cure(fault: &BadSetup) -> String {
    match fault {
        BadSetup::TooFewPuzzles { found, .. } => format!(
            "{fault}; add more, or play each as a round with \
             --quick --rounds {}",
            found.min(&MAX_ROUNDS)
        ),
        BadSetup::OrderedRounds(1..) => {
            format!("{fault}; use a shorter list, or leave out --in-order")
        }
        _ => fault.to_string(),
    }
}
