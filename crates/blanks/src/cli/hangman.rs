//! The options of `blanks hangman` and `blanks wheel`, and the sittings that
//! they ask for.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, bail};
use blanks_app::App;
use blanks_app::lists::ReadyList;
use blanks_app::records::{Daily, ListRef};
use blanks_app::sitting::{Choices, Sitting, Source, usual_clues};
use blanks_app::words::languages;
use blanks_core::alphabet::Language;
use blanks_core::dealer::{Clues, Style};
use blanks_core::figure::{Figure, MAX_MISSES};
use blanks_core::game::{Rules, USUAL_MISSES};
use blanks_core::solver::Difficulty;
use blanks_lists::packs::{self, Pack};
use clap::{ArgGroup, value_parser};
use jiff::civil::Date;

use super::games::{Face, unfinished};
use super::list::{Fallback, ListArgs};
use super::one_of;
use crate::output::Misuse;

const CLUES: [(&str, Clues); 3] =
    [("always", Clues::Always), ("ask", Clues::Ask), ("never", Clues::Never)];
const RULES: [(&str, Edition); 3] = [
    ("standard", Edition::Standard),
    ("classic", Edition::Classic),
    ("graphical", Edition::Graphical),
];
const DIFFICULTIES: [(&str, Difficulty); 3] = [
    ("easy", Difficulty::Easy),
    ("medium", Difficulty::Medium),
    ("hard", Difficulty::Hard),
];
const USUAL_WINDOW_SIZE: u32 = 600;

/// What `--rules` chooses: our own game, or one of the specified ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Edition {
    #[default]
    Standard,
    Classic,
    Graphical,
}

/// The options that both games take.
#[derive(Clone, Debug, Default, clap::Args)]
struct SharedArgs {
    /// Play a line at a time, even on a terminal
    #[arg(long)]
    plain: bool,
    /// Go on with the last unfinished game, under the options that it had
    #[arg(long = "continue", conflicts_with_all = ["seed", "secret"])]
    resume: bool,
    /// Play everyone's word or phrase for today, or for the date given
    #[arg(long, value_name = "YYYY-MM-DD", num_args = 0..=1)]
    #[arg(value_parser = calendar_date)]
    #[arg(conflicts_with_all = [
        "resume", "secret", "words", "pack", "accents", "difficulty",
        "min_length", "max_length",
    ])]
    daily: Option<Option<Date>>,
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
    ["secret", "ask", "evil", "reverse", "daily", "run", "practice", "resume"]
))]
pub struct HangmanArgs {
    /// The options that the phrase puzzle takes too.
    #[command(flatten)]
    shared: SharedArgs,
    /// Classic is one game of six misses, where a slip costs one. Graphical
    /// prints the dictionary's statistics, and its figure vanishes in a window
    #[arg(long, value_name = "RULES", value_parser = one_of(RULES))]
    #[arg(default_value = "standard")]
    rules: Edition,
    /// The miss that loses the game, from 1 to 12 [default: 6]
    #[arg(long, value_name = "N", conflicts_with = "daily")]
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
    /// Play word after word on one stock of misses, or go on with that run
    #[arg(long, conflicts_with_all = ["misses", "difficulty", "clues"])]
    run: bool,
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
    shared: SharedArgs,
    #[command(flatten)]
    list: ListArgs,
}

impl HangmanArgs {
    /// The face to play in.
    pub fn face(&self) -> Face {
        let PictureArgs { describe, window, window_size, .. } = self.picture;
        let window = window || self.is_graphical();
        let window = window_size.or(window.then_some(USUAL_WINDOW_SIZE));
        Face {
            plain: self.shared.plain || self.is_classic(),
            describe,
            window,
        }
    }

    /// Whether its games go into the history.
    pub fn counts(&self) -> bool {
        !(self.shared.is_rehearsed() || self.is_classic())
    }

    /// Refuses what a specified game has no place for.
    pub fn check(&self) -> Result<()> {
        let rules = match self.rules {
            Edition::Standard => return Ok(()),
            Edition::Classic => "classic",
            Edition::Graphical => "graphical",
        };
        let is_unusual = self.misses.is_some_and(|it| it != USUAL_MISSES);
        let clashes = [
            ("--misses", is_unusual && self.is_classic()),
            ("--reverse", self.reverse),
            ("--daily", self.shared.daily.is_some()),
            ("--run", self.run),
            ("--practice", self.practice),
            ("--continue", self.shared.resume),
        ];
        match clashes.into_iter().find(|(_, given)| *given) {
            Some((option, _)) => bail!(Misuse(format!(
                "{option} does not go with --rules {rules}; leave one out"
            ))),
            None => Ok(()),
        }
    }

