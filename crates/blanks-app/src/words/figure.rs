//! A figure in words.

use blanks_core::figure::{Description, Drawing};

use super::Message;

impl From<Drawing> for Message {
    fn from(drawing: Drawing) -> Self {
        let figure = drawing.figure.name();
        match drawing.describe() {
            Description::Happy => message!("figure-happy", figure),
            Description::Whole => message!("figure-whole", figure),
            Description::Bare => message!("figure-bare", figure),
            Description::Left(count) => message!("figure-left", figure, count),
            Description::Gained(parts) => {
                moved(message!("figure-gained"), &parts)
            }
            Description::Lost(parts) if figure == "snowman" => {
                moved(message!("figure-melted"), &parts)
            }
            Description::Lost(parts) => moved(message!("figure-lost"), &parts),
        }
    }
}

/// Gives a sentence how many parts moved, and the first and last of them.
fn moved(mut sentence: Message, parts: &[&str]) -> Message {
    let named = |part: Option<&&str>| {
        message!("figure-part", part = part.copied().unwrap_or_default())
            .into()
    };
    sentence.arguments = vec![
        ("count", parts.len().into()),
        ("first", named(parts.first())),
        ("last", named(parts.last())),
    ];
    sentence
}
