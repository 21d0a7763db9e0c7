//! The pictures that count misses.
//!
//! Each [`Figure`] is a scene, twelve ordered parts and a happy ending, defined
//! once. A [`Drawing`] says how far a game has got, and gives the picture as
//! shapes, text, a description or SVG.
//!
//! ```
//! use blanks_core::figure::{Description, Drawing, Figure};
//!
//! let drawing = Drawing { misses: 1, ..Drawing::new(Figure::Gallows, 12) };
//! assert_eq!(drawing.describe(), Description::Gained(vec!["head"]));
//! ```

mod balloons;
mod description;
mod flower;
mod gallows;
mod palette;
mod picture;
mod scenery;
mod shape;
mod snowman;
mod svg;
#[cfg(test)]
mod tests;
mod text;

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

pub use kurbo;
use serde::{Deserialize, Serialize};

pub use description::Description;
pub use palette::Colour;
use picture::{Layer, Picture};
pub use shape::{Paint, SIDE, Shape};
pub use text::{Glyph, TEXT_COLUMNS, TEXT_ROWS};

/// The most misses that a figure can count: it has this many parts.
pub const MAX_MISSES: u32 = 12;

/// A picture to count misses with.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    /// A scarecrow is built on a gallows.
    #[default]
    Gallows,
    /// A snowman melts.
    Snowman,
    /// A bear's balloons float away.
    Balloons,
    /// A flower drops its petals.
    Flower,
}

impl Figure {
    /// Every figure, the default first.
    pub const ALL: [Self; 4] =
        [Self::Gallows, Self::Snowman, Self::Balloons, Self::Flower];

    /// The name that a player types.
    pub fn name(self) -> &'static str {
        match self {
            Self::Gallows => "gallows",
            Self::Snowman => "snowman",
            Self::Balloons => "balloons",
            Self::Flower => "flower",
        }
    }

    fn picture(self) -> &'static Picture {
        static GALLOWS: LazyLock<Picture> = LazyLock::new(gallows::picture);
        static SNOWMAN: LazyLock<Picture> = LazyLock::new(snowman::picture);
        static BALLOONS: LazyLock<Picture> = LazyLock::new(balloons::picture);
        static FLOWER: LazyLock<Picture> = LazyLock::new(flower::picture);
        match self {
            Self::Gallows => &GALLOWS,
            Self::Snowman => &SNOWMAN,
            Self::Balloons => &BALLOONS,
            Self::Flower => &FLOWER,
        }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// A name that is not one of [`Figure::ALL`].
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "there is no such figure; choose from {}",
    Figure::ALL.map(Figure::name).join(", ")
)]
pub struct UnknownFigure;

impl FromStr for Figure {
    type Err = UnknownFigure;

    fn from_str(name: &str) -> Result<Self, UnknownFigure> {
        let named = |figure: &Self| figure.name().eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(named).ok_or(UnknownFigure)
    }
}

/// A figure at one moment of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawing {
    /// Which picture.
    pub figure: Figure,
    /// Whether the gallows starts whole and loses parts, as the others do.
    pub vanish: bool,
    /// Misses so far.
    pub misses: u32,
    /// The misses that end the game, from 1 to [`MAX_MISSES`].
    pub limit: u32,
    /// Whether the word was found, which gives the figure its happy ending.
    pub won: bool,
}

impl Drawing {
    /// A figure before the first miss, in a game of this limit.
    pub fn new(figure: Figure, limit: u32) -> Self {
        Self { figure, vanish: false, misses: 0, limit, won: false }
    }

    /// Each moment of a game at this limit, from no misses to the last.
    pub fn course(self) -> impl Iterator<Item = Self> {
        (0..=self.limit).map(move |misses| Self { misses, ..self })
    }

    /// What to paint, from back to front, in a square of side [`SIDE`].
    pub fn shapes(self) -> impl Iterator<Item = &'static Shape> {
        self.layers().flat_map(|layer| &layer.shapes)
    }

    /// The same figure with every part present.
    pub fn whole(self) -> Self {
        Self { vanish: true, misses: 0, ..self }
    }

    /// The scene and the parts that are present, from back to front.
    fn layers(self) -> impl Iterator<Item = &'static Layer> {
        let present = self.parts().filter(move |it| self.shows(it.0));
        [self.scene()].into_iter().chain(present.map(|(_, part)| part))
    }

    fn scene(self) -> &'static Layer {
        let picture = self.figure.picture();
        if self.won { &picture.ending } else { &picture.scene }
    }

    /// The parts that come and go, of which an ending has none.
    fn parts(self) -> impl Iterator<Item = (usize, &'static Layer)> {
        self.figure.picture().parts_from_the_back().filter(move |_| !self.won)
    }

    fn shows(self, part: usize) -> bool {
        let present = self.parts_present();
        if self.figure == Figure::Flower {
            // However few its petals are, they go all round it.
            let place = |petal| petal * MAX_MISSES as usize / self.stock();
            (0..present).any(|petal| place(petal) == part)
        } else {
            part < present
        }
    }

    /// Whether the parts are all alike, so that a player will count them.
    fn is_counted(self) -> bool {
        self.figure.picture().parts.iter().all(|part| part.name.is_empty())
    }

    /// How many parts it has when whole: if they are counted, one a miss.
    fn stock(self) -> usize {
        let limit = self.limit.clamp(1, MAX_MISSES);
        (if self.is_counted() { limit } else { MAX_MISSES }) as usize
    }

    fn is_built_up(self) -> bool {
        self.figure == Figure::Gallows && !self.vanish
    }

    /// Shares the parts among the misses, so that each miss moves at least
    /// one, and the last miss moves the last.
    fn parts_present(self) -> usize {
        let limit = u64::from(self.limit.max(1));
        let misses = u64::from(self.misses).min(limit);
        let all = self.stock() as u64;
        let moved = all * misses / limit;
        (if self.is_built_up() { moved } else { all - moved }) as usize
    }
}
