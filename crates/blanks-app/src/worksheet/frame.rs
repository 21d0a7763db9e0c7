//! What every kind of sheet has: the document, its headings and its case.
//! Maud escapes every text that comes from a list.

use blanks_core::alphabet::graphemes;
use blanks_core::lexicon::{Entry, Lexicon};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Sheet, shortened};
use crate::words::{Catalogue, Message};

const STYLE: &str = include_str!("sheet.css");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";
/// With a longer clue, a word might not fit on one page.
const MAX_CLUE_CELLS: usize = 1000;

/// A list, and how it is to be printed.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub lexicon: &'a Lexicon,
    pub sheet: &'a Sheet,
    pub words: &'a Catalogue,
    /// Whether whole words are lowered. Unless the list is all in capitals,
    /// a capital is part of a spelling, as in `February`.
    lowers_words: bool,
}

impl<'a> Frame<'a> {
    pub fn new(
        lexicon: &'a Lexicon,
        sheet: &'a Sheet,
        words: &'a Catalogue,
    ) -> Self {
        let is_capitals =
            |it: Entry| lexicon.lettering().shown(it.text()) == it.text();
        let lowers_words =
            sheet.lower_case && lexicon.entries().all(is_capitals);
        Self { lexicon, sheet, words, lowers_words }
    }

    /// The whole document, with any rules of style that are its own.
    pub fn document(self, style: &str, body: Markup) -> String {
        let markup = html! {
            (DOCTYPE)
            html lang=(self.words.code()) dir=(self.words.direction()) {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    meta name="viewport" content="width=device-width";
                    title { (self.sheet.heading(self.words)) }
                    style { (PreEscaped(STYLE)) (PreEscaped(style)) }
                }
                body { (body) }
            }
        };
        markup.into_string() + "\n"
    }

    /// The title, with these labels beside it.
    pub fn header(self, labels: impl IntoIterator<Item = Message>) -> Markup {
        html! {
            header {
                h1 { bdi { (self.sheet.heading(self.words)) } }
                @for label in labels { p.label { (self.words.say(label)) } }
            }
        }
    }

    /// The lines for a pupil's name and the date, and for a score out of so
    /// many.
    pub fn pupil(self, out_of: Option<usize>) -> Markup {
        html! {
            p.pupil {
                span.name { (self.words.say(message!("sheet-name"))) }
                span.date { (self.words.say(message!("sheet-date"))) }
                @if let Some(all) = out_of { span.score dir="ltr" { "/ " (all) } }
            }
        }
    }

    /// The list's language, as a `lang` attribute.
    pub fn language(self) -> Option<String> {
        self.lexicon.lettering().language.map(String::from)
    }

    /// One of the list's words, as it is to be read.
    pub fn word(self, text: &str) -> String {
        if !self.lowers_words {
            return text.into();
        }
        let lettering = self.lexicon.lettering();
        let cells = Vec::from_iter(graphemes(text));
        let lower = |(place, cell): (usize, &&str)| {
            let next =
                cells.get(place + 1).and_then(|it| lettering.letter(it));
            lettering.lowered(cell, next.is_none())
        };
        cells.iter().enumerate().map(lower).collect()
    }
}

/// A clue, cut to fit a page.
pub fn fitted(clue: &str) -> String {
    shortened(clue, MAX_CLUE_CELLS)
}

/// A clue or a category, which keeps its own direction.
pub fn prose(text: &str) -> Markup {
    html! { bdi { (fitted(text)) } }
}
