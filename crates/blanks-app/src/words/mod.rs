//! Whole sentences, from one catalogue for each language.
//!
//! The rules return values. Each becomes a [`Message`] here, which names a
//! sentence of `locales/en.ftl` or `host.ftl` and holds its arguments, and a
//! [`Catalogue`] then says it to one viewer.

/// A [`Message`] with named arguments: `message!("id", letter, count = 2)`.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Message {
            id: $id,
            arguments: vec![$((
                stringify!($name),
                message!(@value $name $($value)?).into(),
            )),*],
        }
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

mod catalogue;
mod figure;
mod game;
mod hint;
mod languages;
mod packs;
mod review;
mod score;
mod show;
mod solving;

pub use catalogue::Catalogue;
pub use game::{
    doubt, ending, lesson_ending, matches, meaning, misses_left, spoken_board,
    tally,
};
pub use hint::{computers_guess, hint, reason};
pub use languages::{languages, supply_translations};
pub use packs::pack_title;
pub use review::{review_note, review_table, turning_point};
pub use score::{day_result, leg, par, run_news, run_standing, share, streak};
pub use show::{announcement, prompt, title};
pub use solving::{chance, fitting, no_guess};

use blanks_core::alphabet::Letter;

/// Something to say, in no language yet. It is displayed in English.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub(crate) id: &'static str,
    pub(crate) arguments: Vec<(&'static str, Argument)>,
}

/// What fills a gap in a message, or chooses between its forms.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Argument {
    Text(String),
    Number(f64),
    Message(Message),
}

impl Message {
    /// A message that has no arguments, for a face's own refusals.
    pub fn named(id: &'static str) -> Self {
        Self { id, arguments: Vec::new() }
    }
}

/// A message in English, which is the terminal's language. It has none of
/// the marks that isolate text, which many terminals would show as boxes.
pub fn english(message: impl Into<Message>) -> String {
    Catalogue::english().say(message).replace(catalogue::ISOLATES, "")
}

impl std::fmt::Display for Message {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&english(self.clone()))
    }
}

macro_rules! arguments {
    ($($($kind:ty),+ => |$it:ident| $argument:expr;)+) => {$($(
        impl From<$kind> for Argument {
            fn from($it: $kind) -> Self {
                $argument
            }
        }
    )+)+};
}

arguments! {
    &str, &String, String, Letter, &Letter => |it| Self::Text(it.to_string());
    u8, u32, u64, usize => |it| Self::Number(it as f64);
    &u64, &usize => |it| Self::Number(*it as f64);
    bool => |it| Self::Text(if it { "yes" } else { "no" }.into());
    Message => |it| Self::Message(it);
}
