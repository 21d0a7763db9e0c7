//! The wedges, prices and timers: data that a host can change.

use serde::{Deserialize, Serialize};

use super::Money;

/// The most that any amount may be, which keeps every total far from
/// overflowing, and exact in JavaScript.
pub const MAX_AMOUNT: Money = 1_000_000_000;

/// The most opening toss-ups that a show may have.
pub(super) const MOST_TOSS_UPS: usize = 10;

/// One wedge of the wheel. In JSON it is an amount or a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(
    rename_all = "snake_case",
    expecting = "a wedge must be a whole amount, \"top\", \"bankrupt\" or \
                 \"lose_a_turn\""
)]
pub enum Wedge {
    /// Wipes this round's money and passes the turn.
    Bankrupt,
    /// Passes the turn.
    LoseATurn,
    /// The round's top amount. A view shows it as that amount.
    Top,
    /// Pays this much for each consonant found.
    #[serde(untagged)]
    Cash(Money),
}

/// How long things take, in seconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct Timers {
    /// For each decision on a turn; `None` for no limit.
    pub turn: Option<f64>,
    /// For an answer after a buzz, and each step after the final spin.
    pub answer: Option<f64>,
    /// For all the guesses of the bonus round.
    pub bonus: Option<f64>,
    /// Between the cells of a toss-up.
    pub reveal: f64,
    /// Before each move of a computer player.
    pub computer: f64,
    /// Between puzzles.
    pub interval: f64,
}

/// Everything about a show that is a matter of taste.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The wedges, clockwise. They are equally likely.
    pub wheel: Vec<Wedge>,
    /// The top wedge in each round. The last amount goes on applying.
    pub top: Vec<Money>,
    /// The flat price of a vowel.
    pub vowel_price: Money,
    /// The least that solving a round banks.
    pub minimum_win: Money,
    /// What each opening toss-up pays.
    pub toss_ups: Vec<Money>,
    /// What breaking a tie pays.
    pub tie_break: Money,
    /// What the final spin adds to its wedge.
    pub final_spin_extra: Money,
    /// The bonus round's prizes. They are equally likely.
    pub prizes: Vec<Money>,
    /// How long things take.
    pub timers: Timers,
}

/// A setting that no show could be played with.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{name}\" must {rule}")]
pub struct BadSetting {
    /// The setting's key.
    pub name: &'static str,
    rule: &'static str,
}

impl Default for Timers {
    fn default() -> Self {
        Self {
            turn: Some(60.0),
            answer: Some(30.0),
            bonus: Some(45.0),
            reveal: 1.5,
            computer: 1.2,
            interval: 5.0,
        }
    }
}

impl Timers {
    /// Lifts every time limit. The show keeps its pace.
    pub fn switch_off(&mut self) {
        (self.turn, self.answer, self.bonus) = (None, None, None);
    }

    fn check(&self) -> Result<(), BadSetting> {
        let Self { turn, answer, bonus, reveal, computer, interval } = *self;
        let limits = [("turn", turn), ("answer", answer), ("bonus", bonus)];
        for (name, limit) in limits {
            let fits = limit.is_none_or(|s| (1.0..=3600.0).contains(&s));
            require(fits, name, "be 1 to 3600 seconds, or null for no limit")?;
        }
        let fits = (0.1..=60.0).contains(&reveal);
        require(fits, "reveal", "be 0.1 to 60 seconds")?;
        for (name, pause) in [("computer", computer), ("interval", interval)] {
            let fits = (0.0..=3600.0).contains(&pause);
            require(fits, name, "be 0 to 3600 seconds")?;
        }
        Ok(())
    }
}

impl Default for Settings {
    fn default() -> Self {
        use Wedge::{Bankrupt, Cash, LoseATurn, Top};
        #[rustfmt::skip]
        let wheel = vec![
            Bankrupt, Cash(900), Cash(500), Cash(650), Cash(500), Cash(800),
            LoseATurn, Cash(700), Cash(850), Cash(650), Bankrupt, Cash(600),
            Cash(500), Cash(550), Cash(600), Cash(500), Cash(700), Cash(500),
            Cash(650), Cash(600), Cash(700), Cash(900), Cash(500), Top,
        ];
        Self {
            wheel,
            top: vec![2500, 3500, 3500, 5000],
            vowel_price: 250,
            minimum_win: 1000,
            toss_ups: vec![1000, 2000],
            tie_break: 1000,
            final_spin_extra: 1000,
            prizes: vec![25_000, 25_000, 30_000, 40_000, 50_000, 100_000],
            timers: Timers::default(),
        }
    }
}

impl Settings {
    /// Finds the first setting that would spoil a show.
    pub fn check(&self) -> Result<(), BadSetting> {
        let pays = self.wheel_in(0).into_iter().any(|w| w.cash().is_some());
        let wedges = self.wheel.len();
        require((2..=48).contains(&wedges), "wheel", "have 2 to 48 wedges")?;
        require(pays, "wheel", "have at least one wedge that pays")?;
        require(!self.top.is_empty(), "top", "hold an amount")?;
        require(!self.prizes.is_empty(), "prizes", "hold an amount")?;
        let few = self.toss_ups.len() <= MOST_TOSS_UPS;
        require(few, "toss_ups", "hold at most 10 amounts")?;
        require(self.tie_break > 0, "tie_break", "be at least 1")?;
        self.check_amounts()?;
        self.timers.check()
    }

    /// The wheel in a round, counting from 0, with its top amount in place.
    pub fn wheel_in(&self, round: usize) -> Vec<Wedge> {
        let top = self.top.get(round).or(self.top.last());
        let in_round = |&wedge| match wedge {
            Wedge::Top => Wedge::Cash(top.copied().unwrap_or(0)),
            other => other,
        };
        self.wheel.iter().map(in_round).collect()
    }

    fn check_amounts(&self) -> Result<(), BadSetting> {
        let cash = self.wheel.iter().filter_map(|wedge| wedge.cash());
        let amounts = [
            ("wheel", cash.collect()),
            ("top", self.top.clone()),
            ("vowel_price", vec![self.vowel_price]),
            ("minimum_win", vec![self.minimum_win]),
            ("toss_ups", self.toss_ups.clone()),
            ("tie_break", vec![self.tie_break]),
            ("final_spin_extra", vec![self.final_spin_extra]),
            ("prizes", self.prizes.clone()),
        ];
        amounts.into_iter().try_for_each(|(name, amounts)| {
            let fits = amounts.iter().all(|&amount| amount <= MAX_AMOUNT);
            require(fits, name, "not exceed 1,000,000,000")
        })
    }
}

impl Wedge {
    /// The amount on the wedge, if it has one.
    pub fn cash(self) -> Option<Money> {
        match self {
            Self::Cash(amount) => Some(amount),
            _ => None,
        }
    }
}

fn require(
    holds: bool,
    name: &'static str,
    rule: &'static str,
) -> Result<(), BadSetting> {
    holds.then_some(()).ok_or(BadSetting { name, rule })
}
