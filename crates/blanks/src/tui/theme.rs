//! The colours. Text is in mid-tones that read on black and on white, and
//! a fill brings its own ink, so nothing depends on the terminal's theme.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier, Style};

const GREY: u8 = 244;
const WHITE: u8 = 231;
const BLACK: u8 = 16;

/// Ordinary text.
pub const PLAIN: Style = Style::new();
/// Text to be read first.
pub const STRONG: Style = Style::new().bold();
/// Text and lines that stay in the background.
pub const MUTED: Style = text(GREY);
/// Headings and the names of keys.
pub const ACCENT: Style = text(32).bold();
/// Good news.
pub const GOOD: Style = text(35).bold();
/// Bad news.
pub const BAD: Style = text(167).bold();
/// Advice and refusals.
pub const ADVICE: Style = text(172).bold();

/// The program's own colour, and whatever is selected.
pub const BLUE: Style = fill(26, WHITE);
/// A letter that has been found.
pub const GREEN: Style = fill(29, WHITE);
/// Whatever is new or wants attention.
pub const GOLD: Style = fill(220, BLACK);

/// The wheel's Bankrupt.
pub const INK: Style = fill(236, WHITE);
/// The wheel's Lose a Turn.
pub const PAPER: Style = fill(252, BLACK);
/// The wheel's other wedges, in turn.
pub const RAINBOW: [Style; 6] = [
    fill(214, BLACK),
    fill(161, WHITE),
    BLUE,
    fill(209, BLACK),
    fill(92, WHITE),
    GREEN,
];

const fn text(colour: u8) -> Style {
    Style::new().fg(Color::Indexed(colour))
}

/// A fill is reversed text, so that it is still a fill without colour.
const fn fill(paper: u8, ink: u8) -> Style {
    text(paper).bg(Color::Indexed(ink)).reversed().bold()
}

/// Whether a style is a fill.
pub fn is_fill(style: Style) -> bool {
    style.add_modifier.contains(Modifier::REVERSED)
}

/// A style's main colour alone, for the lines and blocks round its text.
pub fn edge(style: Style) -> Style {
    Style { fg: style.fg, ..PLAIN }
}

/// Whether the user has not asked for `NO_COLOR`.
pub fn wants_colour() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Readies a drawn frame for the terminal.
pub fn finish(buffer: &mut Buffer) {
    let touch = if wants_colour() { polish } else { bleach };
    buffer.content.iter_mut().for_each(touch);
}

fn bleach(cell: &mut Cell) {
    if cell.fg == Color::Indexed(GREY) {
        cell.modifier.insert(Modifier::DIM);
    }
    cell.set_fg(Color::Reset).set_bg(Color::Reset);
}

fn polish(cell: &mut Cell) {
    cell.fg = mid_tone(cell.fg);
    // In many fonts a block stops short of its cell's edge, which leaves a
    // seam. A background never does.
    if cell.symbol() == "█" {
        cell.set_symbol(" ").modifier.toggle(Modifier::REVERSED);
    }
}

/// A figure's named colours, some of which are faint on black or on white.
fn mid_tone(colour: Color) -> Color {
    Color::Indexed(match colour {
        Color::Red => 167,
        Color::Yellow => 172,
        Color::Green => 35,
        Color::Cyan => 37,
        Color::Blue | Color::LightBlue => 33,
        Color::Magenta => 170,
        other => return other,
    })
}
