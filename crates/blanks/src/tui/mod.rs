//! The full-screen game.

pub mod figure;
