//! Shows at one keyboard.

use std::sync::Arc;

use blanks_core::show;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// A show at one keyboard, as it was left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedShow {
    /// Its key, which stays the same on every machine.
    pub id: String,
    /// When it last changed, which names this version.
    pub touched: Timestamp,
    /// Whether it has a winner.
    pub over: bool,
    /// Its seats, settings and puzzles.
    pub setup: Arc<show::Setup>,
    /// Its moves so far.
    pub moves: Arc<Vec<show::Move>>,
}
