//! The worksheet's markup. Maud escapes every text that comes from a list.

use std::ops::Range;

use blanks_core::board::Cell;
use blanks_core::lexicon::Lexicon;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::layout::{Layout, direction, is_picture};
use super::puzzle::Puzzle;
use super::version::Version;
use super::{Sheet, shortened};
use crate::words::{Catalogue, Message};

const STYLE: &str = include_str!("sheet.css");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";
/// With a longer clue, a puzzle might not fit on one page.
const MAX_CLUE_CELLS: usize = 1000;
const MAX_ALTERNATIVES: usize = 8;

/// The whole document: each version, followed by its key.
pub fn document(
    lexicon: &Lexicon,
    sheet: &Sheet,
    versions: &[Version],
    words: &Catalogue,
) -> String {
    let pages = ('A'..='Z').zip(versions).map(|(letter, version)| Pages {
        lexicon,
        sheet,
        version,
        words,
        layout: Layout::of(&version.puzzles),
        letter: (versions.len() > 1).then_some(letter),
    });
    let pages: Vec<_> = pages.collect();
    let footers: String = pages.iter().filter_map(Pages::footer).collect();
    let markup = html! {
        (DOCTYPE)
        html lang=(words.code()) dir=(words.direction()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width";
                title { (sheet.heading(words)) }
                style { (PreEscaped(STYLE)) (PreEscaped(footers)) }
            }
            body { @for pages in &pages { (pages.worksheet()) (pages.key()) } }
        }
    };
    markup.into_string() + "\n"
}

/// One version, with all that its pages need.
struct Pages<'a> {
    lexicon: &'a Lexicon,
    sheet: &'a Sheet,
    version: &'a Version<'a>,
    words: &'a Catalogue,
    layout: Layout<'a>,
    /// Its label, if there are several versions.
    letter: Option<char>,
}

impl Pages<'_> {
    /// A rule that labels every page of the version, in case they get mixed.
    fn footer(&self) -> Option<String> {
        let letter = self.letter?;
        let name =
            self.words.say(version(letter)).replace(['\'', '\\', '<'], "");
        Some(format!(
            "[data-version={letter}] {{ page: {letter} }} @page {letter} \
             {{ @bottom-right {{ content: '{name}' }} }}\n"
        ))
    }

    fn worksheet(&self) -> Markup {
        let Layout { arrangement, wide, direction, .. } = self.layout;
        html! {
            section.sheet data-version=[self.letter] {
                // A browser prints a table's head again on each page.
                div.top {
                    (self.header(None))
                    p.pupil {
                        span.name { (self.words.say(message!("sheet-name"))) }
                        span.date { (self.words.say(message!("sheet-date"))) }
                    }
                }
                p.task { (self.topic()) (self.words.say(self.task())) }
                @if self.sheet.word_bank { (self.bank()) }
                ol.puzzles.(arrangement).wide[wide].snug[self.sheet.word_bank]
                    dir=(direction) lang=[self.language()] {
                    @for puzzle in &self.version.puzzles {
                        (question(puzzle, self.layout))
                    }
                }
            }
        }
    }

    fn header(&self, kind: Option<Message>) -> Markup {
        html! {
            header {
                h1 { bdi { (self.sheet.heading(self.words)) } }
                @if let Some(kind) = kind { p.label { (self.words.say(kind)) } }
                @if let Some(letter) = self.letter {
                    p.label { (self.words.say(version(letter))) }
                }
            }
        }
    }

    /// The category that the puzzles share, unless the title has said it.
    fn topic(&self) -> Markup {
        let topic =
            self.layout.topic.filter(|&t| t != self.sheet.heading(self.words));
        html! {
            @if let Some(topic) = topic {
                span.topic { (prose(topic)) ": " }
            }
        }
    }

    fn task(&self) -> Message {
        let puzzles = &self.version.puzzles;
        let clues = puzzles.iter().any(|p| p.entry.clue().is_some());
        message!("sheet-task", clues, bank = self.sheet.word_bank)
    }

    fn bank(&self) -> Markup {
        html! {
            fieldset.bank {
                legend { (self.words.say(message!("sheet-bank"))) }
                ul dir=(self.layout.direction) lang=[self.language()] {
                    @for word in &self.version.bank { li { bdi { (word) } } }
                }
            }
        }
    }

    fn key(&self) -> Markup {
        let puzzles = &self.version.puzzles;
        let all = self.lexicon.len();
        let count = puzzles.len();
        let seed = self.sheet.seed.to_string();
        let note =
            message!("sheet-note", count, all, whole = count == all, seed);
        html! {
            section.key data-version=[self.letter] {
                (self.header(Some(message!("sheet-key"))))
                ol.answers dir=(self.layout.direction) lang=[self.language()] {
                    @for puzzle in puzzles { (answer(puzzle)) }
                }
                p.note { (self.words.say(note)) }
            }
        }
    }

    fn language(&self) -> Option<String> {
        self.lexicon.lettering().language.map(String::from)
    }
}

