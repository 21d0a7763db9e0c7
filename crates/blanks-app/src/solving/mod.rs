//! Solving a board that someone brings: all that `blanks solve` and the
//! solver's page share, and that page's request, job and view.

mod bench;
mod findings;
mod job;
pub mod notation;
mod phrase;
mod switch;

pub use bench::{Bench, Purpose};
pub use job::{SolverJob, SolverRequest, SolverView};
pub use switch::SolverSwitch;
