//! The options of `blanks hangman` and `blanks wheel`, and the plans that
//! they make.

use std::path::Path;

use anyhow::{Result, bail};
use blanks_core::dealer::{Clues, Style};
use blanks_core::figure::{Figure, MAX_MISSES};
use blanks_core::game::{Rules, USUAL_MISSES};
use blanks_core::solver::Difficulty;
use clap::{ArgGroup, value_parser};
use jiff::civil::Date;

use super::{Mode, Plan, Table, daily};
use crate::cli::{Misuse, one_of};
use crate::line::Look;
use crate::lists::ListArgs;
use crate::output::notice;
use crate::store::{Journal, SavedGame};

const CLUES: [(&str, Clues); 3] =
    [("always", Clues::Always), ("ask", Clues::Ask), ("never", Clues::Never)];
const RULES: [(&str, bool); 2] = [("standard", false), ("classic", true)];
const DIFFICULTIES: [(&str, Difficulty); 3] = [
    ("easy", Difficulty::Easy),
    ("medium", Difficulty::Medium),
    ("hard", Difficulty::Hard),
];
const USUAL_WINDOW_SIZE: u32 = 600;

/// The options that both games take.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct SharedArgs {
    /// Play a line at a time, even on a terminal
    #[arg(long)]
    pub plain: bool,
    /// Go on with the last unfinished game, under the options that it had
    #[arg(long = "continue", conflicts_with_all = ["seed", "secret"])]
    pub resume: bool,
    /// Play this secret first; history is neither read nor written
    #[arg(long, value_name = "TEXT")]
    secret: Option<String>,
    /// Draw the same secrets each time; history is neither read nor written
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// When to show a list's clues [default: always]
    #[arg(long, value_name = "WHEN", value_parser = one_of(CLUES))]
    clues: Option<Clues>,
    /// Draw only entries this hard
    #[arg(long, value_name = "LEVEL", value_parser = one_of(DIFFICULTIES))]
    difficulty: Option<Difficulty>,
}

/// The options of `blanks hangman`.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(group = ArgGroup::new("mode").args(
    ["secret", "ask", "evil", "reverse", "daily", "practice", "resume"]
))]
pub struct HangmanArgs {
    /// The options that the phrase puzzle takes too.
    #[command(flatten)]
    pub shared: SharedArgs,
    /// Classic is one game of six misses, where a slip costs one
    /// [default: standard]
    #[arg(
        long = "rules",
        value_name = "RULES",
        value_parser = one_of(RULES),
    )]
    classic: Option<bool>,
    /// The miss that loses the game, from 1 to 12 [default: 6]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(MAX_MISSES)))]
    misses: Option<u32>,
    /// A friend types each secret, unseen
    #[arg(long)]
    ask: bool,
    /// The secret is undecided, and dodges your guesses
    #[arg(long)]
    evil: bool,
    /// You think of a word, and the computer guesses
    #[arg(long)]
    reverse: bool,
    /// Play everyone's word for today, or for the date given
    #[arg(long, value_name = "YYYY-MM-DD", num_args = 0..=1)]
    #[arg(value_parser = calendar_date)]
    #[arg(conflicts_with_all = [
        "misses", "words", "pack", "lang", "accents", "difficulty",
        "min_length", "max_length",
    ])]
    daily: Option<Option<Date>>,
    /// Play the words that you lost or needed hints for, until you win them
    #[arg(long, conflicts_with_all = ["seed", "difficulty"])]
    practice: bool,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    list: ListArgs,
}

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Figure")]
struct PictureArgs {
    /// The picture that counts the misses [default: gallows]
    #[arg(long, value_name = "NAME")]
    #[arg(value_parser = one_of(Figure::ALL.map(|f| (f.name(), f))))]
    figure: Option<Figure>,
    /// Start with the figure whole, and take its parts away
    #[arg(long)]
    vanish: bool,
    /// Describe the figure in words, for a screen reader; implies --plain
    #[arg(long)]
    describe: bool,
    /// Also draw the figure in a desktop window; implies --plain
    #[arg(long)]
    window: bool,
    /// The window's width and height, from 100; implies --window
    /// [default: 600]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(u32).range(100..=4000))]
    window_size: Option<u32>,
}

/// The options of `blanks wheel`.
#[derive(Clone, Debug, clap::Args)]
pub struct WheelArgs {
    /// The options that Hangman takes too.
    #[command(flatten)]
    pub shared: SharedArgs,
    #[command(flatten)]
    list: ListArgs,
}

