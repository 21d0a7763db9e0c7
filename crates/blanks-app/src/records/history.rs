//! The owner's results, derived by replaying their games.

use std::collections::{BTreeMap, HashSet};

use blanks_core::dealer::{Keeper, Run};
use blanks_core::figure::Figure;
use blanks_core::game::{Rules, Status};
use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Daily, Diary, SavedGame};

/// How many results a [`History`] keeps in full.
const LATEST: usize = 7;

/// Something that finished games add up to. An archive may keep it, and add
/// only the later games, so that its cost does not grow with the history.
pub trait Digest: Default + Serialize + DeserializeOwned {
    /// What it is kept under. Change this whenever its meaning changes.
    const NAME: &str;

    /// Takes in the next game to have ended.
    fn add(&mut self, game: &SavedGame);
}

/// The totals, and the latest results.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    /// The totals.
    pub summary: Summary,
    /// The last few results, oldest first.
    pub latest: Vec<GameResult>,
    /// The figure of the latest game that had one.
    pub figure: Option<Figure>,
    /// The daily games that have been counted.
    pub dailies: HashSet<Daily>,
    /// The calendar, and the best runs.
    pub diary: Diary,
    /// When a game of each list's run last ended, and the run as it left it.
    pub runs: BTreeMap<String, (Timestamp, Run)>,
}

/// The kinds of game that results are counted under.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is the command or option of its name")]
pub enum GameKind {
    Daily,
    Evil,
    Hangman,
    Reverse,
    Run,
    Wheel,
}

/// One finished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    /// When it ended.
    pub ended: Timestamp,
    /// The kind of game.
    pub mode: GameKind,
    /// Its list's name.
    pub list: String,
    /// The secret; in a reverse game, the word that the player named, or else
    /// as much as the computer found.
    pub answer: String,
    /// Whether the player won. In a reverse game, that is the computer
    /// losing to replies that prove true.
    pub won: bool,
    /// The letters and answers tried.
    pub guesses: u32,
    /// The misses made.
    pub misses: u32,
    /// The hints given.
    pub hints: u32,
}

/// Games played and won.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
pub struct Tally {
    /// Games finished.
    pub played: usize,
    /// Games won.
    pub won: usize,
}

/// Everything that `blanks history` reports.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// The totals.
    #[serde(flatten)]
    pub total: Tally,
    /// Wins since the last loss.
    pub streak: usize,
    /// The most wins in a row.
    pub best_streak: usize,
    /// How many games of Hangman were won with 0 misses, 1 miss and so on.
    pub wins_by_misses: Vec<usize>,
    /// The totals for each kind of game.
    pub by_mode: BTreeMap<GameKind, Tally>,
    /// The totals for each list.
    pub by_list: BTreeMap<String, Tally>,
}

impl Digest for History {
    const NAME: &str = "history 3";

    fn add(&mut self, game: &SavedGame) {
        let style = game.record.setup.style;
        if style.rules != Rules::Puzzle {
            self.figure = Some(style.figure);
        }
        if let Some(run) = game.record.run() {
            self.runs.insert(game.list.name(), (game.touched, run));
        }
        if let Some(result) = counted(game, &mut self.dailies) {
            self.diary.add(game);
            self.summary.add(&result);
            self.latest.push(result);
            self.latest.drain(..self.latest.len().saturating_sub(LATEST));
        }
    }
}

/// A game's result. A daily one counts once, even if it was played on two
/// machines.
pub(crate) fn counted(
    game: &SavedGame,
    dailies: &mut HashSet<Daily>,
) -> Option<GameResult> {
    GameResult::of(game)
        .filter(|_| game.as_daily().is_none_or(|it| dailies.insert(it)))
}

impl GameResult {
    fn of(saved: &SavedGame) -> Option<Self> {
        let game = saved.record.replay().ok()?;
        let setup = &saved.record.setup;
        let reverse = setup.keeper == Keeper::Player;
        let found =
            || game.board().cells().iter().map(|it| it.text("_")).collect();
        let typed = reverse || setup.keeper == Keeper::Friend;
        Some(Self {
            ended: saved.touched,
            mode: GameKind::of(saved),
            list: if typed { "your own".into() } else { saved.list.name() },
            answer: if reverse {
                setup.named.clone().unwrap_or_else(found)
            } else {
                setup.secret.clone()
            },
            won: (game.status() == Status::Won) != reverse
                && saved.record.misplaced().is_none(),
            guesses: game.guesses(),
            misses: game.misses(),
            hints: game.hints(),
        })
    }
}

impl GameKind {
    fn of(saved: &SavedGame) -> Self {
        let setup = &saved.record.setup;
        match (setup.style.rules, setup.keeper) {
            (Rules::Puzzle, _) => Self::Wheel,
            _ if saved.daily.is_some() => Self::Daily,
            _ if setup.run.is_some() => Self::Run,
            (_, Keeper::Adversary) => Self::Evil,
            (_, Keeper::Player) => Self::Reverse,
            _ => Self::Hangman,
        }
    }

    /// What reports call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Daily => "daily",
            Self::Evil => "evil",
            Self::Hangman => "hangman",
            Self::Reverse => "reverse",
            Self::Run => "run",
            Self::Wheel => "wheel",
        }
    }
}

impl Tally {
    fn add(&mut self, result: &GameResult) {
        self.played += 1;
        self.won += usize::from(result.won);
    }

    /// The share of games won, from 0 to 1.
    pub fn share(self) -> f64 {
        self.won as f64 / self.played.max(1) as f64
    }
}

impl Summary {
    fn add(&mut self, result: &GameResult) {
        self.total.add(result);
        self.by_mode.entry(result.mode).or_default().add(result);
        self.by_list.entry(result.list.clone()).or_default().add(result);
        self.streak = if result.won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if result.won
            && !matches!(result.mode, GameKind::Wheel | GameKind::Reverse)
        {
            let wins = &mut self.wins_by_misses;
            let misses = result.misses as usize;
            wins.resize(wins.len().max(misses + 1), 0);
            wins[misses] += 1;
        }
    }
}
