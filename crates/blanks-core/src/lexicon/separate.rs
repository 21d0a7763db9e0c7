//! The words that a spelling list packs into one entry, each to be learnt:
//! `accident(ally)`, `busy/business`, `equip (-ped, -ment)`.

use super::forms;

/// Typesetters put any of these before an ending.
const DASHES: [char; 5] = ['-', '‐', '‑', '–', '—'];

/// The words of an entry, if it stands for two or more single words.
pub fn separate_words(written: &str) -> Vec<String> {
    let words = with_endings(written).unwrap_or_else(|| forms(written));
    let is_single = |word: &String| !word.contains([' ', ',', '(', ')', '/']);
    let are_separate = words.len() > 1 && words.iter().all(is_single);
    if are_separate { words } else { Vec::new() }
}

/// A word, and then the same with each ending that its brackets list. Unless
/// the brackets touch the word, an ending needs a dash to tell it from a note.
fn with_endings(written: &str) -> Option<Vec<String>> {
    let (before, endings) = written.strip_suffix(')')?.split_once('(')?;
    let stem = before.trim_end();
    let mut words = vec![stem.to_owned()];
    for marked in endings.split([',', '/']).map(str::trim) {
        let ending = marked.trim_start_matches(DASHES).trim_start();
        let is_ending = (ending != marked || stem == before)
            && ending.starts_with(char::is_alphabetic);
        words.push(is_ending.then(|| format!("{stem}{ending}"))?);
    }
    stem.contains(char::is_alphabetic).then_some(words)
}

#[cfg(test)]
mod tests {
    fn words(written: &str) -> String {
        super::separate_words(written).join(" ")
    }

    #[test]
    fn brackets_and_slashes_give_words_of_their_own() {
        for (written, wanted) in [
            ("accident(ally)", "accident accidentally"),
            ("forward(s)", "forward forwards"),
            ("busy/business", "busy business"),
            ("though / although", "though although"),
            ("equip (-ped, -ment)", "equip equipped equipment"),
            ("equip (–ped, –ment)", "equip equipped equipment"),
            ("walk(ed/ing)", "walk walked walking"),
            ("(un)happy", "happy unhappy"),
        ] {
            assert_eq!(words(written), wanted, "{written}");
        }
    }

    #[test]
    fn a_note_an_article_or_a_phrase_gives_no_more_words() {
        for written in [
            "criticise (critic + ise)",
            "jugar (ue)",
            "(el) gato",
            "der Koch/die Köchin",
            "minus (-1)",
            "24/7",
            "word()",
            "(-ed)",
            "plain",
        ] {
            assert_eq!(words(written), "", "{written}");
        }
    }
}
