//! Saved games of Hangman and phrase puzzles.

use anyhow::{Context, Result};
use blanks_core::dealer::Record;
use blanks_core::game::{Move, Status};
use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::{Params, Row, params};
use serde_json::{from_str, to_string};

use super::{Store, new_id};
use crate::play::ListRef;

/// One game, finished or not.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    /// Its key, which stays the same on every machine.
    pub id: String,
    /// When it began.
    pub started: Timestamp,
    /// When it last changed.
    pub touched: Timestamp,
    /// The date whose daily game it is.
    pub daily: Option<Date>,
    /// The list that it was played with.
    pub list: ListRef,
    /// Its set-up and its moves.
    pub record: Record,
}

impl SavedGame {
    /// A game that begins now.
    pub fn new(record: Record, list: ListRef, daily: Option<Date>) -> Self {
        let now = Timestamp::now();
        Self { id: new_id(), started: now, touched: now, daily, list, record }
    }

    fn is_over(&self) -> Result<bool> {
        Ok(self.record.replay()?.status() != Status::Playing)
    }

    fn from_row(row: &Row<'_>) -> Result<Self> {
        let text = |column| row.get::<_, String>(column);
        let daily: Option<String> = row.get("daily")?;
        let record = Record {
            setup: from_str(&text("setup")?)?,
            moves: from_str(&text("moves")?)?,
        };
        record.replay()?;
        Ok(Self {
            id: text("id")?,
            started: text("started")?.parse()?,
            touched: Timestamp::from_microsecond(row.get("touched")?)?,
            daily: daily.map(|date| date.parse()).transpose()?,
            list: from_str(&text("list")?)?,
            record,
        })
    }
}

impl Store {
    /// Stores a new game. One whose key is already here is left as it is.
    pub fn add_game(&self, game: &SavedGame) -> Result<()> {
        self.connection.execute(
            "INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                game.id,
                game.started.to_string(),
                game.touched.as_microsecond(),
                game.is_over()?,
                game.daily.map(|date| date.to_string()),
                to_string(&game.list)?,
                to_string(&game.record.setup)?,
                to_string(&game.record.moves)?,
            ],
        )?;
        Ok(())
    }

    /// Stores a game that had the moves `before` when it was last stored.
    ///
    /// If another terminal has played on meanwhile, this one's game gets a
    /// new key, so that neither loses a move.
    pub fn update_game(
        &self,
        game: &mut SavedGame,
        before: &[Move],
    ) -> Result<()> {
        if !self.replace_game(game, before)? {
            game.id = new_id();
            self.add_game(game)?;
        }
        Ok(())
    }

    /// Overwrites a game if it still has the moves `before`.
    pub(super) fn replace_game(
        &self,
        game: &SavedGame,
        before: &[Move],
    ) -> Result<bool> {
        let changed = self.connection.execute(
            "UPDATE games SET touched = ?, over = ?, setup = ?, moves = ?
             WHERE id = ? AND moves = ?",
            params![
                game.touched.as_microsecond(),
                game.is_over()?,
                to_string(&game.record.setup)?,
                to_string(&game.record.moves)?,
                game.id,
                to_string(before)?,
            ],
        )?;
        Ok(changed > 0)
    }

    /// The game with this key.
    pub fn game(&self, id: &str) -> Result<Option<SavedGame>> {
        Ok(self.games_where("id = ?", [id])?.pop())
    }

    /// The finished games, in the order that they ended.
    pub fn finished_games(&self) -> Result<Vec<SavedGame>> {
        self.games_where("over", [])
    }

    /// The games that can be continued, with the latest last.
    pub fn unfinished_games(&self) -> Result<Vec<SavedGame>> {
        self.games_where("NOT over", [])
    }

    /// The daily game of a date: the first to be finished, or else the one
    /// played last.
    pub fn daily_game(&self, date: Date) -> Result<Option<SavedGame>> {
        let date = [date.to_string()];
        let finished = self.games_where("over AND daily = ?", date.clone())?;
        match finished.into_iter().next() {
            None => Ok(self.games_where("daily = ?", date)?.pop()),
            first => Ok(first),
        }
    }

    /// The secrets dealt from a list, oldest first.
    pub fn secrets_dealt(&self, list: &ListRef) -> Result<Vec<String>> {
        let mut query = self.connection.prepare(
            "SELECT setup ->> 'secret' FROM games
             WHERE list = ? AND setup ->> 'keeper' = 'list' ORDER BY rowid",
        )?;
        let secrets = query.query_map([to_string(list)?], |row| row.get(0))?;
        Ok(secrets.collect::<Result<_, _>>()?)
    }

    pub(super) fn games_where(
        &self,
        condition: &'static str,
        values: impl Params,
    ) -> Result<Vec<SavedGame>> {
        let sql =
            format!("SELECT * FROM games WHERE {condition} ORDER BY touched");
        let mut query = self.connection.prepare(&sql)?;
        let games = query.query_and_then(values, SavedGame::from_row)?;
        games.collect::<Result<_>>().context("a saved game is damaged")
    }
}
