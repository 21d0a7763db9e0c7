//! `blanks serve`, driven over loopback as its pages would drive it.

#[path = "../common/mod.rs"]
mod common;

mod accidents;
mod backups;
mod classes;
mod fields;
mod fixtures;
mod guards;
mod homework;
mod importing;
mod languages;
mod lists;
#[cfg(target_os = "linux")]
mod network;
mod public;
mod routes;
mod seats;
mod server;
#[cfg(target_os = "linux")]
mod sharing;
mod shows;
mod sittings;
mod solver;
mod starting;
mod teaching;
mod terms;
mod version_1;
mod version_2;
