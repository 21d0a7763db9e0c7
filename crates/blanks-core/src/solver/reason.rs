//! Why a guess is the best, in words for a player.

use super::analysis::{Analysis, Basis};
use super::chances::Source;
use crate::alphabet::Letter;
use crate::wording::{grouped, percent};

/// One or two sentences about an analysis and its guess.
pub fn of(analysis: &Analysis, letter: Letter) -> String {
    let outlook = match analysis.basis {
        Basis::Estimate(source, chance) => {
            return estimate(source, letter, chance);
        }
        _ if analysis.matches == 1 => {
            return format!("Only one answer fits, and {letter} is in it.");
        }
        Basis::Frequency => String::new(),
        Basis::Misses(total) => misses(total, analysis.matches),
        Basis::Wins => wins(analysis.chance().unwrap_or_default()),
    };
    frequency(analysis, letter) + &outlook
}

/// How many matches hold the letter, and why a commoner one was passed over.
fn frequency(analysis: &Analysis, letter: Letter) -> String {
    let held = analysis.letters.iter().find(|held| held.0 == letter);
    let holders = held.map_or(0, |held| held.1);
    let (some, all) =
        (grouped(holders as u64), grouped(analysis.matches as u64));
    if holders == analysis.matches {
        return format!(
            "{letter} is in every answer that fits, so it cannot miss."
        );
    }
    let share = format!("{letter} is in {some} of the {all} answers that fit");
    let as_many = analysis.letters.iter().filter(|held| held.1 >= holders);
    match analysis.most_frequent() {
        Some((commoner, most)) if most > holders => format!(
            "{share}. {commoner} is in more, but {letter} does better in \
             the long run."
        ),
        _ if as_many.count() > 1 => format!("{share}; no letter is in more."),
        _ => format!("{share}, more than any other letter."),
    }
}

fn wins(chance: f64) -> String {
    match chance {
        1.0 => " With the best play from here, you are sure to win.".into(),
        _ => format!(
            " Good play from here wins {} of the time.",
            percent(chance)
        ),
    }
}

fn misses(total: u32, matches: usize) -> String {
    let mean = f64::from(total) / matches as f64;
    match mean {
        0.0 => " Good play from here need not miss again.".into(),
        ..0.05 => " Good play from here will seldom miss again.".into(),
        _ => format!(" Good play from here averages {mean:.1} more misses."),
    }
}

fn estimate(source: Source, letter: Letter, chance: f64) -> String {
    if chance <= 0.0 {
        return format!("No untried letter looks likely, so try {letter}.");
    }
    let grounds = match source {
        Source::Matches | Source::Blend => {
            "Going by the answers that fit and by how words are spelled"
        }
        Source::Spelling => "Going by how words are spelled",
        Source::NoMatch => "Going by how the list's words are spelled",
        Source::Phrases => "Going by the words that could fill the blanks",
    };
    // A model is never certain.
    let chance = percent(chance.min(0.99));
    format!("{grounds}, {letter} is about {chance} likely to be there.")
}
