//! What people do with Blanks, whichever face shows it: sittings, classes,
//! registers, shows, saved lists and worksheets. This crate is internal to the
//! `blanks` program: its interface may change in any release.
//!
//! It has no clock, entropy, files or threads. A face passes those in as a
//! [`Platform`] and an [`Archive`](storage::Archive), turns input into
//! commands, and draws views. Each change is stored before its view is made.
//!
//! ```
//! use blanks_app::sitting::{Choices, Sitting};
//! use blanks_app::storage::Memory;
//! use blanks_app::words::english;
//! use blanks_app::{App, FixedPlatform};
//! use blanks_core::dealer::Command;
//!
//! let app = App::new(FixedPlatform::default(), Memory::default());
//! let list = app.ready_list("animals")?;
//! let mut sitting = Sitting::begin(&app, Choices::default(), list)?;
//! sitting.send_and_wait(&app, Command::GiveUp)?;
//!
//! let ending = sitting.game().and_then(|game| game.ending).unwrap();
//! assert!(english(&ending).starts_with("The word was "));
//! assert_eq!(app.history().summary.total.played, 1);
//! # Ok::<(), blanks_app::Error>(())
//! ```

#[macro_use]
pub mod words;

pub mod api;
mod app;
pub mod backup;
mod error;
pub mod fields;
pub mod hand_in;
pub mod history;
pub mod home;
pub mod homework;
pub mod invitation;
pub mod lesson;
pub mod limits;
pub mod lists;
mod loaded;
mod platform;
pub mod records;
pub mod register;
pub mod room;
mod roster;
mod seal;
pub mod shell;
pub mod show;
pub mod sitting;
pub mod solving;
pub mod storage;
pub mod table;
pub mod today;
mod workbook;
pub mod worksheet;

pub use app::App;
pub use error::{Error, Result};
pub use loaded::{Shared, lock};
pub use platform::{FixedPlatform, Platform};
