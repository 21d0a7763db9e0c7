//! The wheel: as much of its top as fits, turning under a pointer.

use std::f64::consts::TAU;
use std::time::{Duration, Instant};

use blanks_core::show::{SPIN_MS, Spin, Wedge};
use blanks_core::wording::grouped;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::tui::shell::Surface;
use crate::tui::theme;
use crate::tui::widgets::chrome::take_top;
use crate::tui::widgets::text;

/// The wheel turns for this long, and then rests so that it can be read.
const TURNING: Duration = Duration::from_millis(SPIN_MS);
const RESTING: Duration = Duration::from_millis(600);

/// The radius, for each wedge, that leaves room for the labels.
const RADIUS_PER_WEDGE: f64 = 1.6;

/// A spin being shown.
pub struct Spinning {
    began: Instant,
    from: usize,
    to: usize,
}

impl Spinning {
    /// Starts to turn from where the wheel last stopped.
    pub fn new(last: Option<Spin>, spin: Spin) -> Self {
        let from = last.map_or(0, |last| last.wedge);
        Self { began: Instant::now(), from, to: spin.wedge }
    }

    /// Whether the wheel has stopped and been seen.
    pub fn is_over(&self, now: Instant) -> bool {
        now - self.began >= TURNING + RESTING
    }

    /// The wedge under the pointer, as a fraction. It slows to a stop.
    pub fn position(&self, wedges: usize, now: Instant) -> f64 {
        let left = 1.0 - (now - self.began).div_duration_f64(TURNING).min(1.0);
        let distance = wedges + (self.from + wedges - self.to) % wedges;
        self.to as f64 + distance as f64 * left.powi(3)
    }
}

/// A wheel placed on the surface. It is measured in dots, which are a column
/// wide and half a row high.
struct Disc<'a> {
    wedges: &'a [Wedge],
    position: f64,
    area: Rect,
    radius: f64,
    colour: bool,
}

/// Draws a wheel with the wedge at this position under the pointer.
pub fn draw(
    surface: &mut Surface,
    mut area: Rect,
    wedges: &[Wedge],
    position: f64,
) {
    let pointer = take_top(&mut area, 1);
    surface.put(
        (pointer.x + pointer.width / 2, pointer.y),
        "▼",
        theme::STRONG,
    );
    let fitting = f64::from((area.width / 2).min(2 * area.height));
    let radius = fitting.max(RADIUS_PER_WEDGE * wedges.len() as f64);
    let disc =
        Disc { wedges, position, area, radius, colour: theme::wants_colour() };
    for cell in area.positions() {
        let (x, y) = (f64::from(cell.x - area.x), f64::from(cell.y - area.y));
        let [upper, lower] = [0.5, 1.5].map(|dot| disc.ink(x, 2.0 * y + dot));
        let (block, style) = half_blocks(upper, lower);
        surface.put(cell.into(), block, style);
    }
    (0..wedges.len()).for_each(|index| disc.label(surface, index));
}

impl Disc<'_> {
    fn middle(&self) -> f64 {
        f64::from(self.area.width / 2)
    }

    fn ink(&self, x: f64, y: f64) -> Option<Color> {
        let (right, up) = (x - self.middle(), self.radius - y);
        let distance = right.hypot(up);
        let count = self.wedges.len() as f64;
        let along = self.position + right.atan2(up) / TAU * count;
        let index = along.round().rem_euclid(count) as usize;
        match distance {
            _ if distance > self.radius => None,
            _ if distance > self.radius - 1.0
                || distance < self.radius / 5.0 =>
            {
                self.shade(theme::GOLD)
            }
            _ => self.shade(self.style(index)),
        }
    }

    fn shade(&self, style: Style) -> Option<Color> {
        style.fg.map(|colour| if self.colour { colour } else { Color::Reset })
    }

    /// Without colour, every other wedge is left unfilled.
    fn style(&self, index: usize) -> Style {
        match self.wedges[index] {
            _ if !self.colour && index % 2 == 1 => theme::STRONG,
            Wedge::Bankrupt => theme::INK,
            Wedge::LoseATurn => theme::PAPER,
            _ => theme::RAINBOW[index % theme::RAINBOW.len()],
        }
    }

    fn label(&self, surface: &mut Surface, index: usize) {
        let turns = (index as f64 - self.position) / self.wedges.len() as f64;
        let (sin, cos) = (turns * TAU).sin_cos();
        let reach = self.radius - 5.0;
        let (x, y) =
            (self.middle() + reach * sin, (self.radius - reach * cos) / 2.0);
        for (line, word) in words(self.wedges[index]).iter().enumerate() {
            let wide = text::width(word);
            let left = (x + 0.5 - f64::from(wide) / 2.0).round();
            let spot = Rect::new(
                self.area.x + left as u16,
                self.area.y + y as u16 + line as u16,
                wide,
                1,
            );
            if left >= 0.0 && self.area.intersection(spot) == spot {
                surface.put((spot.x, spot.y), word, self.style(index));
            }
        }
    }
}

fn words(wedge: Wedge) -> Vec<String> {
    match wedge {
        Wedge::Bankrupt => vec!["BANK".into(), "RUPT".into()],
        Wedge::LoseATurn => vec!["LOSE".into(), "TURN".into()],
        _ => Vec::from_iter(wedge.cash().map(grouped)),
    }
}

/// The cell that shows two dots, one above the other.
fn half_blocks(
    upper: Option<Color>,
    lower: Option<Color>,
) -> (&'static str, Style) {
    let ink = |colour| theme::PLAIN.fg(colour);
    match (upper, lower) {
        (None, None) => (" ", theme::PLAIN),
        (Some(upper), None) => ("▀", ink(upper)),
        (None, Some(lower)) => ("▄", ink(lower)),
        (Some(upper), Some(lower)) if upper == lower => ("█", ink(upper)),
        (Some(upper), Some(lower)) => ("▄", ink(lower).bg(upper)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wheel_turns_from_the_last_wedge_to_the_chosen_one() {
        let spin = |wedge| Spin { wedge, number: 0 };
        let spinning = Spinning::new(Some(spin(3)), spin(17));
        let at = |time| spinning.position(24, spinning.began + time) % 24.0;
        assert_eq!([at(Duration::ZERO), at(TURNING)], [3.0, 17.0]);
    }
}
