//! The built-in packs, any of which starts a game.

use blanks_core::dealer::Style;
use blanks_core::game::Rules;
use blanks_core::wording::counted;
use blanks_lists::packs::{self, Kind, Pack};
use ratatui::layout::Constraint;

use super::game::Sitting;
use super::shell::{Context, Input, Page, Screen};
use super::widgets::list::{List, Row};
use super::widgets::{chrome, text};
use crate::lists::ListArgs;
use crate::play::{Plan, Table};
use crate::store::Journal;

const WIDEST: u16 = 56;

/// The screen that lists the packs.
pub struct Packs {
    journal: Journal,
    style: Style,
    packs: Vec<&'static Pack>,
    list: List,
}

impl Packs {
    /// A list whose games will have this style.
    pub fn new(journal: Journal, style: Style) -> Self {
        let packs = packs::all().collect();
        Self { journal, style, packs, list: List::default() }
    }

    fn plan(&self, pack: &Pack) -> Plan {
        let mut style = self.style;
        if pack.kind == Kind::Phrases {
            style.rules = Rules::Puzzle;
        }
        let pack = Some(pack.name.into());
        let list = ListArgs { pack, ..ListArgs::default() };
        Plan { style, list, ..Plan::default() }
    }
}

impl Screen for Packs {
    fn draw(&mut self, page: &mut Page) {
        let controls = [
            (Input::Scroll(1), "Choose"),
            (Input::Enter, "Play"),
            (Input::Escape, "Leave"),
        ];
        let option = format!("--pack {}", self.packs[self.list.selected].name);
        let body = chrome::surround(page, ["Packs", &option], &controls);
        let rows: Vec<_> = self.packs.iter().map(|pack| row(pack)).collect();
        let high = Constraint::Max(text::cells(rows.len()));
        self.list.draw(
            page,
            body.centered(Constraint::Max(WIDEST), high),
            &rows,
        );
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        if input == Input::Escape {
            context.close();
        } else if let Some(row) = self.list.handle(&input, self.packs.len()) {
            let (plan, journal) =
                (self.plan(self.packs[row]), self.journal.clone());
            context.try_open(|| Sitting::new(Table::new(plan, journal)?));
        }
    }
}

fn row(pack: &Pack) -> Row {
    let (one, many) = match pack.kind {
        Kind::Phrases => ("phrase", "phrases"),
        Kind::Theme => ("word with a clue", "words with clues"),
        _ => ("word", "words"),
    };
    (pack.title.into(), counted(pack.size(), one, many))
}
