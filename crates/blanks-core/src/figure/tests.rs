use kurbo::{Rect, Shape as _};

use super::*;

/// The start of every game that can be played.
fn games() -> impl Iterator<Item = Drawing> {
    let ways = Figure::ALL.into_iter().flat_map(|f| [(f, false), (f, true)]);
    ways.flat_map(|(figure, vanish)| {
        (1..=MAX_MISSES).map(move |limit| start(figure, vanish, limit))
    })
}

fn start(figure: Figure, vanish: bool, limit: u32) -> Drawing {
    Drawing { vanish, ..Drawing::new(figure, limit) }
}

fn assert_every_miss_changes<T: PartialEq>(pen: impl Fn(Drawing) -> T) {
    for game in games() {
        let pictures: Vec<T> = game.course().map(&pen).collect();
        for (miss, pair) in (1..).zip(pictures.windows(2)) {
            assert!(pair[0] != pair[1], "miss {miss} of {game:?}");
        }
    }
}

/// The numbers of the parts that the SVG shows, in rising order.
fn parts_shown(drawing: Drawing) -> Vec<usize> {
    let svg = drawing.svg("");
    let tag = |n: &usize| format!(r#"<g class="part" data-part="{n}"><path "#);
    (0..MAX_MISSES as usize).filter(|n| svg.contains(&tag(n))).collect()
}

#[test]
fn every_miss_changes_the_text() {
    assert_every_miss_changes(Drawing::text);
}

#[test]
fn every_miss_changes_the_parts_that_the_svg_shows() {
    assert_every_miss_changes(parts_shown);
}

#[test]
fn every_miss_changes_the_description() {
    assert_every_miss_changes(Drawing::describe);
}

#[test]
fn only_the_gallows_is_built_and_the_last_miss_completes_or_clears() {
    for game in games() {
        let end = Drawing { misses: game.limit, ..game };
        let counts = [game, end].map(|drawing| parts_shown(drawing).len());
        let is_built = game.figure == Figure::Gallows && !game.vanish;
        let whole = game.stock();
        assert_eq!(counts, if is_built { [0, 12] } else { [whole, 0] });
    }
}

#[test]
fn there_is_a_balloon_or_a_petal_for_each_miss_left() {
    let counted = [Figure::Balloons, Figure::Flower];
    let games = games().filter(|game| counted.contains(&game.figure));
    for moment in games.flat_map(Drawing::course) {
        let left = (moment.limit - moment.misses) as usize;
        assert_eq!(parts_shown(moment).len(), left, "{moment:?}");
        if left > 0 {
            assert_eq!(moment.describe(), Description::Left(left));
        }
    }
    assert_eq!(parts_shown(start(Figure::Flower, false, 4)), [0, 3, 6, 9]);
}

#[test]
fn a_win_has_one_picture_of_its_own_however_many_misses_it_took() {
    for game in games() {
        let won = Drawing { won: true, ..game };
        assert_eq!(won.describe(), Description::Happy);
        for moment in game.course() {
            assert_ne!(moment.text(), won.text());
            assert_eq!(Drawing { won: true, ..moment }.text(), won.text());
        }
    }
}

#[test]
fn vanishing_is_building_in_reverse() {
    let texts = |vanish| {
        let course = start(Figure::Gallows, vanish, 6).course();
        course.map(Drawing::text).collect::<Vec<_>>()
    };
    assert!(texts(true).iter().eq(texts(false).iter().rev()));
}

#[test]
fn text_is_trimmed_ascii_of_constant_height() {
    for drawing in games().flat_map(Drawing::course) {
        let text = drawing.text();
        assert_eq!(text.len(), TEXT_ROWS);
        for row in text {
            assert!(row.bytes().all(|b| matches!(b, b' '..=b'~')), "{row}");
            assert!(!row.ends_with(' '), "{row}");
        }
    }
}

#[test]
fn svg_keeps_absent_parts_hidden_and_needs_no_styles() {
    for figure in Figure::ALL {
        let drawing = Drawing { misses: 1, ..start(figure, true, 12) };
        let svg = drawing.svg("A \"bear\" & <b>");
        assert_eq!(svg.matches("data-part").count(), 12);
        assert!(svg.contains(r#""part gone" data-part="11" opacity="0">"#));
        let label =
            r#"role="img" aria-label="A &quot;bear&quot; &amp; &lt;b>""#;
        assert!(svg.contains(label));
        assert!(!svg.contains("style") && !svg.contains(" id="));
    }
}

#[test]
fn every_shape_stays_inside_the_square() {
    let square = Rect::new(0.0, 0.0, SIDE, SIDE);
    for figure in Figure::ALL {
        let whole = start(figure, true, 6);
        for shape in
            whole.shapes().chain(Drawing { won: true, ..whole }.shapes())
        {
            let bounds = shape.path.bounding_box();
            assert!(square.contains_rect(bounds), "{figure}: {bounds}");
        }
    }
}

#[test]
fn counts_out_of_range_still_give_a_picture() {
    let game = start(Figure::Snowman, false, 6);
    let end = Drawing { misses: 6, ..game };
    assert_eq!(Drawing { misses: u32::MAX, ..game }.svg(""), end.svg(""));
    assert_eq!(Drawing { limit: 0, ..game }.svg(""), game.svg(""));
    let unmoved = Drawing { misses: 10, limit: 100, ..game };
    assert_eq!(unmoved.describe(), Description::Lost(vec![]));
}

#[test]
fn a_figure_has_one_name_everywhere() {
    for figure in Figure::ALL {
        assert_eq!(figure.to_string().parse(), Ok(figure));
        assert_eq!(serde_json::json!(figure), figure.name());
    }
    assert_eq!(
        "dragon".parse::<Figure>().unwrap_err().to_string(),
        "there is no such figure; choose from gallows, snowman, balloons, \
         flower"
    );
}
