//! A flower that drops its petals, clockwise from the top.

use std::f64::consts::TAU;

use kurbo::Affine;

use super::palette::*;
use super::picture::{Layer, Picture};
use super::scenery::{cloud, confetti, face, meadow, rainbow, sky};
use super::shape::{Shape, area, at, disc, line, mirror, oval, placed};

const CENTRE: (f64, f64) = (50.0, 36.0);
const MORNING_SKY: Colour = Colour::hex(0x9fe0dc);

/// The row and column of each petal as text, anticlockwise from the top.
#[rustfmt::skip]
const PETALS: [(usize, usize); 12] = [
    (0, 8), (0, 5), (1, 3), (2, 2), (3, 3), (4, 5),
    (4, 8), (4, 11), (3, 13), (2, 14), (1, 13), (0, 11),
];

pub(super) fn picture() -> Picture {
    Picture { scene: scene(), parts: petals(), ending: ending() }
}

fn petals() -> [Layer; 12] {
    std::array::from_fn(petal)
}

fn plant() -> impl Iterator<Item = Shape> {
    let (x, y) = CENTRE;
    let rim = disc(CENTRE, 12.4, YELLOW.mixed(ORANGE, 0.5)).decor();
    let head = [rim, disc(CENTRE, 11.0, YELLOW)];
    let face = placed(at(x, y - 0.6, 1.35), face(YELLOW));
    stem().into_iter().chain(head).chain(face)
}

/// It is in full bloom under a rainbow, with a seedling on each side.
fn ending() -> Layer {
    let bloom = || {
        [Layer::default().raised(-2).with(plant())].into_iter().chain(petals())
    };
    Layer::default()
        .with(sky(MORNING_SKY, Colour::hex(0xfff6d6)))
        .with(rainbow())
        .with(meadow())
        .with(confetti(&[
            (7, 22),
            (13, 9),
            (24, 6),
            (77, 6),
            (94, 26),
            (88, 8),
        ]))
        .with_parts(Affine::IDENTITY, bloom())
        .with_parts(at(-1.0, 57.0, 0.4), bloom())
        .with_parts(at(63.0, 60.0, 0.36), bloom())
        .with_text_of([scene()].into_iter().chain(petals()))
        .text((2, 9), YELLOW, &["o"])
        .text((6, 0), PINK, &["(@)"])
        .text((6, 16), PINK, &["(@)"])
        .text((7, 0), LEAF, &["\\|/"])
        .text((7, 16), LEAF, &["\\|/"])
}

fn scene() -> Layer {
    Layer::default()
        .with(sky(MORNING_SKY, Colour::hex(0xfff6d6)))
        .with(cloud(13.0, 18.0, 0.9))
        .with(cloud(88.0, 59.0, 0.8))
        .with(meadow())
        .with(plant())
        .with(placed(at(87.0, 16.0, 1.0), bee()))
        .with(placed(at(25.0, 91.0, 1.0), ladybird()))
        .text((8, 0), GRASS, &["^^^^^^^^^^^^^^^^^^^"])
        .text((4, 6), LEAF, &["   |", "__ | __", "\\_\\|/_/", "   |"])
        .text((1, 6), YELLOW, &[" .---.", "( ^_^ )", " '---'"])
}

fn stem() -> [Shape; 6] {
    let leaf = [
        area("M50 85Q35 86 30 71Q47 69 50 85Z", LEAF),
        line("M49 84Q43 77 35 74", 0.6, LEAF.lit()),
    ];
    let other = Affine::translate((0.0, -4.0)) * mirror(50.0);
    let [blade, vein] = leaf.clone().map(|shape| shape.moved(other));
    let [near_blade, near_vein] = leaf;
    [
        oval((50.0, 92.0), (11.0, 2.0), GRASS.shaded()).decor(),
        blade,
        vein,
        near_blade,
        near_vein,
        line("M50 47C47 60 52 76 50 91", 2.6, LEAF.shaded()),
    ]
}

fn bee() -> [Shape; 7] {
    [
        oval((-0.6, -3.6), (1.6, 2.4), WHITE),
        oval((1.8, -3.2), (1.4, 2.0), WHITE),
        line("M3 0H5", 0.6, INK),
        oval((0.0, 0.0), (3.9, 2.7), YELLOW),
        line("M-.4-2.2Q.4 0-.4 2.2M1.8-1.9Q2.5 0 1.8 1.9", 1.0, INK),
        disc((-2.4, -0.5), 0.45, INK),
        line("M7 1H7.6M9 2.4L9.3 3M9.6 5V5.6M8.8 7.6L8.4 8", 0.5, WHITE),
    ]
    .map(Shape::decor)
}

fn ladybird() -> [Shape; 5] {
    [
        disc((3.2, -1.2), 1.4, INK),
        area("M-3.2 0A3.2 3.6 0 0 1 3.2 0Z", RED),
        disc((-1.6, -1.1), 0.55, INK),
        disc((0.0, -2.4), 0.55, INK),
        disc((1.3, -1.0), 0.55, INK),
    ]
    .map(Shape::decor)
}

/// Alternate petals lie behind their neighbours, and are darker.
fn petal(number: usize) -> Layer {
    let is_behind = number % 2 == 1;
    let colour = if is_behind { PINK.mixed(RED, 0.35) } else { PINK };
    // Its root follows the edge of the face, which is painted first.
    let outline = "M-3-12C-9-21-6-31 0-31C6-31 9-21 3-12Q0-12.7-3-12Z";
    let streak = "M-1.4-12.3Q-2.6-19 0-24Q2.6-19 1.4-12.3Z";
    let shapes = [area(outline, colour), area(streak, colour.lit()).decor()];
    let turn = Affine::rotate(-TAU * number as f64 / PETALS.len() as f64);
    Layer::default()
        .raised(-i32::from(is_behind))
        .with(placed(Affine::translate(CENTRE) * turn, shapes))
        .text(PETALS[number], PINK, &["(@)"])
}
