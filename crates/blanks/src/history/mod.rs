//! `blanks history`: your results, and moving them to another machine.

mod summary;
mod text;

pub use summary::{GameResult, Summary, Tally, results};

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use blanks_core::wording::counted;
use clap::ArgGroup;

use crate::store::Store;
use crate::{line, output, spreadsheet, tui};

/// The options of `blanks history`.
#[derive(clap::Args)]
#[command(group = ArgGroup::new("form").args(
    ["plain", "json", "csv", "export", "import"]
))]
pub struct Args {
    /// Print text, even on a terminal
    #[arg(long)]
    plain: bool,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
    /// Print every finished game as CSV, for a spreadsheet
    #[arg(long)]
    csv: bool,
    /// Write everything that Blanks has stored to a new file
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,
    /// Add what an exported file holds; importing twice adds nothing
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,
}

/// Prints, exports or imports the history.
pub fn run(args: &Args) -> Result<()> {
    let store = Store::open_usual()?;
    let mut out = output::stdout();
    if let Some(path) = &args.export {
        store.export(path)?;
        writeln!(out, "Exported. Use `blanks history --import` to read it.")?;
    } else if let Some(path) = &args.import {
        let added = store.import(path)?;
        let games = counted(added.games, "game", "games");
        let others = counted(added.others, "other record", "other records");
        writeln!(out, "Imported {games} and {others}.")?;
    } else if !(args.plain || args.json || args.csv) && line::can_move_cursor()
    {
        tui::history(results(&store.finished_games()?))?;
    } else {
        report(args, &results(&store.finished_games()?), &mut out)?;
    }
    Ok(out.flush()?)
}

fn report(
    args: &Args,
    games: &[GameResult],
    out: &mut impl Write,
) -> Result<()> {
    if args.csv {
        let headings = [
            "ended", "mode", "list", "answer", "result", "guesses", "misses",
            "hints",
        ];
        let rows = [headings.map(String::from)].into_iter();
        out.write_all(&spreadsheet::csv(rows.chain(games.iter().map(row)))?)?;
    } else if args.json {
        writeln!(out, "{}", serde_json::to_string(&Summary::of(games))?)?;
    } else {
        text::write(&Summary::of(games), out)?;
    }
    Ok(())
}

fn row(game: &GameResult) -> [String; 8] {
    [
        format!("{:.0}", game.ended),
        game.mode.into(),
        game.list.clone(),
        game.answer.clone(),
        if game.won { "won" } else { "lost" }.into(),
        game.guesses.to_string(),
        game.misses.to_string(),
        game.hints.to_string(),
    ]
}
