//! Word documents: their paragraphs, lists and tables.

use quick_xml::events::BytesStart;

use super::document::{Block, Kind};
use super::xml::{self, Node};
use crate::ReadError;

/// Elements whose text is not in the flow: boxes, readings and old versions.
const UNREAD: [&str; 5] =
    ["txbxContent", "rt", "del", "moveFrom", "pPrChange"];

/// Reads the blocks of an archive's `word/document.xml`.
pub fn blocks(content: &str) -> Result<Vec<Block>, ReadError> {
    let mut cursor = Cursor::default();
    xml::walk(content, "a Word document", |path, node| {
        let [.., parent, name] = path else { return Ok(()) };
        if path.iter().any(|it| UNREAD.contains(&&**it)) {
            return Ok(());
        }
        let cells = path.iter().filter(|it| *it == "tc").count();
        match (node, &**parent, &**name, cells) {
            (Node::Text(text), _, "t", _) => cursor.block.write(text),
            (Node::Open(_), "r", "noBreakHyphen", _) => {
                cursor.block.write("-")
            }
            (Node::Open(_), "r", "tab", 0) => cursor.block.write("\t"),
            (Node::Open(_), "r", "br", 0)
            | (Node::Close, _, "p" | "tbl", 0) => cursor.end(None),
            (Node::Open(_), "r", "tab" | "br", _)
            | (Node::Close, _, "p", _) => cursor.block.write(" "),
            (Node::Close, _, "tc", 1) => cursor.block.end_cell(),
            (Node::Close, _, "tr", 0) => cursor.end(Some(Kind::Row)),
            (Node::Open(element), _, name, 0) => cursor.style(name, element),
            _ => {}
        }
        Ok(())
    })?;
    Ok(cursor.blocks)
}

#[derive(Default)]
struct Cursor {
    blocks: Vec<Block>,
    block: Block,
    number: usize,
}

impl Cursor {
    fn end(&mut self, kind: Option<Kind>) {
        let block = std::mem::take(&mut self.block);
        self.number += 1;
        if !block.is_empty() {
            let kind = kind.unwrap_or(block.kind);
            self.blocks.push(Block { number: self.number, kind, ..block });
        }
    }

    /// Notes what a paragraph's properties say that it is.
    fn style(&mut self, name: &str, element: &BytesStart) {
        let value = || xml::attribute(element, "val").unwrap_or_default();
        let level =
            |text: &str| text.parse::<u8>().unwrap_or(0).saturating_add(1);
        self.block.kind = match name {
            "ilvl" if !matches!(self.block.kind, Kind::Heading(_)) => {
                Kind::Item(level(&value()))
            }
            "pStyle" => match value().as_str() {
                "Title" | "Subtitle" => Kind::Heading(1),
                "ListBullet" | "ListNumber" => Kind::Item(1),
                style => match style.strip_prefix("Heading") {
                    Some(number) => Kind::Heading(level(number)),
                    None => return,
                },
            },
            _ => return,
        };
    }
}
