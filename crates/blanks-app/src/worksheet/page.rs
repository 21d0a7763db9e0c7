//! The markup of a sheet of puzzles.

use std::ops::Range;

use blanks_core::board::Cell;
use maud::{Markup, html};

use super::frame::{Frame, prose};
use super::layout::{Layout, direction, is_picture};
use super::puzzle::Puzzle;
use super::version::Version;
use crate::words::Message;

const MAX_ALTERNATIVES: usize = 8;

/// The whole document: each version, followed by its key.
pub fn document(frame: Frame, versions: &[Version]) -> String {
    let pages = ('A'..='Z').zip(versions).map(|(letter, version)| Pages {
        frame,
        version,
        layout: Layout::of(&version.puzzles),
        letter: (versions.len() > 1).then_some(letter),
    });
    let pages: Vec<_> = pages.collect();
    let footers: String = pages.iter().filter_map(Pages::footer).collect();
    let body = html! {
        @for pages in &pages { (pages.worksheet()) (pages.key()) }
    };
    frame.document(&footers, body)
}

/// One version, with all that its pages need.
struct Pages<'a> {
    frame: Frame<'a>,
    version: &'a Version<'a>,
    layout: Layout<'a>,
    /// Its label, if there are several versions.
    letter: Option<char>,
}

impl Pages<'_> {
    /// A rule that labels every page of the version, in case they get mixed.
    fn footer(&self) -> Option<String> {
        let letter = self.letter?;
        let name = self
            .frame
            .words
            .say(version(letter))
            .replace(['\'', '\\', '<'], "");
        Some(format!(
            "[data-version={letter}] {{ page: {letter} }} @page {letter} \
             {{ @bottom-right {{ content: '{name}' }} }}\n"
        ))
    }

    fn worksheet(&self) -> Markup {
        let Layout { arrangement, wide, direction, .. } = self.layout;
        let has_bank = self.frame.sheet.word_bank;
        html! {
            section.sheet data-version=[self.letter] {
                // A browser prints a table's head again on each page.
                div.top { (self.header(None)) (self.frame.pupil(None)) }
                p.task { (self.topic()) (self.frame.words.say(self.task())) }
                @if has_bank { (self.bank()) }
                ol.puzzles.(arrangement).wide[wide].snug[has_bank]
                    dir=(direction) lang=[self.frame.language()] {
                    @for puzzle in &self.version.puzzles {
                        (question(puzzle, self.layout))
                    }
                }
            }
        }
    }

    fn header(&self, kind: Option<Message>) -> Markup {
        self.frame.header(kind.into_iter().chain(self.letter.map(version)))
    }

    /// The category that the puzzles share, unless the title has said it.
    fn topic(&self) -> Markup {
        let topic = self
            .layout
            .topic
            .filter(|&t| t != self.frame.sheet.heading(self.frame.words));
        html! {
            @if let Some(topic) = topic {
                span.topic { (prose(topic)) ": " }
            }
        }
    }

    fn task(&self) -> Message {
        let puzzles = &self.version.puzzles;
        let clues = puzzles.iter().any(|p| p.entry.clue().is_some());
        message!("sheet-task", clues, bank = self.frame.sheet.word_bank)
    }

    fn bank(&self) -> Markup {
        html! {
            fieldset.bank {
                legend { (self.frame.words.say(message!("sheet-bank"))) }
                ul dir=(self.layout.direction) lang=[self.frame.language()] {
                    @for word in &self.version.bank {
                        li { bdi { (self.frame.word(word)) } }
                    }
                }
            }
        }
    }

    fn key(&self) -> Markup {
        let puzzles = &self.version.puzzles;
        let all = self.frame.lexicon.len();
        let count = puzzles.len();
        let seed = self.frame.sheet.seed.to_string();
        let note =
            message!("sheet-note", count, all, whole = count == all, seed);
        html! {
            section.key data-version=[self.letter] {
                (self.header(Some(message!("sheet-key"))))
                ol.answers dir=(self.layout.direction) lang=[self.frame.language()] {
                    @for puzzle in puzzles { (answer(puzzle, self.frame)) }
                }
                p.note { (self.frame.words.say(note)) }
            }
        }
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

fn answer(puzzle: &Puzzle, frame: Frame) -> Markup {
    let others = &puzzle.alternatives;
    html! {
        li {
            div {
                bdi.answer { (frame.word(puzzle.entry.written())) }
                @for other in others.iter().take(MAX_ALTERNATIVES) {
                    span.also { " / " bdi { (frame.word(other.text())) } }
                }
                @if others.len() > MAX_ALTERNATIVES { span.also { " / …" } }
            }
        }
    }
}
