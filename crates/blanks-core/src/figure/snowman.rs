//! A snowman who melts, and leaves a puddle.

use kurbo::Affine;

use super::palette::*;
use super::picture::{Layer, Picture};
use super::scenery::{bird, cloud, confetti, ground, hills, sky, sun};
use super::shape::{Shape, area, at, disc, line, mirror, oval, placed};

const WINTER_SKY: Colour = Colour::hex(0x6fa6dd);
const DRIFT: Colour = Colour::hex(0xd5e5f7);
const SHADOW: Colour = Colour::hex(0xb4cdee);

pub(super) fn picture() -> Picture {
    Picture { scene: scene(), parts: parts(), ending: ending() }
}

fn parts() -> [Layer; 12] {
    [
        base(),
        middle(),
        head(),
        eyes(),
        smile(),
        nose(),
        left_arm(),
        right_arm(),
        buttons(),
        scarf(),
        hat(),
        robin(),
    ]
}

/// The sun has gone in, so he is whole again, and has a small friend.
fn ending() -> Layer {
    let paper = [
        (9, 30),
        (24, 27),
        (66, 12),
        (74, 25),
        (90, 36),
        (12, 58),
        (88, 58),
        (28, 64),
    ];
    Layer::default()
        .with(sky(WINTER_SKY, Colour::hex(0xfdf0f8)))
        .with(cloud(16.0, 19.0, 1.5))
        .with(cloud(85.0, 17.0, 1.2))
        .with(winter())
        .with(confetti(&paper))
        .with_parts(Affine::IDENTITY, parts())
        .with_parts(at(66.0, 65.0, 0.34), parts())
        .with_text_of([scene()].into_iter().chain(parts()))
        .text((2, 8), INK, &["^>^"])
        .text((6, 15), WHITE, &["(\")", "(:)"])
}

fn winter() -> impl Iterator<Item = Shape> {
    let firs = [(9.0, 79.0, 1.3), (19.0, 75.0, 0.85), (89.0, 79.0, 1.1)];
    let firs = firs.map(|(x, y, scale)| placed(at(x, y, scale), fir()));
    (snowfall().into_iter())
        .chain(hills(SHADOW.mixed(WINTER_SKY, 0.35), SHADOW))
        .chain(ground(DRIFT))
        .chain(firs.into_iter().flatten())
}

fn scene() -> Layer {
    Layer::default()
        .with(sky(WINTER_SKY, Colour::hex(0xfdf0f8)))
        .with(sun(15.0, 16.0, WINTER_SKY))
        .with(winter())
        .with(puddle())
        .text((0, 2), SKY, &["*"])
        .text((0, 16), SKY, &["."])
        .text((2, 0), SKY, &["."])
        .text((6, 1), SKY, &["*"])
        .text((6, 17), SKY, &["."])
        .text((8, 0), SKY, &["_____.~~~~~~~._____"])
}

fn snowfall() -> [Shape; 16] {
    #[rustfmt::skip]
    let flakes = [
        (31, 8), (69, 7), (91, 11), (79, 19), (30, 24), (7, 33), (94, 30),
        (67, 29), (14, 47), (91, 52), (25, 58), (78, 62), (5, 55), (21, 33),
        (84, 5), (73, 70),
    ];
    flakes.map(|(x, y)| {
        let radius = 0.55 + 0.2 * f64::from((x + y) % 3);
        disc((f64::from(x), f64::from(y)), radius, WHITE).decor()
    })
}

fn fir() -> [Shape; 4] {
    let needles = LEAF.mixed(BLUE, 0.3);
    let boughs = "M0-17L3.6-11H2L5-6.4H3L6.4-2H-6.4L-3-6.4H-5L-2-11H-3.6Z";
    [
        line("M0 0V-3", 1.5, WOOD),
        area(boughs, needles),
        area("M0-17L3.6-11H2L5-6.4H3L6.4-2H0Z", needles.shaded()),
        area("M0-17.4L2.6-12.8L1-13.6L0-12.4L-1-13.6L-2.6-12.8Z", WHITE),
    ]
    .map(Shape::decor)
}

/// His shadow until the base goes, when it turns out to be all that is left.
fn puddle() -> [Shape; 6] {
    [
        oval((50.0, 89.5), (25.0, 5.0), SKY.mixed(BLUE, 0.25)),
        line("M30 89.4H34M64 91H68", 0.7, DRIFT).decor(),
        area("M48 86.4Q46.6 88 48 89.6L58 88.4Z", ORANGE),
        line("M50.4 87V88M53 88V88.8", 0.35, ORANGE.shaded()).decor(),
        disc((42.0, 87.6), 1.1, INK),
        disc((45.0, 89.8), 1.0, INK),
    ]
}

