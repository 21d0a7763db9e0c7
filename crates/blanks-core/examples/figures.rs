//! Writes an SVG sheet of every figure at each of six misses and when it is
//! won, which is the source of `docs/images/figures.png`:
//!
//! ```sh
//! cargo run -p blanks-core --example figures > figures.svg
//! ```

use std::io::{Result, Write};

use blanks_core::figure::{Drawing, Figure};

const LIMIT: u32 = 6;
/// The side of each picture, and the distance from one to the next.
const CARD: usize = 192;
const PITCH: usize = 200;

fn main() -> Result<()> {
    let mut out = std::io::stdout().lock();
    let span = |cards| cards * PITCH - (PITCH - CARD);
    let (width, height) = (span(LIMIT as usize + 2), span(Figure::ALL.len()));
    let size = format!(r#"width="{width}" height="{height}""#);
    writeln!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" {size}>"#)?;
    for (row, figure) in Figure::ALL.into_iter().enumerate() {
        let start = Drawing::new(figure, LIMIT);
        let won = Drawing { won: true, ..start };
        for (column, drawing) in start.course().chain([won]).enumerate() {
            let place =
                format!(r#"x="{}" y="{}""#, column * PITCH, row * PITCH);
            let size = format!(r#"width="{CARD}" height="{CARD}""#);
            writeln!(out, "<svg {place} {size}>{}</svg>", drawing.svg(""))?;
        }
    }
    writeln!(out, "</svg>")
}
