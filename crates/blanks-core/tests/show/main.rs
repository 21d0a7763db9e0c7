//! The game show's rules, through the interface that faces use.

mod board;
mod bonus;
mod computers;
mod evening;
mod hosting;
mod properties;
mod rig;
mod rounds;
mod running_order;
mod setting_up;
mod toss_ups;
