//! Markdown, as lines of plain text that know what they are part of.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::document::{self, Block, Kind};
use super::html::{Piece, Stripper};
use crate::intake::Intake;
use crate::shape::{is_mark, is_rule, share};
use crate::text::opening;
use crate::{Layout, ReadError};

/// The parser needs many times a text's size, so a larger one is plain text.
const MOST_BYTES: usize = 4 << 20;

/// Whether a text has markup that no typed list has.
pub fn recognises(text: &str) -> bool {
    if text.len() > MOST_BYTES {
        return false;
    }
    let lines =
        || opening(text).lines().map(str::trim).filter(|it| !it.is_empty());
    let is_table = |line: &str| {
        (line.contains('|') && line.contains('-') && is_rule(line))
            || line.starts_with("<table")
    };
    let is_item = |line: &str| {
        let rest = line.trim_start_matches(char::is_numeric);
        ["- ", "* ", ". "].iter().any(|it| rest.starts_with(it))
    };
    let is_marked =
        |line: &str| line.matches("**").count() > 1 || line.contains("](");
    let headings =
        lines().filter(|it| it.starts_with("##") && it.contains("# ")).count();
    let has_title = lines().next().is_some_and(|it| it.starts_with("# "));
    lines().any(is_table)
        || share(lines(), is_marked) > 0.2
        || (headings > 0
            && (has_title || headings > 2 || lines().any(is_item)))
}

pub fn read(text: &str, intake: &mut Intake) -> Result<(), ReadError> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let mut cursor = Cursor { line: 1, ..Cursor::default() };
    let mut passed = 0;
    for (event, span) in Parser::new_ext(text, options).into_offset_iter() {
        if span.start > passed {
            let stretch = &text.as_bytes()[passed..span.start];
            cursor.line += memchr::memchr_iter(b'\n', stretch).count();
            passed = span.start;
        }
        cursor.take(event, &text[span]);
    }
    document::read(cursor.blocks, Layout::Markdown, intake)
}

/// The blocks so far, and the one being written.
#[derive(Default)]
struct Cursor {
    blocks: Vec<Block>,
    block: Block,
    line: usize,
    /// How many lists are open.
    depth: u8,
    /// Whether the text so far is all bold, and so is an entry.
    is_after_bold: bool,
    is_hidden: bool,
    html: Stripper,
}

impl Cursor {
    fn take(&mut self, event: Event, source: &str) {
        let is_shown = !self.is_hidden && !self.html.is_unspoken;
        match event {
            Event::Start(tag) => self.open(&tag, source),
            Event::End(tag) => self.close(tag),
            Event::Text(text) | Event::Code(text) if is_shown => {
                self.write(&text)
            }
            Event::InlineHtml(tag) => {
                let gap = self.html.plain(&tag);
                self.write(&gap)
            }
            Event::SoftBreak | Event::HardBreak => self.break_line(),
            _ => {}
        }
    }

    fn open(&mut self, tag: &Tag, source: &str) {
        match tag {
            Tag::Heading { level, .. } => {
                self.begin(Kind::Heading(*level as u8))
            }
            Tag::List(_) => self.depth = self.depth.saturating_add(1),
            Tag::Item => self.begin(Kind::Item(self.depth)),
            Tag::TableHead => self.begin(Kind::Header),
            Tag::TableRow => self.begin(Kind::Row),
            Tag::Strong => {
                self.is_after_bold = self.block.is_empty()
                    && matches!(
                        self.block.kind,
                        Kind::Paragraph | Kind::Item(_)
                    )
            }
            Tag::MetadataBlock(_) | Tag::Image { .. } => self.is_hidden = true,
            Tag::HtmlBlock => self.write_html(source),
            _ => {}
        }
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::List(_) => self.depth = self.depth.saturating_sub(1),
            TagEnd::TableCell => self.block.end_cell(),
            TagEnd::Strong if self.is_after_bold => self.block.end_cell(),
            TagEnd::MetadataBlock(_) | TagEnd::Image => self.is_hidden = false,
            TagEnd::Paragraph => self.break_line(),
            TagEnd::Strong | TagEnd::Emphasis | TagEnd::Link => {}
            _ => self.begin(Kind::Paragraph),
        }
    }

    /// A further line of an item is like an item below it.
    fn break_line(&mut self) {
        match self.depth {
            0 => self.begin(Kind::Paragraph),
            depth => self.begin(Kind::Item(depth.saturating_add(1))),
        }
    }

    fn begin(&mut self, kind: Kind) {
        self.html = Stripper::default();
        let next = Block { kind, ..Block::default() };
        let mut block = std::mem::replace(&mut self.block, next);
        if !block.is_row() {
            block.cells = parted_after_bold(block.cells);
        }
        self.blocks.push(block);
    }

    /// A block of code comes as one text of many lines.
    fn write(&mut self, text: &str) {
        for (place, line) in text.split('\n').enumerate() {
            if place > 0 {
                self.break_line();
            }
            if self.block.is_empty() {
                self.block.number = self.line + place;
            }
            self.block.write(line);
        }
    }

    /// Keeps the rows, cells and headings of some HTML.
    fn write_html(&mut self, source: &str) {
        for piece in self.html.pieces(source) {
            match piece {
                Piece::Text(text) => {
                    self.write(&text.replace(['\n', '\t'], " "))
                }
                Piece::Tag(name, opens) => match (&*name, opens) {
                    ("td" | "th", false) => self.block.end_cell(),
                    ("tr", true) => self.begin(Kind::Row),
                    ("h1" | "h2" | "h3" | "h4", true) => {
                        self.begin(Kind::Heading(2))
                    }
                    ("p" | "li", _) if self.block.is_row() => {}
                    ("tr" | "p" | "li" | "h1" | "h2" | "h3" | "h4", _) => {
                        self.begin(Kind::Paragraph)
                    }
                    _ => {}
                },
            }
        }
    }
}

/// A line that opens in bold type has that for its entry, and the rest for
/// its clue, whatever parts them.
fn parted_after_bold(cells: Vec<String>) -> Vec<String> {
    let whole = cells.concat();
    let [entry, rest] = &cells[..] else { return vec![whole] };
    let tagged = crate::shape::around_part_of_speech(&whole);
    let rest = tagged.filter(|it| it.0 == entry).map_or(&**rest, |it| it.1);
    let is_gap = |c: char| c.is_whitespace() || is_mark(c);
    let clue = rest.trim_start_matches(is_gap);
    if clue.is_empty() || !rest.starts_with(is_gap) && !entry.ends_with(is_gap)
    {
        return vec![whole];
    }
    vec![entry.trim_end_matches(is_gap).into(), clue.into()]
}