fn version(letter: char) -> Message {
    message!("sheet-version", letter = letter.to_string())
}

fn question(puzzle: &Puzzle, layout: Layout) -> Markup {
    let category = puzzle.entry.category().filter(|_| layout.topic.is_none());
    let clue = puzzle.clue.as_deref();
    let picture = clue.filter(|clue| is_picture(clue));
    let clue = clue.filter(|_| picture.is_none());
    let texts = [("category", category), ("clue", clue)];
    html! {
        li.puzzle {
            div.parts {
                div.hint {
                    @for (class, text) in texts {
                        @if let Some(text) = text {
                            span.(class) { (prose(text)) }
                        }
                    }
                }
                @if let Some(picture) = picture { div.picture { (picture) } }
                (boxes(puzzle, layout.line_length()))
            }
        }
    }
}

/// A clue or a category, which keeps its own direction.
fn prose(text: &str) -> Markup {
    html! { bdi { (shortened(text, MAX_CLUE_CELLS)) } }
}

/// A puzzle's boxes, word by word. A word too long for a line is cut, with
/// an arrow to show that it runs on.
fn boxes(puzzle: &Puzzle, line_length: usize) -> Markup {
    let shown = puzzle.board.cells();
    let solved = puzzle.solved.cells();
    html! {
        div.boxes dir=(direction(solved)) {
            @for word in words(shown) {
                @let way = direction(&solved[word.clone()]);
                @let lines = shown[word].chunks(line_length);
                @let last = lines.len() - 1;
                @for (index, line) in lines.enumerate() {
                    span.word.runs-on[index < last] dir=(way) { (cells(line)) }
                }
            }
        }
    }
}

/// The places of each word.
fn words(cells: &[Cell]) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    let words = cells.split(|cell| *cell == Cell::Space).map(move |word| {
        let places = start..start + word.len();
        start = places.end + 1;
        places
    });
    words.filter(|places| !places.is_empty())
}

/// Marks in a row stay one text, so that a number keeps its own direction.
fn cells(cells: &[Cell]) -> Markup {
    let is_mark = |cell: &Cell| matches!(cell, Cell::Mark { .. });
    html! {
        @for run in cells.chunk_by(|a, b| is_mark(a) && is_mark(b)) {
            span.(if is_mark(&run[0]) { "mark" } else { "box" }) {
                @for cell in run { (cell.text("")) }
            }
        }
    }
}

fn answer(puzzle: &Puzzle) -> Markup {
    let others = &puzzle.alternatives;
    html! {
        li {
            div {
                bdi.answer { (puzzle.entry.written()) }
                @for other in others.iter().take(MAX_ALTERNATIVES) {
                    span.also { " / " bdi { (other.text()) } }
                }
                @if others.len() > MAX_ALTERNATIVES { span.also { " / …" } }
            }
        }
    }
}
