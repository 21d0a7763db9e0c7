//! Weighs every way of choosing one word for each slot of a phrase.
//!
//! Pairs of words are summed over exactly. The likeliest phrases are then
//! followed word by word, which lets triples have their say.

use std::iter::repeat_n;

use super::grammar::{Grammar, Role};
use super::slot::{Choice, Slot};

/// The fewest partial phrases that a search keeps.
pub const MIN_WIDTH: usize = 30;
/// The most, however many answers are wanted.
const MAX_WIDTH: usize = 2000;

/// The ways through a board's slots, from one boundary to the other.
pub struct Lattice<'a> {
    grammar: &'a Grammar,
    /// One for each slot, and one for the end.
    steps: Vec<Step<'a>>,
}

/// The ways from one slot's choices to the next one's.
struct Step<'a> {
    from: &'a [Choice],
    to: &'a [Choice],
    /// For each later choice, its weight times that of all the words to come.
    worths: Vec<f64>,
    /// For each earlier choice, the chance of each later one, going by pairs.
    rows: Vec<Vec<f64>>,
    /// What each row added up to before it was scaled to 1.
    totals: Vec<f64>,
}

/// The last choice of a partial phrase.
#[derive(Clone, Copy)]
struct Path {
    choice: usize,
    /// The role of the choice before that.
    previous: Option<Role>,
    /// Its place among the partial phrases that are one word shorter.
    before: usize,
    by_pairs: f64,
    by_triples: f64,
}

/// A choice for each slot.
pub struct Phrase {
    /// Each choice's place in its slot.
    pub choices: Vec<usize>,
    /// The chance that it is the secret.
    pub chance: f64,
    /// The same, going by pairs alone.
    by_pairs: f64,
}

impl<'a> Lattice<'a> {
    /// Works back from the last slot, so that each step allows for all the
    /// words to come.
    pub fn new(
        slots: &'a [Slot],
        boundary: &'a Choice,
        grammar: &'a Grammar,
    ) -> Self {
        let boundary = std::slice::from_ref(boundary);
        let mut layers = vec![boundary];
        layers.extend(slots.iter().map(|slot| &slot.choices[..]));
        layers.push(boundary);
        let (mut steps, mut onward) = (Vec::new(), vec![1.0]);
        for &[from, to] in layers.array_windows().rev() {
            let step = Step::new(from, to, &onward, grammar);
            onward.clone_from(&step.totals);
            normalise(&mut onward);
            steps.push(step);
        }
        steps.reverse();
        Self { grammar, steps }
    }

    /// For each slot, the chance of each choice, given the likeliest phrases.
    pub fn chances(&self, phrases: &[Phrase]) -> Vec<Vec<f64>> {
        let mut all = self.by_pairs();
        let rest = |chance: fn(&Phrase) -> f64| {
            1.0 - phrases.iter().map(chance).sum::<f64>()
        };
        // The phrases that were not followed share what the others leave.
        let scale = rest(|it| it.chance) / rest(|it| it.by_pairs).max(1e-9);
        for (slot, chances) in all.iter_mut().enumerate() {
            for phrase in phrases {
                chances[phrase.choices[slot]] -= phrase.by_pairs;
            }
            chances.iter_mut().for_each(|it| *it = (*it * scale).max(0.0));
            for phrase in phrases {
                chances[phrase.choices[slot]] += phrase.chance;
            }
        }
        all
    }

    /// The likeliest phrases first: at least `top`, if there are so many.
    pub fn likeliest(&self, top: usize) -> Vec<Phrase> {
        let (width, mut dropped) = (top.clamp(MIN_WIDTH, MAX_WIDTH), 0.0);
        let (mut paths, mut history) = (vec![Path::START], Vec::new());
        for step in &self.steps {
            let mut next = self.extend(&paths, step);
            dropped += next.iter().map(|path| path.by_triples).sum::<f64>();
            next.retain(|path| step.to[path.choice].is_one_word());
            keep_likeliest(&mut next, width);
            dropped -= next.iter().map(|path| path.by_triples).sum::<f64>();
            history.push(std::mem::replace(&mut paths, next));
        }
        let kept: f64 = paths.iter().map(|path| path.by_triples).sum();
        let total = (kept + dropped.max(0.0)).max(f64::MIN_POSITIVE);
        let phrase = |last: &Path| Phrase {
            choices: trace(last, &history[1..]),
            chance: last.by_triples / total,
            by_pairs: last.by_pairs,
        };
        paths.iter().map(phrase).collect()
    }

