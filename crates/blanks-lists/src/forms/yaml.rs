//! YAML. It is built from the parser's events, so that an alias is never
//! expanded and the depth is known as it grows.

use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::TScalarStyle;

use super::tree::Tree;
use crate::text::opening;
use crate::{MAX_DEPTH, ReadError};

/// The values in a text that nests as YAML does. Typed lists can look much
/// the same, so a fault is an error only where it begins with a record.
pub fn parse(text: &str) -> Result<Option<Tree>, ReadError> {
    let is_filled =
        |line: &&str| !line.trim().is_empty() && !line.starts_with('#');
    let lines = opening(text).lines().filter(is_filled);
    let lines = Vec::from_iter(lines.filter_map(|it| it.split(" #").next()));
    let is_nested = |two: &[&str]| {
        (two[0].ends_with(':') && two[1].starts_with([' ', '-']))
            || two
                .iter()
                .any(|it| it.ends_with([']', '"', '\'']) && it.contains(": "))
            || is_record(two)
    };
    if !lines.windows(2).any(is_nested) {
        return Ok(None);
    }
    match super::check_size(text)
        .and_then(|()| documents(super::unfenced(text)))
    {
        Ok(tree) => Ok(tree.is_container().then_some(tree)),
        Err(ReadError::TooDeep) => Err(ReadError::TooDeep),
        Err(error) if lines.windows(2).take(3).any(is_record) => Err(error),
        Err(_) => Ok(None),
    }
}

/// Whether two lines are `- key: value` and another key below it.
fn is_record(two: &[&str]) -> bool {
    let has_key =
        |it: &str| it.split_once(": ").is_some_and(|it| !it.0.contains(' '));
    two[0].trim_start().strip_prefix("- ").is_some_and(has_key)
        && two[1].starts_with(' ')
        && has_key(two[1].trim_start())
}

fn documents(text: &str) -> Result<Tree, ReadError> {
    let mut parser = Parser::new_from_str(text);
    let (mut items, mut outer) = (Vec::new(), Vec::new());
    loop {
        let next = parser.next_token();
        match next.map_err(|it| ReadError::damaged("YAML", it))?.0 {
            Event::SequenceStart(..) | Event::MappingStart(..) => {
                outer.push(std::mem::take(&mut items));
                if outer.len() > MAX_DEPTH {
                    return Err(ReadError::TooDeep);
                }
            }
            end @ (Event::SequenceEnd | Event::MappingEnd) => {
                let inner = std::mem::replace(
                    &mut items,
                    outer.pop().unwrap_or_default(),
                );
                items.push(container(inner, end == Event::MappingEnd));
            }
            Event::Scalar(text, style, ..) => items.push(scalar(text, style)),
            Event::Alias(_) => items.push(Tree::Nothing),
            Event::StreamEnd => return Ok(Tree::of_all(items)),
            _ => {}
        }
    }
}

/// A mapping's items are its keys and values in turn.
fn container(items: Vec<Tree>, is_mapping: bool) -> Tree {
    if !is_mapping {
        return Tree::Array(items.into());
    }
    let mut items = items.into_iter();
    let field = || Some((items.next()?.cell().into(), items.next()?));
    Tree::Object(std::iter::from_fn(field).collect())
}

/// In a word list, `no` and `true` are words.
fn scalar(text: String, style: TScalarStyle) -> Tree {
    let is_plain = style == TScalarStyle::Plain;
    match text.parse::<u32>() {
        Ok(number) if is_plain => Tree::Number(number.into()),
        _ if is_plain && matches!(&*text, "" | "~") => Tree::Nothing,
        _ => Tree::Text(text.into()),
    }
}
