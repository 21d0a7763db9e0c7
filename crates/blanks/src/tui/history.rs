//! The history screen: totals, a chart of misses, and tables.

use blanks_app::records::{Diary, GameResult, History, Summary, Tally};
use blanks_app::show::ShowResult;
use blanks_core::alphabet::graphemes;
use blanks_core::wording::percent;
use ratatui::text::{Line, Span};

use super::sheet::Sheet;
use super::theme;
use super::widgets::{font, text};
use crate::reports::calendar;
use crate::reports::history::dated;
use crate::system;

type Lines = Vec<Line<'static>>;

/// The width of the chart and of each table.
const PANEL: u16 = 36;
const GUTTER: u16 = 4;

/// The screen for a history.
pub fn sheet(history: History, shows: Vec<ShowResult>) -> Sheet {
    let History { summary, latest: games, diary, .. } = history;
    Sheet::new("History", move |columns| {
        match (games.is_empty(), shows.is_empty()) {
            (true, true) => return vec!["No games finished yet.".into()],
            (true, false) => return past_shows(&shows, columns),
            _ => {}
        }
        let mut panels = vec![
            days(&diary),
            runs(&diary),
            chart(&summary.wins_by_misses),
            latest(&games),
            table(
                "By game",
                summary.by_mode.iter().map(|(k, v)| (k.name(), v)),
            ),
            table("By list", summary.by_list.iter().map(|(k, v)| (&**k, v))),
        ];
        panels.retain(|panel| panel.len() > 1);
        let across = if columns >= 2 * PANEL + GUTTER { 2 } else { 1 };
        let mut lines = totals(&summary, columns);
        for row in panels.chunks(across) {
            lines.push(Line::default());
            lines.extend(side_by_side(row));
        }
        if !shows.is_empty() {
            lines.push(Line::default());
            lines.extend(past_shows(&shows, columns));
        }
        lines
    })
}

/// The screen for the calendar alone.
pub fn calendar_sheet(diary: Diary) -> Sheet {
    Sheet::new("Calendar", move |_| days(&diary))
}

fn days(diary: &Diary) -> Lines {
    let mut lines = calendar::lines(diary, system::today()).into_iter();
    let title = lines.next().map(|it| heading(&it, ""));
    title.into_iter().chain(lines.map(Line::raw)).collect()
}

fn runs(diary: &Diary) -> Lines {
    let row = |(list, best): (&String, &u32)| {
        Line::raw(format!("{}{best:>6}", text::pad(list, PANEL - 6)))
    };
    let rows = diary.bests.iter().map(row);
    [heading("Best runs", "words")].into_iter().chain(rows).collect()
}

fn past_shows(shows: &[ShowResult], columns: u16) -> Lines {
    let width = columns.min(2 * PANEL + GUTTER);
    let rows = |it| text::wrap(&dated(it), width, theme::PLAIN);
    let rows = shows.iter().flat_map(rows);
    [heading("Shows", "")].into_iter().chain(rows).collect()
}

/// The four headline figures, in large digits if they fit.
fn totals(summary: &Summary, columns: u16) -> Lines {
    let two_panels = 2 * PANEL + GUTTER;
    let each =
        usize::from(if columns < two_panels { PANEL } else { two_panels }) / 4;
    let figures = [
        summary.total.played.to_string(),
        percent(summary.total.share()),
        summary.streak.to_string(),
        summary.best_streak.to_string(),
    ];
    let large = figures.each_ref().map(|figure| enlarge(figure));
    let fits = |rows: &Vec<String>| usize::from(text::width(&rows[0])) < each;
    let row = |texts: [&str; 4], style| {
        Line::styled(
            texts.map(|text| format!("{text:^each$}")).concat(),
            style,
        )
    };
    let mut lines = if large.iter().all(fits) {
        (0..font::ROWS.into())
            .map(|n: usize| {
                row(large.each_ref().map(|rows| &*rows[n]), theme::ACCENT)
            })
            .collect()
    } else {
        vec![row(figures.each_ref().map(|f| &**f), theme::ACCENT)]
    };
    lines.push(row(["played", "won", "streak", "best"], theme::MUTED));
    lines
}

fn enlarge(figure: &str) -> Vec<String> {
    let glyphs: Vec<_> = graphemes(figure).filter_map(font::large).collect();
    let row =
        |n: usize| Vec::from_iter(glyphs.iter().map(|g| &*g[n])).join(" ");
    (0..font::ROWS.into()).map(row).collect()
}

fn chart(wins: &[usize]) -> Lines {
    let most = wins.iter().copied().max().unwrap_or(0).max(1);
    let bar = |(misses, &count): (usize, &usize)| {
        let length = (count * usize::from(PANEL - 9)).div_ceil(most);
        Line::from_iter([
            Span::raw(format!("{misses:>2} ")),
            Span::styled("■".repeat(length), theme::GOOD),
            Span::styled(format!(" {count}"), theme::MUTED),
        ])
    };
    let bars = wins.iter().enumerate().map(bar);
    [heading("Wins by misses", "")].into_iter().chain(bars).collect()
}

fn latest(games: &[GameResult]) -> Lines {
    let row = |game: &GameResult| {
        let (word, style) = if game.won {
            (" won", theme::GOOD)
        } else {
            ("lost", theme::BAD)
        };
        Line::from_iter([
            Span::raw(text::pad(&game.answer, PANEL - 14)),
            Span::styled(format!(" {:9}", game.mode.name()), theme::MUTED),
            Span::styled(word, style),
        ])
    };
    let rows = games.iter().rev().map(row);
    [heading("Latest", "")].into_iter().chain(rows).collect()
}

fn table<'a>(
    title: &str,
    rows: impl Iterator<Item = (&'a str, &'a Tally)>,
) -> Lines {
    let row = |(name, tally): (&str, &Tally)| {
        let (played, share) = (tally.played, percent(tally.share()));
        let name = text::pad(name, PANEL - 13);
        Line::raw(format!("{name}{played:>7}{share:>6}"))
    };
    [heading(title, "played   won")].into_iter().chain(rows.map(row)).collect()
}

fn heading(title: &str, columns: &'static str) -> Line<'static> {
    let title = text::pad(title, PANEL - text::width(columns));
    let title = Span::styled(title, theme::ACCENT);
    Line::from_iter([title, Span::styled(columns, theme::MUTED)])
}

fn side_by_side(panels: &[Lines]) -> Lines {
    let height = panels.iter().map(Vec::len).max().unwrap_or(0);
    let mut lines = vec![Line::default(); height];
    for (column, panel) in panels.iter().enumerate() {
        for (line, part) in lines.iter_mut().zip(panel) {
            let start = column * usize::from(PANEL + GUTTER);
            line.push_span(" ".repeat(start.saturating_sub(line.width())));
            line.extend(
                part.spans.iter().map(|s| s.clone().patch_style(part.style)),
            );
        }
    }
    lines
}
