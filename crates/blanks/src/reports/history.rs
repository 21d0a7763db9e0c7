//! A history as plain text.

use std::io::{Result, Write};

use blanks_app::records::{Summary, Tally};
use blanks_app::show::ShowResult;
use blanks_core::alphabet::width;
use blanks_core::wording::percent;
use jiff::ZonedDateTime;
use jiff::tz::TimeZone;

const BAR_COLUMNS: usize = 30;

/// Writes what the games add up to, and how the shows ended.
pub fn write(
    summary: &Summary,
    shows: &[ShowResult],
    out: &mut impl Write,
) -> Result<()> {
    match (summary.total.played, shows) {
        (0, []) => {
            writeln!(out, "No games finished yet. Try `blanks hangman`.")?
        }
        (0, _) => writeln!(out, "Shows")?,
        (_, []) => games(summary, out)?,
        _ => games(summary, out).and_then(|()| writeln!(out, "\nShows"))?,
    }
    shows.iter().try_for_each(|show| writeln!(out, "{}", dated(show)))
}

/// A show's scores, after its date on this computer.
pub fn dated(show: &ShowResult) -> String {
    let day = ZonedDateTime::new(show.played, TimeZone::system()).date();
    format!("{day}  {}", show.standings())
}

/// The totals, the chart and the two tables.
fn games(summary: &Summary, out: &mut impl Write) -> Result<()> {
    let Tally { played, won } = summary.total;
    let share = percent(summary.total.share());
    writeln!(out, "Played {played}, won {won} ({share})")?;
    writeln!(out, "Streak {}, best {}", summary.streak, summary.best_streak)?;
    chart(&summary.wins_by_misses, out)?;
    table("Mode", summary.by_mode.iter().map(|(k, v)| (k.name(), v)), out)?;
    table("List", summary.by_list.iter().map(|(k, v)| (&**k, v)), out)
}

fn chart(wins: &[usize], out: &mut impl Write) -> Result<()> {
    let Some(&most) = wins.iter().max() else { return Ok(()) };
    writeln!(out, "\nMisses  Wins")?;
    for (misses, &count) in wins.iter().enumerate() {
        let bar = "█".repeat((count * BAR_COLUMNS).div_ceil(most));
        let line = format!("{misses:>6}  {count:>4}  {bar}");
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

fn table<'a>(
    heading: &str,
    rows: impl Iterator<Item = (&'a str, &'a Tally)> + Clone,
    out: &mut impl Write,
) -> Result<()> {
    let names = rows.clone().map(|(name, _)| width(name));
    let widest = names.fold(heading.len(), usize::max);
    writeln!(out, "\n{heading:widest$}  Played   Won")?;
    for (name, tally @ Tally { played, won }) in rows {
        let gap = " ".repeat(widest - width(name));
        let share = percent(tally.share());
        writeln!(out, "{name}{gap}  {played:>6}  {won:>4}  {share:>4}")?;
    }
    Ok(())
}