impl HangmanArgs {
    /// How line mode should show the figure.
    pub fn look(&self) -> Look {
        let picture = &self.picture;
        let usual = picture.window.then_some(USUAL_WINDOW_SIZE);
        Look {
            describe: picture.describe,
            window: picture.window_size.or(usual),
        }
    }

    /// Whether these options can be played only in line mode.
    pub fn needs_line_mode(&self) -> bool {
        let Look { describe, window } = self.look();
        self.shared.plain || self.is_classic() || describe || window.is_some()
    }

    /// The table that the options ask for.
    pub fn table(&self) -> Result<Table> {
        let style = Style {
            rules: self.rules()?,
            figure: self.picture.figure.unwrap_or_default(),
            vanish: self.picture.vanish,
            ..Style::default()
        };
        let mut list = self.list.clone();
        let beside = Path::new("words.txt");
        let unchosen = !list.names_a_list() && self.shared.secret.is_none();
        if self.is_classic() && unchosen && beside.exists() {
            list.words.push(beside.into());
        }
        self.shared.table(self.mode(), style, list)
    }

    fn is_classic(&self) -> bool {
        self.classic == Some(true)
    }

    fn rules(&self) -> Result<Rules> {
        let misses = self.misses.unwrap_or(USUAL_MISSES);
        if !self.is_classic() {
            return Ok(Rules::Standard { misses });
        }
        let clashes = [
            ("--misses", misses != USUAL_MISSES),
            ("--reverse", self.reverse),
            ("--daily", self.daily.is_some()),
            ("--practice", self.practice),
            ("--continue", self.shared.resume),
        ];
        match clashes.into_iter().find(|(_, given)| *given) {
            Some((option, _)) => bail!(Misuse(format!(
                "{option} does not go with --rules classic; leave one out"
            ))),
            None => Ok(Rules::Classic),
        }
    }

    fn mode(&self) -> Mode {
        match self.daily {
            Some(day) => Mode::Daily(day.unwrap_or_else(daily::today)),
            None if self.ask => Mode::Typed,
            None if self.evil => Mode::Evil,
            None if self.reverse => Mode::Reverse,
            None if self.practice => Mode::Practice,
            None => Mode::Drawn,
        }
    }
}

impl WheelArgs {
    /// The table that the options ask for.
    pub fn table(&self) -> Result<Table> {
        let drawn = self.list.names_a_list();
        let mode = if drawn { Mode::Drawn } else { Mode::Typed };
        let style = Style { rules: Rules::Puzzle, ..Style::default() };
        let list = ListArgs { phrases: true, ..self.list.clone() };
        self.shared.table(mode, style, list)
    }
}

impl SharedArgs {
    fn table(
        &self,
        mode: Mode,
        style: Style,
        list: ListArgs,
    ) -> Result<Table> {
        if list.words.iter().any(|path| path.as_os_str() == "-") {
            bail!(Misuse(
                "a game reads its guesses from standard input, so --words \
                 needs a file's name instead of -"
                    .into()
            ));
        }
        let rehearsed = self.seed.is_some() || self.secret.is_some();
        let journal = match rehearsed || style.rules == Rules::Classic {
            true => Journal::off(),
            false => Journal::open(),
        };
        let is_puzzle = |style: Style| style.rules == Rules::Puzzle;
        let same_game = |saved: &SavedGame| {
            is_puzzle(saved.record.setup.style) == is_puzzle(style)
        };
        if let Some(table) =
            self.resume.then(|| resume(&journal, same_game)).flatten()
        {
            return Ok(table);
        }
        let style = Style { clues: self.clues.unwrap_or_default(), ..style };
        let (difficulty, seed) = (self.difficulty, self.seed);
        let secret = self.secret.clone();
        Table::new(
            Plan { mode, style, list, difficulty, seed, secret },
            journal,
        )
    }
}

/// The table of the latest unfinished game that is `wanted`; if there is
/// none, says so.
pub fn resume(
    journal: &Journal,
    wanted: impl Fn(&SavedGame) -> bool,
) -> Option<Table> {
    let unfinished = journal.with(|store| store.unfinished_games());
    let saved = unfinished.into_iter().flatten().rfind(wanted);
    if saved.is_none() {
        notice("There is no game to continue, so here is a new one.");
    }
    Some(Table::resume(saved?, journal.clone()))
}

fn calendar_date(text: &str) -> Result<Date, &'static str> {
    text.parse().map_err(|_| "give a real date, such as 2026-03-31")
}
