//! Classes and registers, through the routes that the pages use.

mod exchange;
mod marks;
mod pupils;
mod rig;