    /// The sitting that the options ask for.
    pub fn sitting(&self, app: &App) -> Result<Sitting> {
        let misses = self.misses.unwrap_or(USUAL_MISSES);
        let style = Style {
            rules: if self.is_classic() {
                Rules::Classic
            } else {
                Rules::Standard { misses }
            },
            figure: self.picture.figure.unwrap_or_default(),
            vanish: self.picture.vanish || self.is_graphical(),
            ..Style::default()
        };
        let mut list = self.list.clone();
        let beside = Path::new("words.txt");
        let unchosen = !list.names_a_list() && self.shared.secret.is_none();
        if self.rules != Edition::Standard && unchosen && beside.exists() {
            list.words.push(beside.into());
        }
        list.prints_statistics = self.is_graphical();
        let (source, counts) = (self.source(), self.counts());
        let choices = Choices { source, style, counts, ..Choices::default() };
        self.shared.sitting(app, choices, &list)
    }

    fn is_classic(&self) -> bool {
        self.rules == Edition::Classic
    }

    fn is_graphical(&self) -> bool {
        self.rules == Edition::Graphical
    }

    fn source(&self) -> Source {
        let asked = [
            (self.ask, Source::Friend),
            (self.evil, Source::Adversary),
            (self.reverse, Source::Player),
            (self.run, Source::Run(0)),
            (self.practice, Source::Practice(None)),
        ];
        asked.into_iter().find(|it| it.0).map(|it| it.1).unwrap_or_default()
    }
}

impl WheelArgs {
    /// The face to play in.
    pub fn face(&self) -> Face {
        Face { plain: self.shared.plain, ..Face::default() }
    }

    /// Whether its games go into the history.
    pub fn counts(&self) -> bool {
        !self.shared.is_rehearsed()
    }

    /// The sitting that the options ask for.
    pub fn sitting(&self, app: &App) -> Result<Sitting> {
        let choices = Choices {
            source: if self.list.names_a_list() {
                Source::List
            } else {
                Source::Friend
            },
            style: Style { rules: Rules::Puzzle, ..Style::default() },
            counts: self.counts(),
            ..Choices::default()
        };
        let list = ListArgs { phrases: true, ..self.list.clone() };
        self.shared.sitting(app, choices, &list)
    }
}

impl SharedArgs {
    fn is_rehearsed(&self) -> bool {
        self.seed.is_some() || self.secret.is_some()
    }

    fn sitting(
        &self,
        app: &App,
        mut choices: Choices,
        args: &ListArgs,
    ) -> Result<Sitting> {
        if args.reads_standard_input() {
            bail!(Misuse(
                "a game reads its guesses from standard input, so --words \
                 needs a file's name instead of -"
                    .into()
            ));
        }
        let saved =
            self.resume.then(|| unfinished(app, Some(choices.style.rules)));
        if let Some(saved) = saved.flatten() {
            return Ok(Sitting::resume(app, saved)?);
        }
        if let Some(date) = self.daily {
            let date = date.unwrap_or_else(|| app.today());
            let is_phrase = choices.style.rules == Rules::Puzzle;
            let language = daily_language(args.lang)?;
            choices.source =
                Source::Daily(Daily { date, language, is_phrase });
        }
        let list = self.list(&choices, args)?;
        if let Source::Practice(only) = &mut choices.source {
            *only = args.names_a_list().then(|| list.source.clone());
        }
        let usual = args.stand_in().map(usual_clues);
        choices.style.clues = self.clues.or(usual).unwrap_or_default();
        let first =
            self.secret.as_ref().map(|it| list.setup_for(it, choices.style));
        let first = first
            .transpose()
            .map_err(|why| Misuse(format!("--secret: {why}")))?;
        let (difficulty, seed) = (self.difficulty, self.seed);
        Ok(Sitting::begin(
            app,
            Choices { first, difficulty, seed, ..choices },
            list,
        )?)
    }

    /// A typed secret can do without a pack for its language.
    fn list(
        &self,
        choices: &Choices,
        args: &ListArgs,
    ) -> Result<Arc<ReadyList>> {
        let typed = choices.source == Source::Friend || self.secret.is_some();
        if typed && args.lacks_pack() {
            super::list::announce_alphabet(args.lettering());
            return Ok(
                ReadyList::empty(ListRef::None, args.lettering()).into()
            );
        }
        let fallback = match choices.style.rules {
            Rules::Puzzle => Fallback::Phrases,
            _ if args.prints_statistics => Fallback::Dictionary,
            _ => Fallback::Words,
        };
        Ok(args.load(fallback)?.ready())
    }
}

fn daily_language(asked: Option<Language>) -> Result<Language, Misuse> {
    let language = asked.unwrap_or(Language::ENGLISH);
    let refuse = || {
        let codes = Vec::from_iter(languages().map(|it| it.0)).join(", ");
        Misuse(format!(
            "there is no daily game for --lang {language}. Choose from {codes}."
        ))
    };
    packs::for_language(language).map(Pack::language).ok_or_else(refuse)
}

fn calendar_date(text: &str) -> Result<Date, &'static str> {
    text.parse().map_err(|_| "give a real date, such as 2026-03-31")
}
