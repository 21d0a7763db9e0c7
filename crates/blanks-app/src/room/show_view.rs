//! A room's show as one screen draws it.

use blanks_core::show::{Audience, SPIN_MS};
use serde::Serialize;

use super::{RoomFacts, RoomShow, Viewer};
use crate::App;
use crate::show::ShowView;
use crate::words::{self, Catalogue};

/// Only the host's view has an answer in it while that is in play.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ShowRoomView {
    #[serde(flatten)]
    room: RoomFacts,
    turn: usize,
    started: bool,
    /// For each seat, the nicknames of all the phones that have it.
    teams: Vec<Vec<String>>,
    /// What is left of the current wait. `null` if the show waits for people.
    left_ms: Option<u64>,
    /// How long to hold a spin's result back, while the wheel turns.
    spin_ms: u64,
    /// What the room is waiting for.
    prompt: String,
    /// The board, for a screen reader.
    spoken: String,
    /// Whether a toss-up turns its next tile only when the host says so.
    awaits_buzz: bool,
    /// Whether each seat's money in this round is still to play for.
    in_round: bool,
    /// Whether the final spin is still to be made, now or after this move.
    may_end_round: bool,
    /// How many phrases a rematch would need from another list.
    phrases_lacking: usize,
    /// The seats of people who have no phone.
    free_seats: Vec<usize>,
    /// The seat to play, if this screen plays for it.
    player: Option<usize>,
    /// The seats that may buzz from this screen.
    buzzers: Vec<usize>,
    show: ShowView,
}

impl RoomShow {
    pub fn view(
        &self,
        app: &App,
        room: RoomFacts,
        viewer: &Viewer,
        words: &Catalogue,
    ) -> ShowRoomView {
        let show = self.session.view(self.audience(viewer), words);
        let teams = self.phones.teams();
        let started = self.has_started();
        let free_seats =
            Vec::from_iter(show.people().filter(|&it| teams[it].is_empty()));
        let plays_for = |seat: &usize| match viewer {
            _ if !room.open => false,
            Viewer::Host => true,
            Viewer::Stage => free_seats.contains(seat),
            Viewer::Seat(_) => show.you == Some(*seat),
        };
        ShowRoomView {
            turn: self.turns.now(),
            left_ms: self
                .session
                .time_left(app)
                .filter(|_| !room.locked_out)
                .map(|it| it.as_millis() as u64),
            spin_ms: SPIN_MS,
            prompt: match (room.open, started) {
                (false, _) => words.say(message!("prompt-ended")),
                _ if room.locked_out => {
                    words.say(message!("prompt-locked-out"))
                }
                (_, false) => words.say(message!("prompt-waiting")),
                _ => show.prompt.clone(),
            },
            spoken: words::spoken_board(&show.board, words),
            awaits_buzz: self.session.awaits_buzz(),
            in_round: show.is_in_round(),
            may_end_round: show.is_in_round()
                && !self.session.referee().has_made_final_spin(),
            phrases_lacking: self.session.phrases_lacking(),
            player: show.player().filter(plays_for),
            buzzers: show.buzzers().into_iter().filter(plays_for).collect(),
            room,
            started,
            teams,
            free_seats,
            show,
        }
    }

    fn audience(&self, viewer: &Viewer) -> Audience {
        match viewer {
            Viewer::Host => Audience::Host,
            Viewer::Stage => Audience::Stage,
            Viewer::Seat(phone) => self
                .phones
                .place_of(phone)
                .map_or(Audience::Stage, Audience::Seat),
        }
    }
}
