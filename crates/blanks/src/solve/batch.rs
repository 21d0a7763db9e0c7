//! `--batch`: a board a line in, a reply a line out.

use std::io::{BufRead, BufReader, BufWriter, Read, Write};

use anyhow::{Context, Result, bail, ensure};
use blanks_core::alphabet::{Lettering, clean};
use blanks_core::board::Board;

use super::solvers::Solvers;
use super::{json, typed};

/// The longest line that is read, so that no input can fill the memory.
const MAX_LINE_BYTES: usize = 64 * 1024;

/// Answers every line of standard input. `category` is for the lines that
/// give none.
pub fn run(solvers: &Solvers, category: Option<&str>) -> Result<()> {
    let mut input = BufReader::with_capacity(MAX_LINE_BYTES, std::io::stdin());
    let mut out = BufWriter::with_capacity(MAX_LINE_BYTES, std::io::stdout());
    let mut line = Vec::new();
    while read_line(&mut input, &mut line).context("cannot read the boards")? {
        match board(&line, category, solvers.lettering()) {
            Ok(board) => json::write_reply(
                &mut out,
                &solvers.reply(&board),
                &solvers.options,
            )?,
            Err(error) => {
                let error = serde_json::json!({ "error": error.to_string() });
                json::write_line(&mut out, &error)?;
            }
        }
        // Only a quick reply is held back, and only if another is to follow.
        if solvers.options.effort > 0 || !input.buffer().contains(&b'\n') {
            out.flush()?;
        }
    }
    Ok(out.flush()?)
}

/// Reads a line without its end, keeping only the start of one that is too
/// long. Returns false at the end of the input.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> Result<bool> {
    line.clear();
    let read =
        input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', line)?;
    if line.pop_if(|last| *last == b'\n').is_none() && read > MAX_LINE_BYTES {
        input.skip_until(b'\n')?;
    }
    Ok(read > 0)
}

fn board(
    line: &[u8],
    category: Option<&str>,
    lettering: Lettering,
) -> Result<Board> {
    ensure!(line.len() <= MAX_LINE_BYTES, "the line is longer than 64 KiB");
    let line = str::from_utf8(line).context("the line is not UTF-8")?;
    let mut fields = line.split('\t');
    let (cells, missed, own) = match std::array::from_fn(|_| fields.next()) {
        [Some(cells), Some(missed), own, None] => (cells, missed, own),
        [_, None, ..] if line.contains('_') => (line, "", None),
        _ => bail!(
            "expected a board, a tab and the missed letters, and then at \
             most a tab and a category"
        ),
    };
    let board = typed::literal(&clean(cells), missed, lettering)?;
    Ok(board.under(own.filter(|it| !it.trim().is_empty()).or(category)))
}
