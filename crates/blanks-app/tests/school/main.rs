//! Classes and registers, through the routes that the pages use.

mod exchange;
mod handing_in;
mod marks;
mod pupils;
mod rig;
mod steps;
