//! Where each game of a sitting comes from.

use blanks_core::dealer::{Dealer, Deck, GameRecord, Keeper, Setup, Style};
use blanks_core::game::{Refusal, Rules};
use blanks_lists::packs;
use rand::seq::IndexedRandom;

use super::{Current, Gap, Need, Sitting, Source};
use crate::lists::ReadyList;
use crate::records::{ListRef, SavedGame};
use crate::storage::Change;
use crate::{App, Error, Result, fields, limits};

impl From<Keeper> for Source {
    fn from(keeper: Keeper) -> Self {
        match keeper {
            Keeper::List => Self::List,
            Keeper::Friend => Self::Friend,
            Keeper::Adversary => Self::Adversary,
            Keeper::Player => Self::Player,
        }
    }
}

impl Sitting {
    /// Begins the game for the answer to a [`Gap::Asking`], or at a projector
    /// for a secret that the teacher has typed.
    pub fn answer(
        &mut self,
        app: &App,
        text: &str,
        clue: Option<&str>,
    ) -> Result<()> {
        self.follow_list(app);
        let keys = &self.list.keys;
        let style = self.choices.style;
        let setup = match self.gap() {
            Some(Gap::Asking(Need::Shape)) => {
                Setup::reverse(text, keys, style)?
            }
            Some(Gap::Asking(_)) => Setup::typed(text, keys, style)?,
            _ if self.is_projector() => Setup::typed(text, keys, style)?,
            _ => return Err(Refusal::NotNow.into()),
        };
        self.start(app, Ok(self.new_game(app, with_clue(setup, clue)?)))
    }

    /// Puts the next game on the screen, or what stands in its way.
    pub(super) fn deal(&mut self, app: &App) -> Result<()> {
        self.follow_list(app);
        app.together(|app| {
            let next = match self.choices.first.take() {
                Some(setup) => {
                    self.deck.note(&setup.secret);
                    Ok(self.new_game(app, setup))
                }
                None => self.next_game(app),
            };
            self.start(app, next)
        })
    }

    /// Puts a game on the screen, with a solver if one knows its lettering.
    pub(super) fn seat(&mut self, saved: SavedGame) -> Result<()> {
        let setup = &saved.record.setup;
        let knows = self.list.lexicon.lettering().accents
            == setup.lettering.accents
            && (setup.lettering.language.is_none()
                || self.list.lexicon.lettering() == setup.lettering);
        let helps = self.choices.assisted && knows;
        let solver = helps.then(|| self.list.solver_for(setup)).flatten();
        let dealer = Dealer::new(saved.record.clone(), solver)
            .map_err(|_| Error::Missing(message!("error-damaged-game")))?;
        self.current = Ok(Current { dealer, saved, is_stumped: false }.into());
        Ok(())
    }

    pub(super) fn new_game(
        &self,
        app: &App,
        start: impl Into<GameRecord>,
    ) -> SavedGame {
        let now = app.now();
        SavedGame {
            id: app.new_id(),
            started: now,
            touched: now,
            daily: None,
            list: self.list.source.clone(),
            record: start.into(),
        }
    }

    fn start(
        &mut self,
        app: &App,
        next: Result<SavedGame, Gap>,
    ) -> Result<()> {
        let teams = self.teams();
        match next {
            Ok(saved) => self.seat(saved)?,
            Err(gap) => self.current = Err(gap),
        }
        if let Some(page) = &mut self.page {
            page.teams = teams;
        }
        self.forget_taken_back();
        self.save_start(app);
        Ok(())
    }

    fn next_game(&mut self, app: &App) -> Result<SavedGame, Gap> {
        let is_puzzle = self.choices.style.rules == Rules::Puzzle;
        if let Some(daily) = self.daily_due(app) {
            return self.daily_game(app, daily).map_err(|_| no_words());
        }
        let setup = match &mut self.choices.source {
            Source::Friend if is_puzzle => Err(Gap::Asking(Need::Phrase)),
            Source::Friend => Err(Gap::Asking(Need::Secret)),
            Source::Player => Err(Gap::Asking(Need::Shape)),
            &mut Source::Daily(first) => {
                let list = app.ready_list(first.pack().name);
                self.list = list.map_err(|_| no_words())?;
                self.choices.source = Source::List;
                self.draw(app).ok_or_else(no_words)
            }
            &mut Source::Run(to_beat) => {
                return self.run_game(app, to_beat).ok_or_else(no_words);
            }
            Source::Lesson(lesson) => {
                let record =
                    lesson.next(&mut self.rng).ok_or_else(no_words)?;
                return Ok(self.new_game(app, record));
            }
            Source::Practice(only) => {
                let only = only.clone();
                self.practise(app, only.as_ref())
            }
            Source::List | Source::Adversary => {
                self.draw(app).ok_or_else(no_words)
            }
        };
        Ok(self.new_game(app, setup?))
    }

