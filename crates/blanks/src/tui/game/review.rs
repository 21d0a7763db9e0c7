//! A finished game's guesses beside the solver's.

use blanks_app::words::{
    Catalogue, english, review_note, review_table, turning_point,
};
use blanks_core::dealer::{Figures, Verdict};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::sheet::Sheet;
use crate::tui::theme;
use crate::tui::widgets::text;

/// The columns that all but the guess and the bar fill.
const FIXED: u16 = 29;
const LONGEST_BAR: u16 = 20;

/// The screen for a review.
pub fn sheet(verdicts: Vec<Verdict>) -> Sheet {
    let table = review_table(&verdicts, Catalogue::english());
    let note = review_note(&verdicts).map(english).unwrap_or_default();
    let lead = turning_point(&verdicts).map(english).unwrap_or_default();
    Sheet::new("Review", move |columns| {
        let guesses = verdicts.iter().map(|v| text::width(&v.guess));
        let widest = guesses.fold(5, u16::max).min(columns - FIXED);
        let bar =
            (columns - FIXED - widest).saturating_sub(2).min(LONGEST_BAR);
        let mut lines = text::wrap(&lead, widest + FIXED + bar, theme::STRONG);
        lines.extend([
            Line::default(),
            row(&table.headings, widest, theme::ACCENT).style(theme::ACCENT),
        ]);
        let rows = verdicts.iter().zip(&table.rows);
        lines.extend(rows.map(|it| verdict(it, widest, bar)));
        lines.push(Line::default());
        lines.extend(text::wrap(&note, widest + FIXED + bar, theme::MUTED));
        lines
    })
}

fn verdict(
    (verdict, cells): (&Verdict, &Vec<String>),
    widest: u16,
    bar: u16,
) -> Line<'static> {
    let style = if verdict.hit { theme::GOOD } else { theme::BAD };
    let mut line = row(cells, widest, style);
    if let Figures::Winning(_, Some(chance))
    | Figures::Hitting(Some(chance), _) = verdict.figures
    {
        let full = (chance * f64::from(bar)).round() as usize;
        let rest = usize::from(bar).saturating_sub(full);
        line.push_span(Span::styled(format!("  {}", "■".repeat(full)), style));
        line.push_span(Span::styled("·".repeat(rest), theme::MUTED));
    }
    line
}

fn row(cells: &[String], widest: u16, style: Style) -> Line<'static> {
    let [guess, result, best, before, after] =
        std::array::from_fn(|at| cells.get(at).map_or("", String::as_str));
    let best = text::pad(best, 6);
    Line::from_iter([
        Span::styled(text::pad(guess, widest), theme::STRONG),
        Span::styled(format!("  {result:6}"), style),
        Span::raw(format!(" {best} {before:>6} {after:>6}")),
    ])
}
