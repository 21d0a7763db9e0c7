//! The owner's games of Hangman and phrase puzzles.

use anyhow::Result;
use blanks_app::records::Record;
use blanks_app::records::{ListRef, SavedGame};
use blanks_core::dealer::{Deck, GameRecord};
use blanks_core::game::Move;
use jiff::civil::Date;
use rusqlite::{Params, Row, params};
use serde_json::to_string;

use super::tables::{Tables, json, time};

/// The game in a row, if it can be replayed.
pub fn read(row: &Row<'_>) -> Result<SavedGame> {
    let record =
        GameRecord { setup: json(row, "setup")?, moves: json(row, "moves")? };
    record.replay()?;
    let daily: Option<String> = row.get("daily")?;
    Ok(SavedGame {
        id: row.get("id")?,
        started: row.get::<_, String>("started")?.parse()?,
        touched: time(row, "touched")?,
        daily: daily.map(|date| date.parse()).transpose()?,
        list: json(row, "list")?,
        record,
    })
}

impl Tables {
    /// Stores a game under its own key while nobody else has played on in
    /// it, and from then on under the spare one.
    pub fn put_game(
        &self,
        game: &SavedGame,
        before: &[Move],
        spare: &str,
    ) -> Result<()> {
        let stored = |id: &str| -> Result<Option<String>> {
            Ok(self
                .column("SELECT moves FROM games WHERE id = ?", [id])?
                .pop())
        };
        let before = to_string(before)?;
        let moves = to_string(&game.record.moves)?;
        let is_ours = stored(spare)?.is_none()
            && stored(&game.id)?.is_none_or(|stored| stored == before);
        let values = params![
            if is_ours { &game.id } else { spare },
            game.started.to_string(),
            game.touched.as_microsecond(),
            game.is_over(),
            game.daily.map(|date| date.to_string()),
            to_string(&game.list)?,
            to_string(&game.record.setup)?,
            moves,
        ];
        let sql = "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
            ON CONFLICT DO UPDATE SET touched = ?3, over = ?4, setup = ?7, moves = ?8
            WHERE (setup, moves) != (?7, ?8)";
        self.run(sql, values).map(drop)
    }

    pub fn game(&self, id: &str) -> Result<Option<SavedGame>> {
        Ok(self.games("id = ?", [id])?.pop())
    }

    pub fn daily_games(&self, day: Date) -> Result<Vec<SavedGame>> {
        self.games("daily = ?", [day.to_string()])
    }

    pub fn finished_games(&self) -> Result<Vec<SavedGame>> {
        self.games("over = 1 ORDER BY touched, rowid", [])
    }

    pub fn unfinished_game(
        &self,
        wanted: &dyn Fn(&SavedGame) -> bool,
    ) -> Result<Option<SavedGame>> {
        let sql = "SELECT * FROM games WHERE over = 0 ORDER BY touched DESC";
        let mut found = None;
        self.scan(("game", sql), [], |row| {
            found = Some(read(row)?).filter(|game| wanted(game));
            Ok(found.is_none())
        })?;
        Ok(found)
    }

    pub fn put_deck(&self, list: &ListRef, deck: &Deck) -> Result<()> {
        let values = [to_string(list)?, to_string(deck)?];
        self.run("REPLACE INTO decks VALUES (?, ?)", values).map(drop)
    }

    /// A list's deck, made again from its games if need be.
    pub fn deck(&self, list: &ListRef) -> Result<Deck> {
        let list = [to_string(list)?];
        let kept = self.column::<String>(
            "SELECT dealt FROM decks WHERE list = ?",
            list.clone(),
        )?;
        if let Some(Ok(deck)) = kept.first().map(|it| serde_json::from_str(it))
        {
            return Ok(deck);
        }
        let dealt = "SELECT setup ->> 'secret' FROM games
            WHERE list = ? AND iif(json_valid(setup), setup ->> 'keeper' = 'list'
                AND json_type(setup, '$.secret') = 'text', 0)
            ORDER BY rowid";
        Ok(self.column(dealt, list)?.into())
    }

    /// The decks that are kept. One that is damaged will be made again.
    pub fn decks(&self) -> Result<Vec<Record>> {
        let read = |row: &Row<'_>| -> Result<_> {
            Ok(Record::Deck(json(row, "list")?, json(row, "dealt")?))
        };
        let sql = "SELECT * FROM decks";
        Ok(self
            .rows(("deck", sql), [], |row| Ok(read(row).ok()))?
            .into_iter()
            .flatten()
            .collect())
    }

    pub fn games(
        &self,
        condition: &str,
        values: impl Params,
    ) -> Result<Vec<SavedGame>> {
        let sql = format!("SELECT * FROM games WHERE {condition}");
        self.rows(("game", &sql), values, read)
    }
}
