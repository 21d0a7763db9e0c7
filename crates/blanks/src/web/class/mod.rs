//! A class: each pupil works through one list, in their own order.
//!
//! Pupils' games have no solver. Its counts and hints would be drawn from the
//! teacher's short list, and so would give the words away.

mod pupil;
mod results;

pub use results::csv;

use blanks_core::dealer::Setup;
use blanks_core::game::Refusal;
use serde::Deserialize;
use serde_json::{Value, json};

use super::app::App;
use super::database::Database;
use super::fault::{Fault, Reply};
use super::rooms::{Audience, Reach};
use super::scene::Order;
use super::{limits, shelf};
use crate::store::Seat;
use pupil::Pupil;

/// The teacher's request for a class.
#[derive(Deserialize)]
pub struct Request {
    /// A pack's name or a saved list's key.
    list: String,
    /// How many of its entries to draw for the class.
    words: Option<usize>,
}

impl Request {
    /// The room's title and its set-up. The words are copied, so that editing
    /// or deleting the list changes no class and no result.
    pub fn prepare(&self, app: &App) -> Reply<(String, String)> {
        let most = limits::CLASS_WORDS;
        let wanted = self.words.unwrap_or(most);
        if !(1..=most).contains(&wanted) {
            let why = format!("A class can have from 1 to {most} words.");
            return Err(Fault::refused(why));
        }
        let list = app.shelved(&self.list)?;
        let (stock, style) = (&list.stock, shelf::style(list.settings)?);
        let size = stock.lexicon.len();
        let drawn =
            rand::seq::index::sample(&mut rand::rng(), size, wanted.min(size));
        let mut ids = drawn.into_vec();
        ids.sort_unstable();
        let setup =
            |id| Setup::listed(stock.lexicon.entry(id), &stock.keys, style);
        let words: Vec<_> = ids.into_iter().map(setup).collect();
        Ok((list.title.clone(), json!(words).to_string()))
    }
}

/// The words and the pupils.
pub struct Class {
    words: Vec<Setup>,
    pupils: Vec<Pupil>,
}

impl Class {
    /// A class with no pupils yet, from what [`Request::prepare`] made.
    pub fn new(setup: &str) -> Reply<Self> {
        let words =
            serde_json::from_str(setup).map_err(anyhow::Error::from)?;
        Ok(Self { words, pupils: Vec::new() })
    }

    /// Seats a pupil at their latest game, or at their first.
    pub fn seat(&mut self, seat: &Seat, database: &Database) -> Reply<Reach> {
        self.pupils.push(Pupil::load(seat, &self.words, database)?);
        Ok(Reach::Host)
    }

    /// Forgets a pupil.
    pub fn unseat(&mut self, seat: &Seat) {
        self.pupils.retain(|pupil| pupil.seat != *seat);
    }

    /// Only the host's view has the words in it.
    pub fn view(&self, audience: &Audience, open: bool) -> Value {
        let size = self.words.len();
        match audience {
            Audience::Host => json!({
                "size": size,
                "words": results::by_word(self),
                "pupils": results::by_pupil(self),
            }),
            Audience::Stage => {
                let progress = |pupil: &Pupil| json!({ "nickname": pupil.seat.nickname, "solved": pupil.solved() });
                let pupils: Vec<_> =
                    self.pupils.iter().map(progress).collect();
                json!({ "size": size, "pupils": pupils })
            }
            Audience::Seat(id) => {
                let pupil =
                    self.pupils.iter().find(|pupil| pupil.seat.id == *id);
                pupil.map_or(json!({}), |pupil| pupil.view(size, open))
            }
        }
    }

    /// Carries out a pupil's command.
    pub fn obey(
        &mut self,
        from: &Audience,
        order: Order,
        database: &Database,
    ) -> Reply<Reach> {
        let Audience::Seat(id) = from else {
            return Err(Refusal::NotNow.into());
        };
        let pupil = self.pupils.iter_mut().find(|pupil| pupil.seat.id == *id);
        pupil.ok_or(Refusal::NotNow)?.obey(order, &self.words, database)?;
        Ok(Reach::Host)
    }
}
