//! XML as a stream of openings, texts and closings. No DTD is ever fetched,
//! and no entity of a document's own is expanded.

use quick_xml::XmlVersion;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};

use crate::{MAX_DEPTH, ReadError};

pub enum Node<'a> {
    Open(&'a BytesStart<'a>),
    Text(&'a str),
    Close,
}

/// Whether a text is XML or HTML, which must never be read as lines.
pub fn recognises(text: &str) -> bool {
    let is_declared = ["<?xml", "<!", "<kvtml", "<html"]
        .iter()
        .any(|it| text.starts_with(it));
    is_declared || (text.starts_with('<') && text.contains("</"))
}

/// Visits each node with the names of the elements around it, outermost
/// first and without their prefixes. An element is inside itself.
pub fn walk(
    xml: &str,
    form: &'static str,
    mut visit: impl FnMut(&[String], Node) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut reader = quick_xml::Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut path = Vec::new();
    loop {
        match reader.read_event() {
            Ok(Event::Start(_)) if path.len() == MAX_DEPTH => {
                return Err(ReadError::TooDeep);
            }
            Ok(Event::Start(element)) => {
                path.push(element.local_name().into_inner().to_owned());
                visit(&path, Node::Open(&element))?;
            }
            Ok(Event::End(_)) => {
                visit(&path, Node::Close)?;
                path.pop();
            }
            Ok(Event::Text(text)) => visit(&path, Node::Text(&text))?,
            Ok(Event::CData(text)) => visit(&path, Node::Text(&text))?,
            Ok(Event::GeneralRef(name)) => {
                visit(&path, Node::Text(&entity(&name)))?
            }
            Ok(Event::Eof) if path.is_empty() => return Ok(()),
            Ok(Event::Eof) => {
                return Err(ReadError::damaged(form, "it is cut short"));
            }
            Ok(_) => {}
            Err(error) => return Err(ReadError::damaged(form, error)),
        }
    }
}

/// The value of an attribute, whatever its prefix.
pub fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let found = attributes
        .with_checks(false)
        .flatten()
        .find(|it| it.key.local_name().into_inner() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

/// An unknown entity makes its entry unreadable, not silently shorter.
fn entity(name: &BytesRef) -> String {
    let character = name.resolve_char_ref().ok().flatten();
    let named = resolve_predefined_entity(name).map(String::from);
    named.unwrap_or_else(|| {
        character.unwrap_or(char::REPLACEMENT_CHARACTER).into()
    })
}
