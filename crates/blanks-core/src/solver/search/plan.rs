//! The best first guess for a field, and what it leads to.

use super::field::Choice;
use super::{
    FULL_WIDTH, Family, Field, Goal, Search, Stopped, Worker, widths,
};
use crate::alphabet::Letter;
use crate::solver::{Cancel, Question};

/// The nodes that a hint may take.
const USUAL_NODES: u64 = 500_000;

/// The most nodes that any search visits, which holds its memo to about a
/// gigabyte.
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
pub struct Plan {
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
) -> Option<Plan> {
    let choices = openings(field, goal, effort, cancel);
    if choices.is_empty() {
        return Some(Plan { letter: None, cost: 0, floor: 0, nodes: 0 });
    }
    let mut search = Search::new(field, effort.nodes, cancel);
    let mut best: Option<Plan> = None;
    for width in widths(effort.width) {
        let limit = best.map_or(u32::MAX / 2, |best| best.cost + 1);
        if let Some(best) = best.as_mut().filter(|_| width == FULL_WIDTH) {
            raise_floor(&mut search, goal, best);
        }
        let job = |worker: &mut Worker<'_>, all| {
            first_best(worker, all, &choices, limit)
        };
        let Ok((rank, cost)) = search.pass(width, goal, job) else { break };
        let letter = Some(field.letter(choices[rank].letter));
        let floor = if width == FULL_WIDTH { cost } else { 0 };
        best = Some(Plan { letter, cost, floor, nodes: search.nodes() });
        if (rank, cost) == (0, 0) {
            break;
        }
    }
    best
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

/// Proves ever higher floors, so that a proof cut short has one to show.
fn raise_floor(search: &mut Search<'_>, goal: Goal, plan: &mut Plan) {
    for sixteenths in [1, 2, 4, 8, 12] {
        let limit = (u64::from(plan.cost) * sixteenths / 16) as u32;
        match search.pass(FULL_WIDTH, goal, |w, all| w.cost(all, limit)) {
            Ok(floor) => plan.floor = plan.floor.max(floor),
            Err(Stopped) => return,
        }
    }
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
        let after = |&choice| worker.cost_after(all, choice, u32::MAX / 2);
        choices.iter().map(after).collect::<Result<Vec<_>, _>>()
    };
    let passes = widths(effort.width)
        .map_while(|width| search.pass(width, Goal::Misses, misses).ok());
    let Some(misses) = passes.last() else { return choices };
    let mut ranked = Vec::from_iter(misses.into_iter().zip(choices));
    ranked.sort_by_key(|&(misses, _)| misses);
    ranked.into_iter().map(|(_, choice)| choice).collect()
}
