//! HTML as plain text, where it stands inside another form.

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// Elements whose content is no part of the text, such as a ruby's reading.
const UNSPOKEN: [&str; 5] = ["rt", "rp", "script", "style", "noscript"];

pub fn plain(html: &str) -> String {
    Stripper::default().plain(html)
}

/// Takes the markup out of HTML that may come in several pieces.
#[derive(Default)]
pub struct Stripper {
    pub is_unspoken: bool,
}

impl Stripper {
    pub fn plain(&mut self, html: &str) -> String {
        self.plain_with(html, |name| match name {
            "br" | "div" | "p" | "li" | "td" => " ",
            _ => "",
        })
    }

    /// The text, with what `fill` gives for each tag's name in its place.
    pub fn plain_with(
        &mut self,
        html: &str,
        fill: fn(&str) -> &str,
    ) -> String {
        // A browser would drop the end of `a<b`, as a tag that never closes.
        let (tags, rest) = html.split_at(html.rfind('>').unwrap_or(0));
        let html = tags.to_owned() + &rest.replace('<', "&lt;");
        let mut emitter = DefaultEmitter::default();
        emitter.naively_switch_states(true);
        let mut text = String::new();
        for Ok(token) in Tokenizer::new_with_emitter(&html, emitter) {
            let (name, opens) = match token {
                Token::StartTag(tag) => (tag.name, true),
                Token::EndTag(tag) => (tag.name, false),
                Token::String(part) if !self.is_unspoken => {
                    text += &String::from_utf8_lossy(&part);
                    continue;
                }
                _ => continue,
            };
            let name = &*String::from_utf8_lossy(&name);
            if UNSPOKEN.contains(&name) {
                self.is_unspoken = opens;
            } else if matches!(name, "ruby" | "rb") {
                // A reading needs no end tag of its own.
                self.is_unspoken = false;
            }
            text += fill(name);
        }
        text.replace('\u{a0}', " ")
    }
}
