//! Registers of pupils.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Support;

/// The pupils who meet each week. A seat is a pupil's if it has their name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Register {
    /// Its key.
    pub id: String,
    /// When it last changed.
    pub touched: Timestamp,
    /// What the teacher calls it.
    pub name: String,
    /// Its pupils, in no order.
    pub pupils: Vec<Pupil>,
}

/// One name on a register.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pupil {
    /// What they are called.
    pub name: String,
    /// The support that each of their lessons begins with.
    #[serde(default, skip_serializing_if = "Support::is_none")]
    pub support: Support,
}