/// A ball lit from the upper left.
fn snowball(y: f64, radius: f64) -> [Shape; 2] {
    let shift = radius * 0.075;
    [
        disc((50.0, y), radius, DRIFT.mixed(WHITE, 0.35)),
        disc((50.0 - shift, y - shift), radius * 0.89, WHITE).decor(),
    ]
}

fn base() -> Layer {
    let outline = "M39 92A19.5 18 0 1 1 61 92Q50 93.6 39 92Z";
    let lit = "M39.6 90A17.2 16 0 1 1 57.4 90Q48 91.6 39.6 90Z";
    Layer::named("base")
        .with([area(outline, DRIFT.mixed(WHITE, 0.35))])
        .with([area(lit, WHITE).decor()])
        .text((6, 4), WHITE, &[" .-'''''-.", "(         )", " '._____.'"])
}

fn middle() -> Layer {
    Layer::named("middle").with(snowball(54.0, 15.0)).text(
        (4, 5),
        WHITE,
        &[" .-----.", "(       )", "/       \\"],
    )
}

fn head() -> Layer {
    Layer::named("head").with(snowball(31.5, 11.5)).text(
        (1, 6),
        WHITE,
        &[" .---.", "/     \\", "\\     /"],
    )
}

fn eyes() -> Layer {
    let eye = [
        oval((43.2, 33.0), (1.9, 1.3), WHITE.mixed(PINK, 0.5)).decor(),
        disc((45.8, 29.0), 1.4, INK),
        disc((45.4, 28.5), 0.4, WHITE).decor(),
    ];
    Layer::named("eyes")
        .with(placed(mirror(50.0), eye.clone()))
        .with(eye)
        .text((2, 8), INK, &["o o"])
}

fn smile() -> Layer {
    Layer::named("smile")
        .with([line("M45.6 35.6Q50 39.6 54.4 35.6", 1.0, INK)])
        .text((3, 8), INK, &["'-'"])
}

fn nose() -> Layer {
    let carrot = "M50 30.6Q47.6 32.4 50 34.2L64 32.8Z";
    Layer::named("nose")
        .with([area(carrot, ORANGE)])
        .with([line("M53 31.4V32.4M56 32.6V33.3", 0.4, RED).decor()])
        .text((2, 9), ORANGE, &[">"])
}

fn left_arm() -> Layer {
    let twig = "M37 52L27 47L19 40M23.6 44L23.4 38.4M24.6 45L18.4 45.6";
    Layer::named("left-arm").with([line(twig, 1.5, WOOD.shaded())]).text(
        (4, 1),
        WOOD,
        &["\\|", " '--"],
    )
}

fn right_arm() -> Layer {
    let twig = "M63 52L73 47H86M81 47L85 51";
    Layer::named("right-arm").with([line(twig, 1.5, WOOD.shaded())]).text(
        (4, 14),
        WOOD,
        &["  |/", "--'"],
    )
}

fn buttons() -> Layer {
    Layer::named("buttons")
        .with([52.0, 58.0, 64.0].map(|y| disc((49.0, y), 1.5, INK)))
        .text((5, 9), INK, &["o", "o", "o"])
}

fn scarf() -> Layer {
    let wrap = "M40 39Q50 43.4 60 39Q62.4 41.4 61 44.4Q50 49.4 39 44.4\
                Q37.6 41.4 40 39Z";
    let stripes = "M54.6 50.4L59.8 49.4M55.2 54.6L60.8 53.6";
    Layer::named("scarf")
        .with([
            area("M53 44L59 43L62.4 58L55.2 59.4Z", RED.shaded()),
            line(stripes, 1.2, CREAM).decor(),
            area(wrap, RED),
            line("M44 41.4L43.4 45M50 42V46M56 41.4L56.6 45", 1.2, CREAM)
                .decor(),
        ])
        .text((4, 6), RED, &["=======", "     #", "     \""])
}

fn hat() -> Layer {
    let hat = [
        area("M-7 0L-8-12.6Q0-14.6 8-12.6L7 0Z", INK),
        area("M-7.1-1.4L-7.3-4.6H7.3L7.1-1.4Z", RED).decor(),
        area("M-12-1.4H12Q13.4 0 12 1.4H-12Q-13.4 0-12-1.4Z", INK),
        area("M4-4Q4-8.4 8.6-8.4Q8.4-4 4-4Z", GRASS).decor(),
        disc((3.8, -4.0), 1.1, YELLOW).decor(),
    ];
    let tilt = Affine::rotate(-0.14);
    Layer::named("hat").with(placed(at(48.6, 22.0, 1.0) * tilt, hat)).text(
        (0, 5),
        INK,
        &["   ___", " _|___|_"],
    )
}

fn robin() -> Layer {
    Layer::named("robin")
        .with(placed(at(78.0, 46.4, 1.4), bird(WOOD, RED)))
        .text((3, 15), RED, &["<\")>"])
}
