//! The forms that a vocabulary list packs into one entry: `alto/a`,
//! `colour/color`, `(el) gato`, `jugar (ue)`.

/// Endings that stand for a whole word after a slash, and what each takes
/// the place of. Where none of those is there, the ending is added.
const ENDINGS: [(&str, &[&str]); 17] = [
    ("a", &["o", "e"]),
    ("as", &["os", "es"]),
    ("esa", &["és"]),
    ("ana", &["án"]),
    ("ora", &["or"]),
    ("triz", &["tor"]),
    ("trice", &["teur", "tore"]),
    ("euse", &["eur", "eux"]),
    ("ère", &["er"]),
    ("se", &["x", "r"]),
    ("ve", &["f"]),
    ("e", &["i"]),
    ("ne", &[]),
    ("le", &[]),
    ("s", &[]),
    ("in", &[]),
    ("innen", &[]),
];

/// More alternatives than this are not forms of one word.
const MOST_ALTERNATIVES: usize = 6;

/// Every form of an entry, the plainest first. An entry with no slash or
/// bracket to resolve has none.
pub fn forms(written: &str) -> Vec<String> {
    if !written.contains(['/', '(', '[']) {
        return Vec::new();
    }
    let (bare, full) =
        (unbracketed(written, false), unbracketed(written, true));
    let mut forms = Vec::new();
    for form in alternatives(&bare).into_iter().chain(alternatives(&full)) {
        let form = form.split_whitespace().collect::<Vec<_>>().join(" ");
        if form.contains(char::is_alphabetic) && !forms.contains(&form) {
            forms.push(form);
        }
    }
    if forms.first().is_some_and(|plain| plain == written) {
        forms.clear();
    }
    forms
}

/// Every right answer to a secret: itself, and if it was written with several
/// forms, each of those and all of them as written.
pub fn answers(secret: &str, written: Option<&str>) -> Vec<String> {
    let whole = [secret].into_iter().chain(written).map(String::from);
    whole.chain(written.into_iter().flat_map(forms)).collect()
}

/// The text without its brackets. What they held may be kept, unless it is
/// a note that stands apart after the entry.
fn unbracketed(text: &str, keeps_options: bool) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some((before, opened)) = rest.split_once(['(', '['])
        && let Some((inside, after)) = opened.split_once([')', ']'])
    {
        let is_note = before.ends_with(' ') && after.trim().is_empty();
        kept.push_str(before);
        if keeps_options && !is_note {
            kept.push_str(inside.trim_start_matches('-'));
        }
        rest = after;
    }
    kept + rest
}

/// What the slashes of a text offer: whole entries, or single words in it.
fn alternatives(text: &str) -> Vec<String> {
    let parts: Vec<_> = text.split('/').collect();
    let is_number = |it: &&str| it.trim().ends_with(char::is_numeric);
    if parts.len() > MOST_ALTERNATIVES || parts.iter().any(is_number) {
        return vec![text.into()];
    }
    let words = |part: &str| part.split_whitespace().count();
    let is_whole = text.contains(" / ")
        || parts
            .iter()
            .all(|it| words(it) > 1 && words(it) == words(parts[0]));
    if is_whole {
        return parts.iter().map(|it| completed(parts[0], it)).collect();
    }
    let choices = |word: &str| word.split('/').count();
    let most = text.split(' ').map(choices).max().unwrap_or(1);
    (0..most).map(|choice| chosen(text, choice)).collect()
}

/// The text with the same choice made in each word: `el/la alumno/a`.
fn chosen(text: &str, choice: usize) -> String {
    let choose = |word: &str| {
        let first = word.split('/').next().unwrap_or(word);
        completed(first, word.split('/').nth(choice).unwrap_or(first))
    };
    text.split(' ').map(choose).collect::<Vec<_>>().join(" ")
}

/// An alternative in full, if it is only an ending for the first.
fn completed(first: &str, other: &str) -> String {
    let (first, other) = (first.trim(), other.trim());
    let ending = other.trim_start_matches('-');
    let known = ENDINGS.iter().find(|it| it.0 == ending);
    let is_ending = first != other
        && (ending != other || (known.is_some() && first.len() > 2));
    if !is_ending {
        return other.into();
    }
    let mut replaced = known.into_iter().flat_map(|it| it.1);
    let stem = replaced.find_map(|it| first.strip_suffix(it));
    format!("{}{ending}", stem.unwrap_or(first))
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_entry_gives_its_plain_form_first() {
        for (written, wanted) in [
            ("alto/a", "alto, alta"),
            ("profesor/a", "profesor, profesora"),
            ("heureux / -se", "heureux, heureuse"),
            ("colour/color", "colour, color"),
            ("colo(u)r", "color, colour"),
            ("(el) gato", "gato, el gato"),
            ("jugar (ue)", "jugar"),
            ("el/la alumno/a", "el alumno, la alumna"),
            ("der Koch/die Köchin", "der Koch, die Köchin"),
            ("to look / see", "to look, see"),
            ("open 24/7", ""),
            ("plain words", ""),
            ("(", ""),
        ] {
            assert_eq!(super::forms(written).join(", "), wanted, "{written}");
        }
    }
}
