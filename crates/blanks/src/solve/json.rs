//! Replies for programs: one line of JSON each.

use std::io::Write;

use anyhow::Result;
use blanks_core::alphabet::Letter;
use blanks_core::solver::Wins;
use serde::{Serialize, Serializer};

use super::Options;
use super::solvers::Reply;

#[derive(Serialize)]
struct Line<'a> {
    matches: usize,
    guess: Option<Letter>,
    #[serde(serialize_with = "as_object")]
    letters: &'a [(Letter, usize)],
    answers: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<Wins>,
}

fn as_object<S: Serializer>(
    letters: &[(Letter, usize)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(letters.iter().copied())
}

/// Writes the reply to a board.
pub fn write_reply(
    out: &mut impl Write,
    reply: &Reply,
    options: &Options,
) -> Result<()> {
    let analysis = &reply.analysis;
    let line = Line {
        matches: analysis.matches,
        guess: analysis.guess,
        letters: &analysis.letters,
        answers: reply.answers.iter().map(|answer| &*answer.text).collect(),
        chance: analysis.chance(),
        wins: analysis.wins.filter(|_| options.exact),
    };
    write_line(out, &line)
}

/// Writes any value as a line.
pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    Ok(out.write_all(b"\n")?)
}
