//! The alphabet, as keys that can be clicked.

use ratatui::layout::Rect;

use super::tile::{Mould, Scale, Tile};
use crate::tui::shell::{Input, Surface};
use crate::tui::theme;

/// Rows longer than this are hard to search by eye.
const EASY_ROW: usize = 13;

/// An alphabet's keys, each with its look.
pub struct Keyboard {
    /// The keys, in order.
    pub keys: Vec<Tile>,
    /// The largest scale to use.
    pub largest: Scale,
    /// Whether the alphabet runs from right to left.
    pub right_to_left: bool,
}

impl Keyboard {
    /// The rows that it would fill, given at most these.
    pub fn height(&self, columns: u16, rows: u16) -> u16 {
        self.arrange(columns, rows).map_or(0, |(mould, across)| {
            mould.height(self.keys.len().div_ceil(across)).min(rows)
        })
    }

    /// Draws the keys. If they do not all fit, it starts `scroll` rows down.
    pub fn draw(&self, surface: &mut Surface, area: Rect, scroll: &mut usize) {
        let Some((mould, across)) = self.arrange(area.width, area.height)
        else {
            return;
        };
        let rows: Vec<_> = self.keys.chunks(across).collect();
        let hidden = rows.len().saturating_sub(area.height.into());
        *scroll = hidden.min(*scroll);
        let shown = rows[*scroll..].iter().take(area.height.into());
        for (line, keys) in shown.enumerate() {
            let places =
                mould.reading(area, (line, across), self.right_to_left);
            for (key, place) in keys.iter().zip(places) {
                mould.draw(surface, key, place);
                key.text
                    .chars()
                    .for_each(|c| surface.on_click(place, Input::Char(c)));
            }
        }
        if hidden > 0 {
            draw_arrow(surface, area, *scroll < hidden);
        }
    }

    /// The largest mould that fits and the keys in each row; failing that,
    /// the smallest, with room for an arrow.
    fn arrange(&self, columns: u16, rows: u16) -> Option<(Mould, usize)> {
        let count = self.keys.len();
        let mould =
            |scale: Scale| scale.mould(self.keys.iter().map(|key| &key.text));
        let scales = [Scale::Square, Scale::Chip, Scale::Flat, Scale::Tight]
            .into_iter();
        let moulds = scales.filter(|&s| s >= self.largest).filter_map(mould);
        let mut choices = moulds.flat_map(|mould| {
            let most = mould.across(columns).max(1);
            [most.min(EASY_ROW), most].map(|n| (mould, count.div_ceil(n)))
        });
        if count == 0 || rows == 0 {
            return None;
        }
        match choices.find(|(mould, lines)| mould.height(*lines) <= rows) {
            Some((mould, lines)) => Some((mould, count.div_ceil(lines))),
            None => mould(Scale::Flat).map(|flat| {
                (flat, flat.across(columns.saturating_sub(4)).max(1))
            }),
        }
    }
}

fn draw_arrow(surface: &mut Surface, area: Rect, more_below: bool) {
    let (arrow, rows) =
        if more_below { ("↓", 1) } else { ("↑", isize::MIN) };
    let corner = (area.right() - 1, area.bottom() - 1);
    surface.put(corner, arrow, theme::ACCENT);
    surface.on_click(Rect::new(corner.0, corner.1, 1, 1), Input::Scroll(rows));
}
