//! The menu that `blanks` opens with.

mod draw;
mod item;

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use blanks_app::App;
use blanks_app::records::{Daily, History, ListRef, SavedGame};
use blanks_app::sitting::{Choices, Sitting, Source};
use blanks_core::alphabet::Language;
use blanks_core::dealer::{Run, Style};
use blanks_core::figure::Figure;
use blanks_core::game::Rules;
use blanks_lists::packs::{ENGLISH, PHRASES};

use super::game::Games;
use super::history;
use super::packs::Packs;
use super::shell::{Context, Input, Screen, Surface};
use super::show::Lobby;
use super::widgets::list::List;
use item::Item;

/// What the player left the menu for.
#[derive(Clone, Copy, Default)]
pub enum Exit {
    /// Nothing more.
    #[default]
    Done,
    /// The pages, in their browser.
    Browser,
}

/// The first screen.
pub struct Menu {
    app: Arc<App>,
    list: List,
    figure: Figure,
    past: Past,
    exit: Rc<Cell<Exit>>,
}

/// What the menu knows of earlier games.
struct Past {
    unfinished: Option<SavedGame>,
    history: History,
    /// Today's word and phrase, and whether each is finished.
    today: [(Daily, bool); 2],
    /// The English run.
    run: Run,
}

impl Past {
    fn read(app: &App) -> Self {
        let (date, language) = (app.today(), Language::ENGLISH);
        let word = Daily { date, language, is_phrase: false };
        let history = app.history();
        let (run, _) =
            app.run_of(&ListRef::Pack(ENGLISH.name.into()), &history);
        Self {
            today: [word, word.other()].map(|it| (it, app.has_finished(it))),
            run,
            unfinished: app.unfinished_game(|_| true),
            history,
        }
    }

    /// The figure of the latest game that had one.
    fn figure(&self) -> Option<Figure> {
        let ended = self.history.latest.last().map(|result| result.ended);
        let is_latest = |game: &&SavedGame| {
            Some(game.touched) > ended
                && game.record.setup.style.rules != Rules::Puzzle
        };
        let open = self.unfinished.as_ref().filter(is_latest);
        open.map(|game| game.record.setup.style.figure).or(self.history.figure)
    }
}

impl Menu {
    /// The menu, with the figure that was last played with. It sets `exit`
    /// as it closes.
    pub fn new(app: Arc<App>, exit: Rc<Cell<Exit>>) -> Self {
        let past = Past::read(&app);
        let figure = past.figure().unwrap_or_default();
        Self { app, list: List::default(), figure, past, exit }
    }

    fn items(&self) -> &'static [Item] {
        &Item::ALL[usize::from(self.past.unfinished.is_none())..]
    }

    fn style(&self, rules: Rules) -> Style {
        Style { rules, figure: self.figure, ..Style::default() }
    }

    fn choose(&mut self, item: Item, context: &mut Context) {
        let (app, hangman) = (Arc::clone(&self.app), Rules::default());
        let (source, rules) = match item {
            Item::Hangman => (Source::List, hangman),
            Item::Daily => {
                let due = self.past.today.iter().find(|it| !it.1);
                let (daily, _) = *due.unwrap_or(&self.past.today[0]);
                let rules =
                    if daily.is_phrase { Rules::Puzzle } else { hangman };
                (Source::Daily(daily), rules)
            }
            Item::Run => (Source::Run(0), hangman),
            Item::Phrase => (Source::List, Rules::Puzzle),
            Item::Evil => (Source::Adversary, hangman),
            Item::Reverse => (Source::Player, hangman),
            Item::Practice => (Source::Practice(None), hangman),
            Item::FriendsWord => (Source::Friend, hangman),
            Item::FriendsPhrase => (Source::Friend, Rules::Puzzle),
            Item::Continue => return self.resume(context),
            Item::Figure => return self.change_figure(1),
            Item::Show => return context.open(Lobby::new(app)),
            Item::Browser => return self.leave(Exit::Browser, context),
            Item::Packs => {
                return context.open(Packs::new(app, self.style(hangman)));
            }
            Item::History => {
                return context.open(history::sheet(
                    self.past.history.clone(),
                    self.app.past_shows(),
                ));
            }
        };
        let choices =
            Choices { source, style: self.style(rules), ..Choices::default() };
        let pack = if rules == Rules::Puzzle { &PHRASES } else { &ENGLISH };
        context.try_open(|| Games::begin(&app, choices, pack.name));
    }

    fn leave(&self, exit: Exit, context: &mut Context) {
        self.exit.set(exit);
        context.close();
    }

    fn resume(&self, context: &mut Context) {
        if let Some(saved) = self.past.unfinished.clone() {
            let app = &self.app;
            context.try_open(|| {
                Ok(Games::new(Arc::clone(app), Sitting::resume(app, saved)?))
            });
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
    fn draw(&mut self, surface: &mut Surface) {
        draw::draw(self, surface);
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
        context.notify(self.app.take_notices());
    }

    /// Keeps the same item selected as Continue comes and goes.
    fn uncover(&mut self) {
        let selected = self.items()[self.list.selected];
        self.past = Past::read(&self.app);
        let row = self.items().iter().position(|&item| item == selected);
        self.list.selected = row.unwrap_or(0);
    }
}
