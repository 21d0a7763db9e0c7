//! A bear whose balloons float away, from the top of the bunch down.

use kurbo::Affine;

use super::palette::*;
use super::picture::{Layer, Picture};
use super::scenery::{cloud, confetti, meadow, rainbow, sky, sun, tree};
use super::shape::{Shape, area, at, disc, line, mirror, oval, placed};

const VIOLET: Colour = Colour::hex(0x9a72dc);
const TEAL: Colour = Colour::hex(0x2dbbb0);
const FUR: Colour = Colour::hex(0xc08550);

/// Where the strings meet, in his raised paw.
const PAW: (f64, f64) = (54.0, 73.0);
/// The line that he sits on.
const MIDDLE: f64 = 39.0;

/// Each balloon's centre, its row and column as text, and its colour.
type Balloon = ((f64, f64), (usize, usize), Colour);

const BUNCH: [Balloon; 12] = [
    ((60.0, 48.0), (4, 11), RED),
    ((45.5, 47.0), (4, 7), YELLOW),
    ((68.5, 38.0), (3, 13), TEAL),
    ((53.0, 35.5), (3, 9), BLUE),
    ((37.0, 37.5), (3, 5), PINK),
    ((76.0, 26.5), (2, 15), ORANGE),
    ((29.5, 26.0), (2, 3), LEAF),
    ((61.0, 24.0), (2, 11), VIOLET),
    ((45.0, 23.5), (2, 7), ORANGE),
    ((68.5, 14.0), (1, 13), PINK),
    ((37.0, 13.5), (1, 5), VIOLET),
    ((53.0, 11.5), (1, 9), RED),
];

pub(super) fn picture() -> Picture {
    Picture { scene: scene(), parts: bunch(), ending: ending() }
}

fn bunch() -> [Layer; 12] {
    std::array::from_fn(|n| balloon(BUNCH[n]).raised(-(n as i32)))
}

/// Every balloon is back, and they lift him over the hills.
fn ending() -> Layer {
    let aloft = Affine::rotate_about(0.1, (50.0, 40.0)) * at(9.0, 1.0, 0.8);
    let bear =
        Layer::default().raised(-12).with(bear_body()).with(bear_head());
    let paper = [
        (9, 32),
        (17, 47),
        (14, 64),
        (84, 44),
        (76, 58),
        (91, 60),
        (22, 12),
        (88, 14),
    ];
    Layer::default()
        .with(sky(SKY, WHITE))
        .with(rainbow())
        .with(meadow())
        .with([oval((38.0, 93.0), (7.0, 1.2), GRASS.shaded()).decor()])
        .with(confetti(&paper))
        .with_parts(aloft, bunch().into_iter().chain([bear]))
        .with_text_of(bunch())
        .text((5, 3), FUR, &["()_()", "(^o^)__o", "(   )", " U U"])
        .text((6, 14), SKY, &[" .-.", "(___)"])
}

fn scene() -> Layer {
    let bear_text = ["()_()", "(o.o)__o", "(   )", "(\")(\")"];
    Layer::default()
        .with(sky(SKY, WHITE))
        .with(sun(13.0, 14.0, SKY))
        .with(cloud(15.0, 50.0, 1.1))
        .with(cloud(87.0, 53.0, 0.8))
        .with(meadow())
        .with(placed(at(84.0, 76.0, 1.2), tree()))
        .with(placed(at(93.0, 73.0, 0.8), tree()))
        .with([oval((MIDDLE, 93.4), (15.0, 2.0), GRASS.shaded()).decor()])
        .with(bear_body())
        .with(bear_head())
        .text((8, 0), GRASS, &["___________\\|/__\\|/"])
        .text((5, 3), FUR, &bear_text)
}

fn bear_body() -> Vec<Shape> {
    let foot = [
        oval((31.0, 90.0), (3.8, 4.2), FUR.shaded()),
        oval((31.0, 90.6), (2.0, 2.3), CREAM).decor(),
    ];
    let mut shapes = vec![
        area("M42 77L52 71.6A2.7 2.7 0 0 1 55 76L45 84Z", FUR.shaded()),
        area("M36 77Q29 78 27 84A2.6 2.6 0 0 0 32 85Z", FUR.shaded()),
        oval((MIDDLE, 84.5), (8.4, 9.0), FUR),
        oval((MIDDLE, 86.4), (5.0, 5.6), CREAM).decor(),
    ];
    shapes.extend(placed(mirror(MIDDLE), foot.clone()).chain(foot));
    shapes
}

fn bear_head() -> impl Iterator<Item = Shape> {
    let ear =
        [disc((32.6, 64.2), 3.1, FUR), disc((32.6, 64.2), 1.6, CREAM).decor()];
    let eye = disc((35.4, 69.0), 0.95, INK);
    let mouth = "M39 72V73.2M37.4 73.4Q38.4 74.4 39 73.2Q39.6 74.4 40.6 73.4";
    let head = [
        oval((MIDDLE, 70.4), (8.6, 7.6), FUR),
        oval((MIDDLE, 72.8), (3.5, 2.8), CREAM).decor(),
        oval((MIDDLE, 71.6), (1.3, 0.9), INK),
        line(mouth, 0.45, INK).decor(),
        eye.clone().moved(mirror(MIDDLE)),
        eye,
        area("M35 77L43 81.4V77L35 81.4Z", RED).decor(),
        disc((MIDDLE, 79.2), 1.1, RED.shaded()).decor(),
    ];
    placed(mirror(MIDDLE), ear.clone()).chain(ear).chain(head)
}

fn balloon(((x, y), (row, column), colour): Balloon) -> Layer {
    let skin = "M0-8.6C10-8.6 9.6 6 0 9C-9.6 6-10-8.6 0-8.6Z";
    let lit = "M0-8.6C7.6-8.4 7.6 5.6-2.4 8C-9.6 4-9.2-8.6 0-8.6Z";
    let rubber = [
        area("M0 8.4L1.4 10.6H-1.4Z", colour.shaded()).decor(),
        area(skin, colour.mixed(INK, 0.1)),
        area(lit, colour).decor(),
        line("M-5-2Q-4.8-5.4-2-6.2", 1.1, colour.lit().lit()).decor(),
    ];
    let lean = at(x, y, 1.0) * Affine::rotate((x - PAW.0) / 70.0);
    let knot = lean * kurbo::Point::new(0.0, 9.0);
    let (paw_x, paw_y) = PAW;
    let course = format!("M{} {}Q{paw_x} 60 {paw_x} {paw_y}", knot.x, knot.y);
    let string = line(&course, 0.3, INK.lit());
    // In text or dots twelve strings are a scribble, so only two are drawn.
    let tether = match (row, x < paw_x) {
        (4, true) => {
            Layer::default().with([string]).text((5, 9), INK, &["\\"])
        }
        (4, false) => {
            Layer::default().with([string]).text((5, 11), INK, &["/"])
        }
        _ => Layer::default().with([string.decor()]),
    };
    let body = [" _", "(_)"];
    tether.with(placed(lean, rubber)).text((row - 1, column), colour, &body)
}
