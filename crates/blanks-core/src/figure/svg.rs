//! The figure as SVG, to put inside a page.

use kurbo::{PathEl, Point};

use super::picture::Layer;
use super::{Drawing, Paint, SIDE, Shape};

impl Drawing {
    /// An `<svg>` element with no styles or ids, so that it suits a strict
    /// content security policy and can stand on a page many times.
    ///
    /// Every part is there as `<g class="part" data-part="N">`, numbered
    /// from 0 in the order of building. An absent one also has the class
    /// `gone` and `opacity="0"`, so a page can fade parts in and out.
    pub fn svg(self, label: &str) -> String {
        let label = label.replace('&', "&amp;").replace('<', "&lt;");
        let label = label.replace('"', "&quot;");
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" \
             viewBox=\"0 0 {SIDE} {SIDE}\" \
             role=\"img\" aria-label=\"{label}\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\">{}",
            elements(self.scene())
        );
        for (number, part) in self.parts() {
            let (class, hidden) = if self.shows(number) {
                ("part", "")
            } else {
                ("part gone", r#" opacity="0""#)
            };
            svg += &format!(
                r#"<g class="{class}" data-part="{number}"{hidden}>{}</g>"#,
                elements(part)
            );
        }
        svg + "</svg>"
    }
}

fn elements(layer: &Layer) -> String {
    layer.shapes.iter().map(element).collect()
}

fn element(Shape { path, paint, colour, .. }: &Shape) -> String {
    let data: String = path.iter().map(command).collect();
    let paint = match *paint {
        Paint::Fill => format!(r#"fill="{colour}""#),
        Paint::Stroke(width) => format!(
            r#"fill="none" stroke="{colour}" stroke-width="{}""#,
            rounded(width)
        ),
    };
    format!(r#"<path d="{data}" {paint}/>"#)
}

/// One step of a path. kurbo's own SVG spells out seventeen digits a number.
fn command(step: PathEl) -> String {
    let xy = |at: Point| format!("{} {}", rounded(at.x), rounded(at.y));
    match step {
        PathEl::MoveTo(to) => format!("M{}", xy(to)),
        PathEl::LineTo(to) => format!("L{}", xy(to)),
        PathEl::QuadTo(via, to) => format!("Q{} {}", xy(via), xy(to)),
        PathEl::CurveTo(first, second, to) => {
            format!("C{} {} {}", xy(first), xy(second), xy(to))
        }
        PathEl::ClosePath => "Z".to_owned(),
    }
}

fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
