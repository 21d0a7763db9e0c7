//! The rules and the solver of Blanks. This crate is internal to the `blanks`
//! program: its interface may change in any release.
//!
//! Nothing here touches a file, a terminal, a network, a clock or a source of
//! entropy. A list becomes a [`Lexicon`](lexicon::Lexicon), one of its
//! entries becomes a game, and a face plays that game by sending commands to
//! a [`Dealer`](dealer::Dealer) and drawing its views:
//!
//! ```
//! use std::sync::Arc;
//!
//! use blanks_core::alphabet::Lettering;
//! use blanks_core::dealer::{Command, Dealer, Setup, Style};
//! use blanks_core::lexicon::Lexicon;
//! use blanks_core::solver::Solver;
//!
//! let list = Lexicon::of(Lettering::default(), ["orange", "oracle", "orrery"]);
//! let keys = list.alphabet().keys();
//! let setup = Setup::listed(list.entry(0), &keys, Style::default());
//! let solver = Arc::new(Solver::new(Arc::new(list)));
//! let mut dealer = Dealer::new(setup, Some(solver))?;
//!
//! dealer.send_and_wait(Command::Type("r".into())).expect("a new letter");
//! let view = dealer.view();
//! assert_eq!(view.board.spaced("_"), "_ R _ _ _ _");
//! assert_eq!(view.matches, Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod alphabet;
pub mod board;
pub mod corpus;
pub mod dealer;
pub mod figure;
pub mod game;
pub mod lexicon;
pub mod secret;
pub mod show;
pub mod solver;
pub mod wording;
