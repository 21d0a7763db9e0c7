//! A show in the viewer's language.

use blanks_core::show::{Cue, View};
use serde::Serialize;
use ts_rs::TS;

use crate::words::{self, Catalogue};

/// The show at one moment, with its sentences.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ShowView {
    /// All that needs no words.
    #[serde(flatten)]
    pub state: View,
    /// The name of the part on the board, or the show's.
    pub title: String,
    /// What the show is waiting for.
    pub prompt: String,
    /// The latest announcements, oldest first.
    pub announcements: Vec<Announcement>,
}

/// Something said to the whole room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Announcement {
    /// Rises with each announcement, even after an undo.
    pub number: usize,
    /// What sort it is.
    pub kind: Cue,
    /// One or more whole sentences.
    pub text: String,
}

impl ShowView {
    pub(super) fn new(state: View, words: &Catalogue) -> Self {
        let announcements = state.events.iter().map(|(number, event)| {
            let text = words.say(words::announcement(event, &state.seats));
            Announcement { number: *number, kind: event.cue(), text }
        });
        Self {
            announcements: announcements.collect(),
            title: words.say(words::title(state.part)),
            prompt: words.say(words::prompt(state.awaiting, &state.seats)),
            state,
        }
    }
}

impl std::ops::Deref for ShowView {
    type Target = View;

    fn deref(&self) -> &View {
        &self.state
    }
}
