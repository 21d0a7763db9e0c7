//! Game shows and their moves.

use anyhow::Result;
use blanks_core::show::{Move, Referee, Setup};
use jiff::Timestamp;
use rusqlite::params;
use serde_json::{from_str, to_string};

use super::tables::{Tables, json, time};
use blanks_app::records::SavedShow;

impl Tables {
    /// Stores a show under its own key while it is still at the version
    /// `before`, and once anyone else has played on, under the spare one.
    pub fn put_show(
        &self,
        show: &SavedShow,
        unchanged: usize,
        before: Option<Timestamp>,
        spare: &str,
    ) -> Result<()> {
        let version = |id: &str| -> Result<Option<i64>> {
            Ok(self
                .column("SELECT touched FROM shows WHERE id = ?", [id])?
                .pop())
        };
        let before = before.map(Timestamp::as_microsecond);
        let is_ours =
            version(spare)?.is_none() && version(&show.id)? == before;
        let id = if is_ours { &show.id } else { spare };
        let touched = show.touched.as_microsecond();
        let update = "UPDATE shows SET touched = ?, over = ? WHERE id = ?";
        if self.run(update, params![touched, show.over, id])? {
            return self.put_moves(id, &show.moves, unchanged);
        }
        let values = params![id, touched, show.over, to_string(&show.setup)?];
        self.run("INSERT INTO shows VALUES (?, ?, ?, ?)", values)?;
        self.put_moves(id, &show.moves, 0)
    }

    pub fn unfinished_show(&self) -> Result<Option<SavedShow>> {
        let sql = "SELECT * FROM shows WHERE NOT over ORDER BY touched DESC";
        Ok(self.shows(sql, 1)?.pop())
    }

    pub fn latest_shows(&self, most: usize) -> Result<Vec<SavedShow>> {
        self.shows("SELECT * FROM shows ORDER BY touched DESC", most)
    }

    /// The first shows of a query that can be replayed.
    fn shows(&self, sql: &str, most: usize) -> Result<Vec<SavedShow>> {
        let mut found = Vec::new();
        self.scan(("show", sql), [], |row| {
            let (id, setup): (String, Setup) =
                (row.get("id")?, json(row, "setup")?);
            let touched = time(row, "touched")?;
            let moves = self.moves(&id)?;
            Referee::replay(setup.clone(), &moves)?;
            let setup = setup.into();
            let moves = moves.into();
            let over = row.get("over")?;
            found.push(SavedShow { id, touched, over, setup, moves });
            Ok(found.len() < most)
        })?;
        Ok(found)
    }

    /// Stores a show's moves, besides the first few, which are there already.
    pub fn put_moves(
        &self,
        show: &str,
        moves: &[Move],
        unchanged: usize,
    ) -> Result<()> {
        let later = "DELETE FROM show_moves WHERE show = ? AND number >= ?";
        self.run(later, params![show, unchanged as i64])?;
        for (number, step) in (0..).zip(moves).skip(unchanged) {
            let values = params![show, number, to_string(step)?];
            self.run("INSERT INTO show_moves VALUES (?, ?, ?)", values)?;
        }
        Ok(())
    }

    pub fn moves(&self, show: &str) -> Result<Vec<Move>> {
        self.move_texts(show)?.iter().map(|text| Ok(from_str(text)?)).collect()
    }

    pub fn move_texts(&self, show: &str) -> Result<Vec<String>> {
        self.column(
            "SELECT move FROM show_moves WHERE show = ? ORDER BY number",
            [show],
        )
    }
}
