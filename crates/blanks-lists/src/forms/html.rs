//! HTML as plain text, where it stands inside another form.

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// Elements whose content is no part of the text, such as a ruby's reading.
const UNSPOKEN: [&str; 7] =
    ["rt", "rp", "script", "style", "noscript", "audio", "video"];

/// Elements that part the words on either side.
const BREAKS: [&str; 5] = ["br", "div", "p", "li", "td"];

/// How Moodle begins the address of an attached file.
const ATTACHED: &[u8] = b"@@PLUGINFILE@@";

pub fn plain(html: &str) -> String {
    Stripper::default().plain(html)
}

/// Takes the markup out of HTML that may come in several pieces.
#[derive(Default)]
pub struct Stripper {
    pub is_unspoken: bool,
}

/// A stretch of text, or a tag's name and whether it opens.
pub enum Piece {
    Text(String),
    Tag(String, bool),
}

impl Stripper {
    pub fn plain(&mut self, html: &str) -> String {
        let text = |piece| match piece {
            Piece::Text(text) => text,
            Piece::Tag(name, _) if BREAKS.contains(&&*name) => " ".into(),
            Piece::Tag(..) => String::new(),
        };
        self.pieces(html).into_iter().map(text).collect()
    }

    /// The tags, and the text that a browser would show.
    pub fn pieces(&mut self, html: &str) -> Vec<Piece> {
        // A browser would drop the end of `a<b`, as a tag that never closes.
        let (tags, rest) = html.split_at(html.rfind('>').unwrap_or(0));
        let html = tags.to_owned() + &rest.replace('<', "&lt;");
        let mut emitter = DefaultEmitter::default();
        emitter.naively_switch_states(true);
        let mut pieces = Vec::new();
        let mut is_in_link = false;
        for Ok(token) in Tokenizer::new_with_emitter(&html, emitter) {
            let (name, opens) = match token {
                // Moodle shows a link to a sound as a player.
                Token::StartTag(tag) if *tag.name == b"a" => {
                    let mut values = tag.attributes.values();
                    is_in_link = values.any(|it| it.starts_with(ATTACHED));
                    continue;
                }
                Token::EndTag(tag) if *tag.name == b"a" => {
                    is_in_link = false;
                    continue;
                }
                Token::StartTag(tag) => (tag.name, true),
                Token::EndTag(tag) => (tag.name, false),
                Token::String(part) if !self.is_unspoken && !is_in_link => {
                    let text = String::from_utf8_lossy(&part);
                    pieces.push(Piece::Text(text.replace('\u{a0}', " ")));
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
            pieces.push(Piece::Tag(name.into(), opens));
        }
        pieces
    }
}
