//! The figure on the terminal: a line drawing in braille dots, or ASCII art
//! at the sizes where that is the clearer.

use blanks_core::figure::kurbo::{self, Affine, BezPath, Point, Shape as _};
use blanks_core::figure::{
    Colour, Drawing, Paint, Shape, TEXT_COLUMNS, TEXT_ROWS,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Color;
use ratatui::symbols::Marker;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{self, Canvas, Painter};

/// Faces are smudges in a drawing fewer dots high than this.
const CLEAR_DOTS: usize = 60;

/// A figure, in proportion and centred in whatever area it is given.
pub struct FigureWidget {
    drawing: Drawing,
    colour: bool,
}

impl FigureWidget {
    /// Without `colour`, everything is in the terminal's own foreground.
    pub fn new(drawing: Drawing, colour: bool) -> Self {
        Self { drawing, colour }
    }

    fn ink(&self, colour: Colour) -> Color {
        if self.colour { nearest_named(colour) } else { Color::Reset }
    }

    fn write(&self, area: Rect, buffer: &mut Buffer) {
        let [wide, high] =
            [TEXT_COLUMNS, TEXT_ROWS].map(|n| Constraint::Length(n as u16));
        let Rect { x, y, .. } = area.centered(wide, high);
        for glyph in self.drawing.glyphs() {
            buffer[(x + glyph.column as u16, y + glyph.row as u16)]
                .set_char(glyph.symbol)
                .set_fg(self.ink(glyph.colour));
        }
    }

    fn sketch(&self, mut dots: Dots, area: Rect, buffer: &mut Buffer) {
        let fit = dots.fit(extent(self.drawing));
        for shape in outlines(self.drawing) {
            let path = straightened(&(fit * &shape.path));
            let ink = self.ink(shape.colour);
            let is_slim = path.bounding_box().size().min_side() < 4.0;
            let is_solid = is_slim || is_dark(shape.colour);
            match shape.paint {
                Paint::Stroke(_) => dots.trace(&path, ink),
                Paint::Fill if is_solid => dots.fill(&path, ink),
                Paint::Fill => dots.outline(&path, ink),
            }
        }
        Canvas::default()
            .marker(Marker::Braille)
            .paint(|context| context.draw(&dots))
            .render(area, buffer);
    }
}

impl Widget for FigureWidget {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = area.intersection(buffer.area);
        let [columns, rows] = [area.width, area.height].map(usize::from);
        let (width, height) = (2 * columns, 4 * rows);
        let text_fits = columns >= TEXT_COLUMNS && rows >= TEXT_ROWS;
        if text_fits && width.min(height) < CLEAR_DOTS {
            self.write(area, buffer);
        } else if !area.is_empty() {
            self.sketch(Dots::new(width, height), area, buffer);
        }
    }
}

fn outlines(drawing: Drawing) -> impl Iterator<Item = &'static Shape> {
    drawing.shapes().filter(|shape| !shape.is_decor)
}

/// The box round the whole figure, so that it keeps still as parts change.
fn extent(drawing: Drawing) -> kurbo::Rect {
    let boxes = outlines(drawing.whole()).map(|s| s.path.bounding_box());
    boxes.reduce(|all, next| all.union(next)).unwrap_or_default()
}

/// A path in straight lines that stray less than a dot from its curves.
fn straightened(path: &BezPath) -> BezPath {
    let mut lines = BezPath::new();
    kurbo::flatten(path, 0.2, |step| lines.push(step));
    lines
}

fn is_dark(Colour(channels): Colour) -> bool {
    channels.iter().all(|&channel| channel < 0x60)
}

/// The terminal's colour of about the same hue. Near-black and near-white
/// become its foreground, and so show on light and dark themes alike.
fn nearest_named(Colour([red, green, blue]): Colour) -> Color {
    let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
    if most - least < 64 {
        return Color::Reset;
    }
    let is_strong = |channel: u8| channel - least > (most - least) / 3;
    match [red, green, blue].map(is_strong) {
        [true, false, false] => Color::Red,
        [true, true, _] => Color::Yellow,
        [_, false, true] => Color::Magenta,
        [false, true, true] if blue > green => Color::LightBlue,
        [false, true, true] if blue > green - green / 8 => Color::Cyan,
        _ => Color::Green,
    }
}

/// A grid of braille dots, which are about as far apart across as down.
struct Dots {
    width: usize,
    height: usize,
    inks: Vec<Option<Color>>,
}

impl Dots {
    fn new(width: usize, height: usize) -> Self {
        Self { width, height, inks: vec![None; width * height] }
    }

