//! Flat shapes, which every pen but the text one draws.

use kurbo::{Affine, BezPath, Ellipse, Shape as _};

use super::Colour;

/// The side of the square that holds a figure, with y running downwards.
pub const SIDE: f64 = 100.0;

/// How a path is coloured.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    /// Inside its outline.
    Fill,
    /// Along its length, this wide, with round ends and corners.
    Stroke(f64),
}

/// A path in one colour.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// Where it lies.
    pub path: BezPath,
    /// Whether it is an area or a line.
    pub paint: Paint,
    /// Its colour.
    pub colour: Colour,
    /// Whether it is shading or backdrop, which a line drawing leaves out.
    pub is_decor: bool,
}

impl Shape {
    pub(super) fn decor(self) -> Self {
        Self { is_decor: true, ..self }
    }

    /// Moves, turns or scales the shape, and its line width with it.
    pub(super) fn moved(self, by: Affine) -> Self {
        let scale = by.determinant().abs().sqrt();
        let paint = match self.paint {
            Paint::Fill => Paint::Fill,
            Paint::Stroke(width) => Paint::Stroke(width * scale),
        };
        Self { path: by * self.path, paint, ..self }
    }
}

/// An area whose outline is given as SVG path data.
pub(super) fn area(outline: &str, colour: Colour) -> Shape {
    let path = BezPath::from_svg(outline).expect("figures hold valid paths");
    Shape { path, paint: Paint::Fill, colour, is_decor: false }
}

/// A line whose course is given as SVG path data.
pub(super) fn line(course: &str, width: f64, colour: Colour) -> Shape {
    Shape { paint: Paint::Stroke(width), ..area(course, colour) }
}

pub(super) fn oval(at: (f64, f64), radii: (f64, f64), fill: Colour) -> Shape {
    let mut path = Ellipse::new(at, radii, 0.0).to_path(0.01);
    path.close_path();
    Shape { path, paint: Paint::Fill, colour: fill, is_decor: false }
}

pub(super) fn disc(at: (f64, f64), radius: f64, fill: Colour) -> Shape {
    oval(at, (radius, radius), fill)
}

/// Moves shapes together.
pub(super) fn placed(
    by: Affine,
    shapes: impl IntoIterator<Item = Shape>,
) -> impl Iterator<Item = Shape> {
    shapes.into_iter().map(move |shape| shape.moved(by))
}

/// Puts the origin at a point, and scales about it.
pub(super) fn at(x: f64, y: f64, scale: f64) -> Affine {
    Affine::translate((x, y)) * Affine::scale(scale)
}

/// Swaps left and right about an upright line.
pub(super) fn mirror(x: f64) -> Affine {
    Affine::translate((2.0 * x, 0.0)) * Affine::FLIP_X
}
