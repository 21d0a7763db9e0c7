//! The game show's rules, through the interface that faces use.

mod board;
mod bonus;
mod computers;
mod hosting;
mod properties;
mod rig;
mod rounds;
mod setting_up;
mod toss_ups;
