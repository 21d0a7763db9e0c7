//! The usual names of columns and keys.

use crate::Role;
use crate::shape::folded;

/// For each role: the names that mark a header on their own, best first;
/// then those that do so only in company, being common words in lists.
const NAMES: [(Option<Role>, &str, &str); 5] = [
    (
        Some(Role::Word),
        "word term phrase headword lemma palabra palabras mot wort wörter \
         begriff parola woord palavra słowo слово kelime",
        "answer solution entry entries puzzle secret vocabulary vocab \
         spelling expression saying idiom ord front text name",
    ),
    (
        Some(Role::Clue),
        "clue hint definition meaning translation pista definición \
         définition hinweis bedeutung übersetzung definizione dica подсказка",
        "description explanation question prompt gloss tip back indice \
         significado traducción traduction",
    ),
    (
        Some(Role::Category),
        "category categories categoría categoria catégorie kategorie",
        "topic theme subject group set deck unit lesson tag type list tema \
         thema thème",
    ),
    (Some(Role::Count), "frequency freq", "count occurrence commonness"),
    (
        None,
        "",
        "# № no nr num number id index rank level difficulty length letter \
         note example sentence usage pos speech pronunciation ipa image audio \
         url source author date week grade year language lang point score",
    ),
];

/// What a column's name says about it.
#[derive(Clone, Copy)]
pub struct Name {
    /// `None` for a column that is of no use in a game.
    pub role: Option<Role>,
    /// Lower is better, among columns that claim one role.
    pub rank: usize,
    /// Whether it is seldom anything but a column's name.
    pub is_telling: bool,
}

impl Name {
    /// Knows `Words`, `CLUE:`, `Hint 2`, `clue_text` and `Spelling word`.
    pub fn of(text: &str) -> Option<Self> {
        if text.len() > 60 {
            return None;
        }
        let text = folded(text.split('(').next()?);
        let is_gap = |c: char| !c.is_alphabetic() && !matches!(c, '#' | '№');
        let mut words: Vec<_> =
            text.split(is_gap).filter(|w| !w.is_empty()).collect();
        if words.len() > 1 {
            words.pop_if(|last| matches!(*last, "text" | "name"));
        }
        let name = Self::of_word(words.last().filter(|_| words.len() <= 3)?)?;
        Some(match words.len() {
            1 => name,
            _ => Self { rank: name.rank + 100, is_telling: false, ..name },
        })
    }

    fn of_word(word: &str) -> Option<Self> {
        let singular = word.strip_suffix('s').unwrap_or(word);
        NAMES.into_iter().find_map(|(role, telling, common)| {
            let mut names =
                telling.split_whitespace().chain(common.split_whitespace());
            let rank =
                names.position(|name| name == word || name == singular)?;
            let is_telling = rank < telling.split_whitespace().count();
            Some(Self { role, rank, is_telling })
        })
    }
}

/// The role that a column or key of this name has.
pub fn role_of(text: &str) -> Option<Role> {
    Name::of(text)?.role
}

/// Whether this is a usual name for the column of entries.
pub fn is_usual_name(text: &str) -> bool {
    Name::of(text)
        .is_some_and(|it| it.is_telling && it.role == Some(Role::Word))
}
