//! The game show: a wheel, money and rounds, for two to six seats.
//!
//! A show is its [`Setup`] and its [`Move`]s, and all else is derived from
//! them. A face holds a [`Referee`], sends it [`Command`]s and draws its
//! [`View`]s. There is no clock here: the referee says what is [`Due`], and
//! the face ticks when the time has come.
//!
//! ```
//! use blanks_core::alphabet::Lettering;
//! use blanks_core::lexicon::Lexicon;
//! use blanks_core::show::{Audience, Brain, Plan, Referee, Setup};
//!
//! let list = Lexicon::of(Lettering::default(), ["Pine forest"]);
//! let plan = Plan::new("bot:easy,bot:hard".parse()?);
//! let setup = Setup::draw(Plan { rounds: 1, quick: true, ..plan }, &list, 7)?;
//! let words = Lexicon::of(Lettering::default(), ["pine", "fine", "forest"]);
//! let brain = Brain::new(&setup.puzzles, &words, &[]);
//!
//! let mut referee = Referee::new(setup)?;
//! while let Some(due) = referee.due() {
//!     match referee.job() {
//!         Some(job) => referee.conclude(job.run(&brain)),
//!         // A face would first wait for `due.after_ms`, taking commands.
//!         None => assert!(referee.tick(due.id)),
//!     }
//! }
//! assert!(referee.view(Audience::Stage).winner.is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod computer;
mod event;
mod layout;
mod moves;
mod order;
mod prompt;
mod referee;
mod rules;
mod seat;
mod settings;
mod setup;
mod typed;
mod view;

pub use computer::{Brain, Job, Thought};
pub use event::{Cue, Event};
pub use layout::{Tile, fits_the_board, lay_out};
pub use moves::{Move, Refusal};
pub use order::{Mark, RunningOrder, Slot};
pub use prompt::{Ask, Part, Picks, Prompt};
pub use referee::{
    BadSave, Command, MAX_ANSWER_CHARS, Referee, Replacement, SPIN_MS, Sender,
};
pub use rules::Stage;
pub use seat::{BadSeats, Level, Seat, Seats};
pub use settings::{BadSetting, MAX_AMOUNT, Settings, Timers, Wedge};
pub use setup::{BadSetup, MAX_ROUNDS, Plan, Puzzle, Setup};
pub use typed::{Unclear, read_amount, read_amounts, read_wedges};
pub use view::{Action, Audience, Due, Key, SeatView, Spin, Step, View};

/// An amount of the show's money, which has no currency.
pub type Money = u64;
