//! Backdrops and props that several figures share.

use kurbo::Affine;

use super::palette::*;
use super::shape::{Shape, area, at, disc, line, mirror, oval, placed};

/// The sky of a card with round corners, paling to a glow at the horizon.
pub(super) fn sky(top: Colour, glow: Colour) -> [Shape; 4] {
    let band = |edge: u32, share| {
        let outline = format!("M0 {edge}Q50 {} 100 {edge}V90H0Z", edge - 22);
        area(&outline, top.mixed(glow, share))
    };
    let card = area("M0 5Q0 0 5 0H95Q100 0 100 5V90H0Z", top);
    [card, band(42, 0.2), band(57, 0.42), band(72, 0.66)].map(Shape::decor)
}

/// Two distant hills.
pub(super) fn hills(far: Colour, near: Colour) -> [Shape; 2] {
    [
        area("M30 80Q72 56 100 68V92H30Z", far),
        area("M0 70Q28 61 58 76Q78 84 100 78V92H0Z", near),
    ]
    .map(Shape::decor)
}

/// The foreground, which closes the foot of the card.
pub(super) fn ground(colour: Colour) -> [Shape; 1] {
    [area("M0 86Q50 78 100 86V95Q100 100 95 100H5Q0 100 0 95Z", colour)
        .decor()]
}

/// Green hills and grass, with tufts and daisies.
pub(super) fn meadow() -> Vec<Shape> {
    let mut shapes = Vec::from(hills(GRASS.mixed(SKY, 0.6), GRASS.lit()));
    shapes.extend(ground(GRASS));
    for (x, y) in [(5.0, 96.0), (57.0, 97.5), (80.0, 89.0), (92.0, 95.0)] {
        let tuft = line("M-1.6 0L-2.4-2M0 0V-2.8M1.6 0L2.4-2", 0.7, LEAF);
        shapes.push(tuft.moved(at(x, y, 0.9)).decor());
    }
    for (x, y) in [(13.0, 96.5), (72.0, 96.0), (88.0, 89.0)] {
        shapes.extend(placed(at(x, y, 1.0), daisy()));
    }
    shapes
}

fn daisy() -> impl Iterator<Item = Shape> {
    let turn = |fifth| Affine::rotate(f64::from(72 * fifth).to_radians());
    let petal = move |fifth| disc((0.0, -1.0), 0.75, WHITE).moved(turn(fifth));
    let heart = disc((0.0, 0.0), 0.65, YELLOW);
    (0..5).map(petal).chain([heart]).map(Shape::decor)
}

pub(super) fn sun(x: f64, y: f64, sky: Colour) -> [Shape; 2] {
    let halo = disc((x, y), 9.0, sky.mixed(WHITE, 0.45));
    [halo, disc((x, y), 6.2, YELLOW)].map(Shape::decor)
}

pub(super) fn cloud(x: f64, y: f64, scale: f64) -> [Shape; 1] {
    let outline = "M-7 0A3 3 0 0 1-6.4-6A5 5 0 0 1 3-7.2A3.2 3.2 0 0 1 7-4.8\
                   A2.4 2.4 0 0 1 7.4 0Z";
    [area(outline, WHITE).moved(at(x, y, scale)).decor()]
}

/// A round tree that stands on the origin.
pub(super) fn tree() -> [Shape; 3] {
    let crown = LEAF.mixed(GRASS.lit(), 0.35);
    [
        disc((0.0, -7.0), 4.4, crown),
        disc((-1.2, -8.4), 2.2, crown.mixed(WHITE, 0.15)),
        line("M0 0V-6M0-3.4L1.6-5", 0.9, WOOD),
    ]
    .map(Shape::decor)
}

/// A bird that stands on the origin, facing left.
pub(super) fn bird(back: Colour, breast: Colour) -> [Shape; 6] {
    let body = "M-3.4-5.6A2.6 2.6 0 0 1 1.6-6.2Q2.4-4.8 6-6Q5.4-1.2 .4-1.2\
                Q-3.6-1.4-3.4-5.6Z";
    [
        line("M-.6 0V-2M1 0V-2", 0.45, INK),
        area("M-3-6.6L-5.2-5.6L-3-4.8Z", YELLOW),
        area(body, back),
        area("M-3.4-5Q0-5.4 .4-1.2Q-3.2-1.4-3.4-5Z", breast).decor(),
        area("M.4-4.6H4Q2.4-1.4 .4-4.6Z", back.shaded()).decor(),
        disc((-1.6, -6.2), 0.5, INK),
    ]
}

/// A happy face about the origin, to suit a head of radius 8.
pub(super) fn face(skin: Colour) -> Vec<Shape> {
    let side = [
        oval((-4.9, 2.4), (1.6, 1.1), skin.mixed(RED, 0.4)).decor(),
        oval((-3.0, -0.4), (0.95, 1.2), INK),
        disc((-3.3, -0.85), 0.33, WHITE).decor(),
    ];
    let smile = line("M-2.4 3Q0 5.6 2.4 3", 0.7, INK);
    placed(mirror(0.0), side.clone()).chain(side).chain([smile]).collect()
}

/// Scraps of coloured paper in the air.
pub(super) fn confetti(spots: &[(u8, u8)]) -> impl Iterator<Item = Shape> {
    let colours = [RED, YELLOW, BLUE, PINK, LEAF, ORANGE].into_iter().cycle();
    spots.iter().zip(colours).map(|(&(x, y), colour)| {
        let (x, y) = (f64::from(x), f64::from(y));
        let turn = Affine::rotate(x * y);
        line("M-1.1 0H1.1", 1.4, colour).moved(at(x, y, 1.0) * turn)
    })
}

/// A rainbow whose feet are behind the hills.
pub(super) fn rainbow() -> impl Iterator<Item = Shape> {
    let bands = [RED, ORANGE, YELLOW, GRASS, BLUE].into_iter().zip(0..);
    bands.map(|(colour, band)| {
        let radius = 46.0 - 3.0 * f64::from(band);
        let (left, right) = (50.0 - radius, 50.0 + radius);
        let arch =
            format!("M{left} 84V58A{radius} {radius} 0 0 1 {right} 58V84");
        line(&arch, 3.2, colour.lit()).decor()
    })
}
