//! The secrets of a self-play, and our solver's games against them.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::{Result, ensure};
use blanks_app::solving::Bench;
use blanks_core::lexicon::{Entry, Lexicon};
use blanks_core::solver::{Question, Solver};
use blanks_core::wording::{counted, grouped};
use indicatif::ProgressBar;

use super::Solvers;
use crate::output::notice;

/// With `--unlisted`, one entry in this many is kept from the solver.
const HOLD_OUT: usize = 10;

/// The secrets to find, and what our solver knows.
pub struct Deal<'a> {
    /// The secrets.
    pub secrets: Arc<Lexicon>,
    player: Player<'a>,
}

enum Player<'a> {
    /// One solver plays every game.
    One(Box<Solver>),
    /// Each board goes to the solver that `--batch` would give it to.
    Bench(&'a Bench),
}

impl<'a> Deal<'a> {
    /// The secrets that were `given`, or else the list's own.
    pub fn new(solvers: &'a Solvers, given: Option<&Lexicon>) -> Result<Self> {
        let list = solvers.lexicon();
        let (player, secrets) = match given {
            Some(given) => {
                let secrets = guessable(given, list)?;
                if !solvers.options.unlisted {
                    count_strangers(&secrets, solvers);
                }
                (Player::Bench(&solvers.bench), secrets.into())
            }
            None if solvers.options.unlisted => hold_out(solvers)?,
            None => {
                (Player::One(Solver::new(list.clone()).into()), list.clone())
            }
        };
        Ok(Self { secrets, player })
    }

    /// Our misses for each secret, played to the end.
    pub fn play(&self, question: &Question, bar: &ProgressBar) -> Vec<u32> {
        let play = |solver: &Solver, secrets: &Lexicon| {
            solver.self_play(secrets, question, |n| bar.inc(n as u64))
        };
        let bench = match &self.player {
            Player::One(solver) => return play(solver, &self.secrets),
            Player::Bench(bench) => bench,
        };
        let opening = |entry: Entry| entry.secret().opening();
        let is_composed = |entry: Entry| bench.composes(&opening(entry));
        let mut kinds = [false, true].map(|kind| {
            let part = self.secrets.filtered(|it| is_composed(it) == kind);
            let first = part.entries().next().map(opening);
            let misses = first.map(|it| play(bench.solver_for(&it), &part));
            misses.unwrap_or_default().into_iter()
        });
        let entries = self.secrets.entries();
        entries
            .flat_map(|it| kinds[usize::from(is_composed(it))].next())
            .collect()
    }
}

/// The secrets that the list's keys can spell. Any other could never be
/// finished, so it would have no count of misses.
fn guessable(given: &Lexicon, list: &Lexicon) -> Result<Lexicon> {
    let keys = list.alphabet().keys();
    let has_keys = |entry: Entry| {
        entry.secret().letters().iter().all(|&l| keys.index_of(l).is_some())
    };
    let secrets = given.filtered(has_keys);
    ensure!(
        !secrets.is_empty(),
        "every secret has a letter that the list's alphabet lacks. Choose a \
         list in their language with --words or --lang."
    );
    if let Some(first) = given.entries().find(|&entry| !has_keys(entry)) {
        notice(format_args!(
            "Skipped {} with a letter that the list's alphabet lacks, such \
             as “{}”.",
            counted(given.len() - secrets.len(), "secret", "secrets"),
            first.text(),
        ));
    }
    Ok(secrets)
}

/// Says how many secrets are not in a list that the solver takes to hold them.
fn count_strangers(secrets: &Lexicon, solvers: &Solvers) {
    let shown = |entry: Entry| solvers.lettering().shown(entry.text());
    let listed: HashSet<_> = solvers.lexicon().entries().map(shown).collect();
    let strangers = secrets.entries().map(shown);
    let count = strangers.filter(|it| !listed.contains(it)).count();
    if count > 0 {
        notice(format_args!(
            "The solver's list lacks {} of the {}. If it is meant to, add \
             --unlisted.",
            grouped(count as u64),
            counted(secrets.len(), "secret", "secrets"),
        ));
    }
}

/// Every tenth entry, and a solver that knows the rest.
fn hold_out(solvers: &Solvers) -> Result<(Player<'static>, Arc<Lexicon>)> {
    let list = solvers.lexicon();
    ensure!(
        list.len() >= HOLD_OUT,
        "--unlisted plays a tenth of the list, so it needs {HOLD_OUT} entries"
    );
    let part = |held: bool| {
        let is_held =
            |entry: &Entry| (entry.id() + 1).is_multiple_of(HOLD_OUT);
        let entries = list.entries().filter(|entry| is_held(entry) == held);
        Arc::new(Lexicon::of_drafts(
            list.lettering(),
            entries.map(Entry::draft),
        ))
    };
    let solver = Solver::new(part(false));
    let solver = if solver.composes(&list.entry(0).secret().opening()) {
        solvers.bench.backed(solver.lexicon().clone())
    } else {
        solver
    };
    Ok((Player::One(solver.into()), part(true)))
}
