//! The best first guess for a field, and what it leads to.

use super::field::Choice;
use super::{
    FULL_WIDTH, Family, Field, Goal, NO_LIMIT, Search, Stopped, Worker, widths,
};
use crate::alphabet::Letter;
use crate::solver::{Cancel, Question};

/// The nodes that a hint may take.
const USUAL_NODES: u64 = 500_000;

/// The most nodes that any search visits. Each can add 16 bytes to the memo.
const MOST_NODES: u64 = 50_000_000;

/// The nodes spent on telling equally winning letters apart.
const TIE_NODES: u64 = 2_000;

/// How far a search goes.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    width: usize,
    nodes: u64,
}

impl Effort {
    /// The effort that a question asks for. Each step above the default
    /// doubles the nodes.
    pub fn of(question: &Question) -> Self {
        let level = question.effort.unwrap_or(Question::DEFAULT_EFFORT);
        let width = match level {
            Question::EXACT => FULL_WIDTH,
            _ => level.max(1).into(),
        };
        let steps = level.saturating_sub(Question::DEFAULT_EFFORT).min(16);
        Self { width, nodes: MOST_NODES.min(USUAL_NODES << steps) }
    }
}

/// A first guess, and the cost of playing on from it.
#[derive(Clone, Copy, Debug)]
pub struct Strategy {
    /// The guess; `None` if no letter tells the words apart.
    pub letter: Option<Letter>,
    /// The words lost or the misses made, as the goal has it.
    pub cost: u32,
    /// It is proved that no play at all costs less than this.
    pub floor: u32,
    /// The nodes visited by the passes that finished.
    pub nodes: u64,
}

/// The best play found; `None` if cancelled before any was.
pub fn plan(
    field: &Field,
    goal: Goal,
    effort: Effort,
    cancel: &Cancel,
) -> Option<Strategy> {
    let choices = openings(field, goal, effort, cancel);
    if choices.is_empty() {
        return Some(Strategy { letter: None, cost: 0, floor: 0, nodes: 0 });
    }
    let mut search = Search::new(field, effort.nodes, cancel);
    let (mut best, mut floor) = (None::<Strategy>, 0);
    for width in widths(effort.width) {
        if effort.width == FULL_WIDTH && best.is_some_and(|b| b.cost > floor) {
            // A proof that is cut short should have a floor to show, so
            // that gets as many nodes as the play has had.
            let aside = Search::new(field, search.nodes(), cancel);
            floor = floor.max(proved_floor(aside, goal));
        }
        let limit = best.map_or(NO_LIMIT, |best| best.cost + 1);
        let found = search.pass(width, goal, |worker, all| {
            first_best(worker, all, &choices, limit)
        });
        let Ok((rank, cost)) = found else { break };
        let letter = Some(field.letter(choices[rank].letter));
        floor = if width == FULL_WIDTH { cost } else { floor };
        best = Some(Strategy { letter, cost, floor, nodes: search.nodes() });
        if (rank, cost) == (0, 0) {
            break;
        }
    }
    best.map(|best| Strategy { floor, ..best })
}

/// The rank and cost of the first cheapest letter. One is below the limit.
fn first_best(
    worker: &mut Worker<'_>,
    all: Family,
    choices: &[Choice],
    limit: u32,
) -> Result<(usize, u32), Stopped> {
    let mut best = (0, limit);
    for (rank, &choice) in choices.iter().enumerate() {
        let cost = worker.cost_after(all, choice, best.1)?;
        if cost < best.1 {
            best = (rank, cost);
        }
    }
    Ok(best)
}

/// The highest floor proved by giving the player less and less free help.
fn proved_floor(mut search: Search<'_>, goal: Goal) -> u32 {
    let words = search.field.len() as u32;
    let sizes = (2..u32::BITS).map(|power| 1 << power);
    let floor = |most| {
        search.pass(FULL_WIDTH, goal, |w, all| w.cost_with_help(all, most))
    };
    let floors = sizes.take_while(|&most| most < words).map(floor);
    floors.map_while(Result::ok).max().unwrap_or(0)
}

/// The first guesses to compare, with the one to prefer in a tie first.
fn openings(
    field: &Field,
    goal: Goal,
    effort: Effort,
    cancel: &Cancel,
) -> Vec<Choice> {
    let mut choices = Vec::new();
    field.choices(&Vec::from_iter(0..field.len() as u32), &mut choices);
    let is_safe = |choice: &Choice| choice.holders as usize == field.len();
    let has_safe = choices.first().is_some_and(is_safe);
    choices.truncate(if has_safe { 1 } else { effort.width });
    match goal {
        Goal::Losses(_) if choices.len() > 1 => {
            by_misses(field, choices, effort, cancel)
        }
        _ => choices,
    }
}

/// Sorts first guesses by the misses that they lead to, fewest first.
fn by_misses(
    field: &Field,
    choices: Vec<Choice>,
    effort: Effort,
    cancel: &Cancel,
) -> Vec<Choice> {
    let mut search = Search::new(field, TIE_NODES, cancel);
    let misses = |worker: &mut Worker<'_>, all| {
        let after = |&choice| worker.cost_after(all, choice, NO_LIMIT);
        choices.iter().map(after).collect::<Result<Vec<_>, _>>()
    };
    let passes = widths(effort.width)
        .map_while(|width| search.pass(width, Goal::Misses, misses).ok());
    let Some(misses) = passes.last() else { return choices };
    let mut ranked = Vec::from_iter(misses.into_iter().zip(choices));
    ranked.sort_by_key(|&(misses, _)| misses);
    ranked.into_iter().map(|(_, choice)| choice).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;
    use crate::lexicon::Lexicon;

    #[test]
    fn a_proof_cut_short_has_bounds_on_either_side_of_the_truth() {
        let words = "bat bet bit but cab cat cod cot cut dab dig dog dot fan \
                     fin fog fun gap gum hat hen hip hop hut jam jet jog pin";
        let list = Lexicon::of(Default::default(), words.split(' '));
        let board = Board::literal("___", "", list.lettering());
        let field = Field::new(&list, &board, &Vec::from_iter(0..list.len()));
        let [short, whole] = [1, MOST_NODES].map(|nodes| {
            let effort = Effort { width: FULL_WIDTH, nodes };
            plan(&field, Goal::Losses(2), effort, &Cancel::default()).unwrap()
        });
        assert_eq!(whole.floor, whole.cost);
        assert!(
            (1..=whole.cost).contains(&short.floor),
            "{short:?} {whole:?}"
        );
        assert!(short.cost >= whole.cost && short.cost > short.floor);
    }
}
