//! The built-in packs, any of which starts a game.

use std::sync::Arc;

use blanks_app::App;
use blanks_app::sitting::Choices;
use blanks_core::dealer::Style;
use blanks_core::game::Rules;
use blanks_core::wording::counted;
use blanks_lists::packs::{self, Kind, Pack};
use ratatui::layout::Constraint;

use super::game::Games;
use super::shell::{Context, Input, Screen, Surface};
use super::widgets::list::{List, Row};
use super::widgets::{chrome, text};

const WIDEST: u16 = 56;

/// The screen that lists the packs.
pub struct Packs {
    app: Arc<App>,
    style: Style,
    packs: Vec<&'static Pack>,
    list: List,
}

impl Packs {
    /// A list whose games will have this style.
    pub fn new(app: Arc<App>, style: Style) -> Self {
        let packs = packs::all().collect();
        Self { app, style, packs, list: List::default() }
    }

    fn choices(&self, pack: &Pack) -> Choices {
        let mut style = self.style;
        if pack.kind == Kind::Phrases {
            style.rules = Rules::Puzzle;
        }
        Choices { style, ..Choices::default() }
    }
}

impl Screen for Packs {
    fn draw(&mut self, surface: &mut Surface) {
        let controls = [
            (Input::Scroll(1), "Choose"),
            (Input::Enter, "Play"),
            (Input::Escape, "Leave"),
        ];
        let option = format!("--pack {}", self.packs[self.list.selected].name);
        let body = chrome::surround(surface, ["Packs", &option], &controls);
        let rows: Vec<_> = self.packs.iter().map(|pack| row(pack)).collect();
        let high = Constraint::Max(text::cells(rows.len()));
        self.list.draw(
            surface,
            body.centered(Constraint::Max(WIDEST), high),
            &rows,
        );
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        if input == Input::Escape {
            context.close();
        } else if let Some(row) = self.list.handle(&input, self.packs.len()) {
            let pack = self.packs[row];
            context.try_open(|| {
                Games::begin(&self.app, self.choices(pack), pack.name)
            });
        }
    }
}

fn row(pack: &Pack) -> Row {
    let (one, many) = match pack.kind {
        Kind::Phrases => ("phrase", "phrases"),
        Kind::Theme => ("word with a clue", "words with clues"),
        Kind::Spelling => ("spelling", "spellings"),
        _ => ("word", "words"),
    };
    (pack.title.into(), counted(pack.size(), one, many))
}
