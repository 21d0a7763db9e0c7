//! A history as plain text.

use std::io::{Result, Write};

use blanks_app::records::{History, Tally};
use blanks_app::show::ShowResult;
use blanks_core::alphabet::width;
use blanks_core::wording::{counted, percent};
use jiff::ZonedDateTime;
use jiff::tz::TimeZone;

const BAR_COLUMNS: usize = 30;

/// Writes what the games add up to, and how the shows ended.
pub fn write(
    history: &History,
    shows: &[ShowResult],
    out: &mut impl Write,
) -> Result<()> {
    match (history.summary.total.played, shows) {
        (0, []) => {
            writeln!(out, "No games finished yet. Try `blanks hangman`.")?
        }
        (0, _) => writeln!(out, "Shows")?,
        (_, []) => games(history, out)?,
        _ => games(history, out).and_then(|()| writeln!(out, "\nShows"))?,
    }
    shows.iter().try_for_each(|show| writeln!(out, "{}", dated(show)))
}

/// A show's scores, after its date on this computer.
pub fn dated(show: &ShowResult) -> String {
    let day = ZonedDateTime::new(show.played, TimeZone::system()).date();
    format!("{day}  {}", show.standings())
}

/// The totals, the chart, the tables and the calendar.
fn games(history: &History, out: &mut impl Write) -> Result<()> {
    let History { summary, diary, .. } = history;
    let Tally { played, won } = summary.total;
    let share = percent(summary.total.share());
    writeln!(out, "Played {played}, won {won} ({share})")?;
    writeln!(out, "Streak {}, best {}", summary.streak, summary.best_streak)?;
    chart(&summary.wins_by_misses, out)?;
    table("Mode", summary.by_mode.iter().map(|(k, v)| (k.name(), v)), out)?;
    table("List", summary.by_list.iter().map(|(k, v)| (&**k, v)), out)?;
    if !diary.bests.is_empty() {
        writeln!(out, "\nBest runs")?;
    }
    for (list, &best) in &diary.bests {
        writeln!(out, "{list}: {}", counted(best as usize, "word", "words"))?;
    }
    let days = super::calendar::lines(diary, crate::system::today());
    days.first().map_or(Ok(()), |_| writeln!(out, "\n{}", days.join("\n")))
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
