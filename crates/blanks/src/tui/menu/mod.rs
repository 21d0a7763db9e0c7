//! The menu that `blanks` opens with.

mod draw;
mod item;

use blanks_core::dealer::Style;
use blanks_core::figure::Figure;
use blanks_core::game::Rules;

use super::game::Sitting;
use super::history;
use super::packs::Packs;
use super::shell::{Context, Input, Page, Screen};
use super::show::Lobby;
use super::widgets::list::List;
use crate::history::{GameResult, results};
use crate::play::{Mode, Plan, Table, daily};
use crate::store::{Journal, SavedGame};
use item::Item;

/// The first screen.
pub struct Menu {
    journal: Journal,
    list: List,
    figure: Figure,
    past: Past,
}

/// What the menu knows of earlier games.
struct Past {
    unfinished: Option<SavedGame>,
    results: Vec<GameResult>,
    played_today: bool,
    /// The figure of the latest game that had one.
    figure: Option<Figure>,
}

impl Past {
    fn read(journal: &Journal) -> Self {
        let finished =
            journal.with(|s| s.finished_games()).unwrap_or_default();
        let mut open =
            journal.with(|s| s.unfinished_games()).unwrap_or_default();
        let with_figure = (finished.iter().chain(&open))
            .filter(|game| game.record.setup.style.rules != Rules::Puzzle);
        let latest = with_figure.max_by_key(|game| game.touched);
        let today = Some(daily::today());
        Self {
            figure: latest.map(|game| game.record.setup.style.figure),
            played_today: finished.iter().any(|game| game.daily == today),
            results: results(&finished),
            unfinished: open.pop(),
        }
    }
}

impl Menu {
    /// The menu, with the figure that was last played with.
    pub fn new(journal: Journal) -> Self {
        let past = Past::read(&journal);
        let figure = past.figure.unwrap_or_default();
        Self { journal, list: List::default(), figure, past }
    }

    fn items(&self) -> &'static [Item] {
        &Item::ALL[usize::from(self.past.unfinished.is_none())..]
    }

    fn style(&self, rules: Rules) -> Style {
        Style { rules, figure: self.figure, ..Style::default() }
    }

    fn choose(&mut self, item: Item, context: &mut Context) {
        let (journal, hangman) = (self.journal.clone(), Rules::default());
        let (mode, rules) = match item {
            Item::Hangman => (Mode::Drawn, hangman),
            Item::Daily => (Mode::Daily(daily::today()), hangman),
            Item::Phrase => (Mode::Drawn, Rules::Puzzle),
            Item::Evil => (Mode::Evil, hangman),
            Item::Reverse => (Mode::Reverse, hangman),
            Item::Practice => (Mode::Practice, hangman),
            Item::FriendsWord => (Mode::Typed, hangman),
            Item::FriendsPhrase => (Mode::Typed, Rules::Puzzle),
            Item::Continue => return self.resume(context),
            Item::Figure => return self.change_figure(1),
            Item::Show => return context.open(Lobby::new(journal)),
            Item::Packs => {
                return context.open(Packs::new(journal, self.style(hangman)));
            }
            Item::History => {
                return context
                    .open(history::sheet(self.past.results.clone()));
            }
        };
        let plan = Plan { mode, style: self.style(rules), ..Plan::default() };
        context.try_open(|| Sitting::new(Table::new(plan, journal)?));
    }

    fn resume(&self, context: &mut Context) {
        if let Some(saved) = self.past.unfinished.clone() {
            let journal = self.journal.clone();
            context.try_open(|| Sitting::new(Table::resume(saved, journal)));
        }
    }

    fn change_figure(&mut self, by: isize) {
        let all = Figure::ALL;
        let now = all.iter().position(|&f| f == self.figure).unwrap_or(0);
        let next = (now + all.len()).saturating_add_signed(by);
        self.figure = all[next % all.len()];
    }
}

impl Screen for Menu {
    fn draw(&mut self, page: &mut Page) {
        draw::draw(self, page);
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Escape => context.close(),
            Input::Slide(by) => self.change_figure(by),
            _ => {
                let items = self.items();
                if let Some(row) = self.list.handle(&input, items.len()) {
                    self.choose(items[row], context);
                }
            }
        }
    }

    fn advance(&mut self, context: &mut Context) {
        context.notify(self.journal.take_warning());
    }

    /// Keeps the same item selected as Continue comes and goes.
    fn uncover(&mut self) {
        let selected = self.items()[self.list.selected];
        self.past = Past::read(&self.journal);
        let row = self.items().iter().position(|&item| item == selected);
        self.list.selected = row.unwrap_or(0);
    }
}
