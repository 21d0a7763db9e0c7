//! A pupil's stars from week to week.

use jiff::civil::Date;
use serde::Serialize;

use crate::records::LessonStep;
use crate::{App, Result, lock};

/// The stars that a pupil earned in one lesson.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct StarRow {
    #[cfg_attr(feature = "types", ts(type = "string"))]
    day: Date,
    stars: usize,
}

impl App {
    /// The stars of whoever has the seat with this pass, in their register's
    /// other lessons, the earliest first. A test that is still open has none.
    pub fn stars(&self, room: &str, pass: &str) -> Result<Vec<StarRow>> {
        let (register, person) = lock(&*self.room(room)?).pupil_in(pass)?;
        let Some(register) = register else { return Ok(Vec::new()) };
        let mut weeks = self.term(&register)?.weeks;
        weeks.retain(|it| {
            it.room.id != room
                && !(it.room.open && it.room.options.step == LessonStep::Test)
        });
        let rows = weeks.iter().filter_map(|week| {
            let stars = week.work.get(&person.id)?.marks.solved();
            (stars > 0).then(|| StarRow { day: week.day(), stars })
        });
        Ok(rows.collect())
    }
}
