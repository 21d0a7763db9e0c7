//! A cheerful scarecrow, hung up by his hat.
//!
//! The parts go in pairs, so that six misses give the customary head, body,
//! arms and legs.

use kurbo::Affine;

use super::palette::*;
use super::picture::{Layer, Picture};
use super::scenery::{bird, cloud, confetti, face, meadow, sky, sun, tree};
use super::shape::{Shape, area, at, disc, line, mirror, oval, placed};

/// The line that he hangs along.
const MIDDLE: f64 = 62.0;
const ROPE: Colour = Colour::hex(0xc9994f);

pub(super) fn picture() -> Picture {
    let (left, right) = (Affine::IDENTITY, mirror(MIDDLE));
    let parts = [
        head(),
        hat(),
        body(),
        scarf(),
        arm("left-arm", left).text((4, 11), RED, &["/"]),
        hand("left-hand", left).text((5, 10), CREAM, &["*"]),
        arm("right-arm", right).text((4, 15), RED, &["\\"]),
        hand("right-hand", right).text((5, 16), CREAM, &["*"]),
        leg("left-leg", left).text((6, 12), BLUE, &["/"]),
        boot("left-boot", left).text((7, 10), WOOD, &["_/"]),
        leg("right-leg", right).text((6, 14), BLUE, &["\\"]),
        boot("right-boot", right).text((7, 15), WOOD, &["\\_"]),
    ];
    Picture { scene: scene(), parts, ending: ending() }
}

/// The gallows has gone, and he leaps with his arms in the air.
fn ending() -> Layer {
    let turned = |angle, x, y| Affine::rotate_about(angle, (x, y));
    let limbs =
        [Affine::IDENTITY, mirror(MIDDLE)].into_iter().flat_map(|side| {
            let raised = side * turned(1.45, 56.0, 47.0);
            let kicked = side * turned(0.3, 58.0, 63.0);
            [
                arm("", raised),
                hand("", raised),
                leg("", kicked),
                boot("", kicked),
            ]
        });
    let leap =
        Affine::translate((50.0 - MIDDLE, 1.0)) * turned(0.06, MIDDLE, 60.0);
    let paper = [
        (12, 34),
        (22, 46),
        (27, 22),
        (38, 9),
        (54, 8),
        (68, 14),
        (77, 32),
        (88, 44),
        (75, 54),
        (10, 55),
        (90, 24),
        (24, 60),
    ];
    Layer::default()
        .with(sky(SKY, Colour::hex(0xfafff0)))
        .with(sun(87.0, 12.0, SKY))
        .with(cloud(15.0, 19.0, 0.9))
        .with(meadow())
        .with(placed(at(89.0, 72.0, 1.0), tree()))
        .with(placed(at(8.0, 73.0, 0.8), tree()))
        .with([oval((49.0, 91.0), (15.0, 2.2), GRASS.shaded()).decor()])
        .with(confetti(&paper))
        .with_parts(leap, limbs.chain([head(), hat(), body(), scarf()]))
        .with(placed(at(80.0, 92.0, 1.3), bird(BLUE, WHITE)))
        .text((8, 0), GRASS, &["^^^^^^^^^^^^^^^^^^^"])
        .text((0, 2), PINK, &["'   .     '   ."])
        .text((1, 6), YELLOW, &["__/^\\__"])
        .text((2, 4), CREAM, &["*  (^o^)  *"])
        .text((3, 5), RED, &["\\__>=<__/", "   [:]", "   [_]"])
        .text((6, 5), BLUE, &["__/   \\__"])
}

fn scene() -> Layer {
    let frame = ["+==========+", "| /", "|/", "|", "|", "|", "|"];
    Layer::default()
        .with(sky(SKY, Colour::hex(0xfafff0)))
        .with(sun(87.0, 17.0, SKY))
        .with(cloud(88.0, 43.0, 0.8))
        .with(cloud(37.0, 44.0, 0.7))
        .with(meadow())
        .with(placed(at(89.0, 72.0, 1.0), tree()))
        .with(placed(at(8.0, 73.0, 0.8), tree()))
        .with(scaffold())
        .with(placed(at(36.0, 11.0, 1.0), bird(BLUE, WHITE)))
        .text((8, 0), GRASS, &["^^^^^^^^^^^^^^^^^^^"])
        .text((0, 2), WOOD, &frame)
        .text((1, 13), WOOD, &["|"])
        .text((7, 1), WOOD, &["/|\\"])
}

