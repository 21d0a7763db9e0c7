//! JSON, and the literals of JSON5 and JavaScript. No script is ever run.

use super::tree::Tree;
use crate::intake::Intake;
use crate::{Layout, MAX_DEPTH, ReadError};

/// How a script that declares a list may begin.
const KEYWORDS: [&str; 10] = [
    "const ",
    "let ",
    "var ",
    "export ",
    "import ",
    "module.",
    "window.",
    "(window.",
    "/*",
    "'use strict'",
];

/// How a literal begins in a script, as it does in no list of phrases.
const VALUES: [&str; 8] =
    ["= [", "=[", "= {", "={", "([", "({", "default [", "default {"];

/// The values in a text, if it is JSON or a script. What only begins like
/// one, as `[Animals]` does, is left to be read as text.
pub fn parse(
    text: &str,
    intake: &mut Intake,
) -> Result<Option<(Layout, Tree)>, ReadError> {
    let code = super::unfenced(text);
    let start = code.trim_start();
    let is_declared = KEYWORDS.iter().any(|it| start.starts_with(it))
        && VALUES.iter().any(|it| crate::text::opening(code).contains(it));
    let is_json = opens(start);
    if !(is_declared || start.starts_with(['[', '{']) || is_assignment(start))
    {
        return Ok(None);
    }
    super::check_size(text)?;
    let strict = match is_json.then(|| strict(code)) {
        Some(Ok(tree)) => return Ok(Some((Layout::Json, tree))),
        Some(Err(error)) => Some(error),
        None => None,
    };
    match (literals(code, !start.starts_with(['[', '{']), intake), strict) {
        (Ok(tree), _) => Ok(Some((Layout::Script, tree))),
        (Err(_), Some(error)) => Err(error),
        (Err(error), None) if is_declared => Err(error),
        (Err(ReadError::TooDeep), None) => Err(ReadError::TooDeep),
        (Err(_), None) => Ok(None),
    }
}

/// Whether a text opens as JSON does, and not as `[Animals]` or Python.
fn opens(text: &str) -> bool {
    let rest = text.trim_start_matches(|c: char| {
        matches!(c, '[' | '{') || c.is_whitespace()
    });
    let is_number = rest.starts_with(|c: char| c.is_ascii_digit())
        && text.trim_end().ends_with(']');
    rest.len() < text.len()
        && (rest.is_empty()
            || is_number
            || rest.starts_with(['"', ']', '}'])
            || rest.starts_with("null"))
}

/// Whether a text opens with `words = [`.
fn is_assignment(text: &str) -> bool {
    let is_in_path = |c| is_in_name(c) || c == '.';
    let rest = text.trim_start_matches(is_in_path).trim_start_matches(' ');
    let value = rest.strip_prefix('=').map(str::trim_start);
    value.is_some_and(|it| it.starts_with(['[', '{']))
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// One value, or one on each line.
fn strict(text: &str) -> Result<Tree, ReadError> {
    let values = serde_json::Deserializer::from_str(text).into_iter();
    let values: Result<Vec<Tree>, _> = values.collect();
    let tree = Tree::of_all(values.map_err(|error| {
        if error.to_string().starts_with("recursion limit") {
            ReadError::TooDeep
        } else {
            ReadError::damaged("JSON", error)
        }
    })?);
    if tree.depth() > MAX_DEPTH { Err(ReadError::TooDeep) } else { Ok(tree) }
}

/// The one literal that a text is, or those in a script by their names.
fn literals(
    code: &str,
    is_script: bool,
    intake: &mut Intake,
) -> Result<Tree, ReadError> {
    let damaged = |cause| ReadError::damaged("a script", cause);
    let spans = outermost(code)?;
    if !is_script {
        return json5::from_str(code.trim_end_matches(';'))
            .map_err(|it| damaged(it.to_string()));
    }
    let (mut found, mut fault, mut last_end) = (Vec::new(), None, 0);
    let mut unread = Vec::new();
    for span in spans {
        let before =
            &code[std::mem::replace(&mut last_end, span.end)..span.start];
        let Some(name) = name_of_value_after(before) else { continue };
        let literal = &code[span];
        match json5::from_str::<Tree>(literal) {
            Ok(tree) if tree.is_empty() => {}
            Ok(tree) => found.push((name.into(), tree)),
            Err(error) => {
                fault.get_or_insert(error.to_string());
                let is_list = literal.starts_with('[')
                    && literal.matches(',').count() > 2;
                unread.extend(is_list.then_some(name));
            }
        }
    }
    if let Some(name) = unread.first().filter(|_| !found.is_empty()) {
        intake.leave_out("The unreadable array", name);
    }
    match found.len() {
        0 => Err(damaged(
            fault.unwrap_or("it has no plain array or object".into()),
        )),
        1 => Ok(found.remove(0).1),
        _ => Ok(Tree::Object(found.into())),
    }
}

/// What the value after some code is called, if a value comes next at all.
fn name_of_value_after(code: &str) -> Option<&str> {
    let code = code.trim_end();
    let Some(target) = code.strip_suffix('=') else {
        return (code.ends_with('(') || code.ends_with("default"))
            .then_some("");
    };
    let declared = target.rsplit('\n').next()?.split(':').next()?.trim_end();
    declared.rsplit(|c| !is_in_name(c)).next()
}

/// Where the outermost brackets and braces of some code open and close. The
/// parser recurses, so their depth is checked here first.
fn outermost(code: &str) -> Result<Vec<std::ops::Range<usize>>, ReadError> {
    let (mut spans, mut start, mut depth, mut at) = (Vec::new(), 0, 0, 0);
    while let Some(&byte) = code.as_bytes().get(at) {
        match byte {
            b'[' | b'{' if depth == MAX_DEPTH => {
                return Err(ReadError::TooDeep);
            }
            b'[' | b'{' if depth == 0 => (start, depth) = (at, 1),
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth > 0 => {
                depth -= 1;
                spans.extend((depth == 0).then_some(start..at + 1));
            }
            _ => {}
        }
        at += token_length(&code.as_bytes()[at..]);
    }
    spans.extend((depth > 0).then_some(start..code.len()));
    Ok(spans)
}

/// The length of the string or the comment that code begins with, or else 1.
fn token_length(code: &[u8]) -> usize {
    let through = |end: &[u8]| {
        let found = memchr::memmem::find(&code[2..], end);
        found.map_or(code.len(), |at| 2 + at + end.len())
    };
    match *code {
        [b'/', b'/', ..] => through(b"\n"),
        [b'/', b'*', ..] => through(b"*/"),
        [quote @ (b'"' | b'\'' | b'`'), ..] => {
            let mut at = 1;
            while code.get(at).is_some_and(|&it| it != quote && it != b'\n') {
                at += if code[at] == b'\\' { 2 } else { 1 };
            }
            at + 1
        }
        _ => 1,
    }
}
