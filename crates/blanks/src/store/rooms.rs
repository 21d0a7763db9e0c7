//! Rooms, the players in them, and all that they did.

use anyhow::Result;
use blanks_app::records::{
    Attempt, RoomContents, RoomHeading, RoomKind, RoomSetup, Seat,
    ShowProgress,
};
use blanks_app::storage::{MoveLog, Rooms};
use rusqlite::{Row, params};
use serde_json::to_string;

use super::tables::{Tables, json, time};

impl Tables {
    pub fn put_room(
        &self,
        room: &RoomHeading,
        setup: &RoomSetup,
    ) -> Result<()> {
        let RoomHeading { id, code, title, open, .. } = room;
        let [started, touched] =
            [room.started, room.touched].map(|it| it.as_microsecond());
        let options = to_string(&room.options)?;
        let update =
            "UPDATE rooms SET touched = ?, open = ?, options = ? WHERE id = ?";
        if self.run(update, params![touched, open, options, id])? {
            return Ok(());
        }
        let (kind, setup) = match setup {
            RoomSetup::Class(words) => ("class", to_string(words)?),
            RoomSetup::Show(setup) => ("show", to_string(setup)?),
        };
        let values = params![
            id, code, kind, title, started, touched, open, setup, options
        ];
        self.run(
            "INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            values,
        )
        .map(drop)
    }

    // A row whose room or seat has gone is dropped, or it could never be
    // stored, and would hold up every change behind it.

    pub fn put_seat(&self, room: &str, seat: &Seat) -> Result<()> {
        let sql = "INSERT INTO seats
            SELECT ?1, id, ?2, ?3, ?4, ?5, ?6, ?7 FROM rooms WHERE id = ?8
            ON CONFLICT DO UPDATE
            SET nickname = ?2, pass = ?3, support = ?4, pupil = ?5, changed = ?7";
        let Seat { id, nickname, pass, pupil, device, .. } = seat;
        let support = to_string(&seat.support)?;
        let changed = seat.changed.as_microsecond();
        let values =
            params![id, nickname, pass, support, pupil, device, changed, room];
        self.run(sql, values).map(drop)
    }

    pub fn put_attempt(&self, seat: &str, attempt: &Attempt) -> Result<()> {
        let sql = "INSERT INTO attempts SELECT ?1, id, ?2, ?3, ?4 FROM seats WHERE id = ?5
            ON CONFLICT DO UPDATE SET moves = ?3";
        let moves = to_string(&attempt.moves)?;
        let started = attempt.started.as_microsecond();
        let values =
            params![attempt.id, attempt.word as i64, moves, started, seat];
        self.run(sql, values).map(drop)
    }

    pub fn put_room_show(
        &self,
        room: &str,
        progress: &ShowProgress,
        log: &MoveLog,
    ) -> Result<()> {
        let sql =
            "REPLACE INTO room_shows SELECT id, ? FROM rooms WHERE id = ?";
        if self.run(sql, [&to_string(progress)?, room])? {
            self.put_moves(room, &log.moves, log.unchanged)?;
        }
        Ok(())
    }

    pub fn rooms(&self, which: Rooms) -> Result<Vec<RoomHeading>> {
        let (rest, most) = match which {
            Rooms::Open => ("WHERE open", usize::MAX),
            Rooms::Latest(most) => ("ORDER BY started DESC", most),
            Rooms::LatestShows(most) => {
                ("WHERE kind = 'show' ORDER BY started DESC", most)
            }
        };
        let most = i64::try_from(most).unwrap_or(-1);
        let columns = "id, code, kind, title, started, touched, open, options";
        let sql = format!("SELECT {columns} FROM rooms {rest} LIMIT ?");
        self.rows(("room", &sql), [most], heading)
    }

    pub fn room(&self, id: &str) -> Result<Option<RoomContents>> {
        let sql = "SELECT * FROM rooms LEFT JOIN room_shows ON room = id WHERE id = ?";
        let seats = self.seats(id)?;
        let moves = self.move_texts(id)?;
        let mut found = self.rows(("room", sql), [id], |row| {
            let heading = heading(row)?;
            let setup = match heading.kind {
                RoomKind::Class => RoomSetup::Class(json(row, "setup")?),
                RoomKind::Show => RoomSetup::Show(json(row, "setup")?),
            };
            let mut room = RoomContents::new(heading, setup);
            if row.get::<_, Option<String>>("progress")?.is_some() {
                room.progress = json(row, "progress")?;
            }
            let moves = moves.iter().map(|text| serde_json::from_str(text));
            room.moves = moves.collect::<Result<Vec<_>, _>>()?.into();
            Ok(room)
        })?;
        Ok(found.pop().map(|room| RoomContents { seats, ..room }))
    }

    pub fn room_of_seat(&self, seat: &str) -> Result<Option<String>> {
        let sql = "SELECT room FROM seats WHERE id = ?1 OR pass = ?1";
        Ok(self.column(sql, [seat])?.pop())
    }

    /// A room's players, in the order that they joined.
    fn players(&self, room: &str) -> Result<Vec<Seat>> {
        let sql = "SELECT * FROM seats WHERE room = ? ORDER BY rowid";
        self.rows(("seat", sql), [room], |row| {
            Ok(Seat {
                id: row.get("id")?,
                nickname: row.get("nickname")?,
                pupil: row.get("pupil")?,
                device: row.get("device")?,
                changed: time(row, "changed")?,
                pass: row.get("pass")?,
                support: json(row, "support")?,
            })
        })
    }

    fn seats(&self, room: &str) -> Result<Vec<(Seat, Vec<Attempt>)>> {
        let sql = "SELECT * FROM attempts WHERE seat = ? ORDER BY rowid";
        let with_games = |seat: Seat| {
            let games = self.rows(("attempt", sql), [&seat.id], attempt)?;
            Ok((seat, games))
        };
        self.players(room)?.into_iter().map(with_games).collect()
    }
}

fn heading(row: &Row<'_>) -> Result<RoomHeading> {
    let kind: String = row.get("kind")?;
    Ok(RoomHeading {
        id: row.get("id")?,
        code: row.get("code")?,
        kind: serde_json::from_value(kind.into())?,
        title: row.get("title")?,
        started: time(row, "started")?,
        touched: time(row, "touched")?,
        open: row.get("open")?,
        options: json(row, "options")?,
    })
}

fn attempt(row: &Row<'_>) -> Result<Attempt> {
    let word = row.get::<_, u32>("word")? as usize;
    Ok(Attempt {
        id: row.get("id")?,
        started: time(row, "started")?,
        word,
        moves: json(row, "moves")?,
    })
}
