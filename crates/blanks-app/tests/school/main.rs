//! Classes and registers, through the routes that the pages use.

mod exchange;
mod handing_in;
mod marks;
mod paper;
mod publishing;
mod pupils;
mod rig;
mod spellings;
mod steps;
