//! The figure in words, for people who cannot see it.

use super::picture::Layer;
use super::{Drawing, MAX_MISSES};

/// How a figure is spoken of.
pub(super) struct Story {
    /// Who gains or loses the parts: "The snowman".
    pub subject: &'static str,
    /// The sentence for every part present.
    pub whole: &'static str,
    /// The sentence for no part present.
    pub bare: &'static str,
    /// Where the parts are all alike, what one and many are called.
    pub alike: Option<(&'static str, &'static str)>,
}

impl Drawing {
    /// One short sentence on what the latest miss did.
    pub fn describe(self) -> String {
        let picture = self.figure.picture();
        let Story { subject, whole, bare, alike } = picture.story;
        let now = self.parts_present();
        let earlier = Self { misses: self.misses.saturating_sub(1), ..self };
        let before = earlier.parts_present();
        if now == 0 {
            bare.to_owned()
        } else if now == MAX_MISSES as usize {
            whole.to_owned()
        } else if let Some((one, many)) = alike {
            let left = crate::wording::counted(now, one, many);
            format!("{subject} has {left} left.")
        } else if self.is_built_up() {
            let gained = listed(picture.parts[before..now].iter());
            format!("{subject} has gained {gained}.")
        } else {
            let lost = listed(picture.parts[now..before].iter().rev());
            format!("{subject} has lost {lost}.")
        }
    }
}

/// Names one or two parts, or the ends of a longer run.
fn listed<'a>(parts: impl Iterator<Item = &'a Layer>) -> String {
    match parts.map(|part| part.name).collect::<Vec<_>>()[..] {
        [] => "nothing more".to_owned(),
        [only] => format!("his {only}"),
        [first, last] => format!("his {first} and his {last}"),
        [first, .., last] => {
            format!("everything from his {first} to his {last}")
        }
    }
}
