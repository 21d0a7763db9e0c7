//! What the finished games add up to, kept so that it is added up only once.

use anyhow::Result;
use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::games;
use super::tables::Tables;
use blanks_app::records::Digest;

/// The latest games are left out of what is kept. A change to any game in it
/// means adding them all up again, and those are the ones that may change.
const UNSETTLED: usize = 8;

/// A game's place in the order that they ended: its time, and its rowid.
type Place = (i64, i64);

#[derive(Default, Serialize, Deserialize)]
struct Kept<D> {
    digest: D,
    /// The keys of the games that had to be left out.
    damaged: Vec<String>,
}

impl Tables {
    pub fn digest<D: Digest>(&self) -> Result<D> {
        // If anyone writes meanwhile, this transaction cannot, so nothing
        // out of date is ever kept.
        let snapshot = self.connection.unchecked_transaction()?;
        let (mut kept, mut through) = self.kept::<D>()?;
        if let Some(settled) = self.last_settled()?.filter(|it| *it > through)
        {
            self.add_games(&mut kept, through, settled)?;
            through = settled;
            // It can always be made again, so failing to keep it is no loss.
            self.keep(&kept, through).ok();
        }
        self.add_games(&mut kept, through, (i64::MAX, i64::MAX))?;
        snapshot.commit().ok();
        kept.damaged.iter().for_each(|id| self.note_damage("game", id));
        Ok(kept.digest)
    }

    fn kept<D: Digest>(&self) -> Result<(Kept<D>, Place)> {
        let sql = "SELECT state, through, place FROM digests WHERE name = ?";
        let mut query = self.connection.prepare_cached(sql)?;
        let row = query.query_map([D::NAME], |row| row.try_into())?.next();
        let read = |(state, through, place): (String, i64, i64)| {
            Some((serde_json::from_str(&state).ok()?, (through, place)))
        };
        let fresh = || (Kept::default(), (i64::MIN, i64::MIN));
        Ok(row.transpose()?.and_then(read).unwrap_or_else(fresh))
    }

    fn keep<D: Digest>(
        &self,
        kept: &Kept<D>,
        (through, place): Place,
    ) -> Result<bool> {
        let values =
            params![D::NAME, through, place, serde_json::to_string(kept)?];
        self.run("REPLACE INTO digests VALUES (?, ?, ?, ?)", values)
    }

    fn last_settled(&self) -> Result<Option<Place>> {
        let mut query = self.connection.prepare_cached(
            "SELECT touched, rowid FROM games WHERE over = 1
             ORDER BY touched DESC, rowid DESC LIMIT 1 OFFSET ?",
        )?;
        let place =
            query.query_map([UNSETTLED as i64], |row| row.try_into())?.next();
        Ok(place.transpose()?)
    }

    fn add_games<D: Digest>(
        &self,
        kept: &mut Kept<D>,
        after: Place,
        through: Place,
    ) -> Result<()> {
        // In two parts, since a comparison of pairs would not use the rowid
        // to find its start among games of one time.
        let sql = "SELECT *, rowid FROM games
                WHERE over = 1 AND touched = ?1 AND rowid > ?2 AND (touched, rowid) <= (?3, ?4)
            UNION ALL SELECT *, rowid FROM games
                WHERE over = 1 AND touched > ?1 AND (touched, rowid) <= (?3, ?4)
            ORDER BY touched, rowid";
        let values = [after.0, after.1, through.0, through.1];
        self.scan(("game", sql), values, |row| {
            match games::read(row) {
                Ok(game) => kept.digest.add(&game),
                Err(_) => kept.damaged.push(row.get("id")?),
            }
            Ok(true)
        })
    }
}
