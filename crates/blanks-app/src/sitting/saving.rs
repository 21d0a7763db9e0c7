//! Where a sitting's games are kept: in the history, with a page's sitting,
//! or with a pupil's seat.

use blanks_core::game::Move;

use super::{Sitting, Source};
use crate::App;
use crate::storage::Change;

impl Sitting {
    /// Stores the game, if the last command changed it.
    pub(super) fn save_move(&mut self, app: &App) {
        let Ok(current) = &mut self.current else { return };
        let record = current.dealer.record();
        if record != current.saved.record {
            let before = std::mem::replace(&mut current.saved.record, record);
            current.saved.touched = app.now();
            self.save(app, before.moves);
        }
    }

    /// Stores whatever has just been put on the screen.
    pub(super) fn save_start(&mut self, app: &App) {
        let moves =
            self.current.as_ref().map(|it| it.saved.record.moves.clone());
        self.save(app, moves.unwrap_or_default());
    }

    fn save(&mut self, app: &App, before: Vec<Move>) {
        let changes = [
            self.history_change(before),
            self.lesson_change(),
            self.page_change(app),
        ];
        app.save(changes.into_iter().flatten());
    }

    fn history_change(&self, before: Vec<Move>) -> Option<Change> {
        let current =
            self.current.as_ref().ok().filter(|_| self.choices.counts)?;
        let game = current.saved.clone();
        // Pages take turns at one daily game or run, so they write as one.
        let is_shared = self.page.is_some()
            && (game.daily.is_some() || game.record.setup.run.is_some());
        let writer = if is_shared { "pages" } else { &self.writer };
        let spare =
            format!("{}+{}", game.id, writer.get(..8).unwrap_or(writer));
        Some(Change::Game { game, before, spare })
    }

    fn lesson_change(&mut self) -> Option<Change> {
        let Source::Lesson(lesson) = &mut self.choices.source else {
            return None;
        };
        lesson.record(&self.current.as_ref().ok()?.saved)
    }
}