    /// For each slot, the chance of each choice, going by pairs alone.
    fn by_pairs(&self) -> Vec<Vec<f64>> {
        let mut all = vec![vec![1.0]];
        for Step { to, rows, .. } in &self.steps[..self.steps.len() - 1] {
            let before = &all[all.len() - 1];
            let chance = |choice: usize| {
                rows.iter().zip(before).map(|(row, p)| row[choice] * p).sum()
            };
            all.push((0..to.len()).map(chance).collect());
        }
        all.split_off(1)
    }

    /// Each of some partial phrases, followed by each of a step's choices.
    fn extend(&self, paths: &[Path], step: &Step<'_>) -> Vec<Path> {
        let mut next = Vec::with_capacity(paths.len() * step.to.len());
        for (before, path) in paths.iter().enumerate() {
            let by_pairs = &step.rows[path.choice];
            let by_triples = self.by_triples(path, step);
            let by_triples = by_triples.as_ref().unwrap_or(by_pairs);
            next.extend((0..step.to.len()).map(|choice| Path {
                choice,
                previous: Some(step.from[path.choice].role),
                before,
                by_pairs: path.by_pairs * by_pairs[choice],
                by_triples: path.by_triples * by_triples[choice],
            }));
        }
        next
    }

    /// A path's row of a step, if its last two words say more than its last.
    fn by_triples(&self, path: &Path, step: &Step<'_>) -> Option<Vec<f64>> {
        let last = step.from[path.choice].role;
        let triples = self.grammar.triples(path.previous?, last)?;
        let mut row = step.row(self.grammar.lifts(Some(triples), last));
        row.iter_mut().for_each(|it| *it /= step.totals[path.choice]);
        Some(row)
    }
}

impl<'a> Step<'a> {
    /// `onward` has the weight of all that may follow each later choice.
    fn new(
        from: &'a [Choice],
        to: &'a [Choice],
        onward: &[f64],
        grammar: &Grammar,
    ) -> Self {
        let worth = |(choice, onward): (&Choice, _)| choice.weight * onward;
        let worths = to.iter().zip(onward).map(worth).collect();
        let mut step = Self { from, to, worths, rows: vec![], totals: vec![] };
        for alike in from.chunk_by(|a, b| a.role == b.role) {
            let mut row = step.row(grammar.lifts(None, alike[0].role));
            step.totals.extend(repeat_n(normalise(&mut row), alike.len()));
            step.rows.extend(repeat_n(row, alike.len()));
        }
        step
    }

    /// The weight of each later choice, given how much its neighbours lift it.
    fn row(&self, mut lift: impl FnMut(Role) -> f32) -> Vec<f64> {
        let weight =
            |(next, worth): (&Choice, _)| f64::from(lift(next.role)) * worth;
        self.to.iter().zip(&self.worths).map(weight).collect()
    }
}

impl Path {
    const START: Self = Self {
        choice: 0,
        previous: None,
        before: 0,
        by_pairs: 1.0,
        by_triples: 1.0,
    };
}

/// Leaves the `most` likeliest paths, in order.
fn keep_likeliest(paths: &mut Vec<Path>, most: usize) {
    let order = |a: &Path, b: &Path| {
        let earlier = || (a.before, a.choice).cmp(&(b.before, b.choice));
        b.by_triples.total_cmp(&a.by_triples).then_with(earlier)
    };
    if paths.len() > most {
        paths.select_nth_unstable_by(most, order);
        paths.truncate(most);
    }
    paths.sort_unstable_by(order);
}

/// The choices that led to the end, given the paths into each slot.
fn trace(end: &Path, history: &[Vec<Path>]) -> Vec<usize> {
    let (mut choices, mut place) = (vec![0; history.len()], end.before);
    for (choice, paths) in choices.iter_mut().zip(history).rev() {
        (*choice, place) = (paths[place].choice, paths[place].before);
    }
    choices
}

/// Scales weights to add up to 1, and gives their former total.
fn normalise(weights: &mut [f64]) -> f64 {
    let total = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    weights.iter_mut().for_each(|weight| *weight /= total);
    total
}
