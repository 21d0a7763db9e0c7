//! The look of the menu.

use blanks_app::records::SavedGame;
use blanks_app::words::{english, streak};
use blanks_core::figure::Drawing;
use blanks_core::game::USUAL_MISSES;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;

use super::{Item, Menu};
use crate::tui::figure::FigureWidget;
use crate::tui::shell::{Input, Surface};
use crate::tui::theme;
use crate::tui::widgets::chrome::{self, take_bottom, take_left, take_top};
use crate::tui::widgets::list::Row;
use crate::tui::widgets::text;
use crate::tui::widgets::tile::{Scale, Tile};

const NAME: [&str; 6] = ["B", "L", "A", "N", "K", "S"];
const LIST_COLUMNS: u16 = 42;
const FIGURE_COLUMNS: u16 = 34;
const TALLEST: u16 = 28;

/// Draws the name, the choices and the chosen figure.
pub fn draw(menu: &mut Menu, surface: &mut Surface) {
    let controls = [
        (Input::Scroll(1), "Choose"),
        (Input::Enter, "Open"),
        (Input::Escape, "Leave"),
    ];
    let body = chrome::footer(surface, &controls);
    let has_figure = body.width >= LIST_COLUMNS + FIGURE_COLUMNS;
    let wide = LIST_COLUMNS + FIGURE_COLUMNS * u16::from(has_figure);
    let mut body =
        body.centered(Constraint::Max(wide), Constraint::Max(TALLEST));
    draw_name(surface, &mut body);
    if has_figure {
        draw_figure(menu, surface, take_left(&mut body, FIGURE_COLUMNS));
    }
    let rows: Vec<_> = menu.items().iter().map(|&i| row(menu, i)).collect();
    let high = Constraint::Max(text::cells(rows.len()) + 2);
    let mut body = body.centered_vertically(high);
    let (_, about) = menu.items()[menu.list.selected].words();
    surface.centre(
        [Line::styled(about, theme::MUTED)],
        take_bottom(&mut body, 1),
    );
    body.height = body.height.min(text::cells(rows.len()));
    menu.list.draw(surface, body, &rows);
}

/// Spells the name in tiles, and takes their room from the area.
fn draw_name(surface: &mut Surface, area: &mut Rect) {
    let scale = match (area.width, area.height) {
        (54.., 21..) => Scale::Poster,
        (_, 16..) => Scale::Square,
        _ => Scale::Chip,
    };
    let Some(mould) = scale.mould(NAME) else { return };
    let top = take_top(area, mould.height(1) + 1);
    for (letter, place) in NAME.iter().zip(mould.places(top, 0, NAME.len())) {
        let style = if *letter == "A" { theme::GOLD } else { theme::BLUE };
        mould.draw(surface, &Tile::new(letter, style), place);
    }
}

fn draw_figure(menu: &Menu, surface: &mut Surface, area: Rect) {
    let (figure, limit) = (menu.figure, USUAL_MISSES);
    let drawing = Drawing::new(figure, limit).whole();
    let area = Rect { width: area.width - 2, ..area };
    surface.render(FigureWidget::new(drawing, theme::wants_colour()), area);
    surface.on_click(area, Input::Slide(1));
}

fn row(menu: &Menu, item: Item) -> Row {
    let past = &menu.past;
    let aside = match item {
        Item::Continue => past.unfinished.as_ref().and_then(board),
        Item::Daily => match past.today.map(|(_, is_finished)| is_finished) {
            [true, true] => Some("played today".into()),
            [true, false] => Some("the phrase is waiting".into()),
            _ => streak(past.history.diary.streak(menu.app.today()))
                .map(english),
        },
        Item::Run => match (past.run.solved, past.run.best()) {
            (0, 0) => None,
            (0, best) => Some(format!("best {best}")),
            (solved, _) => Some(format!("at word {}", solved + 1)),
        },
        Item::History => match past.history.summary.streak {
            0 | 1 => None,
            streak => Some(format!("{streak} wins in a row")),
        },
        Item::Figure => Some(format!("← {} →", menu.figure.name())),
        _ => None,
    };
    (item.words().0.into(), aside.unwrap_or_default())
}

fn board(saved: &SavedGame) -> Option<String> {
    Some(saved.record.replay().ok()?.board().spaced("_"))
}
