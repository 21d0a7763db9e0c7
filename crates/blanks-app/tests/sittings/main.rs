//! Sittings as a page plays them, with no server and no storage.

mod corrections;
mod days;
mod fairness;
mod languages;
mod par;
mod playing;
mod rig;
mod runs;
mod truth;
mod winning;