    fn draw(&mut self, app: &App) -> Option<Setup> {
        self.with_deck(app, |Self { list, choices, rng, .. }, deck| {
            let pool = list.pool(choices.difficulty);
            let id = if choices.in_order {
                deck.first(&list.lexicon, pool)?
            } else {
                deck.draw(&list.lexicon, pool, rng)?
            };
            Some(if choices.source == Source::Adversary {
                Setup::evil(list.lexicon.entry(id), &list.keys, choices.style)
            } else {
                list.setup(id, choices.style)
            })
        })
    }

    /// Deals from the deck. The owner's goes on from one sitting to the next.
    pub(super) fn with_deck(
        &mut self,
        app: &App,
        deal: impl FnOnce(&mut Self, &mut Deck) -> Option<Setup>,
    ) -> Option<Setup> {
        if !self.choices.counts || self.choices.source == Source::Adversary {
            let mut deck = std::mem::take(&mut self.deck);
            let setup = deal(self, &mut deck);
            self.deck = deck;
            return setup;
        }
        let mut deck = app.journal().deck(&self.list.source);
        let setup = deal(self, &mut deck)?;
        app.save([Change::Deck(self.list.source.clone(), deck)]);
        Some(setup)
    }

    fn practise(
        &mut self,
        app: &App,
        only: Option<&ListRef>,
    ) -> Result<Setup, Gap> {
        let mut owed = app.journal().practice().owed(only);
        if owed.len() > 1 {
            owed.retain(|word| Some(&*word.secret) != self.deck.last());
        }
        let word = owed.choose(&mut self.rng);
        let earlier = word.and_then(|word| app.journal().game(&word.game));
        let earlier =
            earlier.ok_or(Gap::Nothing(message!("nothing-to-practise")))?;
        if earlier.list != self.list.source {
            self.list = app.list_of(&earlier);
        }
        let mut setup = earlier.record.setup;
        (setup.style, setup.run) = (self.choices.style, None);
        if setup.keeper == Keeper::Adversary {
            setup.keeper = Keeper::List;
        }
        self.deck = vec![setup.secret.clone()].into();
        Ok(setup)
    }
}

impl ReadyList {
    /// A game of the entry with this number.
    pub(crate) fn setup(&self, id: usize, style: Style) -> Setup {
        let setup = Setup::listed(self.lexicon.entry(id), &self.keys, style);
        Setup { meaning: self.meaning(&setup.secret), ..setup }
    }

    /// What one of its words means, if it is the default list.
    pub(super) fn meaning(&self, word: &str) -> Option<String> {
        let is_default =
            self.source == ListRef::Pack(packs::ENGLISH.name.into());
        is_default.then(|| packs::meaning(word))?
    }

    /// A game of a chosen secret, with its clue if the list has it.
    pub fn setup_for(&self, secret: &str, style: Style) -> Result<Setup> {
        let typed = Setup::typed(secret, &self.keys, style)?;
        let caseless = |text| typed.lettering.caseless(text);
        let wanted = caseless(&typed.secret);
        let listed = (self.lexicon.entries())
            .find(|entry| caseless(entry.text()) == wanted)
            .map(|entry| self.setup(entry.id(), style));
        Ok(listed.unwrap_or(typed))
    }
}

/// A game with a typed clue, unless that is blank.
pub(super) fn with_clue(setup: Setup, clue: Option<&str>) -> Result<Setup> {
    let clue =
        fields::short_text("clue", clue.unwrap_or_default(), limits::CLUE)?;
    Ok(Setup { clue: Some(clue).filter(|it| !it.is_empty()), ..setup })
}

fn no_words() -> Gap {
    Gap::Nothing(message!("nothing-to-draw"))
}
