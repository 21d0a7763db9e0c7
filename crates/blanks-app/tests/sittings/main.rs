//! Sittings as a page plays them, with no server and no storage.

mod corrections;
mod fairness;
mod playing;
mod rig;
mod truth;
mod winning;
