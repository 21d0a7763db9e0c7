//! The steps of a week's spelling, and where one is taken.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// What pupils do with a lesson's words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum LessonStep {
    /// They look at each, cover it and type it.
    Learn,
    /// They play the list's game, and a missed word comes back.
    #[default]
    Practise,
    /// They have one try at each, and are marked at the end.
    Test,
}

/// The steps of one homework.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the others are each the step of that name")]
pub enum Steps {
    /// All three, in turn.
    #[default]
    All,
    Learn,
    Practise,
    Test,
}

/// How a test's words are given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum TestPrompt {
    /// By their clues alone.
    #[default]
    Clue,
    /// By the pupil's device, which says each with its sentence.
    Spoken,
    /// By the teacher, who reads them out in order.
    Teacher,
}

/// Work that is done where this computer cannot see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "from", rename_all = "snake_case")]
pub enum Outside {
    /// A homework.
    Home {
        /// A pack's name or a saved list's key.
        list: String,
        /// Its steps.
        steps: Steps,
        /// How many times the list had been sent before with other words.
        #[serde(default)]
        again: u32,
    },
    /// A test on paper.
    Paper {
        /// A pack's name or a saved list's key.
        list: String,
        /// When it was sat.
        #[cfg_attr(feature = "types", ts(type = "string"))]
        day: Date,
    },
}

impl Steps {
    /// Every choice of them.
    pub const EVERY: [Self; 4] =
        [Self::All, Self::Learn, Self::Practise, Self::Test];

    /// Its steps, in order.
    pub fn each(self) -> &'static [LessonStep] {
        use LessonStep::*;
        match self {
            Self::All => &[Learn, Practise, Test],
            Self::Learn => &[Learn],
            Self::Practise => &[Practise],
            Self::Test => &[Test],
        }
    }

    /// The step whose marks count, which is the last.
    pub fn last(self) -> LessonStep {
        self.each().last().copied().unwrap_or_default()
    }

    /// What requests and stored keys call them.
    pub fn name(self) -> &'static str {
        ["all", "learn", "practise", "test"][self as usize]
    }
}
