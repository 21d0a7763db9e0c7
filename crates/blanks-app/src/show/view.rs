//! A show in the viewer's language.

use blanks_core::show::{Cue, View};
use serde::Serialize;

use crate::words::{self, Catalogue};

/// The show at one moment, with its sentences.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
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
    /// For the host alone, the next part.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "types", ts(optional))]
    pub coming: Option<Coming>,
    /// For the host alone, what an undo has just taken back.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "types", ts(optional))]
    pub undone: Option<String>,
}

/// A part that has not begun, with its answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Coming {
    title: String,
    text: String,
    category: Option<String>,
}

/// Something said to the whole room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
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
        let say = |event| words.say(words::announcement(event, &state.seats));
        let announcements =
            state.events.iter().map(|(number, event)| Announcement {
                number: *number,
                kind: event.cue(),
                text: say(event),
            });
        let coming = state.coming.clone().map(|(part, puzzle)| Coming {
            title: words.say(words::title(Some(part))),
            text: puzzle.text,
            category: puzzle.category,
        });
        Self {
            coming,
            undone: state.undone.as_ref().map(say),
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
