//! `blanks history`: your results, and moving them to another machine.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use blanks_app::backup;
use blanks_app::history::{self};
use blanks_app::lists::FileKind;
use blanks_app::records::Record;
use blanks_app::records::Summary;
use blanks_app::show::ShowResult;
use blanks_app::storage::{Archive, Notice};
use blanks_core::wording::counted;
use clap::ArgGroup;
use serde::Serialize;

use super::is_full_screen;
use crate::store::{Database, Draft};
use crate::{output, reports, system, tui};

/// The exit code of a program stopped by Ctrl-C.
const INTERRUPTED: i32 = 130;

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
    /// Add what an export or a backup holds; importing twice adds nothing
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,
}

/// Prints, exports or imports the history.
pub fn run(args: &Args) -> Result<()> {
    let mut database = Database::open_to_read()?;
    let mut out = output::stdout();
    match (&args.export, &args.import) {
        (Some(path), _) => export(&database, path, &mut out)?,
        (_, Some(path)) => return import(database, path, &mut out),
        _ if args.csv => {
            out.write_all(&history::table(&database.finished_games()?).csv())?;
        }
        _ => return report(args, database, &mut out),
    }
    out.flush()?;
    let damaged = database.take_damaged().into_iter();
    damaged.map(Notice::Damaged).for_each(output::notice);
    Ok(())
}

fn export(
    database: &Database,
    path: &Path,
    out: &mut impl Write,
) -> Result<()> {
    let draft = Draft::of(path)?;
    let stop = move || {
        draft.discard();
        std::process::exit(INTERRUPTED);
    };
    // Without a handler, the draft stays until the next try.
    ctrlc::set_handler(stop).ok();
    database.export(path)?;
    Ok(writeln!(out, "Exported. Use `blanks history --import` to read it.")?)
}

fn import(
    database: Database,
    path: &Path,
    out: &mut impl Write,
) -> Result<()> {
    let records = records_in(path)?;
    let app = system::app(Some(database));
    let added = app.restore(records)?;
    app.catch_up()?;
    // Better now than while a class is waiting.
    app.history();
    let games = counted(added.games, "game", "games");
    let others =
        counted(added.lists + added.others, "other record", "other records");
    writeln!(out, "Imported {games} and {others}.")?;
    if added.doubled > 0 {
        let some = counted(added.doubled, "of them has", "of them have");
        writeln!(out, "{some} changed here too, so both versions are kept.")?;
    }
    out.flush()?;
    system::close(&app);
    Ok(())
}

/// The records in a backup or an export, whichever the file is.
fn records_in(path: &Path) -> Result<Vec<Record>> {
    let name = path.display();
    ensure!(
        path.is_file(),
        "{name}: there is no such file; --export makes one"
    );
    let bytes = std::fs::read(path).with_context(|| name.to_string())?;
    if FileKind::of(&bytes).0 != FileKind::Words {
        return backup::read(&bytes).with_context(|| name.to_string());
    }
    let (records, damaged) = Database::read_export(path)?;
    damaged.into_iter().map(Notice::Damaged).for_each(output::notice);
    Ok(records)
}

/// What `--json` prints.
#[derive(Serialize)]
struct Figures {
    #[serde(flatten)]
    summary: Summary,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    shows: Vec<ShowResult>,
}

fn report(
    args: &Args,
    mut database: Database,
    out: &mut impl Write,
) -> Result<()> {
    let history = database.history()?;
    let (shows, notices) = ShowResult::latest_in(Box::new(database));
    if args.json {
        let figures = Figures { summary: history.summary, shows };
        writeln!(out, "{}", serde_json::to_string(&figures)?)?;
    } else if is_full_screen(args.plain) {
        tui::history(history, shows)?;
    } else {
        reports::history::write(&history, &shows, out)?;
    }
    out.flush()?;
    notices.into_iter().for_each(output::notice);
    Ok(())
}
