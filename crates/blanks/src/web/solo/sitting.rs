//! One game after another on one screen, stored after every move.

use blanks_core::dealer::{Dealer, Record, Setup};
use blanks_core::game::{Rules, Status};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::plan::{self, Mode, Plan, Request};
use super::teams::Teams;
use crate::play::daily;
use crate::store::{SavedGame, new_id};
use crate::web::app::App;
use crate::web::fault::{Fault, Reply};
use crate::web::guard::Visitor;
use crate::web::scene::{Order, Scene, Wish};

/// How many secrets a sitting remembers, so as not to draw them again.
const MEMORY: usize = 500;

/// A sitting in memory.
pub struct Sitting {
    id: String,
    state: State,
    dealer: Dealer,
    title: String,
    has_solver: bool,
}

/// A sitting as it is stored.
#[derive(Serialize, Deserialize)]
struct State {
    plan: Plan,
    /// Grows with each command that is carried out.
    turn: usize,
    /// The secrets of the earlier games.
    played: Vec<String>,
    /// The teams as they stood before this game.
    teams: Teams,
    #[serde(flatten)]
    game: Current,
}

/// The game on the screen.
#[derive(Serialize, Deserialize)]
struct Current {
    record: Record,
    daily: Option<Date>,
    /// Its key in the owner's history, if it counts there.
    history: Option<String>,
}

impl Sitting {
    /// Deals and stores a new sitting's first game.
    pub fn begin(
        app: &App,
        request: Request,
        visitor: Visitor,
    ) -> Reply<Self> {
        let teams = Teams::named(&request.teams)?;
        let (plan, first) = request.plan(app, visitor)?;
        let game = Current::deal(app, &plan, first, &[])?;
        let state = State { plan, turn: 0, played: Vec::new(), teams, game };
        let id = new_id();
        app.database.with(|store| store.put_sitting(&id, &state))?;
        Self::seat(app, id, state)
    }

    /// Brings back a stored sitting.
    pub fn load(app: &App, id: &str) -> Reply<Self> {
        let gone = "This game is no longer here. Please start another.";
        let state = app.database.with(|store| store.sitting(id))?;
        Self::seat(
            app,
            id.to_owned(),
            state.ok_or_else(|| Fault::missing(gone))?,
        )
    }

    /// The game goes on without a solver if its list has gone, or is now
    /// spelled another way. A projector never has one: on a teacher's short
    /// list, its hints would be the answer.
    fn seat(app: &App, id: String, state: State) -> Reply<Self> {
        let (list, record) =
            (app.shelved(&state.plan.list).ok(), &state.game.record);
        let solver = (list.as_ref())
            .filter(|_| state.plan.mode != Mode::Projector)
            .filter(|it| it.stock.lexicon.spelling() == record.setup.spelling)
            .and_then(|it| it.stock.solver(record.setup.keeper));
        let title = list.map(|it| it.title.clone()).unwrap_or_default();
        let has_solver = solver.is_some();
        let dealer = Dealer::new(record.clone(), solver)?;
        Ok(Self { id, state, dealer, title, has_solver })
    }

    /// Whether only the host may see it.
    pub fn is_the_hosts(&self) -> bool {
        self.state.plan.hosted
    }

    /// What its page draws.
    pub fn view(&self) -> Value {
        let (State { plan, turn, game, .. }, mut view) =
            (&self.state, self.dealer.view());
        // A count of whole phrases says nothing: it is nearly always one.
        view.matches.take_if(|_| view.rules == Rules::Puzzle);
        json!({
            "id": self.id,
            "turn": turn,
            "mode": plan.mode,
            "title": self.title,
            "teams": self.teams(),
            "can_hint": self.has_solver,
            "has_more": plan.has_more(),
            "share": game.daily.and_then(|day| daily::share(day, &view)),
            "game": Scene::from(view),
        })
    }

    /// Carries out a command, and stores what came of it.
    pub fn obey(&mut self, app: &App, order: Order) -> Reply<()> {
        Fault::unless_current(order.turn, self.state.turn)?;
        let plan = &self.state.plan;
        let is_over = self.dealer.status() != Status::Playing;
        match order.wish {
            Wish::Next if is_over && plan.has_more() => {
                self.move_on(app, None)?
            }
            Wish::Secret { text, clue } if plan.mode == Mode::Projector => {
                let keys = &app.shelved(&plan.list)?.stock.keys;
                let setup = plan::typed(&text, clue, keys, plan.style)?;
                self.move_on(app, Some(setup))?;
            }
            wish => {
                self.dealer.send_and_wait(wish.try_into()?)?;
                self.state.game.update(app, self.dealer.record());
            }
        }
        self.state.turn += 1;
        app.database.keep(|store| store.put_sitting(&self.id, &self.state));
        Ok(())
    }

    fn move_on(&mut self, app: &App, typed: Option<Setup>) -> Reply<()> {
        let State { plan, turn, played, game, .. } = &self.state;
        let mut played =
            played[played.len().saturating_sub(MEMORY)..].to_vec();
        played.push(game.record.setup.secret.clone());
        let game = Current::deal(app, plan, typed, &played)?;
        let (plan, turn, teams) = (plan.clone(), *turn, self.teams());
        let state = State { plan, turn, played, teams, game };
        *self = Self::seat(app, self.id.clone(), state)?;
        Ok(())
    }

    fn teams(&self) -> Teams {
        let game = self.state.game.record.replay();
        game.map(|game| self.state.teams.after(&game)).unwrap_or_default()
    }
}

impl Current {
    /// The next game: the one `chosen`, or else the plan's own.
    fn deal(
        app: &App,
        plan: &Plan,
        chosen: Option<Setup>,
        played: &[String],
    ) -> Reply<Self> {
        let stock = &app.shelved(&plan.list)?.stock;
        let daily = (plan.mode == Mode::Daily).then(daily::today);
        let setup = match (chosen, daily) {
            (Some(setup), _) => setup,
            (_, Some(day)) => daily::setup(day, plan.style),
            _ if plan.is_the_owners() && plan.mode != Mode::Evil => {
                let dealt =
                    app.database.with(|it| it.secrets_dealt(&stock.list))?;
                plan.draw(stock, &dealt)?
            }
            _ => plan.draw(stock, played)?,
        };
        match plan.is_the_owners() {
            true => Self::counted(
                app,
                SavedGame::new(setup.into(), stock.list.clone(), daily),
            ),
            false => Ok(Self { record: setup.into(), daily, history: None }),
        }
    }

    /// Puts a game in the owner's history. A day counts once, so a daily game
    /// that is already there is taken up instead.
    fn counted(app: &App, new: SavedGame) -> Reply<Self> {
        let SavedGame { id, daily, record, .. } =
            app.database.with(|store| {
                let earlier =
                    new.daily.map(|day| store.daily_game(day)).transpose()?;
                let saved = earlier.flatten().unwrap_or(new);
                store.add_game(&saved).map(|()| saved)
            })?;
        Ok(Self { record, daily, history: Some(id) })
    }

    /// Takes in a move, and copies it to the owner's history if it counts.
    fn update(&mut self, app: &App, record: Record) {
        let before = std::mem::replace(&mut self.record, record);
        let Some(id) = self.history.as_mut().filter(|_| before != self.record)
        else {
            return;
        };
        app.database.keep(|store| {
            let Some(saved) = store.game(id)? else { return Ok(()) };
            let (record, touched) = (self.record.clone(), Timestamp::now());
            let mut saved = SavedGame { record, touched, ..saved };
            store.update_game(&mut saved, &before.moves)?;
            *id = saved.id;
            Ok(())
        });
    }
}
