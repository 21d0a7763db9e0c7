//! Runs played by simulated people of three strengths: how far they get, and
//! how long that takes.
//!
//! `cargo bench -p blanks-app --bench run [-- PACK]`

use std::collections::BTreeMap;
use std::error::Error;
use std::io::Write;
use std::sync::Arc;

use blanks_app::lists::ReadyList;
use blanks_app::sitting::{Choices, Sitting, Source};
use blanks_app::storage::Memory;
use blanks_app::{App, FixedPlatform};
use blanks_core::alphabet::{Language, Letter, Lettering};
use blanks_core::board::Board;
use blanks_core::dealer::{Command, Standing, View};
use blanks_core::game::Status;
use blanks_core::solver::Solver;
use blanks_lists::packs;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const RUNS: u64 = 200;
/// What a person is taken to spend on a guess, and between two words.
const SECONDS_A_GUESS: f64 = 4.0;
const SECONDS_A_WORD: f64 = 5.0;

/// Someone who thinks of words that fit, more readily as the board fills, and
/// otherwise calls a common letter.
struct Person {
    name: &'static str,
    /// The share of the letters that must show for words to be sure to come.
    recall: f64,
    /// How many words come to mind.
    breadth: usize,
    /// The chance of not passing over the commonest letter that is left.
    care: f64,
}

const PEOPLE: [Person; 3] = [
    Person { name: "Weak", recall: 0.9, breadth: 1, care: 0.3 },
    Person { name: "Typical", recall: 0.55, breadth: 3, care: 0.6 },
    Person { name: "Strong", recall: 0.25, breadth: 12, care: 0.9 },
];

/// The words that people know, and their letters, commonest first.
struct Knowledge(Solver, Vec<Letter>);

fn main() -> Result<(), Box<dyn Error>> {
    let pack = std::env::args().skip(1).find(|it| !it.starts_with('-'));
    let app = App::new(FixedPlatform::default(), Memory::default());
    let list = app.ready_list(pack.as_deref().unwrap_or("english"))?;
    let (known, mut out) = (Knowledge::of(&list), std::io::stdout());
    writeln!(
        out,
        "Player   Words (quartiles)  Minutes  Under par  Misses by word"
    )?;
    for person in &PEOPLE {
        let run = |seed| person.run(&app, &list, &known, seed);
        let runs = (0..RUNS).map(run).collect::<Result<Vec<_>, _>>()?;
        writeln!(out, "{:8} {}", person.name, summary(&runs))?;
    }
    Ok(())
}

fn summary(runs: &[Vec<View>]) -> String {
    let minutes = |run: &Vec<View>| {
        let guesses: u32 = run.iter().map(|it| it.guesses).sum();
        let between = run.len() as f64 * SECONDS_A_WORD;
        (f64::from(guesses) * SECONDS_A_GUESS + between) / 60.0
    };
    let words = quartiles(runs.iter().map(|it| it.len() as f64 - 1.0));
    let [_, minutes, _] = quartiles(runs.iter().map(minutes));
    let is_under =
        |it: &&View| it.score.is_some_and(|it| it.standing == Standing::Under);
    let games = || runs.iter().flatten();
    let under = 100 * games().filter(is_under).count() / games().count();
    let misses = |place: usize| {
        let all = Vec::from_iter(runs.iter().filter_map(|it| it.get(place)));
        let sum: u32 = all.iter().map(|it| it.misses).sum();
        format!("{:.1}", f64::from(sum) / all.len().max(1) as f64)
    };
    let misses = [0, 2, 4, 6, 8, 10].map(misses).join(" ");
    format!("{:18} {minutes:7.1} {under:9}%  {misses}", format!("{words:?}"))
}

fn quartiles(values: impl Iterator<Item = f64>) -> [f64; 3] {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    [1, 2, 3].map(|it| values[values.len() * it / 4])
}

impl Knowledge {
    fn of(list: &ReadyList) -> Self {
        let lettering = list.lexicon.lettering();
        let mut uses = BTreeMap::<Letter, usize>::new();
        for entry in list.lexicon.entries() {
            for letter in entry.secret().letters() {
                *uses.entry(letter).or_default() += 1;
            }
        }
        let mut letters = Vec::from_iter(uses.keys().copied());
        letters.sort_by_key(|it| std::cmp::Reverse(uses[it]));
        let words = if lettering.language == Some(Language::ENGLISH) {
            packs::dictionary(Lettering::default()).into()
        } else {
            Arc::clone(&list.lexicon)
        };
        Self(Solver::new(words), letters)
    }
}

impl Person {
    /// The ending of each game of one run.
    fn run(
        &self,
        app: &App,
        list: &Arc<ReadyList>,
        known: &Knowledge,
        seed: u64,
    ) -> blanks_app::Result<Vec<View>> {
        let mut rng = ChaCha8Rng::seed_from_u64(!seed);
        let choices = Choices {
            source: Source::Run(0),
            seed: Some(seed),
            counts: false,
            ..Choices::default()
        };
        let mut sitting = Sitting::begin(app, choices, Arc::clone(list))?;
        let mut endings = Vec::new();
        while let Some(view) = sitting.game() {
            if view.status == Status::Playing {
                let letter = self.guess(&view.board, known, &mut rng);
                sitting.send(app, Command::Type(letter.to_string()))?;
                continue;
            }
            let is_lost = view.status == Status::Lost;
            endings.push(view);
            if is_lost {
                break;
            }
            sitting.next(app)?;
        }
        Ok(endings)
    }

    fn guess(
        &self,
        board: &Board,
        Knowledge(solver, letters): &Knowledge,
        rng: &mut ChaCha8Rng,
    ) -> Letter {
        let mut untried = letters.clone();
        untried.retain(|it| !board.has_tried(*it));
        let shown = 1.0 - board.blanks() as f64 / board.letter_count() as f64;
        if !rng.random_bool((shown / self.recall).min(1.0)) {
            let last = untried[untried.len() - 1];
            let mut letters = untried.into_iter();
            return letters
                .find(|_| rng.random_bool(self.care))
                .unwrap_or(last);
        }
        let (fitting, lexicon) = (solver.matches(board), solver.lexicon());
        let commonness = |id: &usize| lexicon.entry(*id).commonness();
        let words = Vec::from_iter((0..self.breadth).filter_map(|_| {
            let id = fitting.choose_weighted(rng, commonness).ok()?;
            Some(lexicon.entry(*id).secret().letters())
        }));
        let lacking = |letter: &Letter| {
            words.iter().filter(|word| !word.contains(letter)).count()
        };
        untried.sort_by_key(lacking);
        untried[0]
    }
}