    /// Scales and centres a box to fill the grid, whose dots lie on whole
    /// coordinates.
    fn fit(&self, extent: kurbo::Rect) -> Affine {
        let [right, foot] = [self.width, self.height].map(|n| n as f64 - 1.0);
        let scale = (right / extent.width()).min(foot / extent.height());
        Affine::translate(-extent.center().to_vec2())
            .then_scale(scale)
            .then_translate((right / 2.0, foot / 2.0).into())
    }

    fn set(&mut self, at: Point, ink: Option<Color>) {
        let [x, y] = [at.x, at.y].map(|n| n.round() as usize);
        if x < self.width && y < self.height {
            self.inks[y * self.width + x] = ink;
        }
    }

    /// Draws along a path of straight lines, one dot thick.
    fn trace(&mut self, path: &BezPath, ink: Color) {
        for line in path.segments().filter_map(|step| step.as_line()) {
            let (from, to) = (line.p0.round(), line.p1.round());
            let steps = (to.x - from.x).abs().max((to.y - from.y).abs());
            for step in 0..=steps as u32 {
                let share = f64::from(step) / steps.max(1.0);
                self.set(from.lerp(to, share), Some(ink));
            }
        }
    }

    /// Draws a path solid, and at least one dot however small it is.
    fn fill(&mut self, path: &BezPath, ink: Color) {
        for dot in inside(path).chain([path.bounding_box().center()]) {
            self.set(dot, Some(ink));
        }
    }

    /// Draws the edge of a path, and rubs out what lies behind it.
    fn outline(&mut self, path: &BezPath, ink: Color) {
        inside(path).for_each(|dot| self.set(dot, None));
        self.trace(path, ink);
    }
}

/// The dots within a path.
fn inside(path: &BezPath) -> impl Iterator<Item = Point> {
    let bounds = path.bounding_box().expand();
    let span = |from: f64, to: f64| (from as u32..=to as u32).map(f64::from);
    let row = move |y| span(bounds.x0, bounds.x1).map(move |x| Point { x, y });
    span(bounds.y0, bounds.y1).flat_map(row).filter(|&dot| path.contains(dot))
}

impl canvas::Shape for Dots {
    fn draw(&self, painter: &mut Painter) {
        for (index, ink) in self.inks.iter().enumerate() {
            if let Some(ink) = *ink {
                painter.paint(index % self.width, index / self.width, ink);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use blanks_core::figure::{Figure, MAX_MISSES};

    use super::*;

    fn whole(figure: Figure) -> Drawing {
        Drawing::new(figure, MAX_MISSES).whole()
    }

    fn shown(drawing: Drawing, colour: bool, size: (u16, u16)) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(3, 2, size.0, size.1));
        FigureWidget::new(drawing, colour).render(buffer.area, &mut buffer);
        buffer
    }

    /// The smallest box that holds everything drawn.
    fn inked(buffer: &Buffer) -> Rect {
        let marks = buffer.area.positions();
        let marks = marks.filter(|&at| buffer[at].symbol() != " ");
        let cells = marks.map(|at| Rect::new(at.x, at.y, 1, 1));
        cells.reduce(Rect::union).unwrap()
    }

    /// A game at any limit, either way, passes through some of these thirteen.
    #[test]
    fn every_miss_shows_at_every_size_without_colour() {
        let narrow = (12..=18).map(|columns| (columns, 12));
        let others = [(12, 6), (19, 7), (19, 8), (19, 9), (30, 15), (40, 20)];
        for size in narrow.chain(others) {
            for figure in Figure::ALL {
                let course = whole(figure).course();
                let looks: HashSet<_> =
                    course.map(|now| shown(now, false, size)).collect();
                assert_eq!(looks.len(), 13, "{figure} at {size:?}");
            }
        }
    }

    #[test]
    fn spare_room_centres_the_figure_without_stretching_it() {
        for figure in Figure::ALL {
            let snug = inked(&shown(whole(figure), false, (40, 16)));
            let wide = inked(&shown(whole(figure), false, (70, 16)));
            assert_eq!(wide, Rect { x: snug.x + 15, ..snug });
            assert_eq!(wide.height, 16);
        }
    }

    #[test]
    fn colours_are_named_ones_and_only_when_asked_for() {
        let inks = |colour, size| -> HashSet<Color> {
            let buffer = shown(whole(Figure::Balloons), colour, size);
            buffer.content.iter().map(|cell| cell.fg).collect()
        };
        use Color::*;
        let named = [Reset, Red, Yellow, Green, Cyan, LightBlue, Magenta];
        for size in [(19, 9), (40, 20)] {
            assert_eq!(inks(false, size), [Reset].into());
            assert_eq!(inks(true, size), named.into());
        }
    }

    #[test]
    fn an_area_too_small_to_use_does_no_harm() {
        let drawing = whole(Figure::Gallows);
        assert!(shown(drawing, true, (0, 5)).content.is_empty());
        assert_ne!(shown(drawing, true, (1, 1)).content[0].symbol(), " ");
    }
}
