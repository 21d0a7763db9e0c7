//! The colours that all the figures share.

use std::fmt;

/// An opaque sRGB colour: red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub(super) const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour moved towards another, by a share from 0 to 1.
    pub(super) fn mixed(self, other: Self, share: f64) -> Self {
        Self(std::array::from_fn(|channel| {
            let [from, to] = [self, other].map(|c| f64::from(c.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }

    /// This colour on the side away from the sun.
    pub(super) fn shaded(self) -> Self {
        self.mixed(INK, 0.16)
    }

    /// This colour where the sun catches it.
    pub(super) fn lit(self) -> Self {
        self.mixed(WHITE, 0.4)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}

pub(super) const INK: Colour = Colour::hex(0x33304a);
pub(super) const WHITE: Colour = Colour::hex(0xffffff);
pub(super) const CREAM: Colour = Colour::hex(0xfbe3bd);
pub(super) const WOOD: Colour = Colour::hex(0xa96f42);
pub(super) const RED: Colour = Colour::hex(0xe8554e);
pub(super) const ORANGE: Colour = Colour::hex(0xf68e3d);
pub(super) const YELLOW: Colour = Colour::hex(0xfcc946);
pub(super) const GRASS: Colour = Colour::hex(0x7cc26b);
pub(super) const LEAF: Colour = Colour::hex(0x3f9d63);
pub(super) const SKY: Colour = Colour::hex(0xa9ddf3);
pub(super) const BLUE: Colour = Colour::hex(0x3f7fd0);
pub(super) const PINK: Colour = Colour::hex(0xf77fb0);
