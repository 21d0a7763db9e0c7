//! Dealing a run's words, and going on with one that was left.

use std::cmp::Reverse;

use blanks_core::dealer::{Deck, Run, Setup};

use super::Sitting;
use crate::App;
use crate::records::{History, ListRef, SavedGame};

/// How many words are looked at to find one of the par that is wanted.
const CANDIDATES: usize = 24;
/// A word does not come back within this many, or within half of its list.
const LATELY: usize = 500;

impl App {
    /// The owner's run of a list, and its game if that was left unfinished.
    pub fn run_of(
        &self,
        list: &ListRef,
        history: &History,
    ) -> (Run, Option<SavedGame>) {
        let last = history.runs.get(&list.name());
        // A copy that was left behind in another window is not the run.
        let open = self.unfinished_game(|game| {
            game.record.setup.run.is_some()
                && game.list.name() == list.name()
                && last.is_none_or(|(ended, _)| game.touched > *ended)
        });
        let run = open.as_ref().and_then(|game| game.record.run());
        let run = run.or(last.map(|it| it.1)).unwrap_or(Run::new(0));
        let best = history.diary.bests.get(&list.name()).copied();
        // The best may have come from another machine, or this very run.
        let best = best.filter(|best| *best > run.solved);
        (Run { to_beat: best.unwrap_or(run.to_beat), ..run }, open)
    }
}

impl Sitting {
    /// The run's next game. The owner's run is the one in their history, and
    /// anyone else's lives in its sitting.
    pub(super) fn run_game(
        &mut self,
        app: &App,
        to_beat: u32,
    ) -> Option<SavedGame> {
        let (run, open) = if self.choices.counts {
            app.run_of(&self.list.source, &app.history())
        } else {
            let run = self.saved().and_then(|it| it.record.run());
            (run.unwrap_or(Run::new(to_beat)), None)
        };
        if open.is_some() {
            return open;
        }
        let setup =
            self.with_deck(app, |sitting, deck| sitting.leg(run, deck));
        Some(self.new_game(app, setup?))
    }

    /// Of a few words drawn by chance, the one nearest to the par that is due.
    /// The longest of those leaves least to luck.
    fn leg(&mut self, run: Run, deck: &mut Deck) -> Option<Setup> {
        let list = &self.list;
        let lately = LATELY.min(list.lexicon.len() / 2);
        let drawn = list.shuffled(CANDIDATES, &mut self.rng).into_iter();
        let (setup, par) = drawn
            .map(|id| {
                let setup = list.setup(id, run.style(self.choices.style));
                let par =
                    list.solver_for(&setup).and_then(|it| setup.par(&it));
                (setup, par.unwrap_or(0))
            })
            .min_by_key(|(setup, par)| {
                let is_stale = deck.has_lately(&setup.secret, lately);
                let length = Reverse(setup.secret.chars().count());
                (is_stale, par.abs_diff(run.wanted_par()), length)
            })?;
        deck.note(&setup.secret);
        Some(run.leg(setup, par))
    }
}
