//! Two players' results on the same secrets, and how surely they differ.

use std::io::{Result, Write};

use blanks_core::lexicon::Lexicon;
use blanks_core::wording::{counted, grouped};
use serde::Serialize;

use super::Options;
use super::report::{BOLD, write_grid};
use crate::reports::Chart;

/// The standard errors on each side of a 95% interval.
const Z: f64 = 1.959_964;

/// How a bot did beside our solver.
#[derive(Serialize)]
pub struct Comparison {
    #[serde(skip)]
    games: usize,
    /// The games that the bot won.
    wins: usize,
    /// The games that the bot won and we lost.
    only_bot: usize,
    /// The games that we won and the bot lost.
    only_blanks: usize,
    /// The bot's share of wins, less ours.
    difference: f64,
    /// The 95% confidence interval for that.
    interval: [f64; 2],
    /// The first few secrets that only we found.
    #[serde(skip)]
    examples: Vec<String>,
}

impl Comparison {
    /// Compares our misses and the bot's, secret by secret.
    pub fn of(
        secrets: &Lexicon,
        [ours, bots]: [&[u32]; 2],
        options: &Options,
    ) -> Self {
        let games = secrets.len();
        let won = |id: usize| [ours, bots].map(|it| it[id] < options.misses);
        let where_won = |by| (0..games).filter(move |&id| won(id) == by);
        let only_bot = where_won([false, true]).count();
        let only_blanks = where_won([true, false]).count();
        let shown = |id| secrets.lettering().shown(secrets.entry(id).text());
        let examples = where_won([true, false]).take(options.top).map(shown);
        Self {
            games,
            wins: only_bot + where_won([true, true]).count(),
            only_bot,
            only_blanks,
            difference: (only_bot as f64 - only_blanks as f64) / games as f64,
            interval: interval(only_bot, only_blanks, games),
            examples: examples.collect(),
        }
    }

    /// Writes both results, their difference, and what to make of it.
    pub fn write(&self, out: &mut impl Write, limit: u32) -> Result<()> {
        let games = counted(self.games, "secret", "secrets");
        writeln!(out, "Both played the same {games}. Miss {limit} loses.\n")?;
        self.table().write(out)?;
        let [difference, low, high] =
            [self.difference, self.interval[0], self.interval[1]]
                .map(|share| format!("{:+.2}", 100.0 * share));
        writeln!(
            out,
            "\nThe bot's rate less Blanks's: {difference} points \
             (95% confidence: {low} to {high}).\n{BOLD}{}{BOLD:#}",
            self.verdict()
        )?;
        if !self.examples.is_empty() {
            writeln!(out, "\n{BOLD}Among those that only Blanks won{BOLD:#}")?;
        }
        write_grid(out, &self.examples)
    }

    fn table(&self) -> Chart {
        let mut table = Chart::new(&["Player"], &["Won", "Rate", "Won alone"]);
        let ours = self.wins - self.only_bot + self.only_blanks;
        for (name, wins, alone) in [
            ("Blanks", ours, self.only_blanks),
            ("The bot", self.wins, self.only_bot),
        ] {
            let rate = 100.0 * wins as f64 / self.games as f64;
            let [wins, alone] = [wins, alone].map(|n| grouped(n as u64));
            table.row([name.into(), wins, format!("{rate:.2}%"), alone], 0);
        }
        table
    }

    fn verdict(&self) -> &'static str {
        match self.interval {
            [low, _] if low > 0.0 => "The bot is stronger.",
            [_, high] if high < 0.0 => "Blanks is stronger.",
            _ => "These games do not show that either is stronger.",
        }
    }
}

/// The 95% interval for a difference of paired proportions, from the games
/// that only one side won. It is Wald's, with one more such game added to
/// each side, which keeps it honest when those are few or none.
fn interval(gained: usize, lost: usize, games: usize) -> [f64; 2] {
    let games = games as f64 + 2.0;
    let [gained, lost] = [gained, lost].map(|n| (n as f64 + 1.0) / games);
    let centre = gained - lost;
    let margin = Z * ((gained + lost - centre * centre) / games).sqrt();
    [centre - margin, centre + margin].map(|end| end.clamp(-1.0, 1.0))
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn the_interval_holds_the_true_difference_19_times_in_20() {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for (games, gain, loss) in [(50, 0.1, 0.3), (500, 0.04, 0.02)] {
            let is_held = |_: &usize| {
                let draws: Vec<f64> =
                    (0..games).map(|_| rng.random()).collect();
                let gained = draws.iter().filter(|&&it| it < gain).count();
                let lost = draws.iter().filter(|&&it| it > 1.0 - loss).count();
                let [low, high] = interval(gained, lost, games);
                (low..=high).contains(&(gain - loss))
            };
            let held = (0..2_000).filter(is_held).count();
            assert!((1_870..=1_940).contains(&held), "{games}: {held}");
        }
    }

    #[test]
    fn a_few_games_prove_nothing_even_if_they_all_agree() {
        let [low, high] = interval(0, 0, 10);
        assert!(low < -0.2 && high == -low, "{low} to {high}");
        assert!(interval(2, 0, 2)[0] < 0.0);
        assert_eq!(interval(0, 30, 30)[0], -1.0);
    }
}
