//! `blanks serve`, driven over loopback as its pages would drive it.

#[path = "../common/mod.rs"]
mod common;

mod classes;
mod guards;
mod lists;
mod server;
mod shows;
mod sittings;
mod starting;
mod version_1;
