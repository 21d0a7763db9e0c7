//! What there is to say of a figure, for people who cannot see it.

use super::Drawing;
use super::picture::Layer;

/// What the latest miss did. Parts are named in the order that they moved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Description {
    /// The word was found, and all ends happily.
    Happy,
    /// Every part is present.
    Whole,
    /// No part is.
    Bare,
    /// The parts are all alike, and this many are left.
    Left(usize),
    /// These parts were added.
    Gained(Vec<&'static str>),
    /// These parts were taken away.
    Lost(Vec<&'static str>),
}

impl Drawing {
    /// What the latest miss did.
    pub fn describe(self) -> Description {
        let parts = &self.figure.picture().parts;
        let now = self.parts_present();
        let earlier = Self { misses: self.misses.saturating_sub(1), ..self };
        let before = earlier.parts_present();
        let name = |part: &Layer| part.name;
        if self.won {
            Description::Happy
        } else if now == 0 {
            Description::Bare
        } else if self.is_counted() {
            Description::Left(now)
        } else if now == self.stock() {
            Description::Whole
        } else if self.is_built_up() {
            Description::Gained(parts[before..now].iter().map(name).collect())
        } else {
            let lost = parts[now..before].iter().rev();
            Description::Lost(lost.map(name).collect())
        }
    }
}
