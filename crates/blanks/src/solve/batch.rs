//! `--batch`: a board a line in, a reply a line out.

use std::io::{BufRead, BufReader, Read, Write};

use anyhow::{Context, Result, bail, ensure};
use blanks_core::alphabet::{Lettering, clean};
use blanks_core::board::Board;
use rayon::prelude::*;

use super::solvers::Solvers;
use super::{json, typed};

/// The longest line that is read, so that no input can fill the memory.
const MAX_LINE_BYTES: usize = 64 * 1024;

/// The most bytes of waiting lines that are answered together.
const WAITING_BYTES: usize = 256 * 1024;
/// The lines that one thread answers at a time.
const SHARE: usize = 64;
const USUAL_REPLY_BYTES: usize = 200;

/// Answers every line of standard input. `category` is for the lines that
/// give none.
pub fn run(solvers: &Solvers, category: Option<&str>) -> Result<()> {
    let mut input = BufReader::with_capacity(WAITING_BYTES, std::io::stdin());
    let mut out = std::io::stdout().lock();
    // Only a quick reply waits for others. A search has threads of its own.
    let is_quick = solvers.options.effort == 0 && !solvers.options.unlisted;
    loop {
        let text = read_lines(&mut input, is_quick)
            .context("cannot read the boards")?;
        let Some(text) = text.strip_suffix(b"\n") else { return Ok(()) };
        let lines = Vec::from_iter(text.split(|&byte| byte == b'\n'));
        let answer = |lines: &[&[u8]]| replies(lines, category, solvers);
        let shares = lines.par_chunks(SHARE).map(answer);
        for share in shares.collect::<Result<Vec<_>>>()? {
            out.write_all(&share)?;
        }
        out.flush()?;
    }
}

/// A line of JSON for each of these lines.
fn replies(
    lines: &[&[u8]],
    category: Option<&str>,
    solvers: &Solvers,
) -> Result<Vec<u8>> {
    let mut out = Vec::with_capacity(lines.len() * USUAL_REPLY_BYTES);
    for line in lines {
        match board(line, category, solvers.lettering()) {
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
    }
    Ok(out)
}

/// Reads a line, and if asked, all that have already come after it. Each ends
/// in a line feed, and one that is too long may be cut. There are none at the
/// end of the input.
fn read_lines(
    input: &mut BufReader<impl Read>,
    with_waiting: bool,
) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    let read =
        input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut text)?;
    if read > 0 && !text.ends_with(b"\n") {
        text.push(b'\n');
        if read > MAX_LINE_BYTES {
            input.skip_until(b'\n')?;
        }
    }
    let last = input.buffer().iter().rposition(|&byte| byte == b'\n');
    if let Some(last) = last.filter(|_| with_waiting) {
        text.extend_from_slice(&input.buffer()[..=last]);
        input.consume(last + 1);
    }
    Ok(text)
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