fn scaffold() -> [Shape; 10] {
    let dark = WOOD.shaded();
    let beam = "M13 11H69Q70 11 70 12V15Q70 16 69 16H13Q12 16 12 15V12\
                Q12 11 13 11Z";
    let grain = "M20 36V48M21.6 56V62M20.2 68V76M42 13.6H52M28 12.8H34";
    [
        oval((22.0, 91.0), (16.0, 2.2), GRASS.shaded()).decor(),
        line("M22 29L37 14M20 78L12 88M22 78L30 88", 3.0, dark),
        area("M18 8Q18 7 19 7H23Q24 7 24 8V89H18Z", WOOD),
        area("M22.6 15H24V89H22.6Z", dark).decor(),
        area(beam, WOOD),
        area("M9 87.5H33Q34 87.5 34 88.5V91H8V88.5Q8 87.5 9 87.5Z", WOOD),
        line(grain, 0.4, dark).decor(),
        disc((21.0, 13.5), 0.9, INK).decor(),
        line("M60.8 11V16M63.2 11V16", 1.1, ROPE.lit()).decor(),
        line("M62 11V24A2.2 2.2 0 1 1 59.8 26.2", 1.1, ROPE),
    ]
}

fn head() -> Layer {
    Layer::named("head")
        .raised(3)
        .with([disc((MIDDLE, 33.0), 9.5, CREAM)])
        .with(placed(at(MIDDLE, 34.2, 1.1), face(CREAM)))
        .with([area("M62 34.2L63.2 36.4H60.8Z", ORANGE).decor()])
        .text((2, 11), CREAM, &["(o.o)"])
}

fn hat() -> Layer {
    let hair = "M54 29L50.6 33.4M54.4 30L52 36M53 29L49.6 30.8";
    let hair = line(hair, 1.0, YELLOW.shaded()).decor();
    Layer::named("hat")
        .raised(4)
        .with([hair.clone().moved(mirror(MIDDLE)), hair])
        .with([
            area("M54.5 27L56.4 20Q62 17.4 67.6 20L69.5 27Z", YELLOW),
            area("M54.5 27L55.4 23.6Q62 22 68.6 23.6L69.5 27Z", RED).decor(),
            area("M47 28.6Q62 22 77 28.6Q62 31.4 47 28.6Z", YELLOW),
        ])
        .text((1, 10), YELLOW, &["__/^\\__"])
}

fn body() -> Layer {
    let bib = "M57 51H67V56Q67 58 70 58V64H54V58Q57 58 57 56Z";
    Layer::named("body")
        .raised(1)
        .with([
            area("M54.5 47Q54.5 42 62 42Q69.5 42 69.5 47L70 64H54Z", RED),
            line("M58 52L57 44M66 52L67 44", 1.5, BLUE).decor(),
            area(bib, BLUE),
            area("M59.5 55H64.5V58Q62 60.4 59.5 58Z", BLUE.lit()).decor(),
            disc((58.4, 52.4), 0.8, YELLOW).decor(),
            disc((65.6, 52.4), 0.8, YELLOW).decor(),
        ])
        .text((3, 12), RED, &[" |", "[:]", "[_]"])
}

fn scarf() -> Layer {
    let cloth = "M55 41Q62 43 69 41Q69.4 46 62 49.6Q54.6 46 55 41Z";
    let ends = "M68 42Q71 38 75 39Q73.4 43 68 42Z";
    Layer::named("scarf")
        .raised(2)
        .with([area(ends, LEAF), area(cloth, LEAF)])
        .with(
            [(59.0, 44.6), (62.0, 46.6), (65.0, 44.6)]
                .map(|spot| disc(spot, 0.6, WHITE).decor()),
        )
        .text((3, 12), LEAF, &[">=<"])
}

fn arm(name: &'static str, side: Affine) -> Layer {
    let sleeve = [
        area("M57 43.6Q50 46 43.4 53L47.6 57.4Q52 53 57 51Z", RED),
        line("M44 53L47.6 56.8", 1.6, RED.lit()).decor(),
    ];
    Layer::named(name).with(placed(side, sleeve))
}

fn hand(name: &'static str, side: Affine) -> Layer {
    let straw = "M45.6 55L39.4 56M45.6 55L39.6 59.4M45.6 55L42 61.4\
                 M45.6 55L45 61.4";
    let straw = line(straw, 1.5, YELLOW.mixed(ORANGE, 0.4));
    Layer::named(name).raised(-1).with([straw.moved(side)])
}

fn leg(name: &'static str, side: Affine) -> Layer {
    let trouser = [
        area("M54 63H62V65L58.4 77L51.4 75.4Z", BLUE),
        area("M54.8 68L58 68.6L57.4 71.8L54.2 71.2Z", YELLOW).decor(),
        line("M51.8 75.2L58 76.6", 1.8, BLUE.lit()).decor(),
    ];
    Layer::named(name).with(placed(side, trouser))
}

fn boot(name: &'static str, side: Affine) -> Layer {
    let leather = "M52.4 75L57.8 76L56.6 83L46.6 81Q46.6 77.4 51.8 78.2Z";
    let boot = [
        area(leather, WOOD.shaded()),
        line("M46.8 81.2L56.4 83.1", 1.0, INK).decor(),
    ];
    Layer::named(name).raised(-1).with(placed(side, boot))
}
