//! What the server remembers of other devices, so that a restart does not
//! lock them out.
//!
//! It is about this computer and its network, so it has a file of its own,
//! which no export or backup holds. A file that cannot be read shares nothing.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::Result;
use blanks_app::invitation::Network;
use blanks_app::{App, lock};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::address::Address;
use crate::store;

const FILE: &str = "sharing.json";

/// How lately another device must have played, for sharing to resume.
const LATELY: SignedDuration = SignedDuration::from_hours(1);

/// How long play goes on before it is noted again.
const NOTED_FOR: SignedDuration = SignedDuration::from_mins(1);

/// The memory of other devices, which is stored as it changes.
pub struct Sharing {
    path: Option<PathBuf>,
    state: Mutex<State>,
}

#[derive(Default, Serialize, Deserialize)]
struct State {
    /// Whether the host has turned the switch off since it was last on.
    is_switched_off: bool,
    /// When and where another device last played.
    play: Option<Play>,
    /// The keys of the rooms in which other devices have played.
    rooms: BTreeSet<String>,
    /// Whether `play` was noted in this run, and since the host's last choice.
    #[serde(skip)]
    is_current: bool,
    /// Whether this run began to share by itself, until the host's next choice.
    #[serde(skip)]
    has_resumed: bool,
}

#[derive(Serialize, Deserialize)]
struct Play {
    time: Timestamp,
    /// The address in invitations.
    address: String,
    /// The computer's likeliest address. This tells one network from another
    /// where `address` cannot, as a `.local` name is up on them all.
    likeliest: String,
}

impl Sharing {
    /// What earlier runs remembered, less the rooms that have since closed.
    pub fn recall(app: &App) -> Self {
        let path = store::folder().ok().map(|it| it.join(FILE));
        let mut state = path.as_deref().and_then(read).unwrap_or_default();
        if let Ok(rooms) = app.rooms(None) {
            let open = rooms.into_iter().filter(|it| it.open).map(|it| it.id);
            state.rooms = &state.rooms & &open.collect();
        }
        Self { path, state: state.into() }
    }

    /// The address to share again, if other devices were playing at it lately,
    /// it is among those that are `up`, and the host has not stopped them.
    pub fn address_to_resume(&self, up: &[String]) -> Option<String> {
        let state = lock(&self.state);
        let play = state.play.as_ref().filter(|_| !state.is_switched_off)?;
        let is_here =
            up.contains(&play.address) && up.contains(&play.likeliest);
        (is_here && play.is_within(LATELY)).then(|| play.address.clone())
    }

    /// The keys of the rooms in which other devices have played.
    pub fn rooms(&self) -> BTreeSet<String> {
        lock(&self.state).rooms.clone()
    }

    /// Whether other devices may join only because they could before.
    pub fn has_resumed(&self) -> bool {
        lock(&self.state).has_resumed
    }

    /// Notes that sharing has resumed without the host's word.
    pub fn note_resumed(&self) {
        lock(&self.state).has_resumed = true;
    }

    /// Notes where the host has put the switch.
    pub fn note_choice(&self, lan: bool) {
        let mut state = lock(&self.state);
        state.is_switched_off = !lan;
        state.is_current = false;
        state.has_resumed = false;
        self.store(&state);
    }

    /// Notes that another device is playing, in this room if in any.
    pub fn note_play(&self, address: &Address, room: Option<&str>) {
        let mut state = lock(&self.state);
        let is_new_room = room.is_some_and(|it| state.rooms.insert(it.into()));
        let is_noted = state.is_current
            && state.play.as_ref().is_some_and(|it| it.is_within(NOTED_FOR));
        if is_noted && !is_new_room {
            return;
        }
        // A move that was under way as the switch went off must not undo that.
        if let Some(play) = Play::now(address.network()) {
            state.play = Some(play);
            state.is_current = true;
            state.is_switched_off = false;
        }
        self.store(&state);
    }

    /// An older state must not outlive a newer one that cannot be stored.
    fn store(&self, state: &State) {
        if let Some(path) = &self.path
            && write(path, state).is_err()
        {
            std::fs::remove_file(path).ok();
        }
    }
}

impl Play {
    /// Play at this moment, if other devices can join.
    fn now(network: Network) -> Option<Self> {
        Some(Self {
            time: Timestamp::now(),
            address: network.address?,
            likeliest: network.addresses.into_iter().next()?,
        })
    }

    /// A time in the future is not recent: the clock has been wrong.
    fn is_within(&self, span: SignedDuration) -> bool {
        let age = Timestamp::now().duration_since(self.time);
        (SignedDuration::ZERO..span).contains(&age)
    }
}

fn read(path: &Path) -> Option<State> {
    serde_json::from_slice(&std::fs::read(path).ok()?).ok()
}

fn write(path: &Path, state: &State) -> Result<()> {
    let json = serde_json::to_vec(state)?;
    store::private::make_file(path)?;
    let mut file = File::create(path)?;
    file.write_all(&json)?;
    Ok(file.sync_all()?)
}
