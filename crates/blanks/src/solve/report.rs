//! The reply to one board, laid out for a person.

use std::cmp::Reverse;
use std::io::{Result, Write};

use anstyle::Style;
use blanks_app::words::{english, fitting, no_guess, reason};
use blanks_core::alphabet::{spaced, width};
use blanks_core::solver::{Analysis, Wins};
use blanks_core::wording::{counted, grouped, percent};

use super::Options;
use super::solvers::Reply;

/// The style of headings and of the guess.
pub const BOLD: Style = Style::new().bold();

/// The columns that a line may fill, after its indent.
const LINE: usize = 76;

/// Writes the board as it was read, its answers, its letters and the guess.
pub fn write(
    out: &mut impl Write,
    reply: &Reply,
    options: &Options,
) -> Result<()> {
    writeln!(out, "{BOLD}{}{BOLD:#}", reply.board.spaced("_"))?;
    let missed = reply.board.missed();
    if !missed.is_empty() {
        let left = (options.misses as usize).saturating_sub(missed.len());
        let left = counted(left, "miss", "misses");
        writeln!(out, "Wrong: {} ({left} left)", spaced(missed))?;
    }
    let (matches, shown) = (reply.analysis.matches, reply.answers.len());
    writeln!(out, "\n{}", fitting(matches, shown, reply.composed))?;
    let answers = reply.answers.iter().map(|answer| answer.text.clone());
    write_grid(out, &Vec::from_iter(answers))?;
    write_letters(out, &reply.analysis)?;
    write_guess(out, reply)?;
    match reply.analysis.wins.filter(|_| options.exact) {
        Some(wins) => write_wrapped(out, &proof(wins, reply.analysis.matches)),
        None => Ok(()),
    }
}

fn write_letters(out: &mut impl Write, analysis: &Analysis) -> Result<()> {
    let mut letters = analysis.letters.clone();
    letters.sort_by_key(|&(_, count)| Reverse(count));
    let Some(&(_, most)) = letters.first() else { return Ok(()) };
    let digits = grouped(most as u64).len();
    let cell = |&(letter, count)| {
        let share = percent(count as f64 / analysis.matches as f64);
        format!("{letter} {:>digits$} {share:>4}  ", grouped(count as u64))
    };
    writeln!(out, "\nHow many of the matches hold each letter:")?;
    write_grid(out, &Vec::from_iter(letters.iter().map(cell)))
}

fn write_guess(out: &mut impl Write, reply: &Reply) -> Result<()> {
    match reply.analysis.advice() {
        Some(advice) => {
            writeln!(out, "\n{BOLD}Best guess: {}{BOLD:#}", advice.letter)?;
            let why =
                advice.reason.map(|it| english(reason(advice.letter, it)));
            write_wrapped(out, &why.unwrap_or_default())
        }
        None => writeln!(out, "\n{}", no_guess(reply.board)),
    }
}

/// What an exact search has shown.
fn proof(Wins { at_least, at_most }: Wins, matches: usize) -> String {
    let chance =
        |wins| format!("{:.2}%", 100.0 * wins as f64 / matches as f64);
    let [least, most, all] =
        [at_least, at_most, matches].map(|n| grouped(n as u64));
    if at_least == at_most {
        let chance = chance(at_least);
        return format!(
            "Proved: the best play wins {least} of {all} ({chance})."
        );
    }
    format!(
        "Stopped before the proof was done: the best play wins between \
         {least} and {most} of {all} ({} to {}).",
        chance(at_least),
        chance(at_most)
    )
}

/// Writes cells in as many even columns as fit, reading across.
pub fn write_grid(out: &mut impl Write, cells: &[String]) -> Result<()> {
    let column = cells.iter().map(|cell| width(cell)).max().unwrap_or(0) + 2;
    for row in cells.chunks((LINE / column).max(1)) {
        let padded =
            |cell: &String| cell.clone() + &" ".repeat(column - width(cell));
        let line: String = row.iter().map(padded).collect();
        writeln!(out, "  {}", line.trim_end())?;
    }
    Ok(())
}

fn write_wrapped(out: &mut impl Write, text: &str) -> Result<()> {
    writeln!(out, "{}", textwrap::fill(text, LINE))
}
