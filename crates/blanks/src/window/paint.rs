//! The figure as pixels.

use blanks_core::figure::kurbo::{BezPath, PathEl};
use blanks_core::figure::{Drawing, Paint, SIDE, Shape};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Path, PathBuilder, Pixmap, Stroke,
    Transform,
};

/// The share of the window's shorter side that the picture takes.
const FILL: f32 = 0.96;

/// The drawing, as large as fits and centred on a dark mount. Gives `None`
/// for a size that no image can have.
pub fn picture(drawing: Drawing, width: u32, height: u32) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(width, height)?;
    pixmap.fill(Color::from_rgba8(0x26, 0x24, 0x38, 0xff));
    // The card's edges fall between pixels, where they are sharp.
    let side = (width.min(height) as f32 * FILL).round();
    let [left, top] =
        [width, height].map(|n| ((n as f32 - side) / 2.0).floor());
    let scale = side / SIDE as f32;
    let fit = Transform::from_scale(scale, scale).post_translate(left, top);
    for shape in drawing.shapes() {
        draw(&mut pixmap, shape, fit);
    }
    Some(pixmap)
}

fn draw(pixmap: &mut Pixmap, shape: &Shape, fit: Transform) {
    let Some(path) = converted(&shape.path) else { return };
    let [red, green, blue] = shape.colour.0;
    let mut ink = tiny_skia::Paint::default();
    ink.set_color_rgba8(red, green, blue, 0xff);
    match shape.paint {
        Paint::Fill => {
            pixmap.fill_path(&path, &ink, FillRule::Winding, fit, None);
        }
        Paint::Stroke(width) => {
            let stroke = Stroke {
                width: width as f32,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            pixmap.stroke_path(&path, &ink, &stroke, fit, None);
        }
    }
}

fn converted(path: &BezPath) -> Option<Path> {
    let mut pen = PathBuilder::new();
    for step in path {
        match step {
            PathEl::MoveTo(to) => pen.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => pen.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => {
                pen.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32);
            }
            PathEl::CurveTo(a, b, to) => {
                let [ax, ay, bx, by, x, y] =
                    [a.x, a.y, b.x, b.y, to.x, to.y].map(|n| n as f32);
                pen.cubic_to(ax, ay, bx, by, x, y);
            }
            PathEl::ClosePath => pen.close(),
        }
    }
    pen.finish()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use blanks_core::figure::{Figure, MAX_MISSES};
    use tiny_skia::IntRect;

    use super::*;

    fn whole(figure: Figure) -> Drawing {
        Drawing::new(figure, MAX_MISSES).whole()
    }

    /// A game at any limit, either way, passes through some of these thirteen.
    #[test]
    fn every_miss_shows_in_the_smallest_window() {
        for figure in Figure::ALL {
            let paint = |now| picture(now, 100, 100).unwrap();
            let looks: Vec<_> = whole(figure).course().map(paint).collect();
            for pair in looks.windows(2) {
                let pixels = pair[0].pixels().iter().zip(pair[1].pixels());
                let changed = pixels.filter(|(a, b)| a != b).count();
                assert!(changed >= 12, "{figure}: {changed} pixels");
            }
        }
    }

    #[test]
    fn a_long_window_centres_the_picture_without_stretching_it() {
        let drawing = whole(Figure::Snowman);
        let square = picture(drawing, 100, 100).unwrap();
        for (left, top) in [(60, 0), (0, 35)] {
            let long =
                picture(drawing, 100 + 2 * left, 100 + 2 * top).unwrap();
            let middle = IntRect::from_xywh(left as i32, top as i32, 100, 100);
            let middle = long.clone_rect(middle.unwrap()).unwrap();
            let channels = middle.data().iter().zip(square.data());
            // Rounding may shift the shade of an edge, but not the edge.
            assert!(channels.map(|(a, b)| a.abs_diff(*b)).max() < Some(64));
        }
    }

    #[test]
    fn edges_are_smoothed() {
        let drawing = whole(Figure::Flower);
        let pixmap = picture(drawing, 100, 100).unwrap();
        let shades: HashSet<_> = pixmap.data().chunks(4).collect();
        assert!(shades.len() > 2 * drawing.shapes().count());
    }
}
