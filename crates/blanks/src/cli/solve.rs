//! The options of `blanks solve`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use blanks_core::solver::Question;

use super::list::{Fallback, ListArgs};
use crate::output::Misuse;
use crate::solve::{self, Options, Rival, Solvers};

const EXAMPLES: &str = "\
Examples:
  blanks solve or_n_e
  blanks solve '_ A _ _ _ A _' --wrong eo
  blanks solve 'c?o??w?r?' --crossword
  blanks solve 'T_E  E_RL_  __RD' --wrong nsc
  blanks solve --self-play --words list.txt
  blanks solve --self-play --secrets test.txt --against 'python3 bot.py'";

/// The options of `blanks solve`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("job").required(true))]
pub struct Args {
    /// The board, with _ ? * - or . for each blank: or_n_e, 'O R _ N _ E'
    #[arg(group = "job", allow_hyphen_values = true)]
    board: Option<String>,
    /// The rest of a board that was typed without quotes
    #[arg(hide = true)]
    rest: Vec<String>,
    /// The letters that have been tried and missed
    #[arg(long, value_name = "LETTERS")]
    #[arg(conflicts_with_all = ["batch", "self_play"])]
    wrong: Vec<String>,
    /// The puzzle's category, such as 'Food and Drink'
    #[arg(long, value_name = "NAME", conflicts_with = "self_play")]
    category: Option<String>,
    /// The number of misses that loses the game
    #[arg(long, value_name = "N", default_value_t = 6)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1000))]
    misses: u32,
    /// Show this many answers, or hardest words; 0 for none
    #[arg(long, value_name = "N", default_value_t = 20)]
    top: usize,
    /// Let a blank hide a letter that is on show
    #[arg(long, conflicts_with = "self_play")]
    crossword: bool,
    /// The secret is not in the list, so guess from its spelling
    #[arg(long, conflicts_with = "crossword")]
    unlisted: bool,
    /// Search this many letters at each turn; 0 takes the most frequent
    #[arg(long, value_name = "N", default_value_t = Question::DEFAULT_EFFORT)]
    #[arg(value_parser = clap::value_parser!(u8).range(..=99))]
    effort: u8,
    /// Search every letter and prove the best play; Ctrl+C stops early
    #[arg(long, conflicts_with_all = ["effort", "unlisted", "crossword"])]
    exact: bool,
    /// Reply in JSON
    #[arg(long)]
    json: bool,
    /// Answer each BOARD<tab>MISSED[<tab>CATEGORY] line of standard input
    /// with a JSON line
    #[arg(long, group = "job")]
    batch: bool,
    /// Play every entry of the list, and report on the games
    #[arg(long, group = "job")]
    self_play: bool,
    /// With --self-play, play the entries of this file instead
    #[arg(long, value_name = "FILE", requires = "self_play")]
    #[arg(conflicts_with_all = ["board", "batch"])]
    secrets: Option<PathBuf>,
    /// With --self-play, have this program play the same secrets by the
    /// protocol of --batch, and compare the results
    #[arg(long, value_name = "COMMAND", requires = "self_play")]
    #[arg(conflicts_with_all = ["board", "batch"])]
    against: Option<String>,
    /// The time that --against allows for each reply
    #[arg(long, value_name = "SECONDS", default_value_t = 10)]
    #[arg(requires = "against", conflicts_with_all = ["board", "batch"])]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=86_400))]
    timeout: u32,
    #[command(flatten)]
    list: ListArgs,
}

/// Answers one board or a batch of them, or plays the list.
pub fn run(args: &Args) -> Result<()> {
    if args.batch && args.list.reads_standard_input() {
        bail!(Misuse(
            "--batch reads boards from standard input, so --words needs a file"
                .into()
        ));
    }
    let category = args.category.as_deref();
    match &args.board {
        Some(first) => {
            let board = solve::joined(first, &args.rest)?;
            solve::one(
                &args.solvers()?,
                &board,
                &args.wrong.join(" "),
                category,
            )
        }
        None if args.batch => solve::batch(&args.solvers()?, category),
        None => args.self_play(),
    }
}

impl Args {
    fn self_play(&self) -> Result<()> {
        let is_piped = self.secrets.as_ref().is_some_and(|path| path == "-");
        if is_piped && self.list.reads_standard_input() {
            bail!(Misuse(
                "only one of --words and --secrets can read standard input"
                    .into()
            ));
        }
        let solvers = self.solvers()?;
        let secrets = (self.secrets.as_ref())
            .map(|path| self.list.load_beside(path, solvers.lettering()))
            .transpose()?;
        let rival = (self.against.clone())
            .map(|command| Rival { command, timeout: self.timeout });
        solve::self_play(&solvers, secrets.as_deref(), rival.as_ref())
    }

    fn solvers(&self) -> Result<Solvers> {
        let Self {
            misses, top, crossword, unlisted, effort, exact, json, ..
        } = *self;
        let fallback = if self.list.phrases {
            Fallback::Phrases
        } else {
            Fallback::Dictionary
        };
        let is_dictionary =
            fallback == Fallback::Dictionary && !self.list.names_a_list();
        let options = Options {
            misses,
            top,
            crossword,
            unlisted,
            effort,
            exact,
            json,
            is_dictionary,
        };
        Ok(Solvers::new(self.list.load(fallback)?.lexicon, options))
    }
}
